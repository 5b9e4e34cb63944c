"""Taking in a puzzle that a member brings to /solve or /review: its file, and if it is fair."""

import asyncio
from collections.abc import Iterable
from functools import partial
from typing import Any

from discord import Attachment, Interaction, app_commands

from bot.advisor import AnyRun
from bot.advisor.own_games import is_about
from bot.advisor.pictures import PictureReading, from_picture, is_picture
from bot.advisor.readers.text import read_text
from bot.advisor.starting import Started
from bot.chat.context import NO_SERVER
from bot.chat.forms import suggest
from bot.games.base import Game
from bot.play.records import Record
from bot.play.services import Services
from bot.text import Refusal, Text
from bot.vision import TileReading, check_size, read_picture
from bot.words import LANGUAGES

DOWNLOADS = 4
"""How many files may be in memory at once."""
OWN_GAME = Text(
    "That looks like your own daily or race, which is still in play. Finish it, then ask again."
)


def require_not_own_game(owned: Iterable[Record[Any]], run: AnyRun) -> None:
    """Refuse a run that holds a game without help, of those that its member has in any server."""
    for record in owned:
        game = record.game
        if isinstance(game, Game) and not game.mode.allows_help and is_about(run, game):
            raise Refusal(OWN_GAME)


async def suggest_languages(_: Interaction, current: str) -> list[app_commands.Choice[str]]:
    """Autocomplete for a `language` option."""
    return suggest(sorted(each.name for each in LANGUAGES.values()), current)


class AttachmentReader:
    """Downloads and reads members' files, a few at a time. No file is kept."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._downloads = asyncio.Semaphore(DOWNLOADS)

    async def read(
        self, file: Attachment, language: str | None, prefer: str
    ) -> PictureReading | str:
        """What a picture shows, or the text of a text file.

        `language` is the code that the member gave, if any. `prefer` is that of their place.
        """
        check_size(file.size)
        async with self._downloads:
            data = await file.read()
            if not is_picture(data):
                return read_text(data)
            pictures = self._services.workers.pictures
            reading = await pictures.run(read_picture, data, language, prefer)
        if isinstance(reading, TileReading):
            await self._services.words(NO_SERVER, reading.language)
        return reading

    async def run_of(
        self,
        reading: PictureReading,
        caption: str,
        blank: AnyRun | None = None,
        earlier: AnyRun | None = None,
    ) -> Started:
        """What `from_picture` gives. Reading a caption is work for a worker."""
        job = partial(from_picture, reading, caption, blank=blank, earlier=earlier)
        return await self._services.workers.words.run(job) if caption else job()
