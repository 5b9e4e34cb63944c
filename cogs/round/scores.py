"""How a round's scores are written, under each rule."""

from bot.engine import RULES, Puzzle, Score
from bot.engine.rules.colours import ABSENT
from bot.games.round import Round
from bot.games.round.state import show_marks

MARKS_BESIDE_A_WORD = 6
MARKS_ON_A_LINE = 11
"""On a phone. More are written small."""

LEGENDS = {
    "classic": "`3::1` = 3 letters right, 1 in place",
    "colours": "🟩 in place · 🟡 elsewhere in the word",
    "jotto": "`3` = 3 letters right, in any place. An anagram does not win",
}


def legend(rule: str) -> str:
    return f"-# {LEGENDS.get(rule, RULES[rule].summary)}"


def clue(puzzle: Puzzle[str], word: str, secret: str, by: str = "") -> str:
    """A word, its score and who guessed it. Numbers have a fixed width, to stand in a column."""
    score, width = puzzle.score(word, secret), len(str(puzzle.length))
    if isinstance(score, str):
        marks = show_marks(score)
        if puzzle.length <= MARKS_BESIDE_A_WORD:
            return f"`{word}` {marks} {by}".rstrip()
        small = "-# " if puzzle.length > MARKS_ON_A_LINE else ""
        return f"`{word}` {by}".rstrip() + f"\n{small}{marks}"
    shown = (
        f"{score.common:>{width}}::{score.placed:<{width}}"
        if isinstance(score, Score)
        else f"{puzzle.show_score(score):>{width}}"
    )
    return f"`{word} - {shown}` {by}".rstrip()


def bare(puzzle: Puzzle[str], word: str, secret: str) -> str:
    """A score without its word, in the squares that people know from other shared results."""
    score = puzzle.score(word, secret)
    return puzzle.show_score(score) if isinstance(score, str) else f"`{puzzle.show_score(score)}`"


def unscored(round: Round, word: str) -> str:
    width = len(str(round.length))
    second = f"::{'?':<{width}}" if round.rule == "classic" else ""
    return f"`{word} - {'?':>{width}}{second}`"


def marked(round: Round) -> list[tuple[str, str]]:
    """Each scored word with its marks, under the one rule that marks letters."""
    words = (guess.word for guess in round.scored if round.rule == "colours")
    return [(word, round.puzzle.score(word, round.secret)) for word in words]


def letters_in_play(round: Round) -> str | None:
    """The letters that have been found, and those that no scored guess has tried."""
    pairs = [pair for word, marks in marked(round) for pair in zip(word, marks, strict=True)]
    if not pairs:
        return None
    alphabet, tried = round.puzzle.alphabet.symbols, {letter for letter, _ in pairs}
    found = {letter for letter, mark in pairs if mark != ABSENT}
    return (
        f"In the word: **{' '.join(filter(found.__contains__, alphabet)) or 'none yet'}**\n"
        f"Untried: {' '.join(letter for letter in alphabet if letter not in tried) or 'none'}"
    )
