"""Word lists as people type and save them, in any of the languages."""

import re
import sys
import unicodedata
from collections import defaultdict
from dataclasses import dataclass

from bot.text import Refusal, quoted
from bot.words.catalog import ENGLISH, LANGUAGES
from bot.words.entry import LENGTHS
from bot.words.languages import Language
from bot.words.spelling import unwrapped

COMMENT = re.compile(r"(?:#|//).*")
NUMBERING = re.compile(r"(?<!\S)(\(?\d++(?:[.):]+|(?![^\W\d]))|[-+•·–—>]+(?!\S)|^[-+•·–—>]+)")
SEPARATOR = re.compile(r"[,;|\t\[\]]")
LETTER = re.compile(r"[^\W\d_]")
FENCE = re.compile(r"(?m)^```(csv|tsv|txt|text|json|md)?\s*?$")
UNDERLINE = re.compile("===+|---+")
LIST_NAMES = frozenset({"WORD", "WORDS", "LIST", "WORDLIST"})
TURKISH_ONLY = re.compile("[ıİğĞ]")

HEADING = "headings, labels and comments"
COLUMN = "other columns"
PHRASE = "more than one word"
SIGNS = "a digit, hyphen or other sign"
ALPHABET = "letters that no language here has"
LENGTH = f"not {LENGTHS[0]} to {LENGTHS[-1]} letters"
SLUR = "slurs"
REPEAT = "listed already"
MOST_HEADINGS = 10
MOST_QUOTED = 5

LeftOut = defaultdict[str, list[str]]


@dataclass(frozen=True)
class WordList:
    words: frozenset[str]
    """In capitals, with their accents, so that each language can fold them in its own way."""
    left_out: dict[str, list[str]]
    """The entries that were not taken, under the reason."""

    @property
    def report(self) -> str:
        """What was left out, a line for each reason."""
        return "\n".join(
            f"Left out, {reason}: {len(entries) if reason == SLUR else _sample(entries)}."
            for reason, entries in self.left_out.items()
        )


def read_word_file(data: bytes, language: Language = ENGLISH, most: int = sys.maxsize) -> WordList:
    from charset_normalizer import from_bytes

    # Older encodings cannot be told apart in a short list, and a wrong guess would misspell it.
    text = from_bytes(data, cp_isolation=["utf_8", "utf_16"], threshold=10).best()
    if text is None:
        raise Refusal("That file is not UTF-8 text. Save it as plain text or CSV, in UTF-8.")
    return read_word_list(str(text), language, most)


def read_word_list(text: str, language: Language = ENGLISH, most: int = sys.maxsize) -> WordList:
    """The playable words of a list: one a line, or separated by punctuation or by spaces.

    `language` is that of the place, which says what a slur is and how to capitalise an i.

    >>> found = read_word_list("1. Vault\\n2. 'niño', ice cream")
    >>> sorted(found.words), found.report
    (['NIÑO', 'VAULT'], 'Left out, more than one word: “ice cream”.')
    """
    left_out: LeftOut = defaultdict(list)
    words: set[str] = set()
    casing = _casing(text, language)
    for number, entry in enumerate(_entries(_visible(text), left_out)):
        word = _capitals(unwrapped(entry) or entry, casing)
        reason = _fault(word) or (SLUR if language.is_slur(word) else REPEAT * (word in words))
        if reason:
            left_out[reason].append(entry)
        else:
            words.add(word)
        if len(words) > most or number > 3 * most:
            raise Refusal(f"That list is over the limit of {most:,} words. Leave some out.")
    found = WordList(frozenset(words), dict(left_out))
    if not words:
        raise Refusal(
            f"No word of {LENGTHS[0]} to {LENGTHS[-1]} letters was found. List them one a line.\n"
            f"{found.report}".strip()
        )
    return found


def read_words(
    text: str, language: Language = ENGLISH, *, to_allow: bool = False
) -> frozenset[str]:
    """The words that an admin typed on one line: all of them, or a refusal."""
    found = set()
    for piece in re.findall(r"[^\s,;/\[\]]+", _visible(text)):
        word = _capitals(unwrapped(piece) or piece, _casing(text, language))
        if fault := _fault(word):
            raise Refusal(f"{quoted(piece)} is not a word ({fault}), so nothing was changed.")
        if to_allow and language.is_slur(word):
            raise Refusal(f"{quoted(piece)} is refused in every server, so nothing was changed.")
        found.add(word)
    if not found:
        raise Refusal("Give one or more words, with spaces or commas between.")
    return frozenset(found)


