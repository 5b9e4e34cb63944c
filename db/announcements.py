"""Where and when each server has its daily announcement, and how far it has got."""

from dataclasses import dataclass

from db.database import Database, Transaction
from db.settings import SettingStore, put_once

PROGRESS = "played_day, done_day, tried_day, tried_channel_id, tried_at, podium_owed"


@dataclass(frozen=True)
class Announcing:
    """The `announce` setting and a row of `announcements`. The migrations explain the columns."""

    channel_id: int
    minutes: int
    played_day: int
    done_day: int | None
    tried_day: int | None
    tried_channel_id: int
    tried_at: float
    podium_owed: bool


class AnnouncementStore:
    def __init__(self, database: Database, settings: SettingStore) -> None:
        self._db = database
        self._settings = settings

    async def servers(self) -> list[int]:
        rows = await self._db.report("SELECT guild_id FROM config WHERE name = 'announce'")
        return [guild_id for (guild_id,) in rows]

    async def get(self, guild_id: int) -> Announcing | None:
        rows = await self._db.report(
            f"SELECT channel_id, CAST(value AS INTEGER), {PROGRESS}"
            " FROM announcements JOIN config USING (guild_id)"
            " WHERE guild_id = ? AND name = 'announce'",
            (guild_id,),
        )
        return Announcing(*rows[0]) if rows else None

    async def set(self, guild_id: int, channel_id: int, minutes: int, today: int) -> Announcing:
        """Put a server's one announcement in this channel. That ends any pause."""

        def store(transaction: Transaction) -> Announcing:
            put_once(transaction, guild_id, channel_id, "announce", minutes)
            [row] = transaction.write(
                "INSERT INTO announcements (guild_id, played_day) VALUES (?1, ?2)"
                f" ON CONFLICT DO UPDATE SET played_day = ?2 RETURNING {PROGRESS}",
                (guild_id, today),
            )
            return Announcing(channel_id, minutes, *row)

        return await self._settings.change(guild_id, store)

    async def note_played(self, guild_id: int, day: int) -> None:
        await self._db.write(
            "UPDATE announcements SET played_day = ?2 WHERE guild_id = ?1 AND played_day < ?2",
            (guild_id, day),
        )

    async def note_trying(
        self, guild_id: int, day: int, channel_id: int, now: float, *, has_podium: bool
    ) -> bool:
        """Note a try at posting, and say if it is the only one in doubt. An earlier one stays."""
        return bool(
            await self._db.write(
                "UPDATE announcements SET tried_day = ?1, tried_channel_id = ?2, tried_at = ?3,"
                " podium_day = iif(?5, ?1, NULL)"
                " WHERE guild_id = ?4 AND tried_day IS NOT ?1 RETURNING 1",
                (day, channel_id, now, guild_id, has_podium),
            )
        )

    async def note_not_posted(self, guild_id: int) -> None:
        await self._db.write(
            "UPDATE announcements SET tried_day = NULL WHERE guild_id = ?", (guild_id,)
        )

    async def note_done(self, guild_id: int, day: int, *, podium_due: bool) -> None:
        """Note that a day has been announced. A podium that was due and not in it stays owed.

        If a power cut loses this, the try is in doubt, and the message is looked for.
        """
        await self._db.note(
            "UPDATE announcements SET done_day = ?1, podium_owed = ?2 AND podium_day IS NOT ?1"
            " WHERE guild_id = ?3",
            (day, podium_due, guild_id),
        )
