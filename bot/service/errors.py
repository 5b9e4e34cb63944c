"""The one path by which a failure is logged and the member answered."""

import logging

import discord

from bot.refusal import Refusal
from bot.service.presence import OutOfReach
from bot.service.replies import DISCORD_TROUBLE, describe, is_malformed, reply
from bot.service.text import plain, shorten
from bot.service.workers import WorkerTrouble
from db.database import StorageError

log = logging.getLogger(__name__)

LONGEST_REFUSAL = 900
"""Characters. Escaping can double them, and a message holds 2,000."""


def explain(error: Exception) -> str:
    """Log an error as it deserves, and word it for the member."""
    if isinstance(error, OutOfReach):
        return str(error)
    if isinstance(error, Refusal | WorkerTrouble):
        return plain(shorten(str(error), LONGEST_REFUSAL))
    if isinstance(error, StorageError):
        log.error("The database failed: %s", error)
        return "That was not taken: the bot could not save it. Try again shortly."
    if isinstance(error, DISCORD_TROUBLE) and not is_malformed(error):
        log.warning("A request to Discord failed: %s", describe(error))
        return "That was not taken: Discord did not answer the bot. Try again shortly."
    if isinstance(error, discord.app_commands.TransformerError):
        return "One of those options could not be read. Pick it from the list, and try again."
    log.error("An interaction failed", exc_info=error)
    return "Something went wrong on the bot's side. Look at the board, then try again."


async def answer_failure(interaction: discord.Interaction, error: Exception) -> None:
    await reply(interaction).tell(explain(error))