def _visible(text: str) -> str:
    text = unicodedata.normalize("NFKC", text)
    hidden = {ord(each): None for each in set(text) if unicodedata.category(each) == "Cf"}
    return text.translate(hidden)


def _casing(text: str, language: Language) -> Language:
    """Turkish if that is the place's language, or if the text is written as only Turkish is."""
    turkish = 20 * len(TURKISH_ONLY.findall(text)) > text.count("i")
    return LANGUAGES["tr"] if turkish else language


def _capitals(text: str, casing: Language) -> str:
    dotted = text.replace("i", "İ") if casing.code == "tr" else text
    return unicodedata.normalize("NFC", dotted.upper())


def _fault(word: str) -> str:
    """Why no game could use an entry, or nothing if one could."""
    for language in LANGUAGES.values():
        if language.spells(folded := language.fold(word)):
            return "" if len(folded) in LENGTHS else LENGTH
    return ALPHABET if word.isalpha() else PHRASE if " " in word else SIGNS


def _entries(text: str, left_out: LeftOut) -> list[str]:
    """A list's entries, without its title, labels, comments and numbering."""
    lines = list(filter(str.strip, FENCE.sub("", text).splitlines()))
    if len(lines) > 1 and UNDERLINE.match(lines[1]):
        left_out[HEADING].append(lines.pop(0))
    rows = [row for line in _word_column(lines, left_out) if (row := _cells(line, left_out))]
    if len(rows) > 1 and _is_title(rows[0], [cell for row in rows[1:] for cell in row]):
        left_out[HEADING] += rows.pop(0)
    cells = [cell for row in rows for cell in row]
    if _is_one_word_a_cell(cells):
        return cells
    return [piece for cell in cells for piece in cell.split() if LETTER.search(piece)]


def _cells(line: str, left_out: LeftOut) -> list[str]:
    """A line's entries, without its comment, its numbering or a label such as `Animals:`."""
    if line.isalpha():
        return [line]
    label, _, listed = NUMBERING.sub(",", COMMENT.sub("", line).strip()).rpartition(":")
    for aside in filter(LETTER.search, [label.strip(", "), *COMMENT.findall(line)]):
        left_out[HEADING].append(aside)
    return [cell.strip() for cell in SEPARATOR.split(listed) if LETTER.search(cell)]


def _word_column(table: list[str], left_out: LeftOut) -> list[str]:
    """If the lines are a table with a column named `word`, that column. Else the lines."""
    for number, line in enumerate(table[:-1][:MOST_HEADINGS]):
        cells = SEPARATOR.split(line)
        names = [ENGLISH.plain_word(cell) for cell in cells]
        column = next((at for at, name in enumerate(names) if name in LIST_NAMES), None)
        if column is not None:
            left_out[HEADING] += table[: number + 1]
            rows = table[number + 1 :]
            return (
                _column(rows, SEPARATOR.findall(line)[0], column, left_out) if cells[1:] else rows
            )
        spans_columns = "" in cells[:-1] or cells[-2:] == ["", ""]
        if any(names) and not spans_columns:
            break
    return table


def _column(rows: list[str], edge: str, at: int, left_out: LeftOut) -> list[str]:
    cell = re.compile(r'{0}("[^"]*"(?={0}|$)|[^{0}]*)'.format(re.escape(edge)))
    found = []
    for cells in (cell.findall(edge + row) for row in rows):
        found += cells[at : at + 1]
        for other in filter(LETTER.search, cells[:at] + cells[at + 1 :]):
            left_out[COLUMN].append(other)
    if found and ENGLISH.plain_word(found[-1]) == "TOTAL":
        left_out[HEADING].append(found.pop())
    return found


def _is_title(row: list[str], rest: list[str]) -> bool:
    """Whether a first row is a phrase that speaks of a list, or that is unlike the entries."""
    phrase = row[0].upper().split()
    unlike = len(rest) > 1 and _is_one_word_a_cell(rest)
    return len(row) == 1 and len(phrase) > 1 and (unlike or not LIST_NAMES.isdisjoint(phrase))


def _is_one_word_a_cell(cells: list[str]) -> bool:
    """Whether spaces are the exception, and so mark phrases and do not separate words."""
    return 2 * sum(" " in cell for cell in cells) < len(cells)


def _sample(entries: list[str]) -> str:
    more = f" and {len(entries) - MOST_QUOTED:,} more" if len(entries) > MOST_QUOTED else ""
    return ", ".join(map(quoted, entries[:MOST_QUOTED])) + more
