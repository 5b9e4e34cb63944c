"""First come, first served, one queue per key."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager


class Turns:
    """Queues that exist only while somebody is in them."""

    def __init__(self) -> None:
        self._locks: dict[Hashable, asyncio.Lock] = {}
        self._members: Counter[Hashable] = Counter()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._locks

    def length(self, key: Hashable) -> int:
        """How many are in a queue, counting the one whose turn it is."""
        return self._members[key]

    @asynccontextmanager
    async def take(self, key: Hashable) -> AsyncIterator[None]:
        """Join a queue, without suspending first, and wait for the turn."""
        lock = self._locks.setdefault(key, asyncio.Lock())
        self._members[key] += 1
        try:
            async with lock:
                yield
        finally:
            self._members[key] -= 1
            if not self._members[key]:
                del self._members[key], self._locks[key]
