"""Telling a typed list of words from the titles, labels, comments and numbering around it.

A word of the wrong length is most often a slip, which is refused by name. So only what reads as
prose is passed over.
"""

import re
from collections import Counter
from itertools import product
from typing import NamedTuple

from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.text import LETTERS, WORD
from bot.words import LENGTHS, Language

LABEL = re.compile(rf"(?=[^:=]*?{LETTERS})[^:=]*+[:=](?!\W*[0-9]+(?![.)] ?{LETTERS})|\s*=)")
HEADING = re.compile(r"\s*(##+ |#.* #+\s*$)")
COMMENT = re.compile(rf"(?:^\s*#+|\s#|\s//|^//) ?{LETTERS}.*")
NUMBER_BEFORE_WORD = re.compile(rf"(?<![\w/=])([0-9]{{1,2}})([^\w\n=/]*)(?={LETTERS})")
LOOKS_LIKE = dict(zip("012345678", ["O", "IL", "Z", "E", "A", "S", "G", "T", "B"], strict=True))

TITLES = WORD.findall(
    """
    WORD WORDS WORDLIST PASSWORD PASSWORDS CANDIDATE CANDIDATES OPTION OPTIONS CHOICES LIST NAME
    TERMINAL FALLOUT HACK HACKING PUZZLE DIFFICULTY LETTERS LENGTH NOTES COLUMN INDEX TOTAL
    GUESS GUESSES CLUE CLUES HISTORY LOG LIKENESS VERY EASY AVERAGE HARD
    """
)
LINKS = WORD.findall("IT TRIED GUESSED FIRST AND OR THEN GOT GAVE SCORED HAS HAD WAS IS RIGHT")
NUMBERS = {"NONE": 0, "ZERO": 0, "ONE": 1, "TWO": 2, "THREE": 3, "FOUR": 4, "FIVE": 5, "SIX": 6}


class Passage(NamedTuple):
    """A stretch of a line that is all list, or all prose."""

    text: str
    listed: bool
    """Whether every word in it is the terminal's. Otherwise only those listed elsewhere count."""


def is_filler(word: str, length: int) -> bool:
    """Whether a word only links or counts, and so is none of the terminal's."""
    return len(word) != length and (word in LINKS or word in NUMBERS or len(word) == 1)


def commonest_length(text: str) -> int:
    """The length that most of the words have, by a vote in which prose counts for little."""
    votes: Counter[int] = Counter()
    for line in text.splitlines():
        words = [word for word in WORD.findall(line) if not is_filler(word, 0)]
        alike = Counter(map(len, words))
        for word in words:
            votes[len(word)] += (100 if word in TITLES else 400) * alike[len(word)] // len(words)
    return max(votes, key=lambda length: (votes[length], length), default=0)


def mended(
    text: str, length: int, language: Language, report: ReadingReport, *, sure: bool = False
) -> str:
    """Read digits as the letters that they look like, and join a word that a space has split.

    The result must be in the dictionary, unless it is `sure` that no digit is a number.
    """

    def respelt(typed: re.Match[str]) -> str:
        if length > LENGTHS[-1] or not 0 < sum(map(str.isdigit, typed[0])) <= (length + 1) // 3:
            return typed[0]
        spellings = ["".join(each) for each in product(*(LOOKS_LIKE.get(c, c) for c in typed[0]))]
        word = next(filter(language.accepts, spellings), spellings[0] if sure else typed[0])
        if word != typed[0]:
            report.change(typed[0], word)
        return word

    pieces = re.split(
        f"({LETTERS}+)", re.sub(rf"(?<![^\W_])[^\W_]{{{length}}}(?![^\W_])", respelt, text)
    )
    for at in range(1, len(pieces) - 2, 2):
        first, gap, second = pieces[at : at + 3]
        if (
            gap in (" ", "\n")
            and len(first + second) == length
            and language.accepts(first + second)
        ):
            report.change(f"{first} {second}", first + second)
            pieces[at : at + 3] = "", "", first + second
    return "".join(pieces)


def passages(lines: list[str], length: int, capitals_below: bool) -> list[Passage]:
    """The lines, with labels and comments set apart, and without a numbered list's numbers.

    `capitals_below` says that the first line is not in capitals though the next is, which tells a
    heading such as `Password` from a word of the list.
    """
    bulleted = 2 * sum(line.lstrip().startswith("#") for line in lines) > len(lines)
    colons = 2 * sum(line.rstrip().endswith(":") for line in lines) > len(lines)
    found = []
    for number, line in enumerate(lines):
        if line.startswith(">"):
            found.append(Passage(line, False))
            continue
        comment = None if bulleted else COMMENT.search(line)
        end = 0 if HEADING.match(line) else comment.start() if comment else len(line)
        label = LABEL.match(line[:end])
        alone = (
            label and not colons and not line[label.end() :].strip() and " " not in label[0].strip()
        )
        start = label.end() if label and (alone or not _mostly_words(label[0], length)) else 0
        body, first = line[start:end], number == 0 and len(lines) > 1
        listed = _is_list(body, length, first, first and capitals_below)
        found += [Passage(line[:start], False), Passage(body, listed), Passage(line[end:], False)]
    return _unnumbered([passage for passage in found if passage.text.strip()])


def _words(text: str, length: int) -> list[str]:
    return [word for word in WORD.findall(text) if not is_filler(word, length)]


def _mostly_words(text: str, length: int) -> bool:
    words = _words(text, length)
    return 2 * sum(len(word) == length and word not in TITLES for word in words) > len(words)


def _is_list(text: str, length: int, first: bool, stands_out: bool) -> bool:
    words = _words(text, length)
    misfits = [len(word) for word in words if len(word) != length]
    titles = [word in TITLES for word in words]
    if not misfits:
        return not (words and all(titles) and first and (stands_out or words[1:]))
    if _mostly_words(text, length):
        return True
    if any(titles) or (stands_out and words[1:]):
        return False
    near = range(length - 1, length + 2)
    return all(n in near for n in misfits) or sum(misfits) in near or not (first or words[1:])


def _unnumbered(found: list[Passage]) -> list[Passage]:
    """Drop the numbers of a numbered list. Any other number is a likeness."""
    first = next((text for text, listed in found if listed and WORD.search(text)), "")
    numbered, last = re.match(r"[\W_]*[0-9]", first), 0

    def drop(number: re.Match[str]) -> str:
        nonlocal last
        before = number.string[: number.start()]
        opens_line = not re.search(r"\w", before)
        marked = number[2].startswith((".", ")", ":")) and not before.endswith("(")
        counts = opens_line or marked or int(number[1]) == last + 1
        if number[2] and (counts if numbered else opens_line and marked):
            last = int(number[1])
            return " "
        return number[0]

    return [
        Passage(NUMBER_BEFORE_WORD.sub(drop, text) if listed else text, listed)
        for text, listed in found
    ]
