"""What a game and a race have in common: players, results, and a referee's rulings."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from bot.games.players import Player
from bot.games.results import Result
from bot.games.state import State
from bot.games.times import Time
from bot.text import Phrase, Text


@dataclass(frozen=True, kw_only=True)
class Contest(State, ABC):
    """A game or a race. Its `kind` also names the setting that switches it off."""

    title: ClassVar[Text]
    variant_titles: ClassVar[Mapping[str, Text]] = {}
    """What members read for each `variant`."""

    starter: Player
    active_at: Time
    """When it was last played."""
    starter_banned: bool = False
    voided: bool = False
    language: str = "en"
    """The code of the language of its words."""
    theme: str = ""
    """The name of a server's list whose words it takes too."""
    kept_words: frozenset[str] = frozenset()
    """Those of its theme's words that an admin has removed since it began. It still takes them."""

    @property
    @abstractmethod
    def progress(self) -> int:
        """How many steps have been scored. A recap tells of one of them."""

    @property
    def ranked(self) -> bool:
        """Whether it is hard to farm, and so counts on the leaderboard."""
        return False

    @property
    def variant(self) -> str:
        """What sets it apart in the statistics from the usual one of its kind, if anything."""
        return ""

    @property
    def label(self) -> Phrase:
        """What tells it from the other games in play, on a button."""
        return self.title

    @property
    def was_played(self) -> bool:
        """Whether it got as far as having a secret to guess."""
        return True

    def could_take(self, words: frozenset[str]) -> frozenset[str]:
        """Those of a list's words that could be guesses in it."""
        return words

    @abstractmethod
    def results(self) -> tuple[Result, ...]:
        """Each player's part. Read it once the game is over."""

    @abstractmethod
    def stop(self, now: Time) -> Self:
        """End it early, on an authority that the caller has checked."""

    @abstractmethod
    def make_way(self, player: Player, now: Time) -> Self:
        """Give up its place to a new one of `player`'s, or refuse."""

    @abstractmethod
    def left_by(self, member_id: int, now: Time) -> Self:
        """Go on without a member who is to be forgotten, or end if it cannot."""

    def with_ban(self, member_id: int, banned: bool, now: Time) -> Self:
        """Take away what a banned member should not keep, or note that the ban is lifted."""
        theirs = self.live and member_id == self.starter.id
        return replace(self, starter_banned=banned) if theirs else self

    def with_void(self, voided: bool) -> Self:
        """Make it count for nothing, or count again."""
        return replace(self, voided=voided)
