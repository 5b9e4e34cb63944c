"""Each member's locale, and the language of their words outside servers."""

from db.database import Database, Transaction

LOCALE_KEPT = 365 * 86_400
"""Seconds after a member was last seen."""
NOTED_EVERY = 30 * 86_400


class PreferenceStore:
    """Each member's preferences. Locales are also in memory, as each direct message needs one."""

    def __init__(self, database: Database) -> None:
        self._db = database
        self._locales: dict[int, tuple[str, float]] = {}
        """By member: the locale, and when it was stored."""

    async def load(self, now: float) -> None:
        """Drop the locales of members who have long been away, and read the rest."""

        def expire(transaction: Transaction) -> None:
            transaction.write(
                "UPDATE preferences SET locale = NULL WHERE seen_at < ?", (now - LOCALE_KEPT,)
            )
            transaction.write("DELETE FROM preferences WHERE locale IS NULL AND language IS NULL")

        await self._db.transact(expire)
        rows = await self._db.report(
            "SELECT user_id, locale, seen_at FROM preferences WHERE locale NOT NULL"
        )
        self._locales = {user_id: (locale, seen_at) for user_id, locale, seen_at in rows}

    def locale(self, user_id: int) -> str | None:
        """A member's locale as Discord names it, or None for English."""
        return self._locales.get(user_id, (None, 0))[0]

    def needs_noting(self, user_id: int, locale: str | None, now: float) -> bool:
        """Whether a member's locale has changed, or its record has grown old."""
        known, noted_at = self._locales.get(user_id, (None, now))
        return locale != known or now - noted_at > NOTED_EVERY

    async def note_locale(self, user_id: int, locale: str | None, now: float) -> None:
        self.forget(user_id)
        if locale:
            self._locales[user_id] = locale, now
        await self._db.note(
            "INSERT INTO preferences (user_id, locale, seen_at) VALUES (?1, ?2, ?3)"
            " ON CONFLICT DO UPDATE SET locale = ?2, seen_at = ?3",
            (user_id, locale, now),
        )

    def forget(self, user_id: int) -> None:
        """Drop what memory holds of a member. Erasure deletes their row."""
        self._locales.pop(user_id, None)

    async def language(self, user_id: int) -> str | None:
        """The code of the language that a member has picked for their words, if they have."""
        query = "SELECT language FROM preferences WHERE user_id = ?"
        code: str | None = await self._db.value(query, (user_id,))
        return code

    async def set_language(self, user_id: int, code: str, now: float) -> None:
        await self._db.write(
            "INSERT INTO preferences (user_id, language, seen_at) VALUES (?1, ?2, ?3)"
            " ON CONFLICT DO UPDATE SET language = ?2",
            (user_id, code, now),
        )
