"""Playing terminals through the real bot, with a look at the database for the password."""

from bot.games.players import Player
from bot.games.terminal import Terminal, deal
from bot.games.terminal.brackets import openers
from bot.play.records import json_of
from bot.play.states import STATES


def stored(world, number=-1):
    """A terminal's state, by the order in which they were started."""
    kind, state = world.sql(
        "SELECT kind, state FROM games WHERE kind NOT LIKE 'solve%' ORDER BY id"
    )[number]
    return json_of(STATES[kind]).validate_json(state)


def duds(game):
    return [word for word in game.playable if word != game.secret]


def trick_rows(game):
    return [row for row, text in enumerate(game.rows) if openers(text)]


def decoy(game):
    return next(
        row for row in game.screen.menu if row not in trick_rows(game) and "." not in game.rows[row]
    )


async def start(world, member=None, channel=None, difficulty=3, **options):
    member, channel = member or world.alice, channel or world.channel
    return await member.slash(channel, "hack start", difficulty=difficulty, **options)


def longest_game(difficulty, rng):
    """Each state of a game that misses while it can, and saves its tricks for the last attempt."""
    player = Player(1, "")
    screen, password = deal(difficulty, rng)
    game = Terminal(
        starter=player, secret=password, screen=screen, difficulty=difficulty, active_at=0
    )
    states = [game]
    while game.live:
        duds = [word for word in game.playable if word != password]
        rows = [row for row, text in enumerate(game.rows) if openers(text)]
        if game.attempts_left == 1 and rows and duds:
            game = game.pick(player, rows[0], rng, 0)
        else:
            game = game.guess(player, [*duds, password][0], 0)
        states.append(game)
    return states
