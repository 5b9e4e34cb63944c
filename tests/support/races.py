"""Racing through the real bot, with a look at the database for each round's secret."""

from bot.games.race import Match
from bot.play.races import dealt_game
from bot.play.records import json_of

WORDS = "CRANE MOIST BLUFF DWARF GHOST JUMPY VIXEN PLAZA QUICK".split()  # noqa: SIM905


def stored_match(world):
    """The newest race."""
    [(state,)] = world.sql("SELECT state FROM games WHERE kind = 'race' ORDER BY id DESC LIMIT 1")
    return json_of(Match).validate_json(state)


def secret(world, number):
    return stored_match(world).rounds[number - 1].secret


def wrong_guesses(world, number):
    """Legal guesses that are the secret of none of the race's rounds."""
    match = stored_match(world)
    game = dealt_game(match, number)
    codes = [f"{peg} {peg} {peg + 1} {peg + 1}" for peg in range(1, 6)]
    guesses = game.choices or (WORDS if game.takes_words else codes)
    return [each for each in guesses if each not in {round.secret for round in match.rounds}]


async def begin(world, *members, **options):
    """Open a race as the first member, have the others join, and start it."""
    await members[0].slash(world.channel, "race", **options)
    for member in members[1:]:
        await member.click(world.board(), label="Join")
    await members[0].click(world.board(), label="Start")


async def solve(world, member, number, guesses=1, *, win=True):
    """Make so many guesses by command, the last of them right, and give the last answer."""
    words = wrong_guesses(world, number)[:guesses]
    for word in [*words[:-1], secret(world, number)] if win else words:
        result = await member.slash(world.channel, "guess", word=word)
    return result
