"""Runs that start from a picture or a message."""

import random
from types import SimpleNamespace

import discord
import pytest

from bot.vision import Doubt, TerminalReading
from tests.support import terminals
from tests.support.pictures import file_of, make_terminal, screenshot
from tests.support.solving import direct, field
from tests.support.world import refusal, text

WORDS = ("LANTERN", "CAPTAIN", "MONSTER", "PATTERN", "BLANKET", "MORNING", "KITCHEN")
PNG = ("screen.png", b"\x89PNG")


def picture(guesses):
    terminal = make_terminal(random.Random(1), words=list(WORDS), guesses=guesses)
    return terminal, ("screen.png", file_of(screenshot(terminal), "PNG"))


async def test_a_picture_starts_a_run_and_a_later_one_carries_it_on(world, alice):
    await alice.start("terminal", picture=picture(0)[1])
    assert f"Words read: {', '.join(WORDS)}\n" in alice.text
    assert "4 attempts left: 100%" in alice.text
    terminal, later = picture(2)
    form = await alice.open("Edit words")
    values = {"text": field(form)["value"], "picture": [later]}
    alice.turn_to(await world.alice.submit_modal(form, values))
    for number, (word, likeness) in enumerate(terminal.clues, 1):
        assert f"{number}. `{word}` {likeness}/7" in alice.text
    assert "2 attempts left" in alice.text
    assert "⚠️" not in alice.text
    assert b"PNG" not in b"".join(file.read_bytes() for file in world.path.parent.iterdir())
    await alice.press("Undo")
    assert "For guess 1" in alice.text


async def test_the_form_takes_an_upload_with_typed_clues(world, alice, readings):
    readings.append(TerminalReading(WORDS))
    form = await world.alice.slash(world.channel, "solve terminal")
    values = {"text": "help please\nmonster 1", "picture": [PNG]}
    alice.turn_to(await world.alice.submit_modal(form, values))
    assert "1. `MONSTER` 1/7" in alice.text
    assert "Not used: “HELP PLEASE”" in alice.text


async def test_one_tap_takes_another_reading(world, alice, readings):
    doubts = (Doubt("HONSTER", ("MONSTER", "NONSTER")), Doubt("XQZZXQZ", ()))
    words = ("HONSTER", "XQZZXQZ", "LANTERN", "CAPTAIN")
    readings.append(TerminalReading(words, doubts, clues=(("HONSTER", 1),), attempts_left=3))
    await alice.start("terminal", picture=PNG)
    assert "Words read: HONSTER?, XQZZXQZ?, LANTERN, CAPTAIN" in alice.text
    assert "100%" not in alice.text
    await world.restart()
    await alice.press("HONSTER is MONSTER")
    await alice.press("XQZZXQZ is not there")
    assert "1. `MONSTER` 1/7" in alice.text
    assert "?" not in alice.text


async def test_half_a_screen_promises_nothing_until_the_rest_comes(alice, readings):
    readings += [
        TerminalReading(WORDS[:4], cut_off=True),
        TerminalReading(WORDS[1:], duds_removed=1),
    ]
    await alice.start("terminal", picture=PNG)
    assert "cut off" in alice.text
    await alice.start("resume")
    assert "no win is certain" in alice.text
    assert "100%" not in alice.text
    await alice.start("terminal", picture=PNG)
    assert "removed as duds: LANTERN" in alice.text
    assert "6 words fit" in alice.text
    assert "100%" in alice.text


async def test_a_picture_of_another_terminal_can_be_undone(alice, readings):
    readings.append(TerminalReading(("MIND", "MEND", "BOLT")))
    await alice.start("terminal", words=" ".join(WORDS))
    await alice.start("terminal", picture=PNG)
    assert "Undo brings that back" in alice.text
    await alice.press("Undo")
    assert "7 words, 7 letters each" in alice.text


