"""Keeping each server's stored ratings in line with its races."""

from bot.games.ratings import Strength, after_races, rating_of
from bot.runtime.locks import KeyedLocks
from bot.runtime.workers import Worker
from db.ratings import RatingProgress, RatingStore

RACES_A_JOB = 200
"""Few enough that the worker's other jobs hardly wait."""


class Ratings:
    """Brings ratings up to date. The database says what is due, so a crash loses nothing."""

    def __init__(self, store: RatingStore, worker: Worker) -> None:
        self._store = store
        self._worker = worker
        self._locks = KeyedLocks()

    async def catch_up(self, guild_id: int) -> None:
        """Rate a server's new races, or all of them again if an old one has changed."""
        async with self._locks(guild_id):
            while not (progress := await self._store.progress(guild_id)).current:
                await self._rate(guild_id, progress)

    async def _rate(self, guild_id: int, progress: RatingProgress) -> None:
        strengths: dict[int, Strength] = {}
        first, stop = 1 if progress.revised else progress.last_race + 1, progress.newest_race + 1
        for start in range(first, stop, RACES_A_JOB):
            races = await self._store.races(guild_id, range(start, min(start + RACES_A_JOB, stop)))
            members = set[int]().union(*races)
            if not progress.revised:
                strengths |= await self._store.strengths(guild_id, members - strengths.keys())
            if races:
                known = {member: strengths[member] for member in members & strengths.keys()}
                strengths |= await self._worker.run(after_races, known, races)
            if (await self._store.progress(guild_id)).revision != progress.revision:
                return
        rated = {member: (each, rating_of(each)) for member, each in strengths.items()}
        await self._store.save(guild_id, progress, rated)
