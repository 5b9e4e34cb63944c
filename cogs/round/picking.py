"""The secret of a round that the bot hosts."""

from random import SystemRandom

from discord import Interaction

from bot.chat.context import parent_of, server_and_channel
from bot.config.options import Config
from bot.text import Refusal
from bot.words import Rarity, Vocabulary, describe_lengths
from bot.words.themes import draw_secret
from db.themes import ThemeStore

USUAL_LENGTH = 5


async def pick_secret(
    themes: ThemeStore,
    interaction: Interaction,
    words: Vocabulary,
    config: Config,
    *,
    length: int,
    difficulty: Rarity,
    solo: bool,
) -> str:
    """From the channel's theme, if it has one. A length of 0 is the usual, or any of a theme's."""
    lengths = config.lengths
    if length and length not in lengths:
        raise Refusal(f"Words here have {describe_lengths(lengths)} letters. Pick again.")
    if not config.theme:
        usual = min(lengths, key=lambda each: abs(each - USUAL_LENGTH))
        return words.pick(length or usual, SystemRandom(), difficulty)
    if difficulty != "normal":
        raise Refusal(
            f"Words here come from the theme {config.theme}, so leave out the difficulty."
        )
    guild_id, channel_id = server_and_channel(interaction)
    deck = guild_id, config.theme, parent_of(interaction.channel) or channel_id, solo
    word, put_back = draw_secret(
        await themes.words(guild_id, config.theme),
        words,
        range(length, length + 1) if length else lengths,
        await themes.drawn(deck),
        SystemRandom(),
    )
    await themes.draw(deck, word, put_back)
    return word
