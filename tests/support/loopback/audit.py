"""What must hold after any fault: each function lists what does not."""

import asyncio
import json
import time
from collections import Counter
from types import SimpleNamespace

from bot.games.deduction import Round
from cogs.deduction import board as round_board
from simcord.results import ResponseMessage

from bot.games.mastermind import Mastermind
from bot.service.pages import GAME_MARK
from cogs.mastermind import board as mastermind_board
from cogs.terminal import board as terminal_board
from tests.support.loopback.leaks import leaked_secrets
from tests.support.world import parts

ANY_PICTURE = b"pictures are compared by their alt text"


def stored_moves(club):
    """How many starts, guesses and solver clues the database holds for each member."""
    members = Counter()
    for record in club.records():
        game = record.game
        guesses = game.guesses if isinstance(game, Round) else game.attempts
        members.update([game.starter.id, *(guess.player.id for guess in guesses)])
    for member_id, runs in club.query("SELECT user_id, state FROM solves"):
        members[member_id] += len(json.loads(runs)[-1]["clues"])
    return members


def wrong_moves(club):
    """A move is stored once if the member heard that it was taken, and never if they heard not."""
    told = [(move, move.taken) for move in club.moves]  # before the database, which is ahead
    stored, allowed = stored_moves(club), {True: {1}, False: {0}, None: {0, 1}}
    return [
        f"told {taken}, stored {stored[move.member_id]} times: {move.sent}"
        for move, taken in told
        if stored[move.member_id] not in allowed[taken]
    ]


def wrong_results(club):
    """Each finished game's results are stored, and a live game has none."""
    with club.snapshot():
        rows = club.query("SELECT game_id, user_id, guesses, won, hosted FROM results")
        records = club.records("NOT live")
    stored = {row for row in rows if any(row[2:])}
    due = {
        (record.id, result.player.id, result.guesses, result.won, result.hosted)
        for record in records
        for result in record.game.results()
    }
    return [f"result not stored: {row}" for row in due - stored] + [
        f"result of no finished game: {row}" for row in stored - due
    ]


def page_of(record):
    """The board that a stored game should have."""
    game = record.game
    if isinstance(game, Round):
        return round_board.board(record, reads_messages=True)
    if isinstance(game, Mastermind):
        return mastermind_board.board(record, ANY_PICTURE if game.attempts else None)
    return terminal_board.board(record, ANY_PICTURE, None)


def shown(components):
    """The words and controls of a message, in order."""
    message = SimpleNamespace(components=components)
    keys = ("content", "description", "label", "custom_id")
    return [part[key] for part in parts(message) for key in keys if part.get(key)]


def wrong_boards(club):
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
    for record in club.records():
        if record.channel_id in club.unaudited_channels:
            continue
        if record.message_id is None or set(boards.get(record.id, ())) - {record.message_id}:
            wrong.append(f"game {record.id} knows {record.message_id}, of {boards.get(record.id)}")
            continue
        actual = shown(club.message(record.channel_id, record.message_id).components)
        if actual != (expected := shown(page_of(record).view.to_components())):
            wrong.append(f"game {record.id} shows {actual}, not {expected}")
    return wrong


async def faults(club, seconds=60):
    """Give the bot time to put its boards right, then list everything that is wrong."""
    deadline = time.perf_counter() + seconds
    while (boards := wrong_boards(club)) and time.perf_counter() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.25)
    return wrong_moves(club) + wrong_results(club) + boards + leaked_secrets(club)
