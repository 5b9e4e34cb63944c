"""The memory dump: words set in rows of symbol noise, with a few bracket tricks among them."""

import re
from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import dataclass
from random import Random

from bot.games.terminal.brackets import openers
from bot.games.terminal.generating import generate
from bot.words import ENGLISH, Language

WIDTH = 12
COLUMN_ROWS = 17
ROWS = 2 * COLUMN_ROWS
FIRST_ADDRESSES = range(0xA000, 0x10000 - ROWS * WIDTH, 4)

NOISE = "!\"#$%&'*+,-/:;=?@\\^_|()[]{}<>"
"""The noise's symbols. They leave out the dot, which marks what is gone, and the backtick."""

LETTER = r"[^\W_]"
"""The pattern of one letter or digit, of any alphabet."""

GONE = "."
BLANK = " "
ROOM_FOR_A_TRICK = BLANK * 3
FEWEST_TRICKS, MOST_TRICKS = 2, 5
MENU_ROWS = 16
DAILY_DIFFICULTY = 3


@dataclass(frozen=True)
class Screen:
    """A terminal as it first appears. It is laid out without knowing the password."""

    first_address: int
    dump: str
    """The first column's rows and then the second's, run together."""
    menu: tuple[int, ...]
    """The rows to pick a trick from. It never changes, so opening it twice reveals nothing."""

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(re.findall(f"{LETTER}+", self.dump))

    @property
    def addresses(self) -> tuple[str, ...]:
        return tuple(f"0x{self.first_address + row * WIDTH:04X}" for row in range(ROWS))


def rows_of(dump: str) -> list[str]:
    return [dump[start : start + WIDTH] for start in range(0, len(dump), WIDTH)]


def deal(
    difficulty: int,
    rng: Random,
    ruthless: bool = False,
    blocked: Set[str] = frozenset(),
    language: Language = ENGLISH,
) -> tuple[Screen, str]:
    """A new terminal's screen and password."""
    lineup = generate(difficulty, rng, ruthless, blocked, language)
    return lay_out(lineup.words, rng, language), lineup.password


def deal_daily(
    seed: bytes, blocked: Set[str] = frozenset(), language: Language = ENGLISH
) -> Screen:
    """A day's screen. Blocking a word changes it only if that word is on it."""
    screen, _ = deal(DAILY_DIFFICULTY, Random(seed), language=language)
    if not blocked.isdisjoint(screen.words):
        screen, _ = deal(DAILY_DIFFICULTY, Random(seed), blocked=blocked, language=language)
    return screen


def lay_out(words: Sequence[str], rng: Random, language: Language = ENGLISH) -> Screen:
    """Set the words, in order, in noise. A word wraps over rows but never over columns."""
    half = (len(words) + rng.randrange(2)) // 2
    bare = rows_of(_column(words[:half], rng, language) + _column(words[half:], rng, language))
    roomy = [row for row, text in enumerate(bare) if ROOM_FOR_A_TRICK in text]
    room_for_two = [row for row in roomy if bare[row].isspace()]
    tricks = Counter(rng.sample(roomy + room_for_two, rng.randint(FEWEST_TRICKS, MOST_TRICKS)))
    likeliest_first = sorted(
        range(ROWS), key=lambda row: (row not in tricks, row not in roomy, rng.random())
    )
    return Screen(
        first_address=rng.choice(FIRST_ADDRESSES),
        dump="".join(_fill(text, tricks[row], rng) for row, text in enumerate(bare)),
        menu=tuple(sorted(likeliest_first[:MENU_ROWS])),
    )


def _column(words: Sequence[str], rng: Random, language: Language) -> str:
    """Give each word an equal stretch of a column, and a random place there off either end."""
    column = ""
    for number, word in enumerate(words, 1):
        edge = COLUMN_ROWS * WIDTH * number // len(words)
        starts = list(range(len(column) + 1, edge - len(word)))
        rng.shuffle(starts)
        start = next((at for at in starts if not _breaks_rudely(word, at, language)), starts[0])
        column = (column.ljust(start, BLANK) + word).ljust(edge, BLANK)
    return column


def _breaks_rudely(word: str, start: int, language: Language) -> bool:
    """Whether a row's end would leave an offensive word standing alone, as ANALYSIS might."""
    pieces = rows_of(BLANK * (start % WIDTH) + word)
    return any(language.is_offensive(piece.strip()) for piece in pieces)


def _fill(bare: str, tricks: int, rng: Random) -> str:
    """Draw a row's noise until it has this many tricks, and gains none when a dud is removed."""
    while True:
        row = "".join(rng.choice(NOISE) if cell == BLANK else cell for cell in bare)
        if len(openers(row)) == tricks == len(openers(re.sub(LETTER, GONE, row))):
            return row
