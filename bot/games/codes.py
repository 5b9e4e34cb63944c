"""Codes as people type and read them: by number or, where the colours have names, by name."""

import re
from collections.abc import Iterator, Sequence

from bot.engine import Code, Puzzle
from bot.text import Refusal, quoted
from bot.wording import counted
from bot.words import ENGLISH

MAX_NAME = 20
LONGEST_CODE = 400
"""Characters: room for the most pegs with the longest names."""

SEPARATORS = r"\s,;:./|+\-–—·>()\[\]{}\"'`‘’“”*_~!?"
PIECE = rf"[0-9]+|[^0-9{SEPARATORS}]+"


def describe_code(puzzle: Puzzle[Code]) -> str:
    """What a code is made of.

    >>> describe_code(Puzzle.of_colours(4, 6)), describe_code(Puzzle.of_digits(4))
    ('4 pegs, colours 1 to 6, repeats allowed', '4 digits, no repeats')
    """
    alphabet = puzzle.alphabet
    colours = f"colours 1 to {alphabet.size}, " if alphabet.size > 1 else "colour 1 only, "
    return (
        f"{counted(puzzle.length, alphabet.unit)}, {colours if alphabet.noun == 'colour' else ''}"
        f"{'repeats allowed' if puzzle.repeats else 'no repeats'}"
    )


def show_code(code: Code, puzzle: Puzzle[Code], names: Sequence[str] = ()) -> str:
    """A code as text that `read_code` reads back."""
    if names:
        return (", " if " " in "".join(names) else " ").join(names[peg] for peg in code)
    return puzzle.alphabet.show(code)


def read_code(text: str, puzzle: Puzzle[Code], names: Sequence[str] = ()) -> Code:
    """Read a guess, which may repeat a symbol even where the secret may not.

    >>> read_code("0123", Puzzle.of_digits(4))
    (0, 1, 2, 3)
    """
    code, size = read_pegs(text, puzzle, names), counted(puzzle.length, puzzle.alphabet.unit)
    if len(code) != puzzle.length:
        example = tuple(peg % puzzle.alphabet.size for peg in range(puzzle.length))
        raise Refusal(
            f"The code has {size}, and that is {len(code)}. "
            f"Type it like this: {' '.join(show_code(example, puzzle, names).split())}"
        )
    return code


def read_pegs(text: str, puzzle: Puzzle[Code], names: Sequence[str] = ()) -> Code:
    """Read any number of pegs: by number, by name, or by as much of a name as is its own.

    >>> read_pegs("Red, bl, r", Puzzle.of_colours(4, 2), ["red", "blue"])
    (0, 1, 0)
    """
    if len(text) > LONGEST_CODE:
        raise Refusal("That is too long to be a code.")
    keys = [_key(name) for name in names]
    whole_names = map(re.escape, sorted(keys, key=len, reverse=True))
    pieces = re.findall("|".join([*whole_names, PIECE]), _key(text))
    return tuple(peg for piece in pieces for peg in _pegs(piece, puzzle, keys))


def read_names(text: str, colours: int | None = None) -> tuple[str, ...]:
    """Read the colours of a real board, in order. With commas, a name may hold a space.

    >>> read_names("Red, light blue, and green")
    ('red', 'light blue', 'green')
    """
    listed = re.sub(r"\band\b|&", ",", text.lower())
    between = r"[,;/|\n]" if re.search(r"[,;/|\n]", text) else r"[,\s]"
    for separator in (between, r"(?=[^\w\ufe0f])"):  # Emoji need nothing between them.
        pieces = (re.sub(f"[{SEPARATORS}]+", " ", piece) for piece in re.split(separator, listed))
        names = tuple(name for piece in pieces if (name := piece.strip()))
        if len(names) > 1 or colours == 1:
            break
    if colours not in (None, len(names)):
        raise Refusal(
            f"That is {counted(len(names), 'name')} for {counted(colours or 0, 'colour')}. "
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
    return re.sub(r"[ \t_-]+", " ", ENGLISH.fold(text)).strip()


def _pegs(piece: str, puzzle: Puzzle[Code], keys: list[str]) -> Iterator[int]:
    """The pegs in one unbroken piece of text: a colour, or a run of digits or initials."""
    noun, symbols = puzzle.alphabet.noun, puzzle.alphabet.symbols
    numbers, wide = f"{symbols[0]} to {symbols[-1]}", len(symbols[-1]) > 1
    if re.fullmatch("[0-9]+", piece):
        for number in [piece.lstrip("0") or "0"] if wide else piece:
            if number[2:]:
                raise Refusal(
                    f"With {len(symbols)} colours, digits run together are ambiguous: 11 could be "
                    "one peg or two. Put a space between the pegs."
                )
            if number not in symbols:
                raise Refusal(f"There is no {noun} {quoted(number)}: use {numbers}.")
            yield symbols.index(number)
    elif _starting(piece, keys):
        yield _named(piece, keys)
    elif all(_starting(initial, keys) for initial in piece):
        yield from (_named(initial, keys) for initial in piece)
    else:
        known = ", ".join(keys).lower() if keys else f"the numbers {numbers}"
        raise Refusal(f"{quoted(piece.lower())} is not one of the {noun}s. Use {known}.")


def _starting(start: str, keys: list[str]) -> list[str]:
    return [start] if start in keys else [key for key in keys if key.startswith(start)]


def _named(start: str, keys: list[str]) -> int:
    matches = _starting(start, keys)
    if len(matches) > 1:
        options = " or ".join(matches).lower()
        raise Refusal(f"{quoted(start.lower())} could be {options}. Type more of the name.")
    return keys.index(matches[0])
