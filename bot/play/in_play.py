"""Telling which game a member means, from what is in play and from the shape of a guess."""

from typing import Any

from bot.games.base import Game
from bot.games.contest import Contest
from bot.play.games import Games
from bot.play.records import Record

Candidates = list[Record[Any]]


async def in_play(games: Games, guild_id: int, channel_id: int, member_id: int) -> Candidates:
    """What a member could mean here: the channel's live games, and then their own.

    One of their own that has run out of time unseen still counts. They may well mean it, and a
    guess for it must not land on another game.
    """
    shared = [each for each in await games.live_in(channel_id) if each.guild_id == guild_id]
    own = await games.owned_by(member_id, guild_id)
    ended = await games.lately_ended(member_id, guild_id)
    unseen = [record for record in ended if record.game.ending_unseen]
    return [each for each in (*shared, *own, *unseen) if isinstance(each.game, Contest)]


def meant_by_guess(candidates: Candidates, member_id: int, text: str) -> Candidates:
    """The candidates that a guess could be for. Several mean that the member must be asked.

    A guess that fits none goes to the game that takes its kind of symbols, which will say what is
    wrong with it.
    """
    open_to_them = [each for each in candidates if not _is_host(each.game, member_id)]
    fitting = [each for each in open_to_them if each.game.as_guess(text)]
    has_letters = any(map(str.isalpha, text))
    alike = [each for each in open_to_them if each.game.takes_words == has_letters]
    return fitting or alike or open_to_them or candidates[:1]


def _is_host(game: Contest, member_id: int) -> bool:
    return isinstance(game, Game) and game.holds_secret(member_id)
