"""Finding a list's entries in its text, among titles, columns, numbering and comments."""

import re
from dataclasses import dataclass, field

from bot.words.catalog import ENGLISH
from bot.words.spelling import unwrapped

COMMENT = re.compile(r"(?:#|//).*")
NUMBERING = re.compile(r"(?<!\S)(\(?\d++(?:[.):]+|(?![^\W\d]))|[-+•·–—>]+(?!\S)|^[-+•·–—>]+)")
SEPARATOR = re.compile(r"[,;|\t\[\]]")
QUOTED_CELL = re.compile(r'(?<![^,;|\t\n])"[^"\n]*"(?![^,;|\t\r\n])')
LETTER = re.compile(r"[^\W\d_]")
FENCE = re.compile(r"(?m)^```(csv|tsv|txt|text|json|md)?\s*?$")
UNDERLINE = re.compile("===+|---+")
NO_NUMBER = re.compile(r"(?i)[\d#]|^\W*+(nan|n/?a|inf|infinity|null|none|unknown)\W*$")
SPACED_PIECE = re.compile(r'"[^"]{1,60}"|“[^“”]{1,60}”|\S+')
"""A word between spaces, or a phrase in quotes."""

WORD_COLUMNS = frozenset(
    ENGLISH.fold(
        "word words list wordlist wort wörter mots palabra palabras palavra palavras parola woord "
        "woorden słowo słowa slovo слово слова дума kelime kelimeler sözcük paraula cuvânt λέξη"
    ).split()
)
"""The headings of a column of words."""
OTHER_COLUMNS = frozenset(
    ENGLISH.fold(
        "id no name term entry answer secret meaning definition description translation hint clue "
        "note notes comment comments category kind type theme group count frequency length "
        "difficulty language text string number required optional details info value"
    ).split()
)
"""Other headings that tables often have."""
ENTRY_COLUMNS = ("TERM", "ENTRY", "ANSWER", "SECRET", "NAME")
"""Those that hold the words, where no column is named for words."""

MOST_HEADING_ROWS, MOST_COLUMNS = 10, 1000
"""How much of a table is searched for its headings."""
LONGEST_PHRASE = 8
"""An entry of more words than this is a list with spaces between."""
FEWEST_IN_A_ROW = 3
"""Lines of fewer words are phrases, even where every line has as many."""


@dataclass
class Entries:
    """The pieces of a list's text: those that are meant as words, and the rest."""

    listed: list[str] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    """With titles, labels and comments."""
    other_columns: list[str] = field(default_factory=list)


def find_entries(text: str) -> Entries:
    """Take a list's text apart. A phrase stays whole, unless spaces are what separates words."""
    found = Entries()
    if "\t" in text:
        text = QUOTED_CELL.sub(lambda cell: f'"{_untabbed(cell[0][1:-1])}"', text)
    lines = list(filter(str.strip, FENCE.sub("", text).splitlines()))
    if len(lines) > 1 and UNDERLINE.match(lines[1]):
        found.headings.append(lines.pop(0))
    column = _word_column(lines, found)
    rows = [row for line in (lines if column is None else column) if (row := _cells(line, found))]
    if len(rows) > 1 and _is_title(rows[0]):
        found.headings += rows.pop(0)
    is_spaced = column is None and _is_spaced(rows, lines)
    for cell in (cell for row in rows for cell in row):
        if " " in cell and (is_spaced or len(cell.split()) > LONGEST_PHRASE):
            found.listed += filter(LETTER.search, SPACED_PIECE.findall(cell))
        else:
            found.listed.append(cell)
    return found


def _cells(line: str, found: Entries) -> list[str]:
    """A line's entries, without its comment, its numbering or a label such as `Animals:`."""
    if line.isalpha():
        return [line]
    label, _, listed = NUMBERING.sub(",", COMMENT.sub("", line).strip()).rpartition(":")
    found.headings += filter(LETTER.search, [label.strip(", "), *COMMENT.findall(line)])
    return [cell.strip() for cell in SEPARATOR.split(listed) if LETTER.search(cell)]


def _untabbed(cell: str) -> str:
    """A table's cell, in which a tab is only a space."""
    return cell.replace("\t", " ").strip()


def _is_title(row: list[str]) -> bool:
    """Whether a first row is a phrase that speaks of a list, as "Our words" does."""
    phrase = ENGLISH.fold(row[0]).split()
    is_phrase = len(row) == 1 and 1 < len(phrase) <= LONGEST_PHRASE
    return is_phrase and not WORD_COLUMNS.isdisjoint(phrase)


