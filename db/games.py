"""Games, live and finished."""

from typing import Any

from bot.games.base import Game, Time
from db import results
from db.boards import KEEP_OWED_SINCE
from db.database import Database, Writer
from db.meta import MetaStore
from db.records import COLUMNS, Place, Record, prepare_adapters, to_json, to_record

STATES_KEPT = 128


class Stale(Exception):
    """The game changed after it was read, so nothing was written. Read it again."""


class GameStore:
    def __init__(self, database: Database, meta: MetaStore) -> None:
        self._db = database
        self._meta = meta
        self.live: dict[str, int] = {}
        """The channel of each slot whose game is live, so that chat costs no query."""
        self._just_written: dict[str, Game] = {}
        """By their JSON. A board is drawn from the state just stored, which need not be parsed."""

    async def load(self) -> None:
        prepare_adapters()
        rows = await self._db.read(
            "SELECT slot, channel_id FROM games WHERE slot IS NOT NULL AND live"
        )
        self.live = {row["slot"]: row["channel_id"] for row in rows}

    async def get(self, game_id: int) -> Record[Any] | None:
        return self._find("id", game_id)

    async def in_slot(self, slot: str) -> Record[Any] | None:
        return self._find("slot", slot)

    async def finished_in(self, guild_id: int, channel_id: int, limit: int) -> list[Record[Any]]:
        """Those of a channel's latest public games that are over, the last to finish first."""
        rows = await self._db.read(
            f"SELECT {COLUMNS} FROM games"
            " WHERE id IN (SELECT id FROM games WHERE guild_id = ? AND channel_id = ?"
            " AND owner_id IS NULL ORDER BY id DESC LIMIT ?) AND NOT live"
            " ORDER BY finished_at DESC, id DESC",
            (guild_id, channel_id, limit),
        )
        return [to_record(row) for row in rows]

    async def due(self, now: Time) -> list[tuple[int, int, Time]]:
        """The id, channel and deadline of each game whose deadline has come."""
        rows = await self._db.read(
            "SELECT id, channel_id, deadline FROM games WHERE deadline <= ? ORDER BY deadline",
            (now,),
        )
        return [tuple(row) for row in rows]

    async def showing_deadlines(self) -> list[tuple[int, int]]:
        """The id and channel of each finished public game that still counts down to something."""
        rows = await self._db.read(
            "SELECT id, channel_id FROM games"
            " WHERE slot IS NOT NULL AND NOT live AND owner_id IS NULL"
        )
        return [tuple(row) for row in rows]

    async def next_deadline(self, after: Time) -> Time | None:
        deadline: Time | None = await self._db.value(
            "SELECT min(deadline) FROM games WHERE deadline > ?", (after,)
        )
        return deadline

    async def add(
        self,
        place: Place,
        game: Game,
        now: Time,
        *,
        read_to: int = 0,
        replacing: tuple[Record[Any], Game] | None = None,
    ) -> Record[Any]:
        """Store a new game and, with it, the last state of the one that makes way."""
        async with self._db.transaction() as transaction:
            if replacing:
                old, closed = replacing
                await self._update(transaction, old, closed, now, replaced=True)
                if old.game.live:
                    await results.record(transaction, old, closed, now)
            rows = await transaction.write(
                "INSERT INTO games (guild_id, channel_id, owner_id, kind, slot, live, deadline,"
                " updated_at, owed_since, downtime, read_to, state)"
                " VALUES (:guild_id, :channel_id, :owner_id, :kind, :slot, :live, :deadline,"
                " :now, :now, :downtime, :read_to, :state)"
                f" ON CONFLICT DO NOTHING RETURNING {COLUMNS}",
                {**vars(place), **self._columns(game, now), "read_to": read_to},
            )
            if not rows:
                raise Stale
            record = to_record(rows[0], game)
            if not game.live:
                await results.record(transaction, record, game, now)
        self._note_live(place.slot, place.channel_id, game)
        return record

    async def save(
        self, record: Record[Any], game: Game, now: Time, *, repost: bool = False, read_to: int = 0
    ) -> Record[Any]:
        """Store a game's next state and, if that ends it, its results."""
        if record.game.live and not game.live:
            async with self._db.transaction() as transaction:
                saved = await self._update(transaction, record, game, now, repost, read_to)
                await results.record(transaction, record, game, now)
        else:
            saved = await self._update(self._db, record, game, now, repost, read_to)
        if record.slot:
            self._note_live(record.slot, record.channel_id, game)
        return saved

    async def mark_read(self, game_id: int, message_id: int) -> None:
        await self._db.write(
            "UPDATE games SET read_to = max(read_to, ?) WHERE id = ?", (message_id, game_id)
        )

    async def void(self, record: Record[Any]) -> None:
        """Make a finished game count for nothing."""
        async with self._db.transaction() as transaction:
            await transaction.write(
                "UPDATE games SET voided = 1, version = version + 1 WHERE id = ?", (record.id,)
            )
            await results.cancel(transaction, record)

    def _find(self, column: str, key: int | str) -> Record[Any] | None:
        row = self._db.find(f"SELECT {COLUMNS} FROM games WHERE {column} = ?", key)
        return to_record(row, self._just_written.get(row["state"])) if row else None

    def _columns(self, game: Game, now: Time) -> dict[str, object]:
        state = to_json(game)
        self._just_written[state] = game
        if len(self._just_written) > STATES_KEPT:
            del self._just_written[next(iter(self._just_written))]
        return {
            "kind": game.kind,
            "live": game.live,
            "deadline": game.deadline,
            "state": state,
            "downtime": self._meta.downtime,
            "now": now,
        }

    def _note_live(self, slot: str, channel_id: int, game: Game) -> None:
        if game.live:
            self.live[slot] = channel_id
        else:
            self.live.pop(slot, None)

    async def _update(
        self,
        writer: Writer,
        record: Record[Any],
        game: Game,
        now: Time,
        repost: bool = False,
        read_to: int = 0,
        *,
        replaced: bool = False,
    ) -> Record[Any]:
        # Naming `slot` rewrites its index, so a move that keeps its place leaves it out.
        release = replaced or (not game.live and game.deadline is None)
        # Posted afresh, a replaced game's ending would land under the new game, as if its own.
        repost = repost or (game.edition != record.game.edition and not replaced)
        rows = await writer.write(
            "UPDATE games SET state = :state, live = :live, deadline = :deadline,"
            " finished_at = coalesce(finished_at, iif(:live, NULL, :now)),"
            " updated_at = :now, downtime = :downtime, read_to = max(read_to, :read_to),"
            " version = version + 1, post_version = iif(:repost, version + 1, post_version),"
            f" {KEEP_OWED_SINCE}{', slot = NULL' if release else ''}"
            f" WHERE id = :id AND version = :version RETURNING {COLUMNS}",
            {
                **self._columns(game, now),
                "id": record.id,
                "version": record.version,
                "read_to": read_to,
                "repost": repost,
            },
        )
        if not rows:
            raise Stale
        return to_record(rows[0], game)
