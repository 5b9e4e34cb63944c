"""Telling apart the ways in which a request to Discord can fail."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

log = logging.getLogger(__name__)

DISCORD_TROUBLE = (discord.HTTPException, aiohttp.ClientError, OSError)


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
    return isinstance(error, discord.HTTPException) and error.code == 50035


def describe(error: Exception) -> str:
    """One line, with no address in it: an interaction's address holds its token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def is_rejection(error: Exception) -> bool:
    """Whether Discord has definitely not done what it was asked, and would not if asked again."""
    return isinstance(error, discord.HTTPException) and error.status < 429