def _is_spaced(rows: list[list[str]], lines: list[str]) -> bool:
    """Whether only spaces separate the words: on one line, in a grid, or after labels."""
    if any(len(row) > 1 for row in rows):
        return False
    counts = [len(row[0].split()) for row in rows]
    if len(counts) <= 1:
        return True
    *full, last = counts
    is_grid = len(set(full)) == 1 and last <= full[0] and (len(full) > 1 or last == full[0])
    is_wrapped = max(full) > LONGEST_PHRASE
    is_labelled = sum(":" in line for line in lines) >= len(rows)
    return min(full) >= FEWEST_IN_A_ROW and (is_grid or is_wrapped or is_labelled)


def _word_column(lines: list[str], found: Entries) -> list[str] | None:
    """The column of words under its headings, if the lines are a table that has headings."""
    top = [SEPARATOR.split(line)[:MOST_COLUMNS] for line in lines[:MOST_HEADING_ROWS]]
    if (heading := _heading(top)) is None:
        return None
    number, at = heading
    while number + 1 < len(top) and _is_subheading(top[number + 1], top[number + 2 :], at):
        number += 1
    found.headings += lines[: number + 1]
    edges, rows = SEPARATOR.findall(lines[heading[0]]), lines[number + 1 :]
    return _column(rows, edges[0], at, found) if edges else rows


def _heading(top: list[list[str]]) -> tuple[int, int] | None:
    """Which of a table's first rows names its columns, and which column has the words."""
    rows_of_words = 0
    fallback = None
    for number, cells in enumerate(top):
        names, below = _names(cells), top[number + 1 :]
        named = [at for at, name in enumerate(names) if name in WORD_COLUMNS]
        is_as_wide = len(cells) > 1 and all(len(row) == len(cells) for row in top[:number][-1:])
        if named and (not rows_of_words or (rows_of_words == 1 and is_as_wide)):
            is_table = below and (len(cells) <= 1 or any(len(row) > 1 for row in below))
            if is_table or _is_mostly_headings(names) or (below and not rows_of_words):
                return number, named[0]
        if not rows_of_words and len(cells) > 1 and any(names):
            known = [names.index(name) for name in ENTRY_COLUMNS if name in names]
            if known and all(name in OTHER_COLUMNS for name in names if name):
                fallback = number, known[0]
            elif _stands_over_numbers(cells, below):
                fallback = number, (known or [_first_lettered(below[0])])[0]
        spans_columns = "" in cells[:-1] or cells[-2:] == ["", ""]
        rows_of_words += any(names) and not spans_columns
    return fallback


def _is_subheading(cells: list[str], below: list[list[str]], at: int) -> bool:
    """Whether a row under the headings is more of them: their kinds, or their translations."""
    names = _names(cells)
    if at < len(names) and names[at] in WORD_COLUMNS and len(cells) > 1:
        return True
    only_headings = len(cells) > 1 and all(name in OTHER_COLUMNS for name in names)
    return only_headings or _stands_over_numbers(cells, below)


def _stands_over_numbers(cells: list[str], below: list[list[str]]) -> bool:
    """Whether a row has a word at the head of a column that has only numbers beneath."""
    return len(below) > 1 and any(
        _is_label(cell) and all(row[at:] and _is_number(row[at]) for row in below)
        for at, cell in enumerate(cells)
    )


def _is_label(cell: str) -> bool:
    """Whether a cell is words only, and not a stand-in for a number that is missing."""
    return bool(LETTER.search(cell)) and not NO_NUMBER.search(cell)


def _is_number(cell: str) -> bool:
    return any(map(str.isdigit, cell)) and not LETTER.search(cell)


def _first_lettered(cells: list[str]) -> int:
    return next((at for at, cell in enumerate(cells) if LETTER.search(cell)), 0)


def _names(cells: list[str]) -> list[str | None]:
    """Each cell as one word in capitals, where it is one."""
    return [
        name if (name := unwrapped(ENGLISH.fold(cell))) and name.isalpha() else None
        for cell in cells
    ]


def _is_mostly_headings(names: list[str | None]) -> bool:
    known = sum(name in WORD_COLUMNS or name in OTHER_COLUMNS for name in names)
    return 2 * known >= sum(map(bool, names))


def _column(rows: list[str], edge: str, at: int, found: Entries) -> list[str]:
    """One column of a table's rows, whose cells are divided by `edge`."""
    cell = re.compile(r'{0}("[^"]*"(?={0}|$)|[^{0}]*)'.format(re.escape(edge)))
    column: list[str] = []
    for cells in (cell.findall(edge + row) for row in rows):
        column += map(_untabbed, cells[at : at + 1])
        found.other_columns += filter(LETTER.search, cells[:at] + cells[at + 1 :])
    if column and ENGLISH.plain_word(column[-1]) == "TOTAL":
        found.headings.append(column.pop())
    return column
