"""A server's settings, each declared once. Reading, showing, completing and help come from here."""

import re
from dataclasses import dataclass, field, fields
from typing import Any, Protocol

from bot.games.base import DAY, HOUR, MINUTE
from bot.refusal import Refusal
from bot.wording import quoted
from bot.words import LENGTHS

Setting = bool | int | str


class Form(Protocol):
    """How the values of a setting are typed and shown."""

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
class Role:
    """A role's id, or 0 for none. Only the cog can look a role up, so only "none" is read here."""

    allowed = "one of this server's roles, or none"
    examples = ("none",)

    def read(self, text: str) -> int | None:
        return 0 if text in ("none", "off", "no") else None

    def show(self, value: int) -> str:
        return f"<@&{value}>" if value else "none"


@dataclass(frozen=True)
class Option:
    name: str
    default: Setting
    form: Form
    help: str

    def read(self, text: str) -> Setting:
        value = self.form.read(text.strip().strip("\"'`“”").removesuffix(".").strip().lower())
        if value is None:
            raise Refusal(f"{self.name} takes {self.form.allowed}, not {quoted(text)}.")
        return value


WORD_LENGTH = Number(LENGTHS[0], LENGTHS[-1])


def _option(default: Setting, form: Form, help: str) -> Any:
    return field(default=default, metadata={"form": form, "help": help})


@dataclass(frozen=True)
class Config:
    """The settings in force in one channel."""

    deduction: bool = _option(True, Switch(), "Whether word rounds can be started")
    terminal: bool = _option(True, Switch(), "Whether terminals can be started")
    mastermind: bool = _option(True, Switch(), "Whether Mastermind can be started")
    solve: bool = _option(True, Switch(), "Whether /solve answers")
    min_length: int = _option(3, WORD_LENGTH, "The fewest letters in a secret word")
    max_length: int = _option(7, WORD_LENGTH, "The most letters in a secret word")
    dictionary_only: bool = _option(
        True, Switch(), "Whether secrets and guesses must be in the dictionary"
    )
    guesses_per_update: int = _option(3, Number(1, 10), "How many guesses may wait for scores")
    patience: int = _option(
        30, Duration(0, DAY), "How long a waiting guess keeps its author from another slot"
    )
    update_after: int = _option(
        MINUTE, Duration(0, 7 * DAY), "How long a guess waits for the host; 0 scores at once"
    )
    seat_time: int = _option(
        30 * MINUTE, Duration(10, 7 * DAY), "How long only the winner may host next"
    )
    idle_time: int = _option(
        3 * DAY, Duration(MINUTE, 30 * DAY), "How long a round lasts with nobody playing"
    )
    typed_guesses: str = _option(
        "threads", OneOf(("threads", "everywhere", "off")), "Where a one-word message is a guess"
    )
    host_on_post: bool = _option(
        False, Switch(), "Whether a new forum post invites its author to host"
    )
    ping_role: int = _option(0, Role(), "The role pinged for a new round, at most once an hour")
    look: str = _option("picture", OneOf(("picture", "text")), "How terminals and codes are drawn")

    @property
    def lengths(self) -> range:
        """The lengths of a secret. If inherited limits cross, the maximum wins."""
        return range(min(self.min_length, self.max_length), self.max_length + 1)


OPTIONS = {f.name: Option(f.name, getattr(Config, f.name), **f.metadata) for f in fields(Config)}


def find_option(name: str) -> Option:
    """Look a setting up by its name as typed: `Update after` is `update_after`."""
    if option := OPTIONS.get("_".join(re.findall(r"[a-z]+", name.partition(":")[0].lower()))):
        return option
    raise Refusal(f"There is no setting called {quoted(name)}. /config show lists them all.")
