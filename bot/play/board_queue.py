"""Boards waiting to be drawn. They wait as ids, so one drawing shows every move made meanwhile."""

from collections import deque
from collections.abc import Awaitable, Callable

from bot.runtime.pacing import Priority, priority
from bot.runtime.tasks import Tasks


class BoardQueue:
    """A queue in which channels take turns, so that a busy one holds up no other."""

    def __init__(
        self, draw: Callable[[int], Awaitable[None]], tasks: Tasks, level: Priority, at_once: int
    ) -> None:
        self._draw = draw
        self._tasks = tasks
        self._level = level
        self._idle = at_once
        self._waiting: dict[int, list[int]] = {}
        """The games of each channel that is in line, or is having its turn."""
        self._line: deque[int] = deque()

    def add(self, game_id: int, channel_id: int) -> None:
        if channel_id not in self._waiting:
            self._waiting[channel_id] = [game_id]
            self._line.append(channel_id)
            if self._idle:
                self._idle -= 1
                self._tasks.spawn(self._work())
        elif game_id not in self._waiting[channel_id]:
            self._waiting[channel_id].append(game_id)

    async def _work(self) -> None:
        priority.set(self._level)
        while self._line:
            channel_id = self._line.popleft()
            await self._draw(self._waiting[channel_id].pop(0))
            if self._waiting[channel_id]:
                self._line.append(channel_id)
            else:
                del self._waiting[channel_id]
        self._idle += 1
