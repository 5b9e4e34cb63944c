"""The secret of a round that the bot hosts."""

from collections.abc import Collection
from dataclasses import replace
from random import SystemRandom

from bot.games.modes import Mode
from bot.play.game_cog import Deal
from bot.text import Refusal, Text
from bot.words import Rarity, Vocabulary
from bot.words.themes import draw_secret
from db.themes import ThemeStore

USUAL_LENGTH = 5


def show_lengths(lengths: range) -> str:
    """A range of lengths, as in `3–7`."""
    return f"{lengths[0]}–{lengths[-1]}" if len(lengths) > 1 else str(lengths[0])


async def pick_secret(
    themes: ThemeStore,
    deal: Deal,
    words: Vocabulary,
    length: int = 0,
    difficulty: Rarity = "normal",
    used: Collection[str] = (),
) -> str:
    """A word that is not among the `used`, from the channel's theme if it has one.

    A length of 0 is the usual, or any of a theme's.
    """
    config, lengths = deal.config, deal.config.lengths
    if length and length not in lengths:
        allowed = show_lengths(lengths)
        raise Refusal(Text("A word's length here must be {lengths}. Pick again.", lengths=allowed))
    words = replace(words, blocked=words.blocked.union(used))
    if not config.theme:
        usual = min(lengths, key=lambda each: abs(each - USUAL_LENGTH))
        return words.pick(length or usual, SystemRandom(), difficulty)
    if difficulty != "normal":
        raise Refusal(
            Text(
                "Words here come from the theme {name}, so leave out the difficulty.",
                name=config.theme,
            )
        )
    deck = deal.guild_id, config.theme, deal.parent_id or deal.channel_id, deal.mode is Mode.SOLO
    word, put_back = draw_secret(
        await themes.words(deal.guild_id, config.theme),
        words,
        range(length, length + 1) if length else lengths,
        await themes.drawn(deck),
        SystemRandom(),
    )
    await themes.draw(deck, word, put_back)
    return word
