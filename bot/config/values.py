"""The types of value that a setting can take: how each is typed, and how it is shown."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any, Protocol
from zoneinfo import available_timezones

from rapidfuzz import fuzz, process

from bot.games.base import DAY, HOUR, MINUTE
from bot.text import Refusal, quoted
from bot.words import LANGUAGES, language
from bot.words.themes import NO_THEME

Setting = bool | int | str


class ValueType(Protocol):
    @property
    def allowed(self) -> str: ...
    @property
    def examples(self) -> tuple[str, ...]: ...
    def read(self, text: str) -> Setting | None: ...
    def show(self, value: Any) -> str: ...


@dataclass(frozen=True)
class Switch:
    allowed = "on or off"
    examples = ("on", "off")

    def read(self, text: str) -> bool | None:
        if text in ("on", "yes", "true", "1", "enable", "enabled"):
            return True
        return False if text in ("off", "no", "false", "0", "disable", "disabled") else None

    def show(self, value: bool) -> str:
        return "on" if value else "off"


@dataclass(frozen=True)
class OneOf:
    examples: tuple[str, ...]

    @property
    def allowed(self) -> str:
        return f"{', '.join(self.examples[:-1])} or {self.examples[-1]}"

    def read(self, text: str) -> str | None:
        return text if text in self.examples else None

    def show(self, value: str) -> str:
        return value


@dataclass(frozen=True)
class Number:
    least: int
    most: int

    @property
    def allowed(self) -> str:
        return f"{self.show(self.least)} to {self.show(self.most)}"

    @property
    def examples(self) -> tuple[str, ...]:
        return tuple(map(str, range(self.least, self.most + 1)))

    def read(self, text: str) -> int | None:
        return int(text) if text in self.examples else None

    def show(self, value: int) -> str:
        return str(value)


UNITS = {
    spelling: seconds
    for seconds, spellings in {
        1: "s sec secs second seconds",
        MINUTE: "m min mins minute minutes",
        HOUR: "h hr hrs hour hours",
        DAY: "d day days",
        7 * DAY: "w wk wks week weeks",
    }.items()
    for spelling in spellings.split()
}
AMOUNT = r"([0-9]{1,9}(?:[.,][0-9]{1,2})?|an? )\s*([a-z]+)"


@dataclass(frozen=True)
class Duration(Number):
    @property
    def examples(self) -> tuple[str, ...]:
        usual = (0, 10, 30, MINUTE, 5 * MINUTE, 30 * MINUTE, HOUR, 6 * HOUR, DAY, 3 * DAY, 7 * DAY)
        return tuple(self.show(value) for value in usual if self.least <= value <= self.most)

    def read(self, text: str) -> int | None:
        """Read `90s`, `5 min`, `1.5h`, `1h 30m` or `an hour`, as seconds."""
        if text.isdecimal() and text != "0":
            raise Refusal(f"{text} of what? Add a unit, as in {text}s, {text} min or {text}h.")
        parts = re.findall(AMOUNT, text)
        rest = re.sub(r"\band\b|[\s,]", "", re.sub(AMOUNT, " ", text))
        if text != "0" and (rest or not parts or any(unit not in UNITS for _, unit in parts)):
            return None
        seconds = round(
            sum(
                UNITS[unit] * (1 if amount[0] == "a" else float(amount.replace(",", ".")))
                for amount, unit in parts
            )
        )
        return seconds if self.least <= seconds <= self.most else None

    def show(self, value: int) -> str:
        if value and value % DAY == 0:
            return "1 day" if value == DAY else f"{value // DAY} days"
        for size, unit in ((HOUR, "h"), (MINUTE, "min")):
            if value and value % size == 0:
                return f"{value // size} {unit}"
        return f"{value} s"


@dataclass(frozen=True)
class TimeOfDay:
    """Minutes past midnight, or OFF."""

    OFF = -1
    allowed = "a time of day such as 9:00 or 6pm, or off"
    examples = ("off", *(f"{hour % 24}:00" for hour in range(6, 30)))

    def read(self, text: str) -> int | None:
        """Read `9`, `09:00`, `9.30`, `0930`, `18h30`, `6:30 p.m.` or `noon`."""
        if text in ("off", "none", "no", "never"):
            return self.OFF
        text = {"noon": "12", "midday": "12", "midnight": "0", "24:00": "0"}.get(text, text)
        clock = r"([0-9]{1,2}?)(?:[:.h ]?([0-5][0-9])(?::00)?|h)? ?(?:([ap])\.? ?m)?"
        if not (match := re.fullmatch(clock, text)):
            return None
        hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
        if hour not in (range(1, 13) if half else range(24)):
            return None
        return (hour % 12 + 12 * (half == "p") if half else hour) * 60 + minute

    def show(self, value: int) -> str:
        return "off" if value == self.OFF else f"{value // 60}:{value % 60:02}"


@dataclass(frozen=True)
class Zone:
    allowed = "a time zone's IANA name or its city, such as Europe/Berlin or New York"

    @property
    def examples(self) -> tuple[str, ...]:
        """The zones that are named for a place. `Etc/GMT+2` is two hours behind UTC, and `EST`
        has no summer time, so those are taken only if typed in full."""
        places = (name for name in _zones().values() if "/" in name and name[:4] != "Etc/")
        return tuple(dict.fromkeys([*USUAL_ZONES, *sorted(places)]))

    def read(self, text: str) -> str | None:
        wanted = "_".join(re.sub(r"\s*/\s*", "/", text).split())
        if wanted in _zones():
            return _zones()[wanted]
        cities: dict[str, str] = {}
        for name in self.examples:
            cities.setdefault(name.rpartition("/")[2].lower(), name)
        city = wanted.rpartition("/")[2]
        near = process.extractOne(city, list(cities), scorer=fuzz.ratio, score_cutoff=75)
        if near and near[0] != wanted and not re.search(r"\d", city):  # UTC+2 is not near UTC.
            raise Refusal(f"There is no zone called {quoted(text)}. Is it {cities[near[0]]}?")
        return cities.get(wanted)

    def show(self, value: str) -> str:
        return value


USUAL_ZONES = """
    UTC America/Los_Angeles America/Denver America/Chicago America/New_York America/Mexico_City
    America/Sao_Paulo Europe/London Europe/Paris Europe/Berlin Europe/Madrid Europe/Warsaw
    Europe/Athens Europe/Istanbul Europe/Moscow Africa/Lagos Africa/Johannesburg Asia/Dubai
    Asia/Kolkata Asia/Jakarta Asia/Singapore Asia/Tokyo Australia/Sydney Pacific/Auckland
