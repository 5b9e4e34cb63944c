"""The ways in which other solvers have colours typed, put into g, y and b.

The rule itself reads the commonest: `bybbg`, `01002`, `-y--g`, `xyxxg` and `wywwg`. The others
mean different things to different programs, so the member is shown how each was read.
"""

import re

from bot.advisor.readers.emoji import SQUARES
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.text import LETTERS, WORD

NOTATIONS = (
    {"G": "g", "Y": "y", "N": "b"},
    {"O": "g", "Y": "y", "X": "b"},
    {"C": "g", "P": "y", "A": "b"},
    {"T": "g", "P": "y", "F": "b"},
    {"*": "g", "+": "y", "-": "b"},
    {"+": "g", "!": "g", "=": "g", "?": "y", "~": "y", "-": "b", "_": "b", ".": "b", "X": "b"},
)
"""Each gives its signs for green, yellow and grey."""
USUAL_SIGNS = set("GYBXW012-._")
TILE_STATES = {"CORRECT": "g", "PRESENT": "y", "ABSENT": "b"}
MARKED_LETTER = re.compile(
    rf"(?P<g>\[{LETTERS}\]|\+{LETTERS})|(?P<y>\({LETTERS}\)|-{LETTERS})|{LETTERS}"
)


def usual_marks(token: str, guess: str) -> str | None:
    """The marks that one unbroken token gives a guess, if it is in another solver's notation.

    >>> [usual_marks(token, "CRANE") for token in ("_?__+", "apaac", ".r..E", "bybbg")]
    ['bybbg', 'bybbg', 'bybbg', None]
    """
    signs = set(token.upper())
    if len(token) != len(guess) or signs <= USUAL_SIGNS or signs == {"?"}:
        return None
    pairs = list(zip(token, guess.upper(), strict=False))
    if signs & set("._") and all(sign in "._" or sign.upper() == its for sign, its in pairs):
        return "".join("b" if sign in "._" else "g" if sign.isupper() else "y" for sign in token)
    if signs == {"+", "-"}:  # Yellow to some programs, and green to others.
        return None
    fitting = (each for each in reversed(NOTATIONS) if signs <= each.keys())
    notation = next(fitting, None)
    return "".join(notation[sign] for sign in token.upper()) if notation else None


def in_usual_notation(text: str, length: int, report: ReadingReport) -> str:
    """Text in which each clue in another solver's notation is a word and its g, y and b."""

    def marks_after_word(clue: re.Match[str]) -> str:
        marks = usual_marks(clue[2], clue[1])
        if marks is None:
            return clue[0]
        report.change(clue[2], marks)
        return f"{clue[1]} {marks}"

    def marks_within_word(token: re.Match[str]) -> str:
        tiles = list(MARKED_LETTER.finditer(token[0]))
        marks = "".join(tile.lastgroup or "b" for tile in tiles)
        whole = "".join(tile[0] for tile in tiles) == token[0] and len(tiles) == length
        if not whole or not re.search(r"[+\[(]", token[0]):
            return token[0]
        clue = f"{''.join(filter(str.isalpha, token[0])).upper()} {marks}"
        report.change(token[0], clue)
        return clue

    def states(found: re.Match[str]) -> str:
        return "".join(TILE_STATES[state] for state in re.findall(r"\w+", found[0].upper()))

    text = _words_beside_marks(_tiles_joined(text, length), length)
    state = f"(?:{'|'.join(TILE_STATES)})"
    text = re.sub(
        rf"\b{state}(?:\W{{1,4}}{state}){{{length - 1}}}\b", states, text, flags=re.I | re.A
    )
    text = re.sub(r"[^\s,;]+", marks_within_word, text)
    clue = rf"(?<!\w)({LETTERS}{{{length}}})(?::| {{1,3}}|: )([^\s,;]{{{length}}})(?![^\s,;])"
    return re.sub(clue, marks_after_word, text)


def _tiles_joined(text: str, length: int) -> str:
    """Text with a word in place of `C R A N E`, and a word and its row in place of `C⬛ R🟨 …`."""

    def joined(tiles: re.Match[str]) -> str:
        word, row = "".join(WORD.findall(tiles[0])), re.sub(f"[^{SQUARES}]", "", tiles[0])
        return f"{word} {row}" if row or not set(word.upper()) <= USUAL_SIGNS else tiles[0]

    forms = ((f"{LETTERS} ?[{SQUARES}]", " ?"), (f"[{SQUARES}] ?{LETTERS}", " ?"), (LETTERS, " "))
    lines = "|".join(f"^{tile}(?:{gap}{tile}){{{length - 1}}}" for tile, gap in forms)
    return re.sub(rf"(?:{lines})(?= *$| [{SQUARES}])", joined, text, flags=re.MULTILINE)


def _words_beside_marks(text: str, length: int) -> str:
    """Text with each word beside its marks, if it gives all the words and then all the marks."""
    tokens = re.split(r"[\s,;]+", text.strip())
    words, marks = tokens[: len(tokens) // 2], tokens[len(tokens) // 2 :]
    are_marks = [set(token.upper()) <= USUAL_SIGNS for token in tokens]
    if {len(token) for token in tokens} != {length} or are_marks != [False] * len(words) + [
        True
    ] * len(words):
        return text
    return "\n".join(map(" ".join, zip(words, marks, strict=True)))
