"""The settings that a server's admins have changed."""

import json
from collections.abc import Callable, Iterable
from typing import TypeVar

from db.database import Database, Row, Transaction

Setting = bool | int | str
Value = TypeVar("Value")

WHOLE_SERVER = 0
"""The channel's id of a setting that holds everywhere."""
ALL = "SELECT guild_id, channel_id, name, value FROM config"


class SettingStore:
    """Each server's settings. They are held in memory, since nearly every answer needs them."""

    def __init__(self, database: Database) -> None:
        self._db = database
        self._values: dict[int, dict[int, dict[str, Setting]]] = {}
        """By server, channel and name."""

    async def load(self) -> None:
        self._hold(await self._db.read(ALL))

    def forget(self, guild_id: int) -> None:
        """Drop what memory holds of a server. Erasure deletes its rows."""
        self._values.pop(guild_id, None)

    def at(
        self, guild_id: int, channel_id: int, parent_id: int | None
    ) -> dict[str, tuple[Setting, int]]:
        """Each setting that has been set for a channel, with where: the nearest place wins."""
        places = self._values.get(guild_id, {})
        return {
            name: (value, place)
            for place in (WHOLE_SERVER, parent_id or WHOLE_SERVER, channel_id)
            for name, value in places.get(place, {}).items()
        }

    def channels_with(self, guild_id: int, name: str) -> list[int]:
        """The channels that have their own value of a setting."""
        places = self._values.get(guild_id, {})
        return sorted(each for each in places if each != WHOLE_SERVER and name in places[each])

    async def set(self, guild_id: int, channel_id: int, name: str, value: Setting) -> None:
        await self.change(guild_id, lambda writer: _put(writer, guild_id, channel_id, name, value))

    async def reset(self, guild_id: int, channel_id: int, name: str) -> bool:
        """Remove a value, and say whether there was one."""
        sql = "DELETE FROM config WHERE (guild_id, channel_id, name) = (?, ?, ?) RETURNING 1"
        key = (guild_id, channel_id, name)
        return bool(await self.change(guild_id, lambda writer: writer.write(sql, key)))

    async def change(self, guild_id: int, work: Callable[[Transaction], Value]) -> Value:
        """Run a transaction that may change a server's settings. No other may write to `config`."""
        result, rows = await self._db.transact(
            lambda writer: (work(writer), writer.write(f"{ALL} WHERE guild_id = ?", (guild_id,)))
        )
        self.forget(guild_id)
        self._hold(rows)
        return result

    def _hold(self, rows: Iterable[Row]) -> None:
        for guild_id, channel_id, name, value in rows:
            places = self._values.setdefault(guild_id, {})
            places.setdefault(channel_id, {})[name] = json.loads(value)


def put_once(
    transaction: Transaction, guild_id: int, channel_id: int, name: str, value: Setting | None
) -> None:
    """Within `change`, store a setting that a server has in only one place. None removes it."""
    transaction.write("DELETE FROM config WHERE guild_id = ? AND name = ?", (guild_id, name))
    if value is not None:
        _put(transaction, guild_id, channel_id, name, value)


def _put(
    transaction: Transaction, guild_id: int, channel_id: int, name: str, value: Setting
) -> None:
    row = (guild_id, channel_id, name, json.dumps(value))
    transaction.write("REPLACE INTO config VALUES (?, ?, ?, ?)", row)
