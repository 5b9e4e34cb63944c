"""A race's rules, under random play."""

from dataclasses import replace
from random import Random

import pytest

from bot.engine import Puzzle
from bot.games.mastermind import Mastermind
from bot.games.players import Player
from bot.games.race import Finish, Match, Racer, RaceRound, moves, round_places
from bot.text import Refusal

PLAYERS = [Player(number, f"p{number}") for number in range(1, 7)]
DEALT = Mastermind.begin(Puzzle.of_colours(4, 6), (0, 1, 2, 3), PLAYERS[0], 0)
SECRET, MISSES = "1234", [f"{a}{a}{b}{b}" for a in range(1, 5) for b in range(1, 5)]


def race(rounds, *, duel):
    match = Match(
        starter=PLAYERS[0],
        active_at=0,
        game_kind=Mastermind.kind,
        rounds=(RaceRound("", SECRET),) * rounds,
        time_limit=100,
        due_at=120,
        racers=(Racer(PLAYERS[0]), Racer(PLAYERS[1])),
        opponent=PLAYERS[1] if duel else None,
    )
    return match.begun(0)


@pytest.mark.parametrize("duel", [False, True])
@pytest.mark.parametrize("seed", range(30))
def test_no_round_closes_on_a_racer_who_is_playing_it_and_every_race_ends(seed, duel):
    rng, now, games = Random(seed), 0.0, {}
    match = race(rng.randint(1, 4), duel=duel)
    while match.live:
        now += rng.choice([1, 1, 1, 5, 60, 3000 if duel else 1])
        for key, game in games.items():
            games[key] = game.tick(now)
            match = match.with_game(hash(key), games[key], now)
        match, who = match.tick(now), rng.choice(PLAYERS)
        try:
            match = moves.join(match, who)
            if (number := match.round_for(who.id)) is None:
                continue
            game = games.get((who.id, number)) or moves.game_for(match, 1, DEALT, number, who, now)
            word = SECRET if rng.random() < 0.3 else MISSES[len(game.tried)]
            games[who.id, number] = game.guess(who, word, now)
        except Refusal:
            continue
        match = match.with_game(hash((who.id, number)), games[who.id, number], now)
        assert not any(game.live and number <= match.closed for (_, number), game in games.items())

    assert match.finish in (Finish.PLAYED, Finish.ABANDONED)
    assert {result.player for result in match.results()} == {g.starter for g in games.values()}
    for round in match.rounds:
        solvers = [each.attempt for each in round_places(round, match.racers) if each.place]
        efforts = [(len(each.guesses), each.seconds) for each in solvers]
        assert efforts == sorted(efforts)


def test_those_who_tie_share_a_place_and_a_banned_racer_has_none():
    match = moves.join(race(1, duel=False), PLAYERS[2])
    for number, (who, seconds) in enumerate(zip(PLAYERS, (9, 9, 5), strict=False)):
        game = moves.game_for(match, 1, DEALT, 1, who, 0).guess(who, SECRET, seconds)
        before, match = match, match.with_game(number, game, 10)
    assert [(each.place, each.points) for each in match.standings] == [(1, 10), (2, 8), (2, 8)]
    banned = replace(before.with_ban(PLAYERS[2].id, True, 10), settled=True)
    assert [(result.place, result.won) for result in banned.results()] == [(1, True), (1, True)]
