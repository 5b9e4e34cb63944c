"""Who won each round of a race, and who is ahead over all of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.games.players import Player
from bot.games.race.tries import Racer, RaceRound, Try

POINTS = (10, 8, 6, 5, 4, 3, 2)
"""For solving a round, by place. Every later solver gets one, and the others none."""


@dataclass(frozen=True)
class RoundPlace:
    """How one racer did in one round."""

    attempt: Try
    place: int | None
    """From 1, among those who solved it."""

    @property
    def points(self) -> int:
        if self.place is None:
            return 0
        return POINTS[self.place - 1] if self.place <= len(POINTS) else 1


@dataclass(frozen=True)
class TablePlace:
    """How one racer has done over the rounds that have closed."""

    player: Player
    place: int
    points: int
    guesses: int
    """In every round, solved or not."""


def round_places(round: RaceRound, racers: Iterable[Racer]) -> list[RoundPlace]:
    """All who guessed and are not banned, best first: by fewest guesses, then by least time."""
    counted = {racer.player.id for racer in racers if not racer.banned}
    tries = [each for each in round.tries if each.guesses and each.player.id in counted]
    solved = sorted((each for each in tries if each.solved), key=_effort)
    efforts = [_effort(each) for each in solved]
    return [
        *(RoundPlace(each, efforts.index(_effort(each)) + 1) for each in solved),
        *(RoundPlace(each, None) for each in tries if not each.solved),
    ]


def table(rounds: Iterable[RaceRound], racers: Sequence[Racer]) -> list[TablePlace]:
    """All who have guessed in a closed round, best first. Those who tie share a place.

    Equal points go to whoever solved more rounds, then to fewer guesses and less time in those.
    """
    own: dict[Player, list[RoundPlace]] = {}
    for round in rounds:
        for each in round_places(round, racers) if round.closed else ():
            own.setdefault(each.attempt.player, []).append(each)
    merits = {player: _merit(places) for player, places in own.items()}
    in_order = sorted(merits.values())
    return [
        TablePlace(
            player,
            in_order.index(merits[player]) + 1,
            sum(each.points for each in own[player]),
            sum(len(each.attempt.guesses) for each in own[player]),
        )
        for player in sorted(own, key=merits.__getitem__)
    ]


def _effort(attempt: Try) -> tuple[int, float]:
    return len(attempt.guesses), attempt.seconds


def _merit(places: list[RoundPlace]) -> tuple[int, int, int, float]:
    """What the table is sorted by. Less is better."""
    solved = [each.attempt for each in places if each.place]
    return (
        -sum(each.points for each in places),
        -len(solved),
        sum(len(each.guesses) for each in solved),
        sum(each.seconds for each in solved),
    )
