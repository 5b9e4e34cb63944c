"""The process that a bot lives in: its log, and its answer to SIGINT and SIGTERM."""

import asyncio
import gc
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

log = logging.getLogger(__name__)

OUR_PACKAGES = ("bot", "cogs", "db")
GRACE_SECONDS = 4.5
GC_THRESHOLDS = (2000, 5, 100)
"""The young generations are collected while that is still quick, and the old one seldom."""
TURN_SECONDS = 0.0001
"""The longest that the database's threads wait for the interpreter, several times a statement."""


def configure_logging(level: str) -> None:
    """Log to standard error. Libraries never log at DEBUG, where they would show games' secrets."""
    logging.basicConfig(
        format="%(asctime)s %(levelname)s %(name)s: %(message)s",
        level=max(logging.getLevelNamesMapping()[level], logging.INFO),
    )
    for package in OUR_PACKAGES:
        logging.getLogger(package).setLevel(level)
    # Its one line, that it is logging in, would come before any reason for not starting.
    logging.getLogger("discord.client").setLevel(logging.WARNING)


def quick_loop() -> asyncio.AbstractEventLoop:
    """An event loop for many small jobs, with the interpreter tuned to match."""
    gc.set_threshold(*GC_THRESHOLDS)
    sys.setswitchinterval(TURN_SECONDS)
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def run_until_signalled(
    main: Coroutine[Any, Any, None],
    make_loop: Callable[[], asyncio.AbstractEventLoop] | None = None,
) -> None:
    """Run `main`. The first SIGINT or SIGTERM cancels it, and it has a few seconds to tidy up."""
    with asyncio.Runner(loop_factory=make_loop) as runner, suppress(asyncio.CancelledError):
        loop = runner.get_loop()
        task = loop.create_task(main)
        deadline = threading.Timer(GRACE_SECONDS, give_up)
        deadline.daemon = True

        def stop() -> None:
            if not deadline.is_alive():
                log.info("Stopping")
                deadline.start()
                task.cancel()

        def on_signal(*_: object) -> None:
            if not loop.is_closed():
                loop.call_soon_threadsafe(stop)

        signal.signal(signal.SIGINT, on_signal)
        signal.signal(signal.SIGTERM, on_signal)
        loop.run_until_complete(task)


def give_up() -> None:
    """Exit at once. No acknowledged move is lost: each was stored before anyone was told of it."""
    log.error("Could not stop cleanly in %s s; exiting now", GRACE_SECONDS)
    os._exit(1)
