"""What storage needs to know of a game, a race or a solver run."""

from dataclasses import dataclass
from typing import ClassVar, Self

from bot.games.times import Time


@dataclass(frozen=True, kw_only=True)
class State:
    """Anything that is stored as JSON, so its field names are a file format.

    It keeps its place (a channel, as a rule) while it is live or has a deadline.
    """

    kind: ClassVar[str]

    @property
    def stored_kind(self) -> str:
        """The kind under which it is stored and counted."""
        return self.kind

    @property
    def live(self) -> bool:
        """Whether moves can still be made."""
        return True

    @property
    def deadline(self) -> Time | None:
        """When `tick` next has something to do."""
        return None

    @property
    def post_key(self) -> object:
        """A value whose every change has the board posted afresh, rather than edited."""
        return None

    @property
    def event(self) -> str | None:
        """The name of an event that the bot is sent once this state is stored, if it needs one."""
        return None

    def tick(self, now: Time) -> Self:
        """Do whatever has fallen due. The result's deadline, if any, is after `now`."""
        return self

    def paused(self, seconds: float) -> Self:
        """Give back time that the players lost while the bot was down."""
        return self
