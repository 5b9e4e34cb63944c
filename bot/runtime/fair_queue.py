"""A queue for one worker, in which nobody's jobs can crowd out anybody else's."""

import asyncio
import time
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from cachetools import TTLCache

from bot.runtime.pacing import Priority, priority

REMEMBERED_FOR = 60
"""Seconds without a job, after which somebody's use of the worker is forgotten."""


@dataclass(frozen=True)
class Requester:
    """The server and the member for whom work is done. Either is 0 when there is none."""

    guild_id: int = 0
    member_id: int = 0

    @property
    def group(self) -> Hashable:
        """What gets an equal share: a server, or a member who is in none."""
        return self.guild_id or self


_NOBODY = Requester()
_requester = ContextVar("requester", default=_NOBODY)


def present_requester() -> Requester:
    """Whom the present task is working for."""
    return _requester.get()


def work_for(guild_id: int | None, member_id: int = 0) -> None:
    """Count the jobs of the present task, and of the tasks that it starts, as this member's."""
    _requester.set(Requester(guild_id or 0, member_id))


@dataclass(frozen=True, eq=False)
class _Ticket:
    requester: Requester
    background: bool
    called: asyncio.Event


def _new_ticket() -> _Ticket:
    in_background = priority.get() is Priority.BACKGROUND
    return _Ticket(present_requester(), in_background, asyncio.Event())


class FairQueue:
    """Gives turns to whoever has lately had the least of the worker.

    Servers are compared first, and then a server's members. Background jobs go after all others.
    """

    def __init__(self, at_once: int = 1) -> None:
        self._at_once = at_once
        self._tickets: list[_Ticket] = []
        self._used: TTLCache[Hashable, float] = TTLCache(10_000, REMEMBERED_FOR)

    def has_room(self, limit: int) -> bool:
        """Whether the caller may queue. A full queue still takes those with less than a share."""
        if len(self._tickets) < limit:
            return True
        new = _new_ticket()
        queued = [each.requester for each in self._tickets if each.background == new.background]
        if len(queued) < limit:
            return True
        share = limit / len({each.group for each in (*queued, new.requester)})
        in_group = [each for each in queued if each.group == new.requester.group]
        if len(in_group) < share:
            return True
        return in_group.count(new.requester) + 1 <= share / len({*in_group, new.requester})

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Wait for the caller's turn, and hold it for the block."""
        ticket = _new_ticket()
        self._tickets.append(ticket)
        try:
            self._call_next()
            await ticket.called.wait()
            began = time.perf_counter()
            try:
                yield
            finally:
                for account in {ticket.requester.group, ticket.requester}:
                    self._used[account] = self._used.get(account, 0) + time.perf_counter() - began
        finally:
            self._tickets.remove(ticket)
            self._call_next()

    def _call_next(self) -> None:
        waiting = [each for each in self._tickets if not each.called.is_set()]
        if waiting and len(self._tickets) - len(waiting) < self._at_once:
            (min(waiting, key=self._place) if waiting[1:] else waiting[0]).called.set()

    def _place(self, ticket: _Ticket) -> tuple[bool, float, float]:
        requester = ticket.requester
        return ticket.background, self._used.get(requester.group, 0), self._used.get(requester, 0)
