"""Mastermind codes as people type and read them: colours count from 1, or go by name."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.engine import Code, Score
from bot.games.typed import tidy
from bot.refusal import Refusal
from bot.wording import counted, quoted
from bot.words import fold

MAX_SIZE = 15
"""The most pegs in a code, and the most colours."""
MAX_DIGIT = 9
MAX_NAME = 20
LONGEST_CODE = 400
"""Characters: room for the most pegs with the longest names."""

SEPARATORS = r"\s,;:./|+\-–—·>()\[\]{}\"'`‘’“”*_~!?"
PIECE = rf"[0-9]+|[^0-9{SEPARATORS}]+"


class Pegs(NamedTuple):
    black: int
    white: int

    @classmethod
    def of(cls, score: Score) -> "Pegs":
        return cls(score.placed, score.common - score.placed)

    def __str__(self) -> str:
        return f"{self.black} black, {self.white} white"


def require_size(length: int, colours: int, *, repeats: bool = True) -> None:
    """Refuse a size that is out of range, or at which there is no code."""
    if not (1 <= length <= MAX_SIZE and 1 <= colours <= MAX_SIZE):
        raise Refusal(f"The length and the number of colours each run from 1 to {MAX_SIZE}.")
    if not repeats and length > colours:
        raise Refusal(
            f"Without repeats, {length} pegs need at least {length} colours, not {colours}. "
            "Allow repeats, add colours or shorten the code."
        )


def show_code(code: Code, colours: int, names: Sequence[str] = ()) -> str:
    """A code as text that `read_code` reads back. Numbers are padded, so that codes line up.

    >>> show_code((0, 0, 5), 6), show_code((11, 0), 12), show_code((1, 0), 2, ["red", "blue"])
    ('1 1 6', '12  1', 'blue red')
    """
    if names:
        return (", " if " " in "".join(names) else " ").join(names[peg] for peg in code)
    return " ".join(str(peg + 1).rjust(len(str(colours))) for peg in code)


def read_code(
    text: str, length: int, colours: int, *, repeats: bool = True, names: Sequence[str] = ()
) -> Code:
    """Read colours by number, by name, or by as much of a name as tells it from the others.

    >>> read_code("1122", 4, 6), read_code("Red, bl, r", 3, 2, names=["red", "blue"])
    ((0, 0, 1, 1), (0, 1, 0))
    """
    if len(text) > LONGEST_CODE:
        raise Refusal(f"That is too long to be a code of {counted(length, 'peg')}.")
    keys = [_key(name) for name in names]
    whole_names = map(re.escape, sorted(keys, key=len, reverse=True))
    pieces = re.findall("|".join([*whole_names, PIECE]), _key(text))
    if colours > MAX_DIGIT and _runs_together(pieces, length):
        raise Refusal(
            f"With {colours} colours, digits run together are ambiguous: 11 could be one peg or "
            "two. Put a space between the pegs."
        )
    code = tuple(peg for piece in pieces for peg in _pegs(piece, colours, keys))
    if len(code) != length:
        example = show_code(tuple(peg % colours for peg in range(length)), colours, names)
        raise Refusal(
            f"The code has {counted(length, 'peg')}, and that is {len(code)}. "
            f"Type it like this: {' '.join(example.split())}"
        )
    [(commonest, copies)] = Counter(code).most_common(1)
    if copies > 1 and not repeats:
        twice = names[commonest] if names else commonest + 1
        raise Refusal(f"This game has no repeats, and colour {twice} is there {copies} times.")
    return code


def read_names(text: str, colours: int) -> tuple[str, ...]:
    """Read the colours of a real board, in order. With commas, a name may hold a space.

    >>> read_names("Red, light blue, and green", 3)
    ('red', 'light blue', 'green')
    """
    listed = re.sub(r"\band\b|&", ",", tidy(text).lower())
    for separator in (r"[,;/|\n]", r"[,;/|\s]", r"[,;/|\s]|(?=[^\w\ufe0f])"):
        pieces = (re.sub(f"[{SEPARATORS}]+", " ", piece) for piece in re.split(separator, listed))
        names = tuple(name for piece in pieces if (name := piece.strip()))
        if len(names) >= colours or ("," in text and len(names) > 1):
            break
    if len(names) != colours:
        raise Refusal(
            f"That is {counted(len(names), 'name')} for {counted(colours, 'colour')}. "
            "Name each colour once, like this: red green blue"
        )
    keys = [_key(name) for name in names]
    for name, key in zip(names, keys, strict=True):
        if len(name) > MAX_NAME or not key or re.search("[0-9]", key):
            raise Refusal(
                f"{quoted(name)} cannot name a colour: use up to {MAX_NAME} letters, or an emoji."
            )
        if keys.count(key) > 1:
            raise Refusal(f"Two colours are named {quoted(name)}. Give each a name of its own.")
    return names


def _key(text: str) -> str:
    """Text in the form in which names are compared."""
    return re.sub(r"[ \t_-]+", " ", fold(tidy(text))).strip()


def _runs_together(pieces: list[str], length: int) -> bool:
    """Whether there are too few numbers for a code, but digits enough."""
    return len(pieces) < length <= sum(len(piece) for piece in pieces if piece.isdecimal())


def _pegs(piece: str, colours: int, keys: list[str]) -> Iterator[int]:
    """The pegs in one unbroken piece of text: a colour, or a run of digits or initials."""
    if re.fullmatch("[0-9]+", piece):
        numbers = {str(peg + 1): peg for peg in range(colours)}
        for number in [piece.lstrip("0") or "0"] if colours > MAX_DIGIT else piece:
            if number not in numbers:
                raise Refusal(f"There is no colour {quoted(number)}: use 1 to {colours}.")
            yield numbers[number]
    elif _starting(piece, keys):
        yield _named(piece, keys)
    elif all(_starting(initial, keys) for initial in piece):
        yield from (_named(initial, keys) for initial in piece)
    else:
        known = ", ".join(keys).lower() if keys else f"the numbers 1 to {colours}"
        raise Refusal(f"{quoted(piece.lower())} is not one of the colours. Use {known}.")


def _starting(start: str, keys: list[str]) -> list[str]:
    return [start] if start in keys else [key for key in keys if key.startswith(start)]


def _named(start: str, keys: list[str]) -> int:
    matches = _starting(start, keys)
    if len(matches) > 1:
        options = " or ".join(matches).lower()
        raise Refusal(f"{quoted(start.lower())} could be {options}. Type more of the name.")
    return keys.index(matches[0])
