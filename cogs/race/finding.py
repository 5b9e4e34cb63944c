"""Checking that the race which a button names is one that its presser may see."""

from typing import Any

from discord import Interaction

from bot.chat.context import server_and_channel
from bot.games.race import Match
from bot.play.board_cog import GONE
from bot.play.records import Record
from bot.text import Refusal


def in_this_server(interaction: Interaction, record: Record[Any] | None) -> Record[Match]:
    """A race in any channel here, since a racer may have brought their board to another."""
    here = record is not None and record.guild_id == server_and_channel(interaction)[0]
    if not (record and here and isinstance(record.game, Match)):
        raise Refusal(GONE)
    return record
