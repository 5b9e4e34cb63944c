"""The values of settings that tell time: durations, times of day and time zones.

A member's own words for them come from CLDR, through Babel.
"""

import re
from dataclasses import dataclass
from functools import cache
from itertools import product
from zoneinfo import available_timezones

from babel import Locale
from babel.units import format_unit
from rapidfuzz import fuzz, process

from bot.config.values import OFF, Number, says_off, simplified, simplified_words
from bot.games.times import DAY, HOUR, MINUTE
from bot.text import ENGLISH_LOCALE, Refusal, Said, Span, Text, in_context, layout, quoted

UNITS = {"second": 1, "minute": MINUTE, "hour": HOUR, "day": DAY, "week": 7 * DAY}
WORD = r"[^\W\d]+"
AMOUNT = rf"([0-9]{{1,9}}(?:[.,][0-9]{{1,2}})?) ?({WORD})"
CLOCK = r"([0-9]{1,2}?)(?: ?[:.-]? ?([0-5][0-9])(?::00| ?min)?)?"
SHORTEST_STEM = 3
"""How many letters a word must share with a unit's name to be a form of it."""
LEEWAY = 2
"""Hours by which a time may miss its named part of the day. On a 12-hour clock it is doubled."""
WORDS_FOR_ONE = in_context("typed words: before a unit of time", "a, an, one")
WORDS_FOR_AND = in_context("typed words: between units of time", "and")
AROUND_A_TIME = in_context("typed words: before or after a time of day", "at, o'clock")
MORE_UNITS = {
    MINUTE: in_context("typed words: a unit of time", "minute, minutes"),
    HOUR: in_context("typed words: a unit of time", "hour, hours"),
    DAY: in_context("typed words: a unit of time", "day, days"),
}
"""Their translations add the names that people use and CLDR lacks, as do those below."""
MORE_PERIODS = {
    range(12): in_context("typed words: with a time of day", "in the morning"),
    range(17, 24): in_context("typed words: with a time of day", "in the evening"),
    range(12, 13): in_context("typed words: a time of day", "noon, midday"),
    range(1): in_context("typed words: a time of day", "midnight"),
}
USUAL_ZONES = """
    UTC America/Los_Angeles America/Denver America/Chicago America/New_York America/Mexico_City
    America/Sao_Paulo Europe/London Europe/Paris Europe/Berlin Europe/Madrid Europe/Warsaw
    Europe/Athens Europe/Istanbul Europe/Moscow Africa/Lagos Africa/Johannesburg Asia/Dubai
    Asia/Kolkata Asia/Jakarta Asia/Singapore Asia/Tokyo Australia/Sydney Pacific/Auckland
""".split()  # noqa: SIM905
"""Offered before anything has been typed."""


