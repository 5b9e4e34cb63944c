"""Each member's last refused text in each form, kept so that it can be mended."""

from db.database import Database


class DraftStore:
    """The refused texts. A form's id is its name and then, after a colon, what it is for."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def get(self, user_id: int, form_id: str) -> str | None:
        text: str | None = await self._db.value(
            "SELECT text FROM drafts WHERE user_id = ? AND form_id = ?", (user_id, form_id)
        )
        return text

    async def save(self, user_id: int, form_id: str, text: str) -> None:
        name = form_id.partition(":")[0]
        await self._db.write(
            "REPLACE INTO drafts VALUES (?,?,?,?,NULL)", (user_id, name, form_id, text)
        )

    async def drop(self, user_id: int, form_id: str) -> None:
        name = form_id.partition(":")[0]
        await self._db.write("DELETE FROM drafts WHERE user_id = ? AND name = ?", (user_id, name))
