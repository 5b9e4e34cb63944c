"""A terminal saved from a spreadsheet, with a header that names its columns."""

import csv
import re

from bot.advisor.readers.likeness import TYPED
from bot.advisor.readers.report import ReadingReport
from bot.text import Refusal, Text, quoted

WORD_COLUMN = re.compile(r"\W*(WORD|PASSWORD|CANDIDATE)S?\W*")
LIKENESS_COLUMN = re.compile(r"\W*(LIKENESS|SCORE|CORRECT|MATCHES|RESULT)\W*")
NO_VALUE = re.compile(r"NAN|N/?A|NONE|NULL")
DELIMITERS = ",;\t|"


def read_table(text: str, report: ReadingReport) -> str | None:
    """The words of such a table, each with any likeness after it, if folded text is one."""
    lines = text.splitlines()
    for number, line in enumerate(lines[:-1]):
        for delimiter in DELIMITERS:
            header = line.split(delimiter)
            word, likeness = _column(header, WORD_COLUMN), _column(header, LIKENESS_COLUMN)
            if word is not None and likeness is not None and delimiter in lines[number + 1]:
                rows = list(csv.reader(lines[number + 1 :], delimiter=delimiter))
                others = (
                    cell
                    for row in rows
                    for at, cell in enumerate(row)
                    if at not in (word, likeness)
                )
                for unused in (*lines[:number], *others):
                    report.skip(unused)
                return "\n".join(_entry(dict(enumerate(row)), word, likeness) for row in rows)
    return None


def _column(header: list[str], name: re.Pattern[str]) -> int | None:
    return next((at for at, cell in enumerate(header) if name.fullmatch(cell)), None)


def _entry(cells: dict[int, str], word: int, likeness: int) -> str:
    listed, given = cells.get(word, ""), NO_VALUE.sub("", cells.get(likeness, ""))
    if re.search("[A-Z]", given) and not TYPED.fullmatch(given):
        raise Refusal(
            Text(
                "{text} is not a likeness for {word}.", text=quoted(given), word=listed.strip()[:30]
            )
        )
    return f"{listed} {given}"