""".split()  # noqa: SIM905
"""Offered before anything has been typed."""


@cache
def _zones() -> dict[str, str]:
    """By their names in lower case. Finding them reads hundreds of files."""
    return {name.lower(): name for name in available_timezones() - {"localtime", "Factory"}}


@dataclass(frozen=True)
class Role:
    """A role's id, or 0 for none. Only the cog can look a role up, so only "none" is read here."""

    allowed = "one of this server's roles, or none"
    examples = ("none",)

    def read(self, text: str) -> int | None:
        return 0 if text in ("none", "off", "no") else None

    def show(self, value: int) -> str:
        return f"<@&{value}>" if value else "none"


@dataclass(frozen=True)
class LanguageCode:
    allowed = "a language's name or code"

    @property
    def examples(self) -> tuple[str, ...]:
        return tuple(sorted(map(self.show, LANGUAGES)))

    def read(self, text: str) -> str:
        return language(text).code

    def show(self, value: str) -> str:
        each = language(value)
        return f"{each.name} ({value}{f', {each.native_name}' * (each.native_name != each.name)})"


@dataclass(frozen=True)
class ThemeName:
    """Empty for none. Only the cog can look a theme up, so only "none" is read here."""

    allowed = "one of this server's themes, or none"
    examples = ("none",)

    def read(self, text: str) -> str | None:
        return "" if text in NO_THEME else None

    def show(self, value: str) -> str:
        return value or "none"
