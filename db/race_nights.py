"""Where and when each server has its race night, and whether anybody comes."""

from dataclasses import dataclass

from db.database import Database, Transaction
from db.settings import SettingStore, put_once

SETTING = "race_night"


@dataclass(frozen=True)
class RaceNightPlan:
    """The `race_night` setting, and how its nights have gone."""

    channel_id: int
    when: str
    last_start: float
    """Of the last night that was opened or passed over."""
    unattended: int
    """How many lobbies have been opened since anyone finished a race in the server."""


class RaceNightStore:
    def __init__(self, database: Database, settings: SettingStore) -> None:
        self._db = database
        self._settings = settings

    async def servers(self) -> list[int]:
        rows = await self._db.report("SELECT guild_id FROM config WHERE name = ?", (SETTING,))
        return [guild_id for (guild_id,) in rows]

    async def get(self, guild_id: int) -> RaceNightPlan | None:
        rows = await self._db.report(
            "SELECT channel_id, json_extract(value, '$'), last_start, iif(EXISTS ("
            "  SELECT 1 FROM results INDEXED BY races_by_time WHERE guild_id = ?1"
            "  AND race_number NOT NULL AND finished_at >= counted_at AND guesses"
            " ), 0, unattended)"
            " FROM race_nights JOIN config USING (guild_id) WHERE guild_id = ?1 AND name = ?2",
            (guild_id, SETTING),
        )
        return RaceNightPlan(*rows[0]) if rows else None

    async def set(self, guild_id: int, channel_id: int, when: str, now: float) -> RaceNightPlan:
        """Put a server's one race night in this channel. That ends any pause."""

        def store(transaction: Transaction) -> RaceNightPlan:
            put_once(transaction, guild_id, channel_id, SETTING, when)
            [(last_start,)] = transaction.write(
                "INSERT INTO race_nights (guild_id, counted_at) VALUES (?1, ?2)"
                " ON CONFLICT DO UPDATE SET counted_at = ?2, unattended = 0 RETURNING last_start",
                (guild_id, now),
            )
            return RaceNightPlan(channel_id, when, last_start, 0)

        return await self._settings.change(guild_id, store)

    async def note_night(self, guild_id: int, start: float, unattended: int, now: float) -> None:
        """Note that a night has been opened or passed over."""
        await self._db.write(
            "UPDATE race_nights SET last_start = ?, unattended = ?, counted_at = ?"
            " WHERE guild_id = ?",
            (start, unattended, now, guild_id),
        )
