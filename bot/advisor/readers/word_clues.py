"""Reading a word game's clues: typed, pasted with a shared grid, or copied from the bot."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from bot.advisor.readers.emoji import SQUARES, usual_squares
from bot.advisor.readers.notations import in_usual_notation
from bot.advisor.readers.own_boards import CopiedBoard, read_own_board
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.scores import is_score, is_win, read_score, split_score
from bot.advisor.readers.shares import TypedBoard, read_share, without_headings
from bot.advisor.readers.text import LETTERS, WORD, read_word, tidy
from bot.engine import Puzzle
from bot.text import Refusal, Text, quoted, sentences
from bot.words import Language

PRINTED = rf"[0-9]+::[0-9]+|[{SQUARES}]{{3,}}"
"""Scores that nothing else looks like."""
EXACT = re.compile(rf"`?({LETTERS}+) +- +({PRINTED}|[0-9]+)((?: *`| +(?![,;])).*)")
"""A line of a board. What follows its score is a member's name, however like a clue it is."""
BEFORE_CLUE = rf"(?<![^\s0-9{SQUARES}])(?={LETTERS}+(?:[ -]+(?:{PRINTED})| +- +[0-9?]))"
BEFORE_SPAN = rf"(?<!\S)(?=`{LETTERS}+(?:`| +- )|{LETTERS}+ [{SQUARES}])"
NUMBERING = re.compile(rf"^[^\w\n]*[0-9]{{1,2}}(?:[.)]\W+|\.?(?={LETTERS}))|(?<=[\s,;])\d\d?[.)] +")
NOT_A_CLUE = re.compile(
    r"^.*\b(?:ROUND|PAGE|UPDATE) (?:#?[0-9]{2,}|#[0-9]|[0-9]:)[^\w\n]*$"
    r"|^[^:\n]*(?: AT [0-9]+:[0-9][0-9]|[0-9]:[0-9][0-9] ?[AP]M\b)"
    rf"|\b(?:WORD|WORDLE|JOTTO): [0-9]+ LETTERS"
    rf"|(?<!{LETTERS}){LETTERS}+(?: +- +\?.*|\W{{1,4}}\?[\W?]{{0,30}}\?)|^TOTAL[,;\t].*\Z",
    re.MULTILINE | re.IGNORECASE,
)
"""Numbered headings, an author and a time, a guess with no score yet, and a table's total."""
HEADINGS = ("CLUE", "CLUES", "GUESS", "GUESSES", "WORD", "WORDS", "SCORE", "SCORES", "BOARD")
FIRST_LETTER = re.compile(rf"(?:^|(?<=[,;]))[ `]*({LETTERS})((?: ?[._]){{3,14}})(?![^\s,;`])", re.M)
"""Sutom gives a word's first letter, and dots for the others."""
BARE_CLUE = re.compile(rf"(?<!\w)(?P<word>{LETTERS}+) [-0-9: {SQUARES}bygBYG]{{1,20}}$")
"""A word and something like a score, at the end of a line."""
SEVERAL_BOARDS = Text(
    "That has more scores than words, as if for several boards. This puzzle has only one."
)


class WordClues(NamedTuple):
    """What a text says about one secret word."""

    clues: tuple[tuple[str, Any], ...]
    found: str | None
    """The guess that won, under a rule whose scores cannot tell."""
    start: str
    """The first letter, if the game gave it."""


def read_word_clues(
    text: str, puzzle: Puzzle[str], language: Language, report: ReadingReport
) -> WordClues:
    """Every word with its score, checked. Refuses a text that has neither clue nor board."""
    text, start = tidy(text), ""
    if given := FIRST_LETTER.search(text):
        start = language.fold(given[1])
        if not language.spells(start) or pattern_length(given) != puzzle.length:
            raise Refusal(
                Text(
                    "Give the first letter and a dot for each other letter, such as {example}",
                    example=language.letters[0].ljust(puzzle.length, "."),
                )
            )
        text = text[: given.start()] + text[given.end() :]
    typed = find_word_clues(text, puzzle, language, report)
    winners = (word for word, score in typed if is_win(score, puzzle))
    return WordClues(
        tuple((word, read_score(score, word, puzzle, report)) for word, score in typed),
        None if puzzle.rule.tells_a_win else next(winners, None),
        start,
    )


def pattern_length(given: re.Match[str]) -> int:
    """The length of the word that a match of `FIRST_LETTER` stands for."""
    return 1 + len(given[2].replace(" ", ""))


def find_word_clues(
    text: str, puzzle: Puzzle[str], language: Language, report: ReadingReport
) -> TypedBoard:
    """Every word with its score, which is still as it was typed."""
    text = usual_squares(tidy(text))
    if board := read_own_board(text):
        found = _on_own_board(board, puzzle, language, report)
    else:
        found = _typed(text, puzzle, language, report)
        if not found and text.strip(" \n,;"):
            raise _refusal(Text("There is no clue in {text}.", text=quoted(text)), puzzle)
    return [(read_word(word, puzzle.length, language), score) for word, score in found]


def _refusal(cause: Text, puzzle: Puzzle[str]) -> Refusal:
    return Refusal(sentences(cause, puzzle.how_to_score))


