"""A Mastermind board, or the solver's page for a code, copied from the bot in any language."""

import re
from contextlib import suppress
from functools import cache

from bot.advisor.readers.text import LETTERS
from bot.engine import Code, Puzzle, SymbolKind
from bot.games.codes import REPEATS, colour_range, count_digits, count_pegs
from bot.text import Refusal
from bot.text.typed import pattern_in_any_language

COUNTED = rf"([0-9]{{1,2}})\s{LETTERS}[^0-9,\n]{{0,24}},\s([0-9]{{1,2}})\s{LETTERS}"
"""A score in any language: a count of black pegs or bulls, and then of white pegs or cows."""
NAMED = re.compile(rf"[0-9]{{1,2}}\. `?{LETTERS}.*\s{COUNTED}")
"""One of the solver's clues in named colours."""


def described_code(text: str) -> Puzzle[Code] | None:
    """The puzzle that a board describes, as in "4 pegs, colours 1 to 6, repeats allowed"."""
    if described := _description().search(text):
        length, *colours = map(int, re.findall("[0-9]+", described[0]) or ["1"])
        repeats = bool(described["repeats"])
        with suppress(Refusal):
            if described["digits"]:
                return Puzzle.of_digits(length, repeats)
            return Puzzle.of_colours(length, max(colours, default=1), repeats)
    return None


def read_own_code_board(text: str, puzzle: Puzzle[Code]) -> list[str] | None:
    """The clues as lines of numbers, oldest first, if a tidy text is one of the bot's messages."""
    peg = "[0-9]" if puzzle.alphabet.kind is SymbolKind.DIGITS else "[0-9]{1,2}(?![0-9]) {0,3}"
    printed = re.compile(
        rf"(?<![0-9])((?:{peg}){{{puzzle.length}}})(?:(:)|`)?\s{{0,3}}(?<![0-9]){COUNTED}"
    )
    clues = printed.findall(text)
    if not described_code(text) and not _is_page(text, puzzle):
        return None
    pictured = [clue for clue in clues if clue[1]]  # A picture's description is newest first.
    ordered = [*reversed(pictured), *(clue for clue in clues if not clue[1])]
    lines = [f"{' '.join(code.split())} = {black} {white}" for code, _, black, white in ordered]
    others = printed.sub("\n·", text).splitlines()
    return [*dict.fromkeys(lines), *(line for line in others if _may_be_a_clue(line, puzzle))]


def _is_page(text: str, puzzle: Puzzle[Code]) -> bool:
    """Whether a text has the solver's numbered clues, under a title that gives the code's size."""
    first = re.search(rf"(?<!\S)1\. `?[0-9 ]{{{puzzle.length},45}}`?\s{COUNTED}", text)
    return bool(first and _size().search(text, 0, first.start()))


def _may_be_a_clue(line: str, puzzle: Puzzle[Code]) -> bool:
    """Whether a line that is not in the board's form has a code and more, as a typed clue has."""
    opening = re.match(r"[0-9][0-9 =:>-]*", line)
    number = "[0-9]+" if len(puzzle.alphabet.symbols[-1]) > 1 else "[0-9]"
    return bool(NAMED.match(line) or (opening and re.findall(number, opening[0])[puzzle.length :]))


@cache
def _size() -> re.Pattern[str]:
    return re.compile("|".join(map(pattern_in_any_language, (count_pegs(0), count_digits(0)))))


@cache
def _description() -> re.Pattern[str]:
    pegs, digits, many, one, repeats, no_repeats = map(
        pattern_in_any_language,
        (count_pegs(0), count_digits(0), colour_range(2), colour_range(1), *REPEATS.values()),
    )
    return re.compile(
        rf"(?:{pegs}, (?:{many}|{one})|(?P<digits>{digits})), "
        rf"(?:{no_repeats}|(?P<repeats>{repeats}))"
    )
