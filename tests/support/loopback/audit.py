"""What must hold after any fault: each function lists what does not."""

import asyncio
import json
import re
import time
from collections import Counter, defaultdict

from simcord.results import ResponseMessage

from bot.chat.pages import GAME_MARK
from bot.games.round import Round
from tests.support.loopback.leaks import leaked_secrets
from tests.support.loopback.stored import board_of, shown
from tests.support.world import parts

OWED_DOWNTIME = (
    "SELECT 1 FROM games, meta WHERE id = ? AND name = 'downtime' AND place NOT NULL"
    " AND downtime != value"
)


def moves_in(records):
    """How many starts and guesses each member has in these games. A race starts its own."""
    return Counter(player.id for record in records for player in movers(record.game))


def movers(game):
    """A round's `guessers` leave out those who were waiting behind the guess that won."""
    guessers = [each.player for each in game.guesses] if isinstance(game, Round) else game.guessers
    return guessers if game.heat else (game.starter, *guessers)


def stored_moves(club):
    """Those, the races joined, and the solver's clues."""
    members = moves_in(club.records())
    members.update(racer.player.id for each in club.matches() for racer in each.game.racers)
    for member_id, state in club.query(
        "SELECT owner_id, state FROM games WHERE kind LIKE 'solve%'"
    ):
        members[member_id] += len(json.loads(state)["runs"][-1]["clues"])
    return members


def wrong_moves(club):
    """A move is stored once if the member heard that it was taken, and never if they heard not."""
    told, last = defaultdict(list), {move.member_id: move.sent for move in club.moves}
    for move in club.moves:  # before reading the database, which is ahead
        told[move.member_id].append(move.taken)
    stored = stored_moves(club)
    return [
        f"told {answers}, stored {stored[member_id]} times: {last[member_id]}"
        for member_id, answers in told.items()
        if not answers.count(True) <= stored[member_id] <= len(answers) - answers.count(False)
    ]


def wrong_results(club):
    """Each finished game's results are stored, and a live game has none."""
    with club.snapshot():
        rows = club.query("SELECT game_id, user_id, guesses, won, hosted FROM results")
        games = [each for each in club.records("NOT live") if not each.game.heat]
        records = games + club.matches("NOT live")
    stored = {row for row in rows if any(row[2:])}
    due = {
        (record.id, result.player.id, result.guesses, result.won, result.hosted)
        for record in records
        for result in record.game.results()
    }
    return [f"result not stored: {row}" for row in due - stored] + [
        f"result of no finished game: {row}" for row in stored - due
    ]


def races_out_of_step(stored):
    """Each race knows every guess in its private games, and none of those outlives its round."""
    with stored.snapshot():
        matches = {record.id: record.game for record in stored.matches()}
        records = [each for each in stored.records("owner_id > 0") if each.game.heat]
    wrong = []
    for record in records:
        game, match = record.game, matches[record.game.heat.match_id]
        round = match.rounds[game.heat.number - 1]
        known = round.try_of(record.owner_id)
        guesses = tuple(map(game.show_guess, game.tried))
        if not known or (known.guesses, known.solved) != (guesses, game.winner is not None):
            wrong.append(f"game {record.id} has {guesses}, and its race has {known}")
        if game.heat.over != (round.closed or not match.live):
            wrong.append(f"game {record.id} and its race differ on whether its round is over")
    return wrong


async def wrong_boards(club):
    """Each game has exactly one message with its controls, and that shows its stored state."""
    boards = {}
    for channel in club.env.backend.messages.values():
        for stored in channel.values():
            message = ResponseMessage(club.env, stored)
            ids = ":".join(part.get("custom_id", "") for part in parts(message)).split(":")
            for mark in {each for each in ids if each.startswith(GAME_MARK)}:
                if not message.ephemeral:
                    boards.setdefault(int(mark[1:]), []).append(message.id)
    wrong = []
    for record in club.records("owner_id IS NULL") + club.matches():
        if record.channel_id in club.unaudited_channels:
            continue
        if record.message_id is None or set(boards.get(record.id, ())) - {record.message_id}:
            wrong.append(f"game {record.id} knows {record.message_id}, of {boards.get(record.id)}")
            continue
        actual = shown(club.message(record.channel_id, record.message_id).components)
        expected = shown(await board_of(record, club))
        if club.query(OWED_DOWNTIME, record.id):  # Its times depend on when it was drawn.
            actual, expected = (re.sub(r"<t:\d+", "<t:", str(each)) for each in (actual, expected))
        if actual != expected:
            wrong.append(f"game {record.id} shows {actual}, not {expected}")
    return wrong


async def faults(club, seconds=60):
    """Give the bot time to put its boards right, then list everything that is wrong."""
    deadline = time.perf_counter() + seconds
    while behind := await wrong_boards(club) + races_out_of_step(club):
        if time.perf_counter() > deadline:
            break
        await asyncio.sleep(0.25)
    leaks = leaked_secrets(club) + club.race_watch.leaks
    return wrong_moves(club) + wrong_results(club) + behind + leaks
