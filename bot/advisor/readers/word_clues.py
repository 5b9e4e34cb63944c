"""Finding word clues in typed text, or in a board copied from the bot.

A board's lines end in members' names, which can look like anything, clues included. So what
follows a clue in the board's exact form, `BEANS - 1::1`, is taken for a name.
"""

import re
from collections.abc import Iterator

from bot.advisor.readers.scores import is_score, split_score
from bot.advisor.readers.text import LETTERS, WORD, Notes, read_word, tidy
from bot.engine import Puzzle
from bot.text import Refusal, quoted
from bot.words import Language

BOARD = re.compile(
    r"-LETTER WORD|MASTERMIND: |SCORED GUESSES|NO SCORES YET|FOR GUESS \d|\?::\?", re.I
)
SQUARES = "⬛⬜❌🟨🟡🟩🟦🟧"
PRINTED = rf"[0-9]+::[0-9]+|[{SQUARES}]{{3,}}"
"""Scores that nothing else looks like."""
EXACT = re.compile(rf"`?({LETTERS}+) +- +({PRINTED}|[0-9]+)((?: *`| +(?![,;])).*)")
ON_BOARD = re.compile(
    rf"`?({LETTERS}+)(?: +- +|`? +(?={PRINTED})|` +)({PRINTED}|[0-9]+)((?: *`| ).*)"
)
BEFORE_CLUE = rf"(?<![^\s0-9{SQUARES}])(?={LETTERS}+(?:[ -]+(?:{PRINTED})| +- +[0-9?]))"
BEFORE_SPAN = rf"(?<!\S)(?=`{LETTERS}+(?:`| +- )|{LETTERS}+ [{SQUARES}])"
NUMBERING = re.compile(rf"^[^\w\n]*[0-9]{{1,2}}(?:[.)]\W+|\.?(?={LETTERS}))|(?<=[\s,;])\d\d?[.)] +")
NOT_A_CLUE = re.compile(
    r"^.*(?:\b(?:ROUND|PAGE|UPDATE) (?:#?[0-9]{2,}|#[0-9]|[0-9]:)\W*$|\bWORDLE [0-9,]+ ./6\S*)"
    r"|^[^:\n]*(?: AT [0-9]+:[0-9][0-9]|[0-9]:[0-9][0-9] ?[AP]M\b)"
    rf"|\b(?:WORD|WORDLE|JOTTO): [0-9]+ LETTERS|^\W*[0-9]+::[0-9]+`? (?:=|MEANS) .*"
    rf"|(?<!{LETTERS}){LETTERS}+(?: +- +\?.*|\W{{1,4}}\?[\W?]*\?)|^TOTAL[,;\t].*\Z",
    re.MULTILINE | re.IGNORECASE,
)
"""Numbered headings, an author and a time, the legend, a waiting guess, and a table's total."""
HEADINGS = ("CLUE", "CLUES", "GUESS", "GUESSES", "WORD", "WORDS", "SCORE", "SCORES", "BOARD")


def find_word_clues(
    text: str, puzzle: Puzzle[str], language: Language, notes: Notes
) -> list[tuple[str, str]]:
    """Every word with its score, which is still as it was typed."""
    typed = language.fold(tidy(text))
    board, found = bool(BOARD.search(typed)), []
    if not board or "\n" not in typed:  # Pasting joins lines, in an option or after old clues.
        typed = re.sub(BEFORE_SPAN if "`" in typed else BEFORE_CLUE, "\n", typed)
    for aside in NOT_A_CLUE.findall(typed):
        notes.skip(aside)
    for line in _lines(NOT_A_CLUE.sub("\n", typed), puzzle, board):
        exact = (ON_BOARD if board else EXACT).fullmatch(line.strip())
        if exact and is_score(exact[2], puzzle) and not is_score(exact[2] + exact[3], puzzle):
            found.append((exact[1], exact[2]))
            notes.skip(exact[3])
        elif board and not _only_clues(line, puzzle):
            notes.skip(line)
        else:
            found += _score_first(line, puzzle) or _word_first(line, puzzle, notes)
    if typed and not found and not board:
        raise Refusal(f"There is no clue in {quoted(text)}. {_how(puzzle)}")
    return [(read_word(word, puzzle.length, language), score) for word, score in found]


def _how(puzzle: Puzzle[str]) -> str:
    return f"After each word, give {puzzle.score_hint}."


def _only_clues(line: str, puzzle: Puzzle[str]) -> bool:
    """Whether a line was typed under a board, and is not one of the board's own."""
    word = re.match(rf"\W*{LETTERS}+", line)
    split = word and split_score(line[word.end() :], puzzle)
    return bool(split and (re.match(r"\W*$|[,;]", split[1]) or _only_clues(split[1], puzzle)))


def _lines(text: str, puzzle: Puzzle[str], board: bool) -> list[str]:
    """The lines without their numbering. A score on a line of its own goes with the word above."""
    lines: list[str] = []
    for line in filter(str.strip, text.splitlines()):
        unscored = lines and re.search(rf"(?<!\w){LETTERS}{{{puzzle.length}}}\W*$", lines[-1])
        if unscored and not board and is_score(line, puzzle):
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


def _word_first(line: str, puzzle: Puzzle[str], notes: Notes) -> Iterator[tuple[str, str]]:
    """Each word that a score follows. A word that nearly has one is refused, by name."""
    at = 0
    while word := WORD.search(line, at):
        at, misfit = word.end(), abs(len(word[0]) - puzzle.length)
        if misfit > 1 and not re.match(r"\W*[0-9]+::", line[at:]):
            continue
        score, rest = split_score(line[at:], puzzle) or ("", line[at:])
        if not misfit and (numbers := re.match(r"[^\w,;]*[0-9][\W0-9]*", rest)):
            raise Refusal(
                f"{quoted(score + numbers[0])}, after {word[0]}, is not a score. {_how(puzzle)}"
            )
        if score:
            _skip(line[: word.start()], puzzle, notes)
            yield word[0], score
            line, at = rest, 0
    _skip(line, puzzle, notes)


def _skip(text: str, puzzle: Puzzle[str], notes: Notes) -> None:
    lone = re.fullmatch(rf"\W*({LETTERS}{{{puzzle.length}}})[^\w:]*", text)
    if lone and lone[1] not in HEADINGS:
        raise Refusal(f"{lone[1]} has no score. {_how(puzzle)}")
    if is_score(text, puzzle) and re.search(rf"[0-9{SQUARES}]\W*[0-9{SQUARES}]", text):
        raise Refusal(f"I cannot tell which word {quoted(text)} is the score of. {_how(puzzle)}")
    notes.skip(text)
