"""Each member's last refused text in each form, kept so that it can be mended."""

from db.database import Database


class DraftStore:
    """The refused texts. A form's id is its name and then, after a colon, what it is for."""

    def __init__(self, database: Database) -> None:
        self._db = database
        self._owners: set[int] = set()
        """The members who may have one. The forms of all others need no query."""

    async def load(self) -> None:
        self._owners.update(row[0] for row in await self._db.read("SELECT user_id FROM drafts"))

    def forget(self, user_id: int) -> None:
        """Drop what memory holds of a member. Erasure deletes their rows."""
        self._owners.discard(user_id)

    async def get(self, user_id: int, form_id: str) -> str | None:
        if user_id not in self._owners:
            return None
        text: str | None = await self._db.value(
            "SELECT text FROM drafts WHERE user_id = ? AND form_id = ?", (user_id, form_id)
        )
        return text

    async def save(self, user_id: int, form_id: str, text: str) -> None:
        self._owners.add(user_id)
        name = form_id.partition(":")[0]
        await self._db.write(
            "REPLACE INTO drafts VALUES (?,?,?,?,NULL)", (user_id, name, form_id, text)
        )

    async def drop(self, user_id: int, form_id: str) -> None:
        if user_id in self._owners:
            key = (user_id, form_id.partition(":")[0])
            await self._db.write("DELETE FROM drafts WHERE user_id = ? AND name = ?", key)