def _on_own_board(
    board: CopiedBoard, puzzle: Puzzle[str], language: Language, report: ReadingReport
) -> TypedBoard:
    """A board's clues, and any that were typed under it. Its own sentences go unmentioned."""
    if board.only_pictured:
        raise Refusal(
            Text("That board's guesses are in its picture. Send the picture, or type them.")
        )
    found = list(board.clues)
    if board.won and not puzzle.rule.tells_a_win:
        last_full = (at for at in reversed(range(len(found))) if found[at][1] == str(puzzle.length))
        if (at := next(last_full, None)) is not None:
            found[at] = found[at][0], "WIN"
    for line in board.others:
        folded = NUMBERING.sub("", language.fold(line), count=1)
        if NOT_A_CLUE.search(folded):
            continue
        bare = BARE_CLUE.search(line[-80:])
        bare = bare if bare and len(bare["word"]) == puzzle.length else None
        alone = bare and bare[0] == line.strip()
        # The board's own lines open as sentences do: "Not solved", "Streak: 3".
        like_sentence = (first := WORD.search(line)) and first[0].istitle()
        only_guesses = all(len(word) == puzzle.length for word in WORD.findall(line))
        if (not like_sentence or (bare and only_guesses and ": " not in line)) and _only_clues(
            folded, puzzle
        ):
            found += _word_first(folded, puzzle, report)
        elif bare and not bare["word"].istitle() and (alone or re.search("::|[byg]{3}$", bare[0])):
            report.skip(bare[0])
    return found


def _typed(text: str, puzzle: Puzzle[str], language: Language, report: ReadingReport) -> TypedBoard:
    """The clues of a text that is not one of the bot's own messages."""
    if puzzle.rule.marks_letters:
        text = in_usual_notation(text, puzzle.length, report)
        if boards := read_share(language.fold(text), puzzle.length, report):
            if boards[1:]:
                raise Refusal(SEVERAL_BOARDS)
            return boards[0]
    typed = without_headings(language.fold(text))
    typed = re.sub(BEFORE_SPAN if "`" in typed else BEFORE_CLUE, "\n", typed)
    for aside in NOT_A_CLUE.findall(typed):
        report.skip(aside)
    found: TypedBoard = []
    for line in _lines(NOT_A_CLUE.sub("\n", typed), puzzle):
        exact = EXACT.fullmatch(line.strip())
        if exact and is_score(exact[2], puzzle) and not is_score(exact[2] + exact[3], puzzle):
            found.append((exact[1], exact[2]))
            report.skip(exact[3])
        else:
            found += _score_first(line, puzzle) or _word_first(line, puzzle, report)
    return found


def _only_clues(line: str, puzzle: Puzzle[str]) -> bool:
    """Whether a line is nothing but words of the right length, each with a score."""
    while word := re.match(rf"\W*{LETTERS}{{{puzzle.length}}}(?!{LETTERS})", line):
        if not (split := split_score(line[word.end() :], puzzle)):
            break
        line = split[1]
        if not re.search(r"\w", line):
            return True
    return False


def _lines(text: str, puzzle: Puzzle[str]) -> list[str]:
    """The lines without their numbering. A score on a line of its own goes with the word above."""
    lines: list[str] = []
    for line in filter(str.strip, text.splitlines()):
        unscored = lines and re.search(rf"(?<!\w){LETTERS}{{{puzzle.length}}}\W*$", lines[-1])
        if unscored and is_score(line, puzzle):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return [
        NUMBERING.sub("; ", line).lstrip("; ") if NUMBERING.match(line) else line for line in lines
    ]


def _score_first(line: str, puzzle: Puzzle[str]) -> list[tuple[str, str]]:
    """The clues of a line that is nothing but scores, each with its word after it."""
    clues = []
    while WORD.search(line):
        score, rest = split_score(line, puzzle) or ("", "")
        word = re.match(rf"\W*({LETTERS}{{{puzzle.length}}})(?!{LETTERS})", rest)
        if not word:
            return []
        clues.append((word[1], score))
        line = rest[word.end() :]
    return [] if re.search(f"[0-9{SQUARES}]", line) else clues


def _word_first(line: str, puzzle: Puzzle[str], report: ReadingReport) -> Iterator[tuple[str, str]]:
    """Each word that a score follows. A word that nearly has one is refused, by name."""
    at = 0
    while word := WORD.search(line, at):
        at, misfit = word.end(), abs(len(word[0]) - puzzle.length)
        if misfit > 1 and not re.match(r"\W*[0-9]+::", line[at:]):
            continue
        score, rest = split_score(line[at:], puzzle) or ("", line[at:])
        if not misfit and (numbers := re.match(r"[^\w,;]*[0-9][\W0-9]*", rest)):
            raise _refusal(
                Text(
                    "{text}, after {word}, is not a score.",
                    text=quoted(score + numbers[0]),
                    word=word[0],
                ),
                puzzle,
            )
        if score and puzzle.rule.marks_letters and not word[0].strip("BYG"):
            raise Refusal(SEVERAL_BOARDS)
        if score:
            _skip(line[: word.start()], puzzle, report)
            yield word[0], score
            line, at = rest, 0
    _skip(line, puzzle, report)


def _skip(text: str, puzzle: Puzzle[str], report: ReadingReport) -> None:
    """Leave text out, unless it is plainly half of a clue."""
    lone = re.fullmatch(rf"\W*({LETTERS}{{{puzzle.length}}})[^\w:]*", text)
    marks = lone and puzzle.rule.marks_letters and not lone[1].strip("BYG")
    if lone and not marks and lone[1] not in HEADINGS:
        raise _refusal(Text("{word} has no score.", word=lone[1]), puzzle)
    if marks or (is_score(text, puzzle) and re.search(rf"[0-9{SQUARES}]\W*[0-9{SQUARES}]", text)):
        raise _refusal(
            Text("I cannot tell which word {text} is the score of.", text=quoted(text)), puzzle
        )
    report.skip(text)
