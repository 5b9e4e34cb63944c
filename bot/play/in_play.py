"""Telling which game a member means, from what is in play and from the shape of a guess."""

from typing import Any

from bot.games.base import Game
from bot.games.contest import Contest
from bot.games.modes import Mode
from bot.play.games import Games
from bot.play.records import Record
from bot.runtime.clock import now

Candidates = list[Record[Any]]
TIME_TO_TYPE = 30
"""Seconds after a game has ended for which a guess may still be meant for it."""


async def in_play(games: Games, guild_id: int, channel_id: int, member_id: int) -> Candidates:
    """What a member could mean here: the channel's live games, and then their own.

    One of their own that has run out of time unseen still counts. They may well mean it, and a
    guess for it must not land on another game.
    """
    found = await games.at_hand(guild_id, channel_id, member_id)
    contests = [each for each in found if isinstance(each.game, Contest)]
    return [each for each in contests if not _was_left_behind(each.game, contests, member_id)]


def _was_left_behind(game: Contest, in_hand: Candidates, member_id: int) -> bool:
    """Whether it is a race's round that ended unseen, and that its racer can no longer mean.

    That is once they have opened a later round or, with the race over or elsewhere, after a while.
    """
    if game.live or not (isinstance(game, Game) and (heat := game.heat)):
        return False
    for each in in_hand:
        if each.id == heat.match_id:
            return any(round.try_of(member_id) for round in each.game.rounds[heat.number :])
    playing = (each.game.heat for each in in_hand if each.owner_id and each.game.live)
    went_on = any(other and other.match_id == heat.match_id for other in playing)
    return went_on or now() > heat.ends_at + TIME_TO_TYPE


def in_mode(candidates: Candidates, which: str | None) -> Candidates:
    """The candidates of the mode that a member named, if they named one."""

    def modes(game: Contest) -> tuple[Mode, ...]:
        return (game.mode,) if isinstance(game, Game) else (Mode.RACE, Mode.CHANNEL)

    return [each for each in candidates if which is None or which in modes(each.game)]


def without_races_played(candidates: Candidates) -> Candidates:
    """The candidates, less each race for which the member's own board is among them."""
    played = {each.game.heat.match_id for each in candidates if getattr(each.game, "heat", None)}
    return [each for each in candidates if each.id not in played]


def meant_by_guess(candidates: Candidates, member_id: int, text: str) -> Candidates:
    """The candidates that a guess could be for. Several mean that the member must be asked.

    A guess that fits none goes to the game that takes its kind of symbols, which will say what is
    wrong with it. Those that have ended unseen come first.
    """
    open_to_them = [each for each in candidates if not _is_host(each.game, member_id)]
    fitting = [each for each in open_to_them if each.game.as_guess(text)]
    has_letters = any(map(str.isalpha, text))
    alike = [each for each in open_to_them if each.game.takes_words == has_letters]
    meant = fitting or alike or open_to_them or candidates[:1]
    return sorted(meant, key=lambda each: each.game.live)


def still_meant(candidates: Candidates) -> Candidates:
    """The candidates, less dailies that were given up. Those wait only to show their answer."""
    return [each for each in candidates if not _was_given_up(each.game)]


def open_to(candidates: Candidates, text: str) -> Candidates:
    """The candidates that could still take this guess."""
    return [each for each in candidates if each.game.live and each.game.as_guess(text)]


def _was_given_up(game: Contest) -> bool:
    return isinstance(game, Game) and game.daily is not None and game.daily.given_up


def _is_host(game: Contest, member_id: int) -> bool:
    return isinstance(game, Game) and game.holds_secret(member_id)
