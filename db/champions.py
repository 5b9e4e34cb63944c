"""The champion roles that the bot has made, and whom it has given them."""

from dataclasses import astuple, dataclass

from db.database import Database, Transaction


@dataclass(frozen=True)
class MadeRole:
    """A row of `champion_roles`. The migration explains the columns."""

    role_id: int = 0
    model_id: int = 0
    season: str = ""
    unsure_since: float | None = None


class ChampionStore:
    """Each server's champion role and its holders."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def servers(self) -> list[int]:
        """The servers with a role to give or to take."""
        rows = await self._db.report(
            "SELECT guild_id FROM config WHERE name = 'champion_role'"
            " UNION SELECT guild_id FROM champions"
            " UNION SELECT guild_id FROM champion_roles WHERE role_id OR unsure_since NOT NULL"
        )
        return [guild_id for (guild_id,) in rows]

    async def servers_of(self, user_id: int) -> list[int]:
        rows = await self._db.report("SELECT guild_id FROM champions WHERE user_id = ?", (user_id,))
        return [guild_id for (guild_id,) in rows]

    async def holders(self, guild_id: int) -> dict[tuple[int, int], bool]:
        """The holders, by member and role, and whether Discord is known to have given each."""
        rows = await self._db.report(
            "SELECT user_id, role_id, given FROM champions WHERE guild_id = ?", (guild_id,)
        )
        return {(user_id, role_id): bool(given) for user_id, role_id, given in rows}

    async def note(self, guild_id: int, user_id: int, role_id: int, *, given: bool) -> bool:
        """Note a holder, unless they have just been forgotten. Say whether they were noted."""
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

    async def made_role(self, guild_id: int) -> MadeRole:
        rows = await self._db.report(
            "SELECT role_id, model_id, season, unsure_since FROM champion_roles WHERE guild_id = ?",
            (guild_id,),
        )
        return MadeRole(*rows[0]) if rows else MadeRole()

    async def note_role(self, guild_id: int, role: MadeRole) -> None:
        await self._db.write(
            "REPLACE INTO champion_roles VALUES (?,?,?,?,?)", (guild_id, *astuple(role))
        )

    async def note_sure(self, guild_id: int) -> None:
        """Note that the server has no role of the bot's but the recorded one."""
        await self._db.write(
            "UPDATE champion_roles SET unsure_since = NULL WHERE guild_id = ?", (guild_id,)
        )

    async def drop_role(self, guild_id: int, role_id: int) -> None:
        """Delete the record of a role that is gone, and of its holders."""

        def drop(transaction: Transaction) -> None:
            for start in ("DELETE FROM champions", "UPDATE champion_roles SET role_id = 0"):
                transaction.write(
                    f"{start} WHERE guild_id = ? AND role_id = ?", (guild_id, role_id)
                )

        await self._db.transact(drop)
