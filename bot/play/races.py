"""Keeping each race in step with its racers' private games.

A guess is stored in its private game first, and only then noted in the race. Everything here
works from what is stored and can be done twice, so after a crash it is simply done again.
"""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, reduce
from typing import Any

from cachetools import TTLCache

from bot.games.base import Game
from bot.games.catalog import GAMES
from bot.games.players import Player
from bot.games.race import Match, moves
from bot.games.times import Time
from bot.play.games import Games
from bot.play.records import Place, Record, json_of
from bot.runtime.clock import now
from bot.runtime.locks import KeyedLocks
from bot.runtime.tasks import Tasks
from bot.text import Refusal, Text
from db.database import StorageError
from db.stores import Stores

CROWD = 15
"""With so many races being played at once, moves are gathered up before their boards are drawn."""
GATHERING = 3.5
"""Seconds for which they are gathered."""


def dealt_game(match: Match, number: int) -> Game:
    """The game that a round's racers are each given a copy of."""
    return _parsed(match.game_kind, match.rounds[number - 1].game)


@lru_cache(maxsize=512)
def _parsed(kind: str, state: str) -> Game:
    game: Game = json_of(GAMES[kind]).validate_json(state)
    return game


class Races:
    """Opens racers' private games, notes their guesses in the race, and closes them."""

    def __init__(self, stores: Stores, games: Games, tasks: Tasks) -> None:
        self._stores = stores
        self._games = games
        self._tasks = tasks
        self._locks = KeyedLocks()
        self._unnoted: dict[int, dict[int, Game]] = {}
        """By race: the private games that have changed since it was last stored."""
        self._gathering: dict[int, Record[Match] | None] = {}
        """The races that will soon be noted, each with its record if its board is behind that."""
        self._lately_played = TTLCache[int, bool](CROWD, GATHERING, now)
        """Some of the races that have just been played in."""

    async def unsettled(self) -> list[Record[Match]]:
        """Every race that still holds its place."""
        return list(map(self._games.record, await self._stores.games.under(f"{Match.kind}:")))

    def preview(self, record: Record[Any], who: Player) -> Record[Any] | None:
        """The race as the game that a member's guess would open, if it would open one."""
        match = record.game
        number = match.round_for(who.id) if moves.may_race(match, who.id) else None
        if number is None or match.rounds[number - 1].try_of(who.id):
            return None
        game = moves.game_for(match, record.id, dealt_game(match, number), number, who, now())
        return replace(record, game=game)

    async def enter(self, record: Record[Match], who: Player, owner_id: int) -> Record[Game] | None:
        """A member's game of the round that they are in, opened now if they have none.

        There is none if they have played every round. The caller holds the channel's turn.
        """
        if any(not game.live for game in self._unnoted.get(record.id, {}).values()):
            await self.note(record.id)  # That may close the round.
        async with self._locks(record.id):
            stored: Record[Match] | None = await self._games.find(record.id)
            if stored is None:
                return None
            record = stored
            match = moves.join(record.game, who)
            if not match.started:
                raise Refusal(Text("This has not started yet. Its board says when it will."))
            if (number := match.round_for(who.id)) is None:
                return None
            if own := match.rounds[number - 1].try_of(who.id):
                return await self._own(own.game_id, owner_id)
            if match is not record.game:
                record = await self._games.move(
                    record, lambda match, _: moves.join(match, who), draw=False
                )
            opened = await self._open(record, number, who, owner_id)
            can_wait = self._is_in_a_crowd(record.id)
            record = await self._games.move(
                record,
                lambda match, at: match.with_game(opened.id, opened.game, at),
                draw=not can_wait,
            )
            if can_wait:
                self._gather(record.id, undrawn=record)
            return opened

    async def hear(self, record: Record[Game]) -> None:
        """Note in its race that a private game has changed.

        Among a crowd of races, a guess that decides nothing can wait for others, so that one
        write and one edit serve them all.
        """
        heat = record.game.heat
        assert heat
        self._unnoted.setdefault(heat.match_id, {})[record.id] = record.game
        decides_nothing = record.game.live and now() + 2 * GATHERING < heat.ends_at
        if self._is_in_a_crowd(heat.match_id) and decides_nothing:
            self._gather(heat.match_id)
        else:
            await self.note(heat.match_id)

    async def note(self, match_id: int) -> None:
        """Store in a race what has been heard of its games. One write serves all that waited."""
        async with self._locks(match_id):
            if changed := self._unnoted.pop(match_id, None):
                try:
                    await self._take_in(match_id, changed)
                except StorageError:  # The next guess or press tries again.
                    self._unnoted[match_id] = changed | self._unnoted.get(match_id, {})
                    raise

    async def catch_up(self, match_id: int) -> Record[Match] | None:
        """Read all of a race's open games into it, and close those whose rounds are over."""
        async with self._locks(match_id):
            rows = await self._stores.games.under(_heats_of(match_id))
            games = [await self._games.up_to_date(self._games.record(row)) for row in rows]
            record = await self._take_in(match_id, {each.id: each.game for each in games})
            if record is None:
                return None
            over = record.game.closed if record.game.live else len(record.game.rounds)
            for each in games:
                if each.game.heat.number <= over:
                    with suppress(Refusal):  # Its racer has just been forgotten.
                        await self._games.move(each, _with_round_over)
            if record.game.swept >= over:
                return record
            return await self._games.move(record, lambda match, _: replace(match, swept=over))

    def _gather(self, match_id: int, undrawn: Record[Match] | None = None) -> None:
        """Bring a race and its board up to date in a while, with all that happens until then."""

        def when_gathered() -> None:
            record = self._gathering.pop(match_id)
            if not self._tasks.closing:
                self._tasks.spawn(self._note_and_draw(match_id, record))

        if match_id not in self._gathering:
            asyncio.get_running_loop().call_later(GATHERING, when_gathered)
        self._gathering[match_id] = undrawn or self._gathering.get(match_id)

    async def _note_and_draw(self, match_id: int, undrawn: Record[Match] | None) -> None:
        try:
            await self.note(match_id)
        finally:
            if undrawn:
                self._games.redraw(undrawn)

    def _is_in_a_crowd(self, match_id: int) -> bool:
        """Count a race as just played in, and say whether many others are."""
        self._lately_played[match_id] = True
        return len(self._lately_played) >= CROWD

    async def _take_in(self, match_id: int, games: dict[int, Game]) -> Record[Match] | None:
        def with_games(match: Match, at: Time) -> Match:
            return reduce(lambda after, each: after.with_game(*each, at), games.items(), match)

        record: Record[Match] | None = await self._games.read(match_id)
        if record is None or (after := with_games(record.game, now())) is record.game:
            return record
        before = record.game
        return await self._games.move(
            record, lambda match, at: after if match is before else with_games(match, at)
        )

    async def _own(self, key: int | str, owner_id: int) -> Record[Game]:
        record = await self._games.find(key)
        if record is None or record.owner_id != owner_id:  # /forget-me took it.
            raise Refusal(Text("You have had your try at this round. You can play the next."))
        return record

    async def _open(
        self, record: Record[Match], number: int, who: Player, owner_id: int
    ) -> Record[Game]:
        """Store a racer's game, unless a crash left it stored but not yet noted in the race."""
        member = self._stores.meta.hashed(f"heat:{record.id}:{owner_id}")
        key = f"{_heats_of(record.id)}{number}:{member}"
        dealt = dealt_game(record.game, number)
        game = moves.game_for(record.game, record.id, dealt, number, who, now())
        place = Place(record.guild_id, record.channel_id, key, owner_id)
        return await self._games.add(place, game) or await self._own(key, owner_id)


def _with_round_over(game: Game, at: Time) -> Game:
    """A racer's game once its round is over. If that ends it, their next guess is told so."""
    if game.live and game.heat:
        game = replace(game, ending_unseen=True, heat=replace(game.heat, ends_at=at))
    return game.with_round_over(at)


def _heats_of(match_id: int) -> str:
    """How the places of a race's private games begin."""
    return f"heat:{match_id}:"
