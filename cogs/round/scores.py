"""How a round's scores are written on its board. The rule supplies the signs."""

from bot.engine import Puzzle
from bot.engine.rules.colours import ABSENT
from bot.games.round import Round
from bot.text import Phrase, Text, lines, small

MARKS_BESIDE_A_WORD = 6
MARKS_ON_A_LINE = 11
"""On a phone. More are written small."""


def legend(puzzle: Puzzle[str]) -> Phrase:
    """The small print that says what a score means."""
    return small(puzzle.legend(on_board=True))


def clue(puzzle: Puzzle[str], word: str, secret: str) -> str:
    """A word and its score."""
    score = puzzle.board_score(puzzle.score(word, secret))
    if not puzzle.rule.marks_letters:
        return f"`{word} - {score}`"
    if puzzle.length <= MARKS_BESIDE_A_WORD:
        return f"`{word}` {score}"
    size = "-# " if puzzle.length > MARKS_ON_A_LINE else ""
    return f"`{word}`\n{size}{score}"


def bare(puzzle: Puzzle[str], word: str, secret: str) -> str:
    """A score without its word, in the squares that people know from other shared results."""
    score = str(puzzle.score_text(puzzle.score(word, secret)))  # Signs and digits, in any language.
    return score if puzzle.rule.marks_letters else f"`{score}`"


def unscored(puzzle: Puzzle[str], word: str) -> str:
    """A word that is waiting for its score."""
    return f"`{word} - {puzzle.board_score(None)}`"


def marked(round: Round) -> list[tuple[str, str]]:
    """Each scored word with its marks, under a rule that marks letters."""
    words = (guess.word for guess in round.scored if round.puzzle.rule.marks_letters)
    return [(word, round.puzzle.score(word, round.secret)) for word in words]


def letters_in_play(round: Round) -> Phrase | None:
    """The letters that have been found, and those that no scored guess has tried."""
    pairs = [pair for word, marks in marked(round) for pair in zip(word, marks, strict=True)]
    if not pairs:
        return None
    alphabet, tried = round.puzzle.alphabet.symbols, {letter for letter, _ in pairs}
    present = {letter for letter, mark in pairs if mark != ABSENT}
    found = " ".join(letter for letter in alphabet if letter in present)
    untried = " ".join(letter for letter in alphabet if letter not in tried)
    return lines(
        Text("In the word: **{letters}**", letters=found or "–"),
        Text("Untried: {letters}", letters=untried or "–"),
    )
