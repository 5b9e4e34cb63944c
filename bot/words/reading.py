"""Words and word lists as people type and save them."""

import re
import unicodedata

from bot.words.dictionary import LENGTHS

UNACCENTED = str.maketrans({"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D"})
INVISIBLE = ("Mn", "Cf")
"""Unicode's categories for accents, and for the likes of zero-width spaces and byte-order marks."""

WRAPPERS = r"\s\"'`‘’\u201a“”„«»\u2039\u203a*_~|"
WRAPPED_WORD = re.compile(rf"[{WRAPPERS}¿¡]*([A-Z]+)[{WRAPPERS}?!.]*")

COMMENT = re.compile(r"(#|//).*")
NUMBERING = re.compile(r"(?<!\S)(\(?\d+[.):]*|[-+•·–—>]+(?!\S)|^[-+•·–—>]+)")
SEPARATOR = re.compile(r"[,;|\t\[\]]")
COLUMN_NAMES = frozenset({"WORD", "WORDS", "WORDLIST"})


def fold(text: str) -> str:
    """Text in capitals, without accents or invisible characters.

    >>> fold("Crème brûlée")
    'CREME BRULEE'
    """
    if text.isascii():
        return text.upper()
    parts = unicodedata.normalize("NFKD", text).upper().translate(UNACCENTED)
    return "".join(part for part in parts if unicodedata.category(part) not in INVISIBLE)


def plain_word(text: str) -> str | None:
    """The one word that a text holds, in the letters A to Z, or None if it is anything else.

    >>> plain_word(" **Café**? "), plain_word("two words")
    ('CAFE', None)
    """
    match = WRAPPED_WORD.fullmatch(fold(text))
    return match[1] if match else None


def read_word_list(text: str) -> frozenset[str]:
    """The playable words of a list: one a line, or separated by punctuation or by spaces.

    Comments, numbering and a title are passed over, as are entries that no game could use:
    phrases, words with an apostrophe or a hyphen, and words that are too short or too long.

    >>> sorted(read_word_list("Our words:\\n1. Vault\\n2. 'ghoul', ice cream  # too cold"))
    ['GHOUL', 'VAULT']
    """
    rows = [row for line in fold(text).splitlines() if (row := _cells(line))]
    if len(rows) > 1 and _is_title(rows[0], rows[1:]):
        del rows[0]
    cells = [cell for row in rows for cell in row]
    if not _is_one_word_a_cell(cells):
        cells = [piece for cell in cells for piece in cell.split()]
    found = {word for cell in cells if (word := plain_word(cell))}
    if not found:
        raise ValueError("No word was found. List words of the letters A to Z, one a line.")
    if playable := frozenset(word for word in found if len(word) in LENGTHS):
        return playable
    raise ValueError(f"No word of {LENGTHS[0]} to {LENGTHS[-1]} letters was found.")


def _cells(line: str) -> list[str]:
    """A line's entries, without its comment, its numbering or a label such as `Animals:`."""
    if line.isalpha():
        return [line]
    listed = NUMBERING.sub(",", COMMENT.sub("", line).strip()).rpartition(":")[2]
    return [cell.strip() for cell in SEPARATOR.split(listed) if re.search("[A-Z]", cell)]


def _is_title(row: list[str], rest: list[list[str]]) -> bool:
    """Whether a first row names a column, or is a phrase above rows that are not like it."""
    if plain_word(row[0]) in COLUMN_NAMES:
        return True
    return len(row) == 1 and " " in row[0] and _is_one_word_a_cell([row[0] for row in rest])


def _is_one_word_a_cell(cells: list[str]) -> bool:
    """Whether spaces are the exception, and so mark phrases and do not separate words."""
    return 2 * sum(" " in cell for cell in cells) < len(cells)