@dataclass(frozen=True)
class Duration(Number):
    """A number of seconds in a range."""

    @property
    def examples(self) -> tuple[str, ...]:
        usual = (0, 10, 30, MINUTE, 5 * MINUTE, 30 * MINUTE, HOUR, 6 * HOUR, DAY, 3 * DAY, 7 * DAY)
        return tuple(str(Span(value)) for value in usual if self.least <= value <= self.most)

    def read(self, text: str, locale: str = ENGLISH_LOCALE) -> int | None:
        """Read `90s`, `5 min`, `1.5h`, `1h 30m`, `1h30`, `an hour` or `2 Stunden`, as seconds."""
        if text.isdecimal() and text != "0":
            raise Refusal(
                Text(
                    "{number} of what? Add a unit, as in {number}s, {number} min or {number}h.",
                    number=text,
                )
            )
        text = _replaced(simplified(text), simplified_words(locale, WORDS_FOR_ONE), "1")
        text = _without(text, simplified_words(locale, WORDS_FOR_AND))
        text = re.sub(r"(?<=[0-9])( ?h ?[0-5][0-9])$", r"\1 min", text)
        parts = [(amount, _unit(word, locale)) for amount, word in re.findall(AMOUNT, text)]
        rest = re.sub(AMOUNT, "", text).strip(" ,")
        if text != "0" and (rest or not parts or not all(unit for _, unit in parts)):
            return None
        seconds = round(sum(float(amount.replace(",", ".")) * unit for amount, unit in parts))
        return seconds if self.least <= seconds <= self.most else None

    def show(self, value: int) -> Said:
        """The duration in one unit or, where that would need a thousands separator, in several."""
        if any(value % unit == 0 and value // unit < 1000 for unit in (1, MINUTE, HOUR, DAY)):
            return Span(value)
        whole = value - value % (HOUR if value >= HOUR else MINUTE)
        return layout("{} {}", Span(whole), self.show(value - whole))


@cache
def _unit_words(locale: str) -> dict[str, int]:
    """The seconds in each unit, by every way in which a language writes it."""
    written = (
        (format_unit(count, f"duration-{unit}", length, locale=locale), seconds)
        for length in ("narrow", "short", "long")
        for unit, seconds in UNITS.items()
        for count in (1, 2, 5)
    )
    return {
        word: seconds for text, seconds in written for word in re.findall(WORD, simplified(text))
    }


def _unit(word: str, locale: str) -> int:
    """The seconds in a unit, whatever its grammatical ending, or 0 if it is not one.

    English wins, so that the `6h` of the bot's own examples is not six weeks in Turkish.
    """
    own = _unit_words(locale) | {
        name: seconds
        for seconds, names in MORE_UNITS.items()
        for name in simplified_words(locale, names)
    }
    known = own | _unit_words("en_GB") | _unit_words(ENGLISH_LOCALE)
    if word in known or locale == ENGLISH_LOCALE or len(word) < SHORTEST_STEM:
        return known.get(word, 0)
    related = {
        seconds
        for name, seconds in own.items()
        if len(name) >= SHORTEST_STEM
        and (name.startswith(word) or word.startswith(name[: max(SHORTEST_STEM, len(name) - 1)]))
    }
    return related.pop() if len(related) == 1 else 0


def _replaced(text: str, words: set[str], new: str) -> str:
    """A text with something new in place of each of these whole words."""
    for word in sorted(filter(None, words), key=len, reverse=True):
        text = re.sub(rf"(?<![^\W\d]){re.escape(word)}(?![^\W\d])", new, text)
    return text


def _without(text: str, words: set[str]) -> str:
    return " ".join(_replaced(text, words, " ").split())


@dataclass(frozen=True)
class TimeOfDay:
    """Minutes past midnight, or OFF."""

    OFF = -1
    allowed = Text("a time of day such as 9:00 or 18:30, or off")
    examples = ("off", *(f"{hour % 24}:00" for hour in range(6, 30)))

    def read(self, text: str, locale: str = ENGLISH_LOCALE) -> int | None:
        """Read `9`, `09:00`, `9.30`, `0930`, `18h30`, `6:30 p.m.`, `noon` or `9 Uhr abends`."""
        if says_off(text, locale):
            return self.OFF
        text = re.sub(r"(?<![^\W\d])([ap]) m\b", r"\1m", simplified(text))
        periods = _periods(locale)
        named = [name for name in periods if _replaced(text, {name}, "") != text]
        period = max(named, key=len, default="")
        text = _without(text, {*named, *simplified_words(locale, AROUND_A_TIME)})
        text = _without(text, {w for w in re.findall(WORD, text) if _unit(w, locale) == HOUR})
        if not text and len(periods.get(period, ())) == 1:  # Noon or midnight.
            return 60 * min(periods[period])
        if not (match := re.fullmatch(CLOCK, "0" if text in ("24", "24:00") else text)):
            return None
        hour, minute = int(match[1]), int(match[2] or 0)
        if hour not in (range(1, 13) if period in ("am", "pm") else range(24)):
            return None
        found = _hour_in(periods[period], hour) if period else hour
        return None if found is None else found * 60 + minute

    def show(self, value: int) -> Said:
        return OFF if value == self.OFF else f"{value // 60}:{value % 60:02}"


def _periods(locale: str) -> dict[str, frozenset[int]]:
    """The hours of each part of the day, by its names in English and in a member's language."""
    more = {
        name: frozenset(hours)
        for hours, names in MORE_PERIODS.items()
        for name in simplified_words(locale, names)
    }
    return _cldr_periods(ENGLISH_LOCALE) | _cldr_periods(locale) | more


@cache
def _cldr_periods(locale: str) -> dict[str, frozenset[int]]:
    """The hours of each part of the day that a language names, such as 18 to 23 for "abends"."""
    facts, hours = Locale.parse(locale), {"am": range(12), "pm": range(12, 24)}
    for period, [rule] in facts.day_period_rules[None].items():
        first = rule.get("at", rule.get("from")) // HOUR
        end = rule["before"] // HOUR if "before" in rule else first + 1
        hours[period] = range(first, end if end > first else end + 24)
    found: dict[str, frozenset[int]] = {}
    for context, width in product(("stand-alone", "format"), ("abbreviated", "wide")):
        for period, name in facts.day_periods[context][width].items():
            if period in hours:  # One name can serve two: "du matin" is also the small hours.
                key = simplified(name)
                found[key] = found.get(key, frozenset()) | {hour % 24 for hour in hours[period]}
    return found


def _hour_in(period: frozenset[int], hour: int) -> int | None:
    """The hour of 24 that is meant: whichever reading lies nearer the named part of the day."""

    def distance(reading: int) -> int:
        return min(min((reading - each) % 24, (each - reading) % 24) for each in period)

    readings = (hour % 12, hour % 12 + 12) if 1 <= hour <= 12 else (hour,)
    nearest = min(readings, key=distance)
    return nearest if distance(nearest) <= LEEWAY * len(readings) else None


@dataclass(frozen=True)
class Zone:
    """A time zone's IANA name."""

    allowed = Text("a time zone's name or its city, such as Europe/Berlin or New York")

    @property
    def examples(self) -> tuple[str, ...]:
        """The zones that are named for a place.

        `Etc/GMT+2` is two hours behind UTC, so it is taken only if typed in full.
        """
        places = (name for name in _zones().values() if "/" in name and name[:4] != "Etc/")
        return tuple(dict.fromkeys([*USUAL_ZONES, *sorted(places)]))

    def read(self, text: str, locale: str = ENGLISH_LOCALE) -> str | None:
        wanted = "_".join(re.sub(r"\s*/\s*", "/", text).split())
        zone, cities = _zones().get(wanted), self._cities(locale)
        if zone and (not zone.isupper() or "/" in zone or zone in ("UTC", "GMT")):
            return zone
        city = _city_key(wanted.rpartition("/")[2])
        if city in cities and "/" not in wanted:
            return cities[city]
        if zone or re.fullmatch(r"[a-z]{1,3}t", wanted):  # Such as EST, which has no summer time.
            raise Refusal(
                Text(
                    "{name} does not say when the clocks change. Name a city, such as New York.",
                    name=quoted(text.upper()),
                )
            )
        near = process.extractOne(city, list(cities), scorer=fuzz.ratio, score_cutoff=75)
        if near and not re.search(r"\d", city):  # UTC+2 is not near UTC.
            raise Refusal(
                Text(
                    "There is no zone called {name}. Is it {zone}?",
                    name=quoted(text),
                    zone=cities[near[0]],
                )
            )
        return None

    def show(self, value: str) -> Said:
        return value

    def _cities(self, locale: str) -> dict[str, str]:
        """Each zone by its city, in English and in a member's language."""
        cities: dict[str, str] = {}
        for name in self.examples:
            cities.setdefault(_city_key(name.rpartition("/")[2]), name)
        for name, facts in Locale.parse(locale).time_zones.items():
            if "city" in facts and name.lower() in _zones():
                cities.setdefault(_city_key(facts["city"]), name)
        return cities


def _city_key(name: str) -> str:
    """A city's name as it is compared: without case, accents or anything between its words."""
    return simplified(name).replace(" ", "")


@cache
def _zones() -> dict[str, str]:
    """Every zone, by its name in lower case. Finding them reads hundreds of files."""
    return {name.lower(): name for name in available_timezones() - {"localtime", "Factory"}}
