"""Word lists as people type and save them."""

import re

from bot.words.dictionary import LENGTHS
from bot.words.languages import ENGLISH

COMMENT = re.compile(r"(#|//).*")
NUMBERING = re.compile(r"(?<!\S)(\(?\d+[.):]*|[-+•·–—>]+(?!\S)|^[-+•·–—>]+)")
SEPARATOR = re.compile(r"[,;|\t\[\]]")
UNDERLINED = re.compile(r"\A\s*+.+\r?\n(===+|---+)")
LIST_NAMES = frozenset({"WORD", "WORDS", "LIST", "WORDLIST"})


def read_word_list(text: str) -> frozenset[str]:
    """The playable words of a list: one a line, or separated by punctuation or by spaces.

    Comments, numbering and a title are passed over, as are entries that no game could use:
    phrases, words with an apostrophe or a hyphen, and words that are too short or too long.

    >>> sorted(read_word_list("Our words:\\n1. Vault\\n2. 'ghoul', ice cream  # too cold"))
    ['GHOUL', 'VAULT']
    """
    lines = _word_column(UNDERLINED.sub("", ENGLISH.fold(text)).splitlines())
    rows = [row for line in lines if (row := _cells(line))]
    if len(rows) > 1 and _is_title(rows[0], [cell for row in rows[1:] for cell in row]):
        del rows[0]
    cells = [cell for row in rows for cell in row]
    if not _is_one_word_a_cell(cells):
        cells = [piece for cell in cells for piece in cell.split()]
    found = {word for cell in cells if (word := ENGLISH.plain_word(cell))}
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


def _word_column(lines: list[str]) -> list[str]:
    """If the lines are a table with a column named `word`, that column. Else the lines."""
    for number, line in enumerate(lines[:-1]):
        names = [ENGLISH.plain_word(cell) for cell in SEPARATOR.split(line)]
        column = next((at for at, name in enumerate(names) if name in LIST_NAMES), None)
        if column is not None:
            rows = (SEPARATOR.split(row) for row in lines[number + 1 :])
            return (
                [row[column] for row in rows if len(row) > column]
                if names[1:]
                else lines[number + 1 :]
            )
        if any(names):
            break
    return lines


def _is_title(row: list[str], rest: list[str]) -> bool:
    """Whether a first row is a phrase that speaks of a list, or that is unlike the entries."""
    phrase = row[0].split()
    unlike = len(rest) > 1 and _is_one_word_a_cell(rest)
    return len(row) == 1 and len(phrase) > 1 and (unlike or not LIST_NAMES.isdisjoint(phrase))


def _is_one_word_a_cell(cells: list[str]) -> bool:
    """Whether spaces are the exception, and so mark phrases and do not separate words."""
    return 2 * sum(" " in cell for cell in cells) < len(cells)
