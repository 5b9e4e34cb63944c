"""Codes as people type and read them: by number or, where the colours have names, by name."""

import re
from collections.abc import Iterator, Sequence

from bot.engine import Code, Puzzle, SymbolKind
from bot.text import Listed, Phrase, Refusal, Text, in_context, joined, plural, quoted, sentences
from bot.text.typed import accepted_words
from bot.words import ENGLISH

MAX_NAME = 20
MOST_WORDS_IN_NAME = 2
"""The most words in a colour's name. More between two commas are probably several names."""
LONGEST_CODE = 400
"""The most characters in a code: room for the most pegs with the longest names."""

SEPARATORS = r"\s,;:./|+\-–—·>()\[\]{}\"'`‘’“”*_~!?"
PIECE = rf"[0-9]+|[^0-9{SEPARATORS}]+"


AND = in_context("typed words", "and")
REPEATS = {True: Text("repeats allowed"), False: Text("no repeats")}
"""What is said of repeats, by whether a code may have them."""


def describe_code(puzzle: Puzzle[Code]) -> Phrase:
    """What a code is made of.

    >>> str(describe_code(Puzzle.of_colours(4, 6))), str(describe_code(Puzzle.of_digits(4)))
    ('4 pegs, colours 1 to 6, repeats allowed', '4 digits, no repeats')
    """
    if puzzle.alphabet.kind is SymbolKind.DIGITS:
        size = [count_digits(puzzle.length)]
    else:
        size = [count_pegs(puzzle.length), colour_range(puzzle.alphabet.size)]
    return joined(", ", [*size, REPEATS[puzzle.repeats]])


def count_pegs(count: int) -> Text:
    """The length of a code of colours."""
    return plural("{count} peg", "{count} pegs", count)


def count_digits(count: int) -> Text:
    """The length of a code of digits."""
    return plural("{count} digit", "{count} digits", count)


def colour_range(colours: int) -> Text:
    """The numbers that stand for a code's colours."""
    return Text("colours 1 to {last}", last=colours) if colours > 1 else Text("colour 1 only")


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
    code = read_pegs(text, puzzle, names)
    if len(code) == puzzle.length:
        return code
    if puzzle.alphabet.kind is SymbolKind.DIGITS:
        size = plural(
            "The code has {count} digit, and that is {typed}.",
            "The code has {count} digits, and that is {typed}.",
            puzzle.length,
            typed=len(code),
        )
    else:
        size = plural(
            "The code has {count} peg, and that is {typed}.",
            "The code has {count} pegs, and that is {typed}.",
            puzzle.length,
            typed=len(code),
        )
    pegs = tuple(peg % puzzle.alphabet.size for peg in range(puzzle.length))
    example = " ".join(show_code(pegs, puzzle, names).split())
    raise Refusal(sentences(size, Text("Type it like this: {example}", example=example)))


def read_pegs(text: str, puzzle: Puzzle[Code], names: Sequence[str] = ()) -> Code:
    """Read any number of pegs: by number, by name, or by as much of a name as is its own.

    >>> read_pegs("Red, bl, r", Puzzle.of_colours(4, 2), ["red", "blue"])
    (0, 1, 0)
    """
    if len(text) > LONGEST_CODE:
        raise Refusal(Text("That is too long to be a code."))
    keys = [_key(name) for name in names]
    whole_names = map(re.escape, sorted(keys, key=len, reverse=True))
    pieces = re.findall("|".join([*whole_names, PIECE]), _key(text))
    return tuple(peg for piece in pieces for peg in _pegs(piece, puzzle, keys))


def read_names(text: str, colours: int | None = None) -> tuple[str, ...]:
    """Read the colours of a real board, in order. With commas, a name may hold a space.

    >>> read_names("Red, light blue, and green")
    ('red', 'light blue', 'green')
    >>> read_names("red green blue, yellow white black")
    ('red', 'green', 'blue', 'yellow', 'white', 'black')
    """
    if len(text) > LONGEST_CODE:
        raise Refusal(Text("That is too long to be a list of colours."))
    readings = _ways_to_split(text.lower())
    fitting = (names for names in readings if len(names) == colours)
    names = next(fitting, readings[0])
    if colours not in (None, len(names)):
        raise Refusal(
            plural(
                "Give {count} name, one for each colour. That is {typed}.",
                "Give {count} names, one for each colour. That is {typed}.",
                colours or 0,
                typed=len(names),
            )
        )
    keys = [_key(name) for name in names]
    for name, key in zip(names, keys, strict=True):
        if len(name) > MAX_NAME or not key or re.search("[0-9]", key):
            raise Refusal(
                plural(
                    "{name} cannot name a colour: use up to {count} letter, or an emoji.",
                    "{name} cannot name a colour: use up to {count} letters, or an emoji.",
                    MAX_NAME,
                    name=quoted(name),
                )
            )
        if keys.count(key) > 1:
            raise Refusal(
                Text(
                    "Two colours are named {name}. Give each a name of its own.", name=quoted(name)
                )
            )
    return names


