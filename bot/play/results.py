"""What a finished game adds to the statistics and the standings, and telling its players so."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from bot.chat.context import NO_SERVER
from bot.chat.markdown import name
from bot.config.calendar import Calendar
from bot.games import points
from bot.games.base import Game
from bot.games.contest import Contest
from bot.games.modes import Mode
from bot.games.players import Player, players_in
from bot.games.race import Match
from bot.games.results import Result
from bot.games.state import State
from bot.play.records import Record
from bot.text import Listed, Phrase, Text, joined, layout, lines, plural, small
from db.results import Earning, Forfeit, Values
from db.seasons import MOST_A_DAY
from db.stores import Stores

MOST_NAMED = 6
"""Of the members who earned the same in one game."""
WHY_FORFEIT = {
    Forfeit.SAME_WORD: Text("No points: that word has already been played here today."),
    Forfeit.SAME_PAIR: Text("No points: this host and winner have already had a round today."),
    Forfeit.RESTORED: Text("No points: the bot lost some of this day's results."),
}
CAPPED = plural(
    "Rounds and races earn at most {count} point a day.",
    "Rounds and races earn at most {count} points a day.",
    MOST_A_DAY,
)


def result_rows(state: State, calendar: Calendar | None = None) -> list[Values]:
    """A row for everyone whom a finished game or race names, so that they can be found in it."""
    if state.live or not isinstance(state, Contest):
        return []
    part_of_a_race = isinstance(state, Game) and state.mode is Mode.RACE
    played = {} if part_of_a_race else {each.player.id: each for each in state.results()}
    counted = {} if state.voided else played
    everyone = {player.id: Result(player) for player in players_in(state).values()}
    worths = _worths(state, played) if state.ranked else {}
    shared, rated = _facts(state, calendar), isinstance(state, Match) and state.rated
    # On each player's row, so that the word stays played when its host is forgotten.
    secret = _hosted_secret(state, played)
    return [
        {
            **vars(result),
            **vars(result.player),
            **shared,
            "ranked": id_ in worths and id_ in counted,
            "worth": worths.get(id_),
            "rated": rated and result.place is not None,
            "secret": secret if id_ in worths else None,
        }
        for id_, result in (everyone | counted).items()
        if not result.player.forgotten
    ]


def _facts(state: Contest, calendar: Calendar | None) -> Values:
    """What all the rows of one game have in common."""
    game = state if isinstance(state, Game) else None
    day = game.daily.day if game and game.daily else None
    restored = day and calendar and calendar.was_restored_since(day)
    return {
        "day": day,
        "variant": state.variant,
        "hinted": bool(game and game.hints),
        "is_race": isinstance(state, Match),
        "forfeit": Forfeit.RESTORED if restored else None,
    }


def _hosted_secret(state: Contest, results: Mapping[int, Result]) -> str | None:
    hosted = any(each.hosted for each in results.values())
    return str(state.secret) if hosted and isinstance(state, Game) else None


def _worths(state: Contest, results: Mapping[int, Result]) -> dict[int, int]:
    if isinstance(state, Match):
        places = {id_: each.place for id_, each in results.items() if each.place}
        return {id_: points.for_place(place, len(places)) for id_, place in places.items()}
    if isinstance(state, Game) and state.daily:
        scale = points.scale_of(state)
        return {id_: points.for_daily(each, scale) for id_, each in results.items()}
    return {id_: points.for_round(each) for id_, each in results.items()}


async def points_by_member(stores: Stores, record: Record[Any]) -> dict[int, int]:
    """The points that each player of a finished game or race got, after the daily cap."""
    return {id_: each.points for id_, each in (await _earnings(stores, record)).items()}


async def earned(stores: Stores, record: Record[Any]) -> Phrase:
    """What a finished board says of the points that it earned. It is blank if it does not rank."""
    earnings = await _earnings(stores, record)
    if forfeit := next((each.forfeit for each in earnings.values() if each.forfeit), None):
        return small(WHY_FORFEIT[forfeit])
    if not earnings:
        return lines()
    if record.owner_id is not None:
        total = sum(each.points for each in earnings.values())
        return plural("⭐ You earned {count} point.", "⭐ You earned {count} points.", total)
    players = players_in(record.game)
    best_first = sorted(earnings, key=lambda id_: -earnings[id_].points)
    shares = (
        layout("{} **+{}**", _names([players[id_] for id_ in equals]), amount)
        for amount, equals in groupby(best_first, lambda id_: earnings[id_].points)
    )
    capped = any(each.capped for each in earnings.values())
    return lines(
        Text("⭐ Points: {shares}", shares=joined(" · ", shares)), small(CAPPED if capped else None)
    )


def _names(players: Sequence[Player]) -> Phrase:
    if len(players) > MOST_NAMED:
        return plural("{count} player", "{count} players", len(players))
    return Listed(map(name, players))


async def _earnings(stores: Stores, record: Record[Any]) -> dict[int, Earning]:
    state = record.game
    if state.live or state.voided or not state.ranked or record.guild_id == NO_SERVER:
        return {}
    members = [each.player.id for each in state.results()]
    return await stores.results.earnings(record.id, members)
