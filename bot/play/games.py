"""The one path that a move travels: take a turn, apply the rules, store the state."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any, TypeVar

import discord
from cachetools import FIFOCache

from bot.games.base import Game
from bot.games.catalog import DAILIES, GAMES
from bot.games.contest import Contest
from bot.games.players import ANONYMOUS, Player, players_in, without, without_aliases
from bot.games.state import State
from bot.games.times import Time
from bot.play.calendars import Calendars
from bot.play.records import Place, Record, json_of
from bot.play.results import result_rows
from bot.play.states import STATES
from bot.runtime.clock import now
from bot.runtime.locks import KeyedLocks
from bot.runtime.scheduler import Scheduler
from bot.text import Refusal, Text
from db.database import Row
from db.games import Outdated, Values, Write
from db.stores import Stores

S = TypeVar("S", bound=State)

Move = Callable[[S, Time], S | Awaitable[S]]
"""It changes nothing itself, and may be run more than once."""
STATES_KEPT = 1024
_PRIVATE_KINDS = (*GAMES, *DAILIES)


def unchanged(game: S, *_: object) -> S:
    return game


class Games:
    """Whoever moves holds the channel's `turn`. A game is sent to `on_guess` and `on_game_over`."""

    def __init__(
        self,
        bot: discord.Client,
        stores: Stores,
        scheduler: Scheduler,
        calendars: Calendars,
        redraw: Callable[[Record[Any]], None],
    ) -> None:
        self._bot = bot
        self._stores = stores
        self._scheduler = scheduler
        self._calendars = calendars
        self._queues = KeyedLocks()
        self._parsed: FIFOCache[str, Any] = FIFOCache(STATES_KEPT)
        """The live states that were last stored, by their JSON. A move's is read again at once."""
        self.redraw = redraw
        self.backlog: dict[int, Callable[[], Awaitable[None]]] = {}
        """By channel: what must be done before its next turn, such as reading missed guesses."""

    @asynccontextmanager
    async def turn(self, channel_id: int) -> AsyncIterator[None]:
        """Enter this before anything else can suspend, to keep Discord's order of delivery."""
        async with self._queues(channel_id):
            if catch_up := self.backlog.get(channel_id):
                await catch_up()
                del self.backlog[channel_id]
            yield

    def record(self, row: Row) -> Record[Any]:
        """A row's game, with any time lost to downtime given back."""
        *columns, kind, state = row
        game = self._parsed.get(state) or json_of(STATES[kind]).validate_json(state)
        if row["place"] and (lost := self._stores.meta.downtime - row["downtime"]):
            game = game.paused(lost)
        return Record(*[*columns, game])

    async def read(self, key: int | str) -> Record[Any] | None:
        """A game, by its id or its place. This needs no turn."""
        row = await self._stores.games.get(key)
        return self.record(row) if row else None

    async def live_in(self, channel_id: int) -> list[Record[Any]]:
        """A channel's live shared games and races."""
        return list(map(self.record, await self._stores.games.live_in(channel_id)))

    async def at_hand(self, guild_id: int, channel_id: int, member_id: int) -> list[Record[Any]]:
        """A channel's live shared games, and a member's own that are live or have ended unseen."""
        rows = await self._stores.games.at_hand(guild_id, channel_id, member_id, _PRIVATE_KINDS)
        return list(map(self.record, rows))

    async def lately_ended(self, member_id: int, guild_id: int) -> list[Record[Game]]:
        """A member's last few finished private games, the last to finish first."""
        rows = await self._stores.games.lately_ended(member_id, guild_id, _PRIVATE_KINDS)
        return list(map(self.record, rows))

    async def owned_by(self, member_id: int, guild_id: int | None) -> list[Record[Any]]:
        """A member's live private games and solver runs, in one server or in all."""
        return list(map(self.record, await self._stores.games.owned_by(member_id, guild_id)))

    async def find(self, key: int | str, at: Time | None = None) -> Record[Any] | None:
        """Like `read`, with whatever has fallen due done and stored first."""
        record = await self.read(key)
        record = record and await self.up_to_date(record, at)
        return record if record and key in (record.id, record.place) else None

    async def up_to_date(self, record: Record[S], at: Time | None = None) -> Record[S]:
        if record.deadline is None or (at or now()) < record.deadline:
            return record
        return await self.move(record, lambda game, time: game.tick(time), at=at)

    async def move(
        self,
        record: Record[S],
        move: Move[S],
        *,
        repost: bool = False,
        draw: bool = True,
        read_to: int = 0,
        at: Time | None = None,
    ) -> Record[S]:
        """Store the state that follows a move. If the rules refuse, nothing is stored."""
        while True:
            moved = move(record.game, at or now())
            game = await moved if isinstance(moved, Awaitable) else moved
            values = {"repost": repost or game.post_key != record.game.post_key, "read_to": read_to}
            try:
                row = await self._stores.games.write(self._update(record, game, values))
            except Outdated:  # Changed from outside this channel's queue, as by /forget-me.
                if (latest := await self.read(record.id)) is None:
                    raise Refusal(Text("That game no longer exists.")) from None
                record = latest
                continue
            saved = self._stored(row, game)
            if draw:
                self.redraw(saved)
            if _guesses(game) > _guesses(record.game):
                self._bot.dispatch("guess", saved)
            if record.game.live and not game.live:
                self._bot.dispatch("game_over", saved)
            if game.event:
                self._bot.dispatch(game.event, saved)
            return saved

    async def open(
        self,
        place: Place,
        make_way: Callable[[Any, Time], State],
        make: Callable[[], Awaitable[S]],
        *,
        read_to: int = 0,
    ) -> Record[S]:
        """Start a game in a place, once the one that holds it has made way. Nothing draws it."""
        while True:
            writes = []
            if old := await self.find(place.key):
                # Posted afresh, its ending would land under the new game, as if that game's own.
                ending = {"keeps_place": False, "repost": False, "read_to": 0}
                writes.append(self._update(old, make_way(old.game, now()), ending))
            if opened := await self.add(place, await make(), *writes, read_to=read_to):
                if old:
                    self.redraw(old)
                return opened

    async def add(self, place: Place, game: S, *first: Write, read_to: int = 0) -> Record[S] | None:
        """Store a new game after the `first` writes, unless its place is held or they are stale."""
        values = {**self._values(game, place.guild_id), **vars(place), "read_to": read_to}
        try:
            row = await self._stores.games.write(
                *first, (values, self._results(game, place.guild_id))
            )
        except Outdated:
            return None
        return self._stored(row, game)

    async def put(self, place: Place, state: S, record: Record[S] | None) -> Record[S]:
        """Store a state in a place, over any that is there. `record` was last read there."""
        while not record:
            if added := await self.add(place, state):
                return added
            record = await self.read(place.key)
        return await self.move(record, lambda *_: state)

    def player(self, record: Record[Any], user: discord.abc.User) -> Player:
        """A member as a game knows them, which is as Someone once it has forgotten them."""
        forgotten = [id_ for id_, each in players_in(record.game).items() if each.forgotten]
        if forgotten and (alias := self._alias(record.id, user.id)) in forgotten:
            return Player(alias, ANONYMOUS)
        return Player(user.id, user.display_name)

    async def forget(self, member_id: int) -> None:
        """Take a member out of every game and run, wherever it is."""

        def anonymous(kind: str, state: str) -> str:
            json = json_of(STATES[kind])
            return json.dump_json(without(json.validate_json(state), member_id)).decode()

        for game_id, channel_id in await self._stores.erasure.unfinished_with(member_id):
            async with self.turn(channel_id):
                if record := await self.find(game_id):
                    await self._leave(record, member_id)
        self._stores.drafts.forget(member_id)
        await self._stores.erasure.forget(member_id, anonymous)
        self._stores.preferences.forget(member_id)
        self._parsed.clear()

    async def _leave(self, record: Record[Game], member_id: int) -> None:
        # Two moves, so that a game which ends stores its results under the member's own id.
        record = await self.move(record, lambda game, at: game.left_by(member_id, at), draw=False)
        alias = self._alias(record.id, member_id)
        await self.move(record, lambda game, _: without(game, member_id, alias))

    def _alias(self, game_id: int, member_id: int) -> int:
        return -int(self._stores.meta.hashed(f"alias:{game_id}:{member_id}")[:12], 16)

    def _update(self, record: Record[Any], game: State, extra: Values) -> Write:
        before = record.game
        counts_anew = not game.live and (before.live or _counted(before) != _counted(game))
        key = {"id": record.id, "version": record.version, "key": record.place}
        values = {**self._values(game, record.guild_id), **key, **extra}
        return values, self._results(game, record.guild_id) if counts_anew else []

    def _results(self, game: State, guild_id: int) -> list[Values]:
        return [] if game.live else result_rows(game, self._calendars.of(guild_id))

    def _values(self, game: State, guild_id: int) -> Values:
        live, deadline = game.live, game.deadline
        return {
            "kind": game.stored_kind,
            "live": live,
            "deadline": deadline,
            "keeps_place": live or deadline is not None,
            "state": json_of(type(game))
            .dump_json(game if live else without_aliases(game))
            .decode(),
            "downtime": self._stores.meta.downtime,
            "now": now(),
            "today": None if live else self._calendars.of(guild_id).today(now()).day,
        }

    def _stored(self, row: Row, game: S) -> Record[S]:
        self._scheduler.wake_for(row["deadline"])
        if game.live:
            self._parsed[row["state"]] = game
        columns: list[Any] = [*row[:-2], game]
        return Record(*columns)


def _counted(game: State) -> object:
    """All that decides how a finished game counts. Only a referee's ruling changes it."""
    if not isinstance(game, Contest):
        return None
    return game.voided, [replace(result, player=Player(0, "")) for result in game.results()]


def _guesses(game: State) -> int:
    return len(game.guessers) if isinstance(game, Game) else 0
