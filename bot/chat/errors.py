"""The one path by which a failure is logged and the member answered."""

import logging

import discord

from bot.chat.markdown import Escaped
from bot.chat.presence import OutOfReach
from bot.chat.replies import reply
from bot.runtime.discord_errors import DISCORD_TROUBLE, describe, is_malformed
from bot.runtime.workers import WorkerTrouble
from bot.text import Phrase, Refusal, Text
from db.database import StorageError

log = logging.getLogger(__name__)

LONGEST_REFUSAL = 900
"""Characters. Escaping can double them, and a message holds 2,000."""


def explain(error: Exception) -> Phrase:
    """Log an error as it deserves, and word it for the member."""
    if isinstance(error, OutOfReach):
        return error.text
    if isinstance(error, Refusal | WorkerTrouble):
        return Escaped(error.args[0], LONGEST_REFUSAL)
    if isinstance(error, StorageError):
        log.error("The database failed: %s", error)
        return Text("That was not taken: the bot could not save it. Try again shortly.")
    if isinstance(error, DISCORD_TROUBLE) and not is_malformed(error):
        log.warning("A request to Discord failed: %s", describe(error))
        return Text("That was not taken: Discord did not answer the bot. Try again shortly.")
    if isinstance(error, discord.app_commands.TransformerError):
        return Text("One of those options could not be read. Pick it from the list, and try again.")
    log.error("An interaction failed", exc_info=error)
    return Text("Something went wrong on the bot's side. Look at the board, then try again.")


async def answer_failure(interaction: discord.Interaction, error: Exception) -> None:
    await reply(interaction).tell(explain(error))
