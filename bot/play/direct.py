"""Guesses that a member types in a direct message, for the game that they are playing there."""

from typing import Any

import discord

from bot.chat.context import NO_SERVER
from bot.chat.errors import explain
from bot.chat.pages import Page
from bot.games.base import Game, GameOver
from bot.games.codes import LONGEST_CODE
from bot.play.game_cog import game_cog
from bot.play.in_play import in_play
from bot.play.questions import which_game
from bot.play.records import Record
from bot.play.services import Services
from bot.runtime.discord_errors import best_effort


async def take_typed_guess(services: Services, message: discord.Message) -> bool:
    """Play and answer a direct message that has the shape of a guess. Say whether it had."""
    text, games = message.content, services.games
    if message.attachments or len(text) > LONGEST_CODE:
        return False
    locale = services.locales.of_member(message.author.id)
    try:
        async with games.turn(message.channel.id):
            own = await in_play(games, NO_SERVER, message.channel.id, message.author.id)
            meant = [
                each for each in own if isinstance(each.game, Game) and each.game.as_guess(text)
            ]
            if not meant:
                return False
            meant = [each for each in meant if each.game.ending_unseen][:1] or meant
            page = which_game(meant, text) if meant[1:] else None
            record = meant[0] if page else await _guess(services, meant[0], message)
        if page is None:
            cog = game_cog(services, record.game)
            page = await cog.draw(record, pictures=True, locale=locale)
            await cog.note_seen(record)
    except Exception as error:
        page = Page(explain(error), card=False)
    with best_effort("answer a direct message"):
        await message.channel.send(**page.as_new(locale))
    return True


async def _guess(services: Services, record: Record[Any], message: discord.Message) -> Record[Any]:
    record = await services.games.up_to_date(record)
    cog, who = game_cog(services, record.game), record.game.starter
    try:
        return await services.games.move(
            record, lambda game, at: cog.take_guess(NO_SERVER, game, who, message.content, at)
        )
    except GameOver:
        return record
