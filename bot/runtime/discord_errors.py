"""Telling apart the ways in which a request to Discord can fail."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import IntEnum

import aiohttp
import discord

log = logging.getLogger(__name__)

DISCORD_TROUBLE = (discord.HTTPException, aiohttp.ClientError, OSError)
USUAL_BAN_SECONDS = 600
"""For a 429 that does not say how long to wait."""


class ErrorCode(IntEnum):
    """Those of Discord's error codes that the bot acts on."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    TOO_MANY_ROLES = 30005
    TOO_MANY_EDITS = 30046
    POST_NOT_READY = 40058
    """A new forum post takes no messages until its author's own has been uploaded."""
    INVALID_BODY = 50035
    ARCHIVED = 50083
    TWO_FACTOR_REQUIRED = 60003


class AddressBanned(aiohttp.ClientError):
    """A request was not sent, because Discord has told this address to wait."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"Discord is refusing this address for another {seconds:.0f} s")
        self.seconds = seconds


@contextmanager
def best_effort(what: str) -> Iterator[None]:
    """Go on if Discord fails a request. One that it calls malformed is our fault, and is raised."""
    try:
        yield
    except DISCORD_TROUBLE as error:
        if is_malformed(error):
            raise
        log.warning("Could not %s: %s", what, describe(error))


def is_malformed(error: Exception) -> bool:
    """Whether Discord says that a request's body was invalid, which is a fault in the bot."""
    return isinstance(error, discord.HTTPException) and error.code == ErrorCode.INVALID_BODY


def retry_after(error: Exception) -> float:
    """The seconds that Discord has asked the bot to wait, or 0."""
    if isinstance(error, AddressBanned):
        return error.seconds
    if isinstance(error, discord.RateLimited):
        return error.retry_after
    if isinstance(error, discord.HTTPException):
        return seconds_asked(error.status, getattr(error.response, "headers", {}))
    return 0


def seconds_asked(status: int, headers: Mapping[str, str]) -> float:
    """The wait in a response's Retry-After header, which Discord gives in seconds."""
    try:
        return float(headers["Retry-After"])
    except (KeyError, ValueError):
        return USUAL_BAN_SECONDS if status == 429 else 0


def describe(error: Exception) -> str:
    """An error in one line for the log, without its address, which may hold a token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def is_rejection(error: Exception) -> bool:
    """Whether Discord has definitely not done what it was asked, and would not if asked again."""
    return isinstance(error, discord.HTTPException) and error.status < 429
