"""A server's settings, each declared once. Reading, showing, completing and help come from here."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from bot.config.clock_values import Duration, TimeOfDay, Zone
from bot.config.race_night import RaceNightTime
from bot.config.values import (
    LanguageCode,
    Number,
    OneOf,
    Role,
    Setting,
    Switch,
    ThemeName,
    ValueType,
)
from bot.engine import RULES
from bot.games.catalog import CONTESTS
from bot.games.round import RoundSettings
from bot.games.times import DAY, HOUR, MINUTE
from bot.text import ENGLISH_LOCALE, Phrase, Refusal, Text, quoted
from bot.words import LENGTHS

Scope = Literal["any", "server", "channel"]
"""Where a setting can be set: anywhere, for the whole server only, or for one channel in it."""


@dataclass(frozen=True)
class Option:
    """One setting: its name, its default, what it takes and what it means."""

    name: str
    default: Setting
    type: ValueType
    help: Phrase
    at_once: bool = False
    """Whether a change acts at once. Otherwise it acts from the next game."""
    scope: Scope = "any"
    seldom: bool = False
    """Whether few servers change it, so that it comes last where not every setting fits."""

    def read(self, text: str, locale: str = ENGLISH_LOCALE) -> Setting:
        """The value that a member typed, in their own language or in English."""
        tidy = text.strip().strip("\"'`“”„«»").removesuffix(".").strip()
        value = self.type.read(tidy.replace("İ", "i").lower(), locale)
        if value is None:
            raise Refusal(
                Text(
                    "{setting} cannot be {text}. It takes: {allowed}.",
                    text=quoted(text),
                    setting=self.name,
                    allowed=self.type.allowed,
                )
            )
        return value


PACES: dict[str, dict[str, int]] = {
    "live": {},
    "forum": {"update_after": 6 * HOUR, "idle_time": 14 * DAY},
}
"""The defaults that each pace changes. Patience and the seat follow `update_after`."""
WORD_LENGTH = Number(LENGTHS[0], LENGTHS[-1])


def _option(default: Setting, type: ValueType, help: Phrase, **more: object) -> Any:
    """A field of `Config`, carrying the rest of what its `Option` needs."""
    return field(default=default, metadata={"type": type, "help": help, **more})


@dataclass(frozen=True)
class Config:
    """The settings in force in one channel."""

    switched_off: frozenset[str] = frozenset()
    """Kinds of game. Each has a switch of its own name."""
    solve: bool = _option(True, Switch(), Text("Whether /solve answers"), at_once=True)
    rule: str = _option(
        "classic", OneOf(tuple(RULES)), Text("How a round is scored, unless its starter says")
    )
    language: str = _option(
        "en",
        LanguageCode(),
        Text("The language of the words in games, and of the bot's public messages"),
    )
    translate: bool = _option(
        True,
        Switch(),
        Text("Whether public messages are translated; off keeps them English"),
        at_once=True,
    )
    theme: str = _option(
        "", ThemeName(), Text("The server's own list that the bot's words come from")
    )
    min_length: int = _option(3, WORD_LENGTH, Text("The fewest letters in a secret word"))
    max_length: int = _option(7, WORD_LENGTH, Text("The most letters in a secret word"))
    dictionary_only: bool = _option(
        True, Switch(), Text("Whether secrets and guesses must be in the dictionary")
    )
    pace: str = _option(
        "live",
        OneOf(tuple(PACES)),
        Text("Whether rounds take minutes or days; it sets the defaults of their timers"),
    )
    guesses_per_update: int = _option(
        3, Number(1, 10), Text("How many slots there are for waiting guesses")
    )
    patience: int = _option(
        30,
        Duration(0, DAY),
        Text("How long a waiting guess keeps its author from another slot"),
        seldom=True,
    )
    update_after: int = _option(
        MINUTE, Duration(0, 7 * DAY), Text("How long a guess waits for the host; 0 scores at once")
    )
    seat_time: int = _option(
        30 * MINUTE,
        Duration(10, 7 * DAY),
        Text("How long only the winner may host next"),
        seldom=True,
    )
    idle_time: int = _option(
        3 * DAY,
        Duration(MINUTE, 30 * DAY),
        Text("How long a round lasts with nobody playing"),
        seldom=True,
    )
    typed_guesses: str = _option(
        "threads",
        OneOf(("threads", "everywhere", "off")),
        Text("Where a one-word message is a guess"),
    )
    host_on_post: bool = _option(
        False,
        Switch(),
        Text("Whether a new forum post invites its author to host"),
        at_once=True,
        seldom=True,
    )
    ping_role: int = _option(
        0, Role(), Text("The role pinged for race night, and at most once an hour for a new round")
    )
    notes: bool = _option(False, Switch(), Text("Whether shared games have Notes, as solo ones do"))
    look: str = _option(
        "picture", OneOf(("picture", "text")), Text("How terminals, codes and colours are drawn")
    )
    timezone: str = _option(
        "UTC", Zone(), Text("When the server's days and seasons turn"), at_once=True, scope="server"
    )
    announce: int = _option(
        TimeOfDay.OFF,
        TimeOfDay(),
        Text("When the daily announcement is posted, in one channel"),
        at_once=True,
        scope="channel",
    )
    race_night: str = _option(
        "",
        RaceNightTime(),
        Text("When a race's lobby opens by itself, in one channel"),
        at_once=True,
        scope="channel",
    )
    champion_role: int = _option(
        0,
        Role(),
        Text("The role whose name and colour each season's winners get"),
        at_once=True,
        scope="server",
    )

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> "Config":
        """The settings that follow from the values that have been set, by name."""
        off = frozenset(kind for kind in CONTESTS if values.get(kind) is False)
        given = {name: values[name] for name in values.keys() & OPTIONS.keys() - CONTESTS.keys()}
        given = PACES[given.get("pace", cls.pace)] | given
        wait = given.get("update_after", cls.update_after)
        following = {
            "patience": min(max(cls.patience, wait // 2), DAY),
            "seat_time": min(max(cls.seat_time, 4 * wait), 7 * DAY),
        }
        return cls(off, **(following | given))

    def value(self, name: str) -> Setting:
        """A setting's value, by its name."""
        found: Setting = name not in self.switched_off if name in CONTESTS else getattr(self, name)
        return found

    def require_on(self, kind: str) -> None:
        """Refuse a kind of game that is switched off."""
        if kind in self.switched_off:
            raise Refusal(Text("An admin has switched this game off here."))

    def for_round(self, *, in_thread: bool, reads_messages: bool = True) -> RoundSettings:
        """The settings that a new round keeps."""
        places = ("everywhere", "threads") if in_thread else ("everywhere",)
        values = {each.name: getattr(self, each.name) for each in fields(RoundSettings)}
        values["typed_guesses"] = reads_messages and self.typed_guesses in places
        return RoundSettings(**values)

    @property
    def lengths(self) -> range:
        """The lengths of a secret. If inherited limits cross, the maximum wins."""
        return range(min(self.min_length, self.max_length), self.max_length + 1)


OPTIONS = {
    kind: Option(kind, True, Switch(), Text("Whether this can be started: {game}", game=game.title))
    for kind, game in CONTESTS.items()
} | {
    f.name: Option(f.name, getattr(Config, f.name), **f.metadata)
    for f in fields(Config)
    if f.metadata
}


def find_option(name: str) -> Option:
    """Look a setting up by its name as typed: `Update after` is `update_after`."""
    if option := OPTIONS.get("_".join(re.findall(r"[a-z]+", name.partition(":")[0].lower()))):
        return option
    raise Refusal(
        Text("There is no setting called {name}. /config show lists them all.", name=quoted(name))
    )
