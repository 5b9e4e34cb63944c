from random import Random

import pytest

from tests.support.loopback import audit
from tests.support.loopback.club import Club
from tests.support.loopback.process import BotProcess
from tests.support.loopback.transport import TOKEN
from tests.support.loopback.world import LoopbackDiscord


@pytest.fixture
async def discord():
    """The loopback Discord. A malformed request, or a global 429, fails the test."""
    async with LoopbackDiscord() as discord:
        yield discord
    assert discord.invalid_requests() == []
    assert discord.limits.refused["global"] == 0


@pytest.fixture
async def bot(discord, tmp_path):
    """The bot's process, not yet started. The token in its log fails the test."""
    async with BotProcess(discord, tmp_path) as bot:
        yield bot
    assert TOKEN not in bot.log


@pytest.fixture
async def club(bot):
    """A running bot and its members. At the end, no move may be lost and no board wrong."""
    club = Club(bot, Random(0))
    club.here, club.there = map(club.guild.create_text_channel, ("here", "there"))
    await bot.start(CODEBREAKER_LOG_LEVEL="DEBUG")
    await club.configure(club.here, typed_guesses="everywhere", guesses_per_update="10")
    yield club
    faults = await audit.faults(club, seconds=30)
    assert not faults, "\n".join(faults)
    assert "Traceback" not in bot.log
