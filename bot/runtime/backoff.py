"""How long to wait before trying again at work that failed."""

import logging

from bot.runtime.discord_errors import (
    DISCORD_TROUBLE,
    ErrorCode,
    describe,
    is_malformed,
    is_rejection,
    retry_after,
)
from bot.runtime.workers import WorkerTrouble
from db.database import StorageError

log = logging.getLogger(__name__)

LONGEST_WAIT = 3600
EXPECTED = (*DISCORD_TROUBLE, StorageError, WorkerTrouble)
"""Failures that are no fault in the bot, and so are logged without a traceback."""


def back_off(what: str, error: Exception, failures: int, *, first: float, refused: float) -> float:
    """Log a failure, and give the seconds to wait: twice as many after each one in a row.

    The first wait is `first`, or `refused` if Discord said no, since it bans an address for too
    many refused requests. No wait is shorter than the one that Discord asked for.
    """
    if is_rejection(error) and getattr(error, "code", None) != ErrorCode.POST_NOT_READY:
        first = refused
    wait: float = max(min(first * 2 ** min(failures - 1, 20), LONGEST_WAIT), retry_after(error))
    if isinstance(error, EXPECTED) and not is_malformed(error):
        log.warning("%s (%s); next try in %d s", what, describe(error), wait)
    else:
        log.error(what, exc_info=error)
    return wait
