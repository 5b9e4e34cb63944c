"""The values of settings that tell time: durations, times of day and time zones.

A member's own words for them come from CLDR, through Babel.
"""

import re
from dataclasses import dataclass
from functools import cache
from zoneinfo import available_timezones

from babel import Locale
from babel.units import format_unit
from rapidfuzz import fuzz, process

from bot.config.values import OFF, Number, says_off, typed_words
from bot.games.times import DAY, HOUR, MINUTE
from bot.text import ENGLISH_LOCALE, Refusal, Said, Span, Text, in_context, quoted
from bot.words import ENGLISH

UNITS = {"second": 1, "minute": MINUTE, "hour": HOUR, "day": DAY, "week": 7 * DAY}
AMOUNT = r"([0-9]{1,9}(?:[.,][0-9]{1,2})?)\s*([^\W\d]+)\.?"
WORDS_FOR_ONE = in_context("typed words: before a unit of time", "a, an, one")
WORDS_FOR_AND = in_context("typed words: between units of time", "and")
AROUND_A_TIME = in_context("typed words: before or after a time of day", "at, o'clock")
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
        """Read `90s`, `5 min`, `1.5h`, `1h 30m`, `an hour` or `2 Stunden`, as seconds."""
        if text.isdecimal() and text != "0":
            raise Refusal(
                Text(
                    "{number} of what? Add a unit, as in {number}s, {number} min or {number}h.",
                    number=text,
                )
            )
        text = _without(
            _replaced(text, typed_words(WORDS_FOR_ONE, locale), "1"),
            typed_words(WORDS_FOR_AND, locale),
        )
        parts = [(amount, _unit(word, locale)) for amount, word in re.findall(AMOUNT, text)]
        rest = re.sub(AMOUNT, "", text).strip(" ,")
        if text != "0" and (rest or not parts or not all(unit for _, unit in parts)):
            return None
        seconds = round(sum(float(amount.replace(",", ".")) * unit for amount, unit in parts))
        return seconds if self.least <= seconds <= self.most else None

    def show(self, value: int) -> Said:
        return Span(value)


@cache
def _unit_words(locale: str) -> dict[str, int]:
    """The seconds in each unit, by every way in which a language writes it."""
    return {
        word: seconds
        for length in ("narrow", "short", "long")
        for unit, seconds in UNITS.items()
        for count in (1, 2, 5)
        for word in re.findall(
            r"[^\W\d]+", format_unit(count, f"duration-{unit}", length, locale=locale).lower()
        )
    }


def _unit(word: str, locale: str) -> int:
    """The seconds in a unit, whatever its grammatical ending, or 0 if it is not one."""
    known = _unit_words("en_GB") | _unit_words(ENGLISH_LOCALE) | _unit_words(locale)
    inflected = {
        seconds
        for name, seconds in _unit_words(locale).items()
        if locale != ENGLISH_LOCALE
        and len(name) >= 3
        and word.startswith(name[: max(3, len(name) - 1)])
    }
    return known.get(word) or (inflected.pop() if len(inflected) == 1 else 0)


def _replaced(text: str, words: set[str], new: str) -> str:
    longest_first = map(re.escape, sorted(filter(None, words), key=len, reverse=True))
    return re.sub(rf"(?<![^\W\d])(?:{'|'.join(longest_first)})(?![^\W\d])", new, text)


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
        text = re.sub(r"([ap])\.? ?m\b\.?", r"\1m", " ".join(text.split()))
        periods = _periods(ENGLISH_LOCALE) | _periods(locale)
        named = [name for name in periods if _replaced(text, {name}, "") != text]
        period = periods[max(named, key=len)] if named else ""
        hours = {word for word, seconds in _unit_words(locale).items() if seconds == HOUR} - {"h"}
        text = _without(text, {*named, *hours, *typed_words(AROUND_A_TIME, locale)}).strip(". ")
        text = text or {"noon": "12", "midnight": "0"}.get(period, "")
        clock = r"([0-9]{1,2}?)(?: ?[:.hu ]? ?([0-5][0-9])(?::00)?| ?[hu])?"
        if not (match := re.fullmatch(clock, "0" if text == "24:00" else text)):
            return None
        hour, minute = int(match[1]), int(match[2] or 0)
        if hour not in (range(1, 13) if period in ("am", "pm") else range(24)):
            return None
        if period in ("am", "midnight") or (period == "night" and (hour == 12 or hour < 6)):
            hour %= 12
        elif period in ("pm", "afternoon", "evening", "night") or (period == "noon" and hour < 6):
            hour = hour % 12 + 12
        return hour * 60 + minute

    def show(self, value: int) -> Said:
        return OFF if value == self.OFF else f"{value // 60}:{value % 60:02}"


@cache
def _periods(locale: str) -> dict[str, str]:
    """Which part of the day each of a language's words names, such as "abends" for "evening"."""
    contexts = Locale.parse(locale).day_periods
    found = {
        " ".join(name.lower().split()): period.rstrip("12")
        for context in ("stand-alone", "format")
        for width in ("abbreviated", "wide")
        for period, name in contexts[context][width].items()
    }
    return found | {"am": "am", "pm": "pm", "midday": "noon"}


@dataclass(frozen=True)
class Zone:
    """A time zone's IANA name."""

    allowed = Text("a time zone's name or its city, such as Europe/Berlin or New York")

    @property
    def examples(self) -> tuple[str, ...]:
        """The zones that are named for a place. `Etc/GMT+2` is two hours behind UTC, so that is
        taken only if typed in full."""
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
    return re.sub(r"[\s_-]", "", ENGLISH.fold(name))


@cache
def _zones() -> dict[str, str]:
    """Every zone, by its name in lower case. Finding them reads hundreds of files."""
    return {name.lower(): name for name in available_timezones() - {"localtime", "Factory"}}
