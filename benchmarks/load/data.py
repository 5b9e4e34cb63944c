"""Databases for the load and command benchmarks: a long history, and games in play."""

import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from functools import cache
from random import Random

from bot.config.options import Config
from bot.engine import Puzzle
from bot.games.mastermind import Mastermind, random_code
from bot.games.players import Player
from bot.games.round import Round, moves
from bot.games.terminal import Terminal, deal
from bot.games.times import DAY
from bot.play.records import channel_key, json_of
from bot.words import ENGLISH, Tier, Vocabulary
from db.files import prepare
from db.seasons import SEASON

SERVERS = [(300_000_000_000 + n) << 22 for n in range(2500)]
BIG_SERVER = SERVERS[0]
"""It holds a tenth of all finished games."""
BIG_SERVER_MEMBERS, SERVER_MEMBERS = 5000, 40
REGULAR = 10**17
"""The member who has played in a fifth of the big server's games. Other ids count up from here."""
HOST = Player(REGULAR - 1, "Host")
HISTORY_SPAN = 365 * DAY

INSERT_GAME = (
    "INSERT INTO games (id, guild_id, channel_id, kind, place, live, deadline, updated_at,"
    " downtime, drawn, posted, message_id, state, finished_at)"
    " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, 0, 1, 1, ?9, ?10, iif(?6, NULL, ?8))"
)


def to_json(game):
    return json_of(type(game)).dump_json(game).decode()


def member(number):
    return Player(REGULAR + number, f"Member {number}")


def a_round(rng, guesses, *, in_thread=False, length=5):
    """A hosted round with the default settings, this many scored guesses, and none waiting."""
    now, settings = time.time(), Config().for_round(in_thread=in_thread)
    secret, *wrong = rng.sample(ENGLISH.words(length, Tier.FAMILIAR), guesses + 1)
    round = Round(settings=settings, secret=secret, starter=HOST, active_at=now, bot_hosts=False)
    for number, word in enumerate(wrong):
        round = moves.guess(round, member(number), word, now, Vocabulary.of("en"))
        round = round.updated(now) if round.slots_full else round
    return round.updated(now)


@cache
def dealt(difficulty, seed):
    return deal(difficulty, Random(seed))


def a_terminal(rng, guesses, difficulty):
    now, (screen, secret) = time.time(), dealt(difficulty, rng.randrange(8))
    game = Terminal(
        starter=HOST, secret=secret, screen=screen, difficulty=difficulty, active_at=now
    )
    for word in rng.sample([word for word in screen.words if word != secret], guesses):
        game = game.guess(HOST, word, now)
    return game


def a_mastermind(rng, guesses, length=4, colours=6):
    now, puzzle = time.time(), Puzzle.of_colours(length, colours, True)
    game = Mastermind.begin(puzzle, random_code(puzzle, rng), HOST, now)
    while len(game.attempts) < guesses:
        if (code := random_code(puzzle, rng)) != game.secret:
            game = game.spend(HOST, code, now)
    return game


def history(folder, games):
    """The database in `folder` with this many finished games. It is made if it is not there."""
    path = folder / f"history-{games}.sqlite3"
    if not path.exists():
        prepare(partial := path.with_suffix(".partial"))
        with closing(sqlite3.connect(partial)) as db, db:
            db.execute("PRAGMA cache_size = -1000000")
            write_history(db, games)
        partial.rename(path)
    return path


def write_history(db, games, one_in=10, span=HISTORY_SPAN, until=None):
    """Their states are copies of a few, and their results all differ. `one_in` is BIG_SERVER's."""
    rng, now = Random(games), until or time.time()
    ended = [a_round(rng, 9), a_round(rng, 12), a_terminal(rng, 3, 3), a_mastermind(rng, 5)]
    ended = [replace(game, par=5) if game.kind == "mastermind" else game for game in ended]
    states = [(game.kind, to_json(game.stop(now))) for game in ended]
    for game_id in range(1, games + 1):
        server = BIG_SERVER if game_id % one_in == 0 else rng.choice(SERVERS[1:])
        kind, state = rng.choice(states)
        at = now - span * (1 - game_id / games)
        db.execute(INSERT_GAME, (game_id, server, server, kind, None, 0, None, at, None, state))
        rows = results(rng, server, kind)
        db.executemany(
            "INSERT INTO results (guild_id, user_id, kind, game_id, finished_at, guesses, won,"
            " hosted, ranked, lost, day, finished_day) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9,"
            " ?6 AND NOT ?7, iif(?3 = 'daily', CAST(?5 / 86400 AS INTEGER), NULL),"
            " CAST(?5 / 86400 AS INTEGER))",
            [(server, REGULAR + number, kind, game_id, at, *rest) for number, kind, *rest in rows],
        )
    db.execute(
        "INSERT INTO members SELECT DISTINCT user_id, guild_id, 'Member ' || (user_id - ?)"
        " FROM results",
        (REGULAR,),
    )
    db.execute(
        "UPDATE results SET (worth, points) = (SELECT n, n FROM"
        " (SELECT CASE WHEN won THEN 3 WHEN hosted THEN 2 ELSE 1 END AS n)) WHERE ranked"
    )
    db.execute(
        f"INSERT INTO standings SELECT guild_id, {SEASON}, user_id, kind, sum(points)"
        " FROM results WHERE ranked GROUP BY 1, 2, 3, 4"
    )


def results(rng, server, kind):
    """Rows of (member, kind, guesses, won, hosted, ranked). Half of all terminals are dailies."""
    first = ((server - BIG_SERVER) >> 22) * BIG_SERVER_MEMBERS + 1  # no member is in two servers
    size = BIG_SERVER_MEMBERS - 1 if server == BIG_SERVER else SERVER_MEMBERS
    players = rng.sample(range(first, first + size), 4)
    if server == BIG_SERVER and rng.random() < 0.2:
        players[rng.randrange(4 if kind == "deduction" else 1)] = 0
    winner, loser, other, host = players
    if kind == "deduction":
        losers = [(each, kind, 3, 0, 0, 1) for each in (loser, other)]
        return [(winner, kind, 4, 1, 0, 1), *losers, (host, kind, 0, 0, 1, 1)]
    if kind == "terminal" and rng.random() < 0.5:
        return [(winner, "daily", 3, 1, 0, 1)]
    return [(winner, kind, 2, 1, 0, 0), (loser, kind, 2, 0, 0, 0)]


def add_games(path, games):
    """Store (server, channel, board's message, game) rows, as if each board were up to date."""
    with closing(sqlite3.connect(path)) as db, db:
        for server, channel, message, game in games:
            columns = (game.kind, channel_key(game.kind, channel), game.live, game.deadline)
            row = (None, server, channel, *columns, time.time(), message, to_json(game))
            db.execute(INSERT_GAME, row)
