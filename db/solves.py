"""Each member's last solver run of each kind, and any text of theirs that was refused."""

import json

from bot.advisor import RUNS, AnyRun, History
from bot.games.base import Time
from db.database import Database
from db.records import from_json, to_json

SAVE = "INSERT OR REPLACE INTO solves VALUES (?, ?, ?, ?)"
LOAD = "SELECT state FROM solves WHERE user_id = ? AND kind = ?"


class SolveStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def history(self, user_id: int, kind: str) -> History | None:
        state = await self._db.value(LOAD, (user_id, kind))
        shape: type[tuple[AnyRun, ...]] = tuple[RUNS[kind], ...]  # type: ignore[valid-type]
        return History(from_json(shape, state)) if state else None

    async def kinds(self, user_id: int) -> list[str]:
        """The kinds of which a member has a run, the latest first."""
        rows = await self._db.read(
            "SELECT kind FROM solves WHERE user_id = ? ORDER BY updated_at DESC, rowid DESC",
            (user_id,),
        )
        return [kind for (kind,) in rows if kind in RUNS]

    async def save(self, user_id: int, history: History, now: Time) -> None:
        """Store a run. The draft of its kind has served its purpose."""
        kind, state = history.run.kind, f"[{','.join(map(to_json, history.runs))}]"
        async with self._db.transaction() as transaction:
            await transaction.write(SAVE, (user_id, kind, state, now))
            await transaction.write(
                "DELETE FROM solves WHERE user_id = ? AND kind = ?", (user_id, _draft(kind))
            )

    async def draft(self, user_id: int, kind: str) -> str | None:
        state = await self._db.value(LOAD, (user_id, _draft(kind)))
        return str(json.loads(state)) if state else None

    async def save_draft(self, user_id: int, kind: str, text: str, now: Time) -> None:
        await self._db.write(SAVE, (user_id, _draft(kind), json.dumps(text), now))


def _draft(kind: str) -> str:
    return f"{kind} draft"
