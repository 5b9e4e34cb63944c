"""The small files beside the database, by which one process learns about another."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock

from bot.settings import CannotStart, TryLater

LOCK_PATIENCE = 0.5
"""Seconds. `codebreaker health` holds the lock for a moment, to learn that nobody else does."""
BEAT_SECONDS = 10
STALE_SECONDS = 3 * BEAT_SECONDS


class Instance:
    """The one bot that may run on a database."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self._lock = Path(f"{database}.lock")
        self._pulse = Path(f"{database}.health")
        self._not_before = Path(f"{database}.wait")
        self._backup_failure = Path(f"{database}.backup-failed")

    @contextmanager
    def claimed(self, advice: str = "") -> Iterator[None]:
        """Hold the lock. The system releases it however the process ends."""
        lock, folder = filelock.FileLock(self._lock, LOCK_PATIENCE), self._database.parent
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock.acquire()
        except filelock.Timeout:
            running = f"Another Codebreaker is already running on {self._database}."
            raise CannotStart(f"{running} {advice}".strip()) from None
        except OSError as error:
            raise CannotStart(
                f"Cannot keep the database in {folder}: {error.strerror}. "
                "Set CODEBREAKER_DATABASE to a file in a folder that you can write to."
            ) from None
        try:
            self.note_health(healthy=False)
            yield
        finally:
            lock.release()

    def note_health(self, *, healthy: bool) -> None:
        if healthy:
            self._pulse.touch()
        else:
            self._pulse.unlink(missing_ok=True)

    def note_backup(self, failure: str | None) -> None:
        """Leave word of a failed backup for `doctor`, which may run outside the bot's sandbox."""
        if failure:
            self._backup_failure.write_text(failure, encoding="utf-8")
        else:
            self._backup_failure.unlink(missing_ok=True)

    def backup_failure(self) -> str | None:
        """Why the bot's last backup failed, if it did."""
        file = self._backup_failure
        return file.read_text(encoding="utf-8") if file.exists() else None

    def why_unhealthy(self) -> str | None:
        """Why the bot is not healthy, if it is not."""
        if not self._running():
            return f"No bot is running on {self._database}."
        try:
            silence = time.time() - self._pulse.stat().st_mtime
        except FileNotFoundError:
            return "The bot is running, but is not connected to Discord."
        if silence > STALE_SECONDS:
            return f"The bot is running, but its timers have not fired for {silence:.0f} s."
        return None

    @contextmanager
    def heeding_waits(self) -> Iterator[None]:
        """Keep a wait that Discord has asked for, so that restarts do not ask it again."""
        if self._not_before.exists():
            if (left := self._not_before.stat().st_mtime - time.time()) > 0:
                raise TryLater(self._not_before.read_text(encoding="utf-8"), left)
            self._not_before.unlink()
        try:
            yield
        except TryLater as refusal:
            if refusal.seconds:
                self._not_before.write_text(refusal.reason, encoding="utf-8")
                os.utime(self._not_before, (time.time() + refusal.seconds,) * 2)
            raise

    def _running(self) -> bool:
        if not self._lock.exists():
            return False
        try:
            with filelock.FileLock(self._lock, blocking=False):
                return False
        except filelock.Timeout:
            return True
