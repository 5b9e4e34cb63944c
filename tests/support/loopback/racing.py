"""Members of a club who race and duel, one match at a time in each channel."""

from bot.games.mastermind import random_code
from bot.play.races import dealt_game
from tests.support.world import labels

RACERS, ROUNDS = 3, 2
GAMES = ({}, {"rule": "jotto"}, {"game": "mastermind", "length": 6}, {"game": "terminal"})
LUCK = 0.35
LOOKS_AROUND = 0.15
"""The share of steps in which a racer asks for a page, and makes no move."""


async def step_race(club, channel):
    """Take a channel's race or duel one step on, or open another. Joining is a move too."""
    record = next(iter(club.matches("channel_id = ? AND live", channel.id)), None)
    if record is None:
        options = club.rng.choice(GAMES) | {"rounds": ROUNDS}
        if club.rng.random() < 0.4:
            options["opponent"] = club.newcomer()
        return await club.move(channel, "race", **options)
    if record.needs_post:
        return None
    match = record.game
    if match.started:
        return await play(club, channel, record)
    if match.opponent:
        return await club.press(record, "Accept", club.members[match.opponent.id])
    if len(match.racers) < RACERS:
        return await club.press(record, "Join")
    await board(club, record, club.members[match.starter.id], "Start")
    return None


async def play(club, channel, record):
    match, rng = record.game, club.rng
    racer = rng.choice(match.awaited(match.rounds[match.closed]) or match.racers)
    member = club.members[racer.player.id]
    if rng.random() < LOOKS_AROUND:
        await look_around(club, channel, record, club.members[rng.choice(match.racers).player.id])
        return None
    game = dealt_game(match, match.round_for(member.id) or 1)
    if rng.random() < LUCK:
        guess = game.secret
    elif game.takes_words:
        guess = rng.choice(game.choices) if game.choices else club.word()
    else:
        guess = random_code(game.puzzle, rng)
    return await club.move(channel, "guess", member, word=game.show_guess(guess), which="race")


async def look_around(club, channel, record, member):
    """Ask for one's own board, the public one, the rules or the results."""
    shown = labels(club.message(record.channel_id, record.message_id))
    if label := club.rng.choice([None, *shown] if "Rematch" not in shown else [None]):
        await board(club, record, member, label)
    else:
        await club.command(channel, "board", member)


async def board(club, record, member, label):
    """Press a button of the public board that the ledger does not follow."""
    await club.answered(
        await member.click(club.message(record.channel_id, record.message_id), label=label)
    )
