"""The check of every request against Discord's OpenAPI description, which needs a copy of it."""

import pytest

from tests.support.loopback import openapi

pytestmark = pytest.mark.skipif(
    not openapi.DESCRIPTION.exists(),
    reason="No request is checked against Discord's OpenAPI description: set DISCORD_OPENAPI",
)


async def test_the_commands_and_a_board_are_valid(club, discord):
    assert await (await club.move(club.here, "mastermind start")).outcome()
    assert [call.method for call in discord.calls if call.body][:1] == ["PUT"]
    assert discord.invalid_requests() == []
