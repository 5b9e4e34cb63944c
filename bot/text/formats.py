"""Lists, numbers, dates and durations, each written as the reader's language writes it."""

import math
from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Literal

from babel import Locale
from babel.dates import format_skeleton
from babel.lists import format_list
from babel.numbers import format_compact_decimal, format_decimal, format_percent
from babel.units import format_unit

from bot.text.values import Countable, Phrase, Said, Text, render

MAX_QUOTE = 30
MINUTE, HOUR, DAY = 60, 3600, 86_400
UNITS: dict[Literal["day", "hour", "minute", "second"], int]
UNITS = {"day": DAY, "hour": HOUR, "minute": MINUTE, "second": 1}
LARGE = range(10**6, 10**15)
"""Numbers that are written with a word, such as "million"."""


def quoted(text: str, most: int = MAX_QUOTE) -> str:
    """What somebody typed, cut to fit in a message."""
    shown = "".join(filter(str.isprintable, " ".join(text.split())))
    return f"“{shown[:most]}…”" if len(shown) > most else f"“{shown}”"


def _conventions(locale: str) -> str:
    """The code's English is British: 2 January, and no comma before "and"."""
    return "en_GB" if locale == "en" else locale


class Formatted(Phrase):
    """A value that Babel writes. That is slow beside the rest of a page, so the latest are kept."""

    @abstractmethod
    def write(self, locale: str) -> str:
        """What `render` gives, worked out afresh."""

    def render(self, locale: str) -> str:
        return _written(self, locale)


@lru_cache(4096)
def _written(value: Formatted, locale: str) -> str:
    return value.write(locale)


@dataclass(frozen=True, init=False)
class Listed(Phrase):
    """Items in running text.

    >>> str(Listed("EMI")), str(Listed([2, 4], "or"))
    ('E, M and I', '2 or 4')
    """

    items: tuple[Said | int, ...]
    last: Literal["and", "or"]

    def __init__(self, items: Iterable[Said | int], last: Literal["and", "or"] = "and") -> None:
        vars(self).update(items=tuple(items), last=last)

    def render(self, locale: str) -> str:
        items = [render(item, locale) for item in self.items]
        return format_list(items, "or" if self.last == "or" else "standard", _conventions(locale))


@dataclass(frozen=True)
class Figure(Formatted):
    """A number with a fixed count of decimals.

    >>> str(Figure(3.456, 1))
    '3.5'
    """

    number: float
    decimals: int = 1

    def write(self, locale: str) -> str:
        return format_decimal(self.number, f"#,##0.{'0' * self.decimals}".rstrip("."), locale)


@dataclass(frozen=True)
class Percent(Formatted):
    """A share from 0 to 1, in whole per cent.

    >>> str(Percent(0.256))
    '26%'
    """

    share: float

    def write(self, locale: str) -> str:
        return format_percent(self.share, locale=locale)


@dataclass(frozen=True)
class Amount(Countable):
    """A count that may be huge, or only an estimate.

    >>> str(Amount(1296)), str(Amount(12_345_678)), str(Amount(1234, exact=False))
    ('1,296', '12.3 million', '~1,200')
    """

    number: int
    exact: bool = True

    def __int__(self) -> int:
        digits = 2 if not self.exact else 3 if self.number >= LARGE.start else None
        return round(self.number, digits - len(str(self.number))) if digits else self.number

    def render(self, locale: str) -> str:
        number, mark = int(self), "" if self.exact else "~"
        if number < LARGE.start:
            return mark + render(number, locale)
        if number in LARGE:
            return mark + format_compact_decimal(
                number, format_type="long", locale=locale, fraction_digits=2
            )
        quadrillions = format_decimal(number / LARGE.stop, locale=locale)  # CLDR stops short of it.
        return mark + Text("{number} quadrillion", number=quadrillions).render(locale)


@dataclass(frozen=True)
class Span(Formatted):
    """An exact length of time, in the largest unit that divides it. It is abbreviated, so that it
    needs no grammatical case.

    >>> str(Span(90)), str(Span(1800)), str(Span(3 * DAY))
    ('90 sec', '30 min', '3 days')
    """

    seconds: int

    def write(self, locale: str) -> str:
        fitting = (unit for unit, size in UNITS.items() if self.seconds % size == 0)
        unit = next(fitting) if self.seconds else "second"
        return format_unit(self.seconds // UNITS[unit], f"duration-{unit}", "short", locale=locale)


@dataclass(frozen=True)
class Wait(Phrase):
    """How long there is to wait, rounded up.

    >>> str(Wait(29.2)), str(Wait(1790))
    ('30 sec', '30 min')
    """

    seconds: float

    def render(self, locale: str) -> str:
        size = 1 if self.seconds <= 2 * MINUTE else MINUTE if self.seconds <= 2 * HOUR else HOUR
        return Span(math.ceil(self.seconds / size) * size).render(locale)


@dataclass(frozen=True)
class Date(Formatted):
    """A date. `fields` is a CLDR skeleton, which says what is shown and leaves the order open.

    >>> day = date(2026, 3, 9)
    >>> str(Date(day)), str(Date(day, "MMMMEEEEd")), str(Date(day, "yMMMM"))
    ('9 Mar 2026', 'Monday 9 March', 'March 2026')
    """

    day: date
    fields: str = "yMMMd"

    def write(self, locale: str) -> str:
        return format_skeleton(self.fields, self.day, locale=_conventions(locale))


@dataclass(frozen=True)
class LanguageName(Formatted):
    """A language's name, from its code.

    >>> str(LanguageName("de"))
    'German'
    """

    code: str

    def write(self, locale: str) -> str:
        return str(Locale.parse(locale).languages[self.code.partition("-")[0]])
