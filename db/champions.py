"""The champion roles that the bot has given, which are the only ones that it takes."""

from db.database import Database


class ChampionStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def servers(self) -> list[int]:
        """Those with a role to give or to take."""
        rows = await self._db.report(
            "SELECT guild_id FROM config WHERE name = 'champion_role'"
            " UNION SELECT guild_id FROM champions"
        )
        return [guild_id for (guild_id,) in rows]

    async def servers_of(self, user_id: int) -> list[int]:
        rows = await self._db.report("SELECT guild_id FROM champions WHERE user_id = ?", (user_id,))
        return [guild_id for (guild_id,) in rows]

    async def holders(self, guild_id: int) -> dict[tuple[int, int], bool]:
        """By member and role: whether Discord is known to have given it."""
        rows = await self._db.report(
            "SELECT user_id, role_id, given FROM champions WHERE guild_id = ?", (guild_id,)
        )
        return {(user_id, role_id): bool(given) for user_id, role_id, given in rows}

    async def note(self, guild_id: int, user_id: int, role_id: int, *, given: bool) -> bool:
        """Say whether it was noted. It is not for a member who has just been forgotten."""
        return bool(
            await self._db.write(
                "REPLACE INTO champions SELECT guild_id, user_id, ?3, ?4 FROM members"
                " WHERE guild_id = ?1 AND user_id = ?2 RETURNING 1",
                (guild_id, user_id, role_id, given),
            )
        )

    async def drop(self, guild_id: int, user_id: int, role_id: int) -> None:
        await self._db.write(
            "DELETE FROM champions WHERE (guild_id, user_id, role_id) = (?, ?, ?)",
            (guild_id, user_id, role_id),
        )
