"""Reading the names of months and weekdays, and seasons, as members type them in any language."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

from babel.dates import get_day_names, get_month_names

from bot.config.calendar import Season
from bot.config.values import simplified, typed_words
from bot.text import ENGLISH_LOCALE, Phrase, Refusal, Text, in_context, quoted

SHORTEST_START = 3
"""How many of a name's first letters stand for it."""
SHORTEST_STEM, LONGEST_ENDING = 4, 2
"""Letters of a name that its grammatical forms must keep, and that they may change."""
LAST_SEASON = in_context(
    "typed words",
    "last, previous, last season, previous season, last month, previous month",
)
THIS_SEASON = in_context(
    "typed words",
    "this, current, this season, current season, this month, current month",
)


@dataclass(frozen=True)
class Weekday(Phrase):
    """The name of a day of the week. Monday is 0."""

    number: int

    def render(self, locale: str) -> str:
        return str(get_day_names("wide", "stand-alone", locale)[self.number])


def words_in(text: str) -> list[str]:
    """A text's words and numbers, in capitals and without accents.

    >>> words_in("Février,2026")
    ['FEVRIER', '2026']
    """
    return re.findall(r"[^\W\d]+|\d+", simplified(text).upper())


@cache
def _names(get: Callable[..., Mapping[int, str]], locale: str) -> dict[str, int]:
    """Babel's names of months or weekdays, long and short and in each grammatical form."""
    return {
        "".join(words_in(name)): number
        for width in ("abbreviated", "wide")
        for context in ("format", "stand-alone")
        for number, name in get(width, context, locale).items()
    }


def _number(word: str, get: Callable[..., Mapping[int, str]], locale: str) -> int | None:
    """The number of the one name that a word is or starts: in a locale, or else in English."""
    for names in (_names(get, locale), _names(get, ENGLISH_LOCALE)):
        if word in names:
            return names[word]
        started = {number for name, number in names.items() if name.startswith(word)}
        if len(word) >= SHORTEST_START and len(started) == 1:
            return started.pop()
    return None


def weekday_number(text: str, locale: str) -> int | None:
    """The weekday that a word names, if any. It may be a plural, such as "Fridays".

    >>> weekday_number("freitags", "de"), weekday_number("Thurs.", "en")
    (4, 3)
    """
    word = "".join(words_in(text))
    day = _number(word, get_day_names, locale)
    if day is None and len(word) > SHORTEST_START:
        day = _number(word.removesuffix("S"), get_day_names, locale)
    return _inflected_weekday(word, locale) if day is None else day


def _inflected_weekday(word: str, locale: str) -> int | None:
    """The weekday of which a word is another case, as in "в пятницу" or "w piątki"."""
    stems = {
        name[: max(SHORTEST_STEM, len(name) - LONGEST_ENDING)]: number
        for name, number in _names(get_day_names, locale).items()
        if len(name) >= SHORTEST_STEM and locale != ENGLISH_LOCALE
    }
    stem = max(filter(word.startswith, stems), key=len, default=None)
    return stems[stem] if stem and len(word) <= len(stem) + 2 * LONGEST_ENDING else None


def _month_number(word: str, locale: str) -> int | None:
    if word.isdecimal():
        return int(word) if len(word) <= 2 and 1 <= int(word) <= 12 else None
    return _number(word, get_month_names, locale)


def read_season(text: str, current: Season, locale: str = ENGLISH_LOCALE) -> Season:
    """Read `2026-03`, `3/2026`, `March 2026`, `mar` (the latest March) or `last`.

    Words may be in the locale's language, or in English.

    >>> read_season("März 2025", Season(2026, 1), "de")
    Season(year=2025, month=3)
    """
    words = words_in(text)
    if words in map(words_in, typed_words(LAST_SEASON, locale)):
        return current.previous
    if words in map(words_in, typed_words(THIS_SEASON, locale)):
        return current
    one, other = (set(words_in(Season(n, n).title.render(locale))) for n in (1, 2))
    words = [word for word in words if word not in {"SEASON", *(one & other)}]  # Such as "de".
    years = [word for word in words if re.fullmatch(r"20\d\d", word)][:1]
    months = [_month_number(word, locale) for word in words if word not in years]
    if len(words) != 1 + len(years) or not (months and months[0]):
        raise Refusal(
            Text(
                "{text} is not a season. Give a month, such as {example}.",
                text=quoted(text),
                example=current.title,
            )
        )
    month = months[0]
    season = Season(int(years[0]) if years else current.year - (month > current.month), month)
    if season > current:
        raise Refusal(Text("That season has not begun: {season}.", season=season.title))
    return season