def _ways_to_split(text: str) -> list[tuple[str, ...]]:
    """The lists of names that a text may be, likeliest first."""

    def split(separator: str) -> tuple[str, ...]:
        pieces = (re.sub(f"[{SEPARATORS}]+", " ", piece) for piece in re.split(separator, listed))
        return tuple(name for piece in pieces if (name := piece.strip()))

    # "And" comes before the last name. In "r g b y w", the y is not Spanish for it.
    conjunction = "|".join(map(re.escape, accepted_words(AND)))
    before_last = rf"(?<=\s)(?:{conjunction})(?=\s+\w\w[^,;/|\n]*$)"
    listed = re.sub(rf"\band\b|&|{before_last}", "&", text)
    by_mark, by_space = split(r"[,;/|\n&]"), split(r"[,;/|&\s]")
    by_emoji = split(r"(?=[^\w\ufe0f])")  # Emoji need nothing between them.
    words = [len(name.split()) for name in by_mark]
    if re.search(r"[,;/|\n]", text) and len(by_mark) > 1 and max(words) <= MOST_WORDS_IN_NAME:
        # "red green, blue yellow" is four names, but "light blue, dark blue" is two.
        in_pairs = min(words) > 1 and len(set(by_space)) == len(by_space)
        return [by_space, by_mark] if in_pairs else [by_mark]
    return [by_space, by_mark] if len(by_space) > 1 else [by_emoji, by_space]


def _key(text: str) -> str:
    """Text in the form in which names are compared."""
    return re.sub(r"[ \t_-]+", " ", ENGLISH.fold(text)).strip()


def _pegs(piece: str, puzzle: Puzzle[Code], keys: list[str]) -> Iterator[int]:
    """The pegs in one unbroken piece of text: a colour, or a run of digits or initials."""
    symbols = puzzle.alphabet.symbols
    if re.fullmatch("[0-9]+", piece):
        for number in [piece.lstrip("0") or "0"] if len(symbols[-1]) > 1 else piece:
            if number[2:]:
                raise Refusal(
                    Text(
                        "Digits that run together are ambiguous here: 11 could be one peg or two. "
                        "Put a space between the pegs."
                    )
                )
            if number not in symbols:
                raise _not_a_symbol(number, puzzle, [])
            yield symbols.index(number)
    elif _starting(piece, keys):
        yield _named(piece, keys)
    elif all(_starting(initial, keys) for initial in piece):
        yield from (_named(initial, keys) for initial in piece)
    else:
        raise _not_a_symbol(piece.lower(), puzzle, keys)


def _not_a_symbol(piece: str, puzzle: Puzzle[Code], keys: list[str]) -> Refusal:
    typed, symbols = quoted(piece), puzzle.alphabet.symbols
    if puzzle.alphabet.kind is SymbolKind.DIGITS:
        return Refusal(Text("{typed} is not a digit.", typed=typed))
    if piece.isdecimal():
        return Refusal(
            Text("There is no colour {typed}: use 1 to {last}.", typed=typed, last=symbols[-1])
        )
    if keys:
        use = Text("Use {names}.", names=Listed(map(str.lower, keys), "or"))
    else:
        use = Text("Use the numbers 1 to {last}.", last=symbols[-1])
    return Refusal(sentences(Text("{typed} is not one of the colours.", typed=typed), use))


def _starting(start: str, keys: list[str]) -> list[str]:
    """The names that a piece of text is, or begins."""
    return [start] if start in keys else [key for key in keys if key.startswith(start)]


def _named(start: str, keys: list[str]) -> int:
    matches = _starting(start, keys)
    if len(matches) > 1:
        raise Refusal(
            Text(
                "{typed} could be {names}. Type more of the name.",
                typed=quoted(start.lower()),
                names=Listed(map(str.lower, matches), "or"),
            )
        )
    return keys.index(matches[0])
