"""Guesses that a member types in a direct message, for the game that they are playing there."""

from typing import Any

import discord

from bot.chat.context import NO_SERVER
from bot.chat.errors import explain
from bot.chat.pages import Page
from bot.games.base import Game, GameOver
from bot.games.codes import LONGEST_CODE
from bot.play.game_cog import game_cog
from bot.play.in_play import in_play, meant_by_guess, open_to, still_meant
from bot.play.questions import which_game
from bot.play.records import Record
from bot.play.services import Services
from bot.runtime.discord_errors import best_effort
from bot.words import NotAWord


async def take_typed_guess(services: Services, message: discord.Message) -> bool:
    """Play and answer a direct message that has the shape of a guess. Say whether it had."""
    if message.attachments or len(message.content) > LONGEST_CODE:
        return False
    locale = services.locales.of_member(message.author.id)
    try:
        pages = await _answers(services, message, locale)
    except Exception as error:
        pages = [Page(explain(error), card=False)]
    with best_effort("answer a direct message"):
        for page in pages:
            await message.channel.send(**page.as_new(locale))
    return bool(pages)


async def _answers(services: Services, message: discord.Message, locale: str) -> list[Page]:
    """The board after a guess, a question about it, or nothing if the message is no guess.

    What their game would refuse is left to the solver, if that is what the member used last.
    """
    text, games, member_id = message.content, services.games, message.author.id
    async with games.turn(message.channel.id):
        found = still_meant(await in_play(games, NO_SERVER, message.channel.id, member_id))
        own = [each for each in found if isinstance(each.game, Game)]
        if not own:
            return []
        meant = meant_by_guess(own, member_id, text)
        fits, ended = meant[0].game.as_guess(text), not meant[0].game.live
        alike = text.isalpha() if meant[0].game.takes_words else text.isdecimal()
        if not fits and (meant[1:] or not alike or await _is_solving(services, member_id)):
            return []
        offered = open_to(meant, text)
        if meant[1:] and not ended:
            return [which_game(offered, text)]
        try:
            record = await _guess(services, meant[0], message)
        except NotAWord:
            if await _is_solving(services, member_id):
                return []
            raise
    cog = game_cog(services, record.game)
    board = await cog.draw(record, pictures=True, locale=locale)
    await cog.note_seen(record)
    return [board, which_game(offered, text, too_late=True)] if ended and offered else [board]


async def _is_solving(services: Services, member_id: int) -> bool:
    """Whether the member has moved in a solver run since they last moved in a game."""
    latest = (await services.games.owned_by(member_id, NO_SERVER))[:1]
    return any(not isinstance(each.game, Game) for each in latest)


async def _guess(services: Services, record: Record[Any], message: discord.Message) -> Record[Any]:
    record = await services.games.up_to_date(record)
    cog, who = game_cog(services, record.game), record.game.starter
    try:
        return await services.games.move(
            record, lambda game, at: cog.take_guess(NO_SERVER, game, who, message.content, at)
        )
    except GameOver:
        return record
