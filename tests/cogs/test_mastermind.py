import json

import discord
import pytest

from bot.engine import Puzzle, play
from tests.support.world import labels, refusal, said, text


def spelled(code):
    return " ".join(str(peg + 1) for peg in code)


async def host(world, code, **size):
    form = await world.alice.slash(world.channel, "mastermind host", **size)
    return await world.alice.submit_modal(form, {"secret": code})


async def guess(world, member, code):
    return await member.slash(world.channel, "guess", word=code)


@pytest.mark.parametrize(("length", "colours"), [(1, 1), (4, 6), (15, 15)])
async def test_a_game_is_won_across_restarts(world, length, colours):
    w = world
    await w.alice.slash(w.channel, "mastermind start", length=length, colours=colours)
    secret = tuple(json.loads(w.sql("SELECT state ->> 'secret' FROM games")[0][0]))
    turns = await w.workers.solver.run(play, Puzzle.of_colours(length, colours), secret)
    for number, (code, (common, placed)) in enumerate(turns):
        board = w.board()
        if number in (0, 2):
            await w.restart()
        await w.alice.submit_modal(
            await w.alice.click(board, label="Guess"), {"code": spelled(code)}
        )
        assert f"{placed} black, {common - placed} white" in text(w.board())
    assert f"alice broke it on guess {len(turns)}" in text(w.board())
    assert f"breaks this code in {len(turns)} guess" in text(w.board())
    assert w.board().attachments
    assert [message for message in w.public() if labels(message)] == [w.board()]


async def test_a_members_code_is_lost(world):
    w = world
    assert "no repeats" in refusal(await host(w, "11", length=2, colours=3, repeats=False))
    assert "`3 1`" in refusal(await host(w, "3,1", length=2, colours=3, repeats=False))
    assert "cannot guess" in refusal(await guess(w, w.alice, "31"))
    assert "already in play" in refusal(await w.bob.slash(w.channel, "mastermind start"))
    await guess(w, w.bob, "12")
    assert "10 s" in refusal(await guess(w, w.bob, "13"))
    assert "0 black, 1 white" in refusal(await guess(w, w.carol, "1 2"))
    assert "no colour" in refusal(await guess(w, w.carol, "14"))
    assert "4 attempts left" in text(w.board())
    for code in ("13", "21", "23", "32"):
        assert "3 1" not in text(w.board())
        await w.wait(10)
        await guess(w, w.bob, code)
    assert "Out of attempts\nThe code was `3 1`" in text(w.board())


async def test_quitting_replacing_and_reposting(world):
    w = world
    assert "No game is in play" in refusal(await w.bob.slash(w.channel, "board"))
    impossible = await w.bob.slash(w.channel, "mastermind start", length=7, repeats=False)
    assert "Without repeats" in refusal(impossible)
    await host(w, "1234")
    assert "Break the code" in said(await w.bob.slash(w.channel, "board"))
    assert "Only alice" in refusal(await w.bob.slash(w.channel, "quit"))
    form = await w.bob.click(w.board(), label="Guess")
    await w.wait(3600)
    await w.carol.slash(w.channel, "mastermind start")
    assert "Break the code" in text(w.public()[-1])
    assert "is over" in refusal(await w.bob.submit_modal(form, {"code": "1234"}))
    assert "The game was ended" in said(await w.carol.slash(w.channel, "quit"))


async def test_without_attach_files_the_largest_board_fits_as_text(world):
    denied = discord.PermissionOverwrite(attach_files=False)
    world.channel = world.guild.create_text_channel("bare", overwrites={world.bot.user: denied})
    player = world.member("long", nick="*" * 32)
    await player.slash(world.channel, "mastermind start", length=15, colours=15)
    for number in range(30):
        await guess(world, player, spelled([number % 15] * 14 + [number // 15]))
    assert "Out of attempts" in text(world.board())
    assert text(world.board()).count(" black") == 30
    assert not world.board().attachments


async def test_bulls_and_cows_has_digits_from_zero_and_no_repeats(world):
    w = world
    form = await w.alice.slash(w.channel, "mastermind host", digits=True)
    assert "no repeats" in refusal(await w.alice.submit_modal(form, {"secret": "0012"}))
    form = await w.alice.slash(w.channel, "mastermind host", digits=True)
    assert "`0123`" in refusal(await w.alice.submit_modal(form, {"secret": "0123"}))
    await w.bob.slash(w.channel, "guess", word="0319")
    assert "`0319` 1 bull, 2 cows" in text(w.board())
    await w.carol.slash(w.channel, "guess", word="0 1 2 3")
    assert "carol broke it" in text(w.board())
    assert "0319" in refusal(await w.bob.click(w.board(), label="Review"))
    assert (await w.bob.click(w.board(), label="Host")).modal
    mixed = await w.bob.slash(w.channel, "mastermind start", digits=True, colours=6)
    assert "Leave out colours" in refusal(mixed)
    await w.bob.slash(w.channel, "mastermind start", digits=True, repeats=True, length=12)
    assert "12 digits, repeats allowed" in text(w.board())
