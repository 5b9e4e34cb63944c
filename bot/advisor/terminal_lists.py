"""Telling a typed list of words from the titles, labels, comments and numbering around it.

A word of the wrong length is most often a slip, and a slip must be reported, never dropped. So
text is passed over only where it reads as prose.
"""

import re
from collections import Counter
from itertools import groupby
from typing import NamedTuple

from bot.words import tier_of

WORD = re.compile(r"[A-Z]+")
LONE_LETTER = re.compile(r"(?<![A-Z0-9])[A-Z](?![A-Z0-9])")
LABEL = re.compile(r"[^:=]*[:=](?!\W*[0-9]+(?![.)] ?[A-Z])|\s*=|\s*[A-Z]+[:=])")
COMMENT = re.compile(r"(?:^\s*#+|\s#|\s//|^//) ?[A-Z].*")
NUMBER_BEFORE_WORD = re.compile(r"(?<![\w/=])([0-9]{1,2})([^\w\n=/]*)(?=[A-Z])")

TITLE_WORDS = frozenset(
    """
    WORD WORDS WORDLIST PASSWORD PASSWORDS CANDIDATE CANDIDATES OPTION OPTIONS CHOICES LIST NAME
    TERMINAL FALLOUT HACK HACKING PUZZLE DIFFICULTY LETTERS LENGTH NOTES COLUMN INDEX TOTAL
    GUESS GUESSES GUESSED TRIED CLUE CLUES HISTORY LOG LIKENESS SCORE RESULT CORRECT MATCHES
    """.split()  # noqa: SIM905
)
CLUES_LABEL = re.compile(rf"(?<![A-Z])({'|'.join(TITLE_WORDS)}):(?= *[A-Z]+[ :=(]+[0-9])")
LINKS = frozenset({"RIGHT", "TRIED", "AND", "OR", "THEN", "GOT", "GAVE", "HAS", "HAD", "WAS", "IS"})
NUMBERS = {
    name: str(number)
    for number, name in enumerate(["ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN"])
}


class Part(NamedTuple):
    """A line, or the label or the comment that is on one."""

    line: int
    text: str
    aside: bool = False
    """Whether it is marked as a label or a comment."""

    @property
    def words(self) -> list[str]:
        return WORD.findall(self.text)


def commonest_length(text: str) -> int:
    """The length that most of the words have, by a vote in which prose counts for little."""
    votes: Counter[int] = Counter()
    for line in text.splitlines():
        lengths = Counter(
            len(word) for word in WORD.findall(line) if word[1:] and word not in LINKS
        )
        titles = Counter(len(word) for word in WORD.findall(line) if word in TITLE_WORDS)
        for length, count in lengths.items():
            votes[length] += 100 * (4 * count - 3 * titles[length]) * count // lengths.total()
    return max(votes, key=lambda length: (votes[length], length), default=0)


def list_lines(text: str, length: int, title_case: bool) -> list[str]:
    """The lines with only the list left in them.

    `title_case` says that the first line was typed in another case than the rest, which tells a
    heading such as `Password` from a word of the list.
    """
    lines = [mended(line, length) for line in text.splitlines() if line.strip()]
    if 2 * sum(line.lstrip().startswith("#") for line in lines) > len(lines):
        lines = [line.lstrip(" #") for line in lines]  # These are bullets, not comments.
    parts = [part for number, line in enumerate(lines) for part in _parts(number, line)]
    prose = [_is_prose(part, length, title_case and part.line == 0) for part in parts]
    listed = [part for part, is_prose in zip(parts, prose, strict=True) if not is_prose]
    known = {word for part in listed for word in part.words}
    inside = range(listed[0].line + 1, listed[-1].line) if listed else range(0)

    def kept(part: Part, is_prose: bool) -> str:
        titled = part.aside or not TITLE_WORDS.isdisjoint(part.words)
        if not is_prose or (part.line in inside and not titled):
            return part.text
        return clues_only(part.text, known)

    by_line = groupby(zip(parts, prose, strict=True), key=lambda pair: pair[0].line)
    return _unnumbered([" ".join(kept(*pair) for pair in line) for _, line in by_line])


def clues_only(line: str, words: set[str]) -> str:
    """Prose, as in `I tried MIGRAINE first: 0`, cut down to the listed word that it tells of."""
    first = next((word for word in WORD.finditer(line) if word[0] in words), None)
    if first is None:
        return ""
    return WORD.sub(lambda word: word[0] if word[0] in words else "", line[first.start() :])


def _parts(number: int, line: str) -> list[Part]:
    label = LABEL.match(line)
    start = label.end() if label else 0
    comment = COMMENT.search(line, start)
    end = comment.start() if comment else len(line)
    parts = [
        Part(number, line[:start], aside=True),
        Part(number, line[start:end]),
        Part(number, line[end:], aside=True),
    ]
    return [part for part in parts if part.text.strip()]


def _is_prose(part: Part, length: int, stands_out: bool) -> bool:
    words = part.words
    misfits = [word for word in words if len(word) != length]
    plain = [word for word in words if len(word) == length and word not in TITLE_WORDS]
    if (part.text.lstrip().startswith("#") and part.aside) or (part.aside and stands_out):
        return True
    if not words or 2 * len(plain) > len(words):
        return False
    far_off = any(abs(len(word) - length) > 1 for word in misfits)
    if not TITLE_WORDS.isdisjoint(misfits):
        slip = len(words) == 1 and not far_off and words[0] not in ("WORD", "WORDS")
        return part.aside or part.line == 0 or not slip  # Such as RESULT for RESULTS.
    if not misfits:
        return not plain and (part.aside or stands_out or (len(words) > 1 and part.line == 0))
    set_apart = part.aside or (stands_out and (far_off or len(words) > 1))
    return set_apart or (far_off and len(words) > 1 and len(misfits) > 1)


def mended(line: str, length: int) -> str:
    """Join a word that a stray space has split, and read the words that lead in to a clue."""
    line = CLUES_LABEL.sub("", line)
    pieces = re.split("([A-Z]+)", line)
    for at in range(1, len(pieces) - 2, 2):
        joined = pieces[at] + pieces[at + 2]
        if pieces[at + 1] == " " and len(joined) == length and tier_of(joined) is not None:
            pieces[at : at + 3] = "", "", joined
    small = {**dict.fromkeys(LINKS, ""), **NUMBERS, "NONE": "0"}
    line = "".join(piece if len(piece) == length else small.get(piece, piece) for piece in pieces)
    return LONE_LETTER.sub("", line)


def _unnumbered(lines: list[str]) -> list[str]:
    """Drop the numbers of a numbered list. Any other number is a likeness."""
    first = next((line for line in lines if WORD.search(line)), "")
    if not re.match(r"[^A-Z]*[0-9]", first):
        return [re.sub(r"^\W*[0-9]{1,2}[.)]\W*(?=[A-Z])", "", line) for line in lines]
    last = 0

    def drop(number: re.Match[str]) -> str:
        nonlocal last
        opens_line = not re.search(r"\w", number.string[: number.start()])
        bracketed = number.string[: number.start()].endswith("(")
        marked = number[2].startswith((".", ")", ":")) and not bracketed
        if opens_line or marked or int(number[1]) == last + 1:
            last = int(number[1])
            return " "
        return number[0]

    return [NUMBER_BEFORE_WORD.sub(drop, line) for line in lines]
