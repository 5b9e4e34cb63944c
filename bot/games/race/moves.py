"""What members can do in a race. Each move returns the next state, or raises a refusal."""

from dataclasses import replace

from bot.games.base import Game
from bot.games.modes import Heat, Mode
from bot.games.players import Player
from bot.games.race.state import Match
from bot.games.race.tries import Racer
from bot.games.times import MINUTE, Time
from bot.text import Refusal, Text

MOST_RACERS = 50
MOST_ROUNDS, USUAL_ROUNDS = 10, 3
LOBBY_TIME = 2 * MINUTE
TIME_FOR_A_GUESS, SHORTEST_ROUND = 30, 2 * MINUTE


def time_limit(game: Game) -> int:
    """The seconds for a round of this game, by how many guesses it allows."""
    return max(SHORTEST_ROUND, TIME_FOR_A_GUESS * game.allowance)


def require_live(match: Match) -> None:
    if not match.live:
        raise Refusal(Text("That race is over. Press Rematch to play again."))


def may_race(match: Match, member_id: int) -> bool:
    """Whether a member is one of a duel's two, or it is a race, which is open to all."""
    return not match.opponent or member_id in (match.starter.id, match.opponent.id)


def require_may_race(match: Match, player: Player) -> None:
    require_live(match)
    if not may_race(match, player.id):
        raise Refusal(Text("That duel is between two others. Start your own with /race."))


def join(match: Match, player: Player) -> Match:
    """Join, in the lobby or late. For a member who has joined, nothing changes."""
    require_may_race(match, player)
    if match.racer(player.id):
        return match
    if len(match.racers) >= MOST_RACERS:
        raise Refusal(Text("This race is full. The most who can play is {most}.", most=MOST_RACERS))
    return match.with_racer(Racer(player))


def start(match: Match, player: Player, now: Time) -> Match:
    """Start without waiting for the lobby's time, as its starter or once they are gone."""
    require_live(match)
    if match.started:
        return match
    if match.scheduled:
        raise Refusal(Text("A race night starts on time, so that nobody misses it."))
    if player.id != match.starter.id and match.racer(match.starter.id):
        raise Refusal(
            Text(
                "Only {name}, who opened this race, can start it early. It also starts by itself.",
                name=match.starter.name,
            )
        )
    return join(match, player).begun(now)


def accept(match: Match, player: Player, now: Time) -> Match:
    """Accept a duel, as the member who was challenged."""
    require_may_race(match, player)
    if match.started:
        return match
    if match.opponent is None or player.id != match.opponent.id:
        raise Refusal(Text("Only the member whom you challenged can accept."))
    return join(match, player).begun(now)


def leave(match: Match, player: Player, now: Time) -> Match:
    """Leave a race, or decline or withdraw a duel. A lobby that its last member leaves is off."""
    require_may_race(match, player)
    if not (match.is_duel or match.racer(player.id)):
        raise Refusal(Text("You are not in this race, so there is nothing to leave."))
    after = match.left_by(player.id, now)
    return after.stop(now) if after.live and not (after.racers or after.scheduled) else after


def game_for(
    match: Match, match_id: int, dealt: Game, number: int, player: Player, now: Time
) -> Game:
    """A racer's own copy of a round's game, with their clock started."""
    ends_at = min(match.due_at, now + match.time_limit) if match.is_duel else match.due_at
    heat = Heat(match_id, number, len(match.rounds), now, ends_at)
    kept_words = dealt.could_take(match.kept_words)
    return replace(
        dealt, mode=Mode.RACE, heat=heat, starter=player, active_at=now, kept_words=kept_words
    )
