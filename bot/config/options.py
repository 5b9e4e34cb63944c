"""A server's settings, each declared once. Reading, showing, completing and help come from here."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from bot.config.values import (
    Duration,
    LanguageCode,
    Number,
    OneOf,
    Role,
    Setting,
    Switch,
    ThemeName,
    TimeOfDay,
    ValueType,
    Zone,
)
from bot.engine import RULES
from bot.games.base import DAY, MINUTE
from bot.games.catalog import GAMES
from bot.games.round import RoundSettings
from bot.text import Refusal, quoted
from bot.words import LENGTHS

Scope = Literal["any", "server", "channel"]
"""Where a setting can be set: anywhere, for the whole server only, or for one channel in it."""


@dataclass(frozen=True)
class Option:
    name: str
    default: Setting
    type: ValueType
    help: str
    at_once: bool = False
    """Whether a change acts at once. Otherwise it acts from the next game."""
    scope: Scope = "any"

    def read(self, text: str) -> Setting:
        value = self.type.read(text.strip().strip("\"'`“”").removesuffix(".").strip().lower())
        if value is None:
            raise Refusal(f"{self.name} takes {self.type.allowed}, not {quoted(text)}.")
        return value


WORD_LENGTH = Number(LENGTHS[0], LENGTHS[-1])


def _option(default: Setting, type: ValueType, help: str, **more: object) -> Any:
    return field(default=default, metadata={"type": type, "help": help, **more})


@dataclass(frozen=True)
class Config:
    """The settings in force in one channel."""

    switched_off: frozenset[str] = frozenset()
    """Kinds of game. Each has a switch of its own name."""
    solve: bool = _option(True, Switch(), "Whether /solve answers", at_once=True)
    rule: str = _option(
        "classic", OneOf(tuple(RULES)), "How a round is scored, unless its starter says"
    )
    language: str = _option("en", LanguageCode(), "The language of the words in games")
    theme: str = _option("", ThemeName(), "The server's own list that the bot's words come from")
    min_length: int = _option(3, WORD_LENGTH, "The fewest letters in a secret word")
    max_length: int = _option(7, WORD_LENGTH, "The most letters in a secret word")
    dictionary_only: bool = _option(
        True, Switch(), "Whether secrets and guesses must be in the dictionary"
    )
    guesses_per_update: int = _option(
        3, Number(1, 10), "How many slots there are for waiting guesses"
    )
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
        False, Switch(), "Whether a new forum post invites its author to host", at_once=True
    )
    ping_role: int = _option(0, Role(), "The role pinged for a new round, at most once an hour")
    notes: bool = _option(False, Switch(), "Whether shared games have Notes, as solo ones do")
    look: str = _option(
        "picture", OneOf(("picture", "text")), "How terminals, codes and colours are drawn"
    )
    timezone: str = _option(
        "UTC", Zone(), "When the server's days and seasons turn", at_once=True, scope="server"
    )
    announce: int = _option(
        TimeOfDay.OFF,
        TimeOfDay(),
        "When the daily announcement is posted, in one channel",
        at_once=True,
        scope="channel",
    )
    champion_role: int = _option(
        0, Role(), "The role that passes to each season's winners", at_once=True, scope="server"
    )

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> "Config":
        """From the values that have been set, by name."""
        off = frozenset(kind for kind in GAMES if values.get(kind) is False)
        return cls(
            off, **{name: values[name] for name in values.keys() & OPTIONS.keys() - GAMES.keys()}
        )

    def for_round(self, *, in_thread: bool, reads_messages: bool = True) -> RoundSettings:
        places = ("everywhere", "threads") if in_thread else ("everywhere",)
        values = {each.name: getattr(self, each.name) for each in fields(RoundSettings)}
        values["typed_guesses"] = reads_messages and self.typed_guesses in places
        return RoundSettings(**values)

    @property
    def lengths(self) -> range:
        """The lengths of a secret. If inherited limits cross, the maximum wins."""
        return range(min(self.min_length, self.max_length), self.max_length + 1)


OPTIONS = {
    kind: Option(kind, True, Switch(), f"Whether a {game.noun} can be started")
    for kind, game in GAMES.items()
} | {
    f.name: Option(f.name, getattr(Config, f.name), **f.metadata)
    for f in fields(Config)
    if f.metadata
}


def find_option(name: str) -> Option:
    """Look a setting up by its name as typed: `Update after` is `update_after`."""
    if option := OPTIONS.get("_".join(re.findall(r"[a-z]+", name.partition(":")[0].lower()))):
        return option
    raise Refusal(f"There is no setting called {quoted(name)}. /config show lists them all.")