async def test_the_most_doubts_fit_beside_a_conflict(alice, readings):
    words = tuple(f"{letter * 14}Z" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXY")
    doubts = tuple(Doubt(word, (word[:-1] + "A", word[:-1] + "B")) for word in words)
    readings.append(
        TerminalReading(words, doubts, tuple((word, 3) for word in words[:1]), cut_off=True)
    )
    await alice.start("terminal", picture=PNG)
    assert "No word fits" in alice.text


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (PNG, "picture"),
        (("a.bin", b"\xfe\x00\x01"), "neither a picture"),
        (("big.png", b"\x89PNG" + bytes(25 * 2**20)), "25 MB"),
    ],
    ids=range(3),
)
async def test_a_bad_file_is_refused_and_loses_nothing(world, alice, file, cause):
    await alice.start("terminal", words=" ".join(WORDS))
    assert cause in refusal(await world.alice.slash(world.channel, "solve terminal", picture=file))
    await alice.start("resume")
    assert "7 words fit" in alice.text


async def test_a_direct_message_starts_a_run_that_stays_in_one_message(world, alice):
    solver = await direct(world, files=[picture(1)[1]])
    assert "For guess 2" in solver.text
    await solver.choosing("likeness", "7/7")
    history = world.alice.user.dm_channel.history()
    assert len(history) == 2
    assert "in 2 guesses" in text(history[-1]) or "cannot be the password" in text(history[-1])


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        (" ".join(WORDS), "Terminal: 7 words"),
        ("BAT 2 CAT HAT", "Terminal: 3 words"),
        ("beans 1 1, eaten 3 0", "Word: 5 letters"),
        ("PLANET - 2::1", "Word: 6 letters"),
        ("CRANE bybbg\nMOIST bbbbb", "Wordle: 5 letters"),
        ("CRANE ⬜🟦⬜⬜🟧", "Wordle: 5 letters"),
        ("CRANE 2\nMOIST 0", "Jotto: 5 letters"),
        ("0123 1A2B", "Bulls and Cows: 4 digits"),
        ("1 1 2 2 8 - 1 black, 0 white", "Mastermind: 5 pegs, colours 1 to 8"),
        ("LANTERN CAPTAIN MONSTR PATTERN", "“MONSTR” has 6"),
        ("BEANS 1::2", "1::2 is impossible"),
        ("hello there", "I found no puzzle"),
        ("what do you do?", "I found no puzzle"),
    ],
)
async def test_the_kind_of_puzzle_is_recognised(world, alice, said, answer):
    assert answer in (await direct(world, said)).text
    message = await world.bob.send(world.channel, said)
    assert answer in refusal(await world.bob.context_menu(world.channel, "Solve this", message))
    assert world.public() == []


async def test_solve_this_takes_a_picture_or_a_text_file(world, alice):
    for file in picture(0)[1], ("message.txt", "\n".join(WORDS).encode()):
        message = await world.bob.send(world.channel, attachments=[file])
        alice.turn_to(await world.alice.context_menu(world.channel, "Solve this", message))
        assert "7 words fit" in alice.text
    await world.configure(solve="off")
    result = await world.alice.context_menu(world.channel, "Solve this", message)
    assert "switched /solve off" in refusal(result)


async def test_solve_this_refuses_our_boards_while_they_are_in_play(world, alice):
    await world.configure(look="text")
    await terminals.start(world)
    game, board = terminals.stored(world), world.board()
    for message in board, await world.bob.forward(board, world.channel):
        result = await world.bob.context_menu(world.channel, "Solve this", message)
        assert "in play" in refusal(result)
    await world.alice.click(board, label=game.secret)
    result = await world.bob.context_menu(world.channel, "Solve this", world.board())
    assert "Solved in 1 guess" in refusal(result)


@pytest.mark.parametrize("allowed", [True, False])
async def test_user_installs_are_asked_for_only_if_allowed(world, monkeypatch, allowed):
    if allowed:
        monkeypatch.setattr(discord.AppInfo, "user_integration_config", SimpleNamespace())
    await world.restart()
    commands = [command.to_dict(world.bot.tree) for command in world.bot.tree.get_commands()]
    anywhere = {each["name"] for each in commands if 1 in each["integration_types"]}
    assert {"solve", "Solve this", "race"} <= anywhere if allowed else not anywhere
    assert not {"config", "referee"} & anywhere
    assert {each["name"] for each in commands if 2 in each["contexts"]} == anywhere
