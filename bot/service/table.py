"""The one path that a move travels: take a turn, apply the rules, store the state."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any, TypeVar

from bot.games.base import MINUTE, Game, Time
from bot.refusal import Refusal
from bot.service.boards import Boards
from bot.service.services import Services, now
from bot.service.turns import Turns
from db.games import Stale
from db.records import Place, Record

G = TypeVar("G", bound=Game)

Move = Callable[[G, Time], G]
"""A pure function, which may be run more than once."""


SHORTEST_NAP = 10 * MINUTE
NAPS_TO_A_DEADLINE = 10


def next_wake(deadline: Time | None, time: Time) -> Time | None:
    """When to wake for a deadline: at it, or sooner, to leave a sign of life on the way.

    After a crash, downtime counts from the last such sign, so it is overstated by up to one nap.
    """
    if deadline is None:
        return None
    return min(deadline, time + max((deadline - time) / NAPS_TO_A_DEADLINE, SHORTEST_NAP))


class Table:
    """Callers hold the channel's `turn`, and draw the board once they have given it up."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._games = services.stores.games
        self._turns = Turns()
        self.boards = Boards(services)
        self.backlog: dict[int, Callable[[], Awaitable[None]]] = {}
        """By channel: what must be done before its next turn, such as reading missed guesses."""

    @asynccontextmanager
    async def turn(self, channel_id: int) -> AsyncIterator[None]:
        """Enter this before anything else can suspend, to keep Discord's order of delivery."""
        async with self._turns.take(channel_id):
            if catch_up := self.backlog.get(channel_id):
                await catch_up()
                del self.backlog[channel_id]
            yield

    async def read(self, key: int | str) -> Record[Any] | None:
        """A game, by id or by slot, with any time lost to downtime given back. Needs no turn."""
        record = await (self._games.get(key) if isinstance(key, int) else self._games.in_slot(key))
        if (
            record
            and record.slot
            and (lost := self._services.stores.meta.downtime - record.downtime)
        ):
            return replace(record, game=record.game.paused(lost))
        return record

    async def find(self, key: int | str, at: Time | None = None) -> Record[Any] | None:
        """Like `read`, with whatever has fallen due done and stored first."""
        record = await self.read(key)
        record = record and await self.bring_up_to_date(record, at)
        return record if record and key in (record.id, record.slot) else None

    async def bring_up_to_date(self, record: Record[G], at: Time | None = None) -> Record[G]:
        if record.deadline is None or (at or now()) < record.deadline:
            return record
        record = await self.move(record, lambda game, time: game.tick(time), at=at)
        self.draw(record)
        return record

    async def move(
        self,
        record: Record[G],
        move: Move[G],
        *,
        repost: bool = False,
        read_to: int = 0,
        at: Time | None = None,
    ) -> Record[G]:
        """Store the state that follows a move. If the rules refuse, nothing is stored."""
        while True:
            try:
                return await self._save(record, move(record.game, at or now()), repost, read_to)
            except Stale:  # Changed from outside this channel's queue, as by /forget-me.
                if (latest := await self.read(record.id)) is None:
                    raise Refusal("That game no longer exists.") from None
                record = latest

    async def open(
        self,
        place: Place,
        make_way: Move[Any],
        make: Callable[[], Awaitable[G]],
        *,
        read_to: int = 0,
    ) -> Record[G]:
        """Start a game in a slot, once the game that holds it has made way."""
        while True:
            old = await self.find(place.slot)
            replacing = (old, make_way(old.game, now())) if old else None
            game = await make()
            try:
                record = await self._games.add(
                    place, game, now(), read_to=read_to, replacing=replacing
                )
            except Stale:
                continue
            self._services.scheduler.wake_by(next_wake(game.deadline, now()))
            if old:
                self.draw(old)
            return record

    def draw(self, record: Record[Any]) -> None:
        """Redraw in the background. A private board is drawn only in answer to its owner."""
        if record.owner_id is None:
            self.boards.refresh(record.id)

    async def _save(
        self, record: Record[G], game: G, repost: bool = False, read_to: int = 0
    ) -> Record[G]:
        saved = await self._games.save(record, game, now(), repost=repost, read_to=read_to)
        self._services.scheduler.wake_by(next_wake(game.deadline, now()))
        return saved
