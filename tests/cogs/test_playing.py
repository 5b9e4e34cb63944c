"""How `/guess`, `/board` and `/quit` tell which game is meant."""

from itertools import combinations

import pytest
from discord import app_commands

from bot.games.times import DAY
from tests.support.coaching import solo
from tests.support.dailies import RARE_WORDS
from tests.support.rounds import guess, host
from tests.support.terminals import duds, start, stored
from tests.support.world import labels, refusal, said, text

STARTS = {
    "Word game · Channel": ("round start", {}),
    "Word game · Solo": ("round start", {"solo": True}),
    "Daily word": ("daily", {}),
    "Terminal · Channel": ("hack start", {"difficulty": 4}),
    "Terminal · Solo": ("hack start", {"difficulty": 2, "solo": True}),
    "Daily terminal": ("daily", {"game": "terminal"}),
    "Mastermind · Channel": ("mastermind start", {}),
    "Mastermind · Solo": ("mastermind start", {"solo": True}),
}
MIXES = [*combinations(STARTS, 1), *combinations(STARTS, 2), tuple(STARTS)]


def games(world):
    return [stored(world, number) for number in range(len(world.sql("SELECT id FROM games")))]


def a_miss(game, number):
    """A guess that fits a game and cannot win it."""
    if game.choices:
        return duds(game)[0]
    if game.takes_words:
        return RARE_WORDS[number]
    return f"{(game.secret[0] + 1) % 6 + 1} 1 {number // 6 + 1} {number % 6 + 1}"


async def answer(world, result, name):
    """Press the button of the game with this name."""
    [label] = [each for each in labels(result.response) if each.startswith(name)]
    return await world.bob.click(result.response, label=label)


@pytest.mark.parametrize("mix", MIXES, ids=lambda mix: "all" if mix[2:] else " + ".join(mix))
async def test_each_command_reaches_the_game_that_was_meant_and_no_other(world, mix):
    w = world
    for name in mix:
        command, options = STARTS[name]
        await w.bob.slash(w.channel, command, **options)
    for number, name in enumerate(mix):
        before = games(w)
        word = a_miss(before[number], number)
        fitting = sum(bool(game.as_guess(word)) for game in before)
        result = await guess(w, w.bob, word)
        assert ("Which game is" in said(result)) == (fitting > 1)
        if fitting > 1:
            assert (len(labels(result.response)), games(w)) == (fitting, before)
            await answer(w, result, name)
        assert [len(game.tried) for game in games(w)] == [n <= number for n in range(len(mix))]

    shown = await w.bob.slash(w.channel, "board")
    assert ("Which board" in said(shown)) == (len(mix) > 1)
    if mix[1:]:
        assert len(labels(shown.response)) == len(mix)
        shown = await answer(w, shown, mix[-1])
    assert "Rules" in labels((shown.followups or [shown.response])[-1]) or "Channel" in mix[-1]

    for number, name in enumerate(mix):
        result = await w.bob.slash(w.channel, "quit")
        if mix[number + 1 :]:
            result = await answer(w, result, name)
        if "End it" in labels(result.response):
            await w.bob.click(result.response, label="End it")
        assert [game.live for game in games(w)] == [n > number for n in range(len(mix))]


@pytest.mark.parametrize(("number", "which"), list(enumerate(["channel", "solo", "daily"])))
async def test_naming_the_mode_spares_the_question(world, number, which):
    w = world
    for command, options in list(STARTS.values())[:3]:
        await w.bob.slash(w.channel, command, **options)
    await w.bob.slash(w.channel, "guess", word=RARE_WORDS[0], which=which)
    assert [len(game.tried) for game in games(w)] == [n == number for n in range(3)]
    assert RARE_WORDS[0] in said(await w.bob.slash(w.channel, "board", which=which))


async def test_a_mode_that_is_not_in_play_sends_the_guess_nowhere(world):
    await host(world)
    result = await world.bob.slash(world.channel, "guess", word="beans", which="daily")
    assert "No such game" in refusal(result)
    assert stored(world).guesses == ()


async def test_a_guess_that_fits_nothing_is_told_why_and_costs_nothing(world):
    w = world
    await host(w)
    await w.alice.slash(w.channel, "mastermind start")
    assert "must have 5 letters" in refusal(await guess(w, w.bob, "cheeses"))
    assert "4" in refusal(await guess(w, w.bob, "1 2 3"))
    await start(w)
    assert "fits none" in refusal(await guess(w, w.bob, "cat"))
    assert not any(game.guessers for game in games(w))


async def test_a_host_is_not_asked_about_their_own_round(world):
    await host(world, member=world.bob)
    await solo(world, "VAULT")
    assert "BEANS" in refusal(await guess(world, world.bob, "BEANS"))
    assert [len(game.guesses) for game in games(world)] == [0, 1]


async def test_quit_does_not_ask_about_a_game_that_the_member_could_not_leave(world):
    await start(world)
    await solo(world, "VAULT")
    assert "Word game · Solo" in refusal(await world.bob.slash(world.channel, "quit"))


async def test_a_guess_for_a_round_that_was_just_won_is_not_spent_on_the_daily(world):
    w = world
    for member in (w.bob, w.carol, w.dave):
        await member.slash(w.channel, "daily")
    await w.configure(update_after=0)
    await host(w)
    await w.wait(5)
    word = RARE_WORDS[0]
    _, late = await w.together(
        w.carol.slash(w.channel, "guess", word="teeth", which="channel"), guess(w, w.bob, word)
    )
    assert "was not used" in refusal(late)
    assert stored(w, 0).tried == ()
    await answer(w, late, "Daily word")
    await guess(w, w.bob, RARE_WORDS[1])
    await guess(w, w.carol, word)
    await w.wait(31)
    await guess(w, w.dave, word)
    assert [len(stored(w, number).tried) for number in range(3)] == [2, 1, 1]


async def test_a_guess_for_a_solo_round_that_went_idle_is_not_posted_in_the_channel(world):
    w = world
    await solo(w, "VAULT")
    await w.wait(3 * DAY)
    await host(w)
    result = await guess(w, w.bob, "BEANS")
    assert "The word was VAULT" in text(result.response)
    assert "BEANS" not in text(w.board())
    await w.bob.click(result.followups[-1], label="Word game · Channel")
    assert "BEANS" in text(w.board())


async def test_direct_messages_list_no_command_that_is_wholly_for_servers(world):
    listed = {
        command.name
        for command in world.bot.tree.get_commands()
        if isinstance(command, app_commands.Command | app_commands.Group)
        and 1 in (command.to_dict(world.bot.tree)["contexts"] or [1])
    }
    assert {"guess", "board", "quit", "daily", "help", "round", "hack", "mastermind"} <= listed
    assert listed.isdisjoint({"config", "referee", "leaderboard"})
    gone = {"guess", "board", "quit", "daily", "brackets", "pass", "end"}
    for group in ("round", "hack", "mastermind"):
        assert gone.isdisjoint(each.name for each in world.bot.tree.get_command(group).commands)
