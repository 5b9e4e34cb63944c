"""Boards that only their player sees: how they end, and how they are found again."""

import discord
import pytest

from bot.games.times import DAY, HOUR
from tests.support.coaching import play_guesses, set_secret, solo
from tests.support.dailies import RARE_WORDS, go_to, play_terminal, play_word, round_won_by
from tests.support.rounds import guess, host
from tests.support.terminals import stored
from tests.support.world import forget, labels, parts, refusal, said, state, text

COMMANDS = {"guess": {"word": "beans"}, "board": {}, "quit": {}}


async def typed(user, content):
    """The bot's answer to a direct message."""
    await user.send_dm(content)
    return user.dm_channel.history()[-1]


@pytest.mark.parametrize("way", ["Guess", "Rules", "Notes", "Hint", *COMMANDS])
async def test_any_button_or_command_shows_a_solo_round_that_went_idle(world, way):
    board = await solo(world, "TEETH", "EATEN")
    await world.wait(3 * DAY)
    if way in COMMANDS:
        result = await world.bob.slash(world.channel, way, **COMMANDS[way])
    else:
        result = await world.bob.click(board, label=way)
    assert "The word was TEETH" in text(result.response)
    assert "Review" in labels(result.response)


@pytest.mark.parametrize("way", ["Guess", "Rules", "daily", *COMMANDS])
async def test_any_button_or_command_shows_a_daily_word_that_timed_out(world, way):
    board = (await world.bob.slash(world.channel, "daily")).response
    secret = stored(world).secret
    await world.wait(DAY + HOUR)
    if way.islower():
        result = await world.bob.slash(world.channel, way, **COMMANDS.get(way, {}))
    else:
        result = await world.bob.click(board, label=way)
    assert f"The word was {secret}\nTime ran out" in said(result)


@pytest.mark.parametrize(("secret", "winning"), [("TEETH", "TEETH"), ((0, 1, 2, 3), "1234")])
async def test_play_again_keeps_the_finished_board_and_its_review(world, secret, winning):
    board = await solo(world, secret, winning)
    assert "Guess" in labels((await world.bob.click(board, label="Play again")).response)
    assert "Review" in labels(board)
    await world.restart()
    last = (await world.bob.slash(world.channel, "board", which="last")).response
    assert "## Review" in said(await world.bob.click(last, label="Review"))


async def test_earlier_guesses_open_beside_a_private_board(world):
    board = await solo(world, "TEETH", *RARE_WORDS[:9], rule="colours")
    assert RARE_WORDS[0] in refusal(await world.bob.click(board, label="Earlier"))
    assert "Guess" in labels(board)


@pytest.mark.parametrize(
    ("change", "length"), [({"theme": "pets"}, 3), ({"max_length": 4}, 4), ({"min_length": 7}, 7)]
)
@pytest.mark.parametrize("another_in_play", [False, True])
async def test_play_again_starts_what_the_settings_now_allow(
    world, change, length, another_in_play
):
    w = world
    board = await solo(w, "SECRET", "SECRET", difficulty="hard")
    await w.admin.slash(w.channel, "config words theme", name="pets", words="cat dog")
    await w.configure(**change)
    if another_in_play:
        await w.bob.slash(w.channel, "round start", solo=True)
    result = await w.bob.click(board, label="Play again")
    if another_in_play:
        result = await w.bob.click(result.response, label="End it and start anew")
    assert f"{length}-letter word" in refusal(result)


async def test_a_command_that_replaces_a_solo_round_is_held_to_the_settings(world):
    await solo(world, "TEETH")
    asked = await world.bob.slash(world.channel, "round start", solo=True, length=9)
    assert "3–7" in refusal(await world.bob.click(asked.response, label="End it and start anew"))
    assert world.sql("SELECT live FROM games") == [(1,)]


async def test_a_word_typed_in_a_direct_message_is_a_guess(world):
    user = world.bob.user
    await user.slash("daily")
    set_secret(world, "TEETH")
    assert "CRANE - 1::0" in text(await typed(user, "crane"))
    assert "must have 5 letters" in text(await typed(user, "cran"))
    assert "not in the dictionary" in text(await typed(user, "zzzzq"))
    assert "You found it" in text(await typed(user, "Teeth!"))
    assert stored(world).tried == ("CRANE", "TEETH")


async def test_a_direct_message_goes_to_the_game_that_it_fits_or_asks(world):
    user = world.bob.user
    await user.slash("daily")
    await user.slash("mastermind start")
    await typed(user, "1 1 2 2")
    await user.slash("round start")
    asked = await typed(user, RARE_WORDS[0])
    assert [len(stored(world, number).tried) for number in range(3)] == [0, 1, 0]
    await user.click(asked, label="Word game · Solo")
    assert [len(stored(world, number).tried) for number in range(3)] == [0, 1, 1]


async def test_a_score_for_the_solver_is_not_taken_for_a_guess(world):
    user = world.bob.user
    await user.slash("daily")
    await world.wait(1)
    await typed(user, "CRANE bybbg")
    assert "not in the dictionary" not in text(await typed(user, "bbbyg"))
    assert stored(world).tried == ()


async def test_a_refused_code_gives_way_to_the_last_guess(world):
    w = world
    board = await solo(w, (5, 5, 5, 5))
    await play_guesses(w, board, "1 2 3")
    for code in ("1122", "3344"):
        await guess(w, w.bob, code)
    form = await w.bob.click(board, label="Guess")
    assert form.modal["components"][0]["component"]["value"] == "3 3 4 4"


async def test_a_daily_given_up_is_lost_and_shows_its_word_only_after_the_day(world):
    w = world
    await go_to(w, "2026-03-04 12:00")
    board = (await w.bob.slash(w.channel, "daily")).response
    secret = stored(w).secret
    asked = await w.bob.slash(w.channel, "quit")
    shown = [await w.bob.click(asked.response, label="End it")]
    assert w.sql("SELECT won, lost FROM results") == [(0, 1)]
    for moment in ("2026-03-04 23:59", "2026-03-05 00:59"):
        await go_to(w, moment)
        shown.append(await w.bob.slash(w.channel, "board"))
        shown.append(await w.bob.slash(w.channel, "guess", word=RARE_WORDS[0], which="daily"))
    shown.append(await w.bob.click(board, label="Guess"))
    for result in shown:
        assert "Not solved" in said(result)
        assert secret not in said(result).upper().split()
    await go_to(w, "2026-03-05 01:00")
    await host(w)
    assert "has slot" in refusal(await guess(w, w.bob, "BEANS"))
    last = await w.bob.slash(w.channel, "board", which="daily")
    assert f"The word was {secret}" in refusal(last)


@pytest.mark.parametrize(
    ("play", "label"), [(play_word, "Today's word"), (play_terminal, "Today's terminal")]
)
async def test_a_daily_says_what_it_earned_and_its_share_invites_others(world, play, label):
    board = (await play(world, world.alice)).response
    [(points,)] = world.sql("SELECT points FROM results")
    assert f"You earned {points} points" in text(board)
    await world.alice.click(board, label="Share")
    shared = world.public()[-1]
    assert "Daily for" in refusal(await world.bob.click(shared, label=label))
    assert labels(shared) == [label]
    assert state(world)["starter"]["id"] == world.bob.id


async def test_a_finished_round_says_what_each_player_earned(world):
    board = await round_won_by(world, world.bob, world.alice, world.carol)
    [(points,)] = world.sql("SELECT points FROM results WHERE won")
    assert f"Points: bob **+{points}**" in text(board)


@pytest.mark.parametrize("allowed", [False, True])
async def test_share_is_not_spent_where_the_members_own_apps_answer_in_private(world, allowed):
    feed = world.env.backend.subscribers[0]
    granted = discord.Permissions(send_messages=True, use_external_apps=allowed)

    def as_a_user_install(event, data):
        if event == "INTERACTION_CREATE":
            owners = {"1": str(world.bob.id)}
            member = data["member"] | {"permissions": str(granted.value)}
            data = data | {"authorizing_integration_owners": owners, "member": member}
        feed(event, data)

    world.env.backend.subscribers[0] = as_a_user_install
    board = (await play_word(world, world.bob)).response
    result = await world.bob.click(board, label="Share")
    assert ("nobody would see it" in said(result)) != allowed
    assert state(world)["daily"]["shared"] == bool(world.public()) == allowed


async def test_a_members_own_language_holds_outside_servers_until_they_are_forgotten(world):
    w, user = world, world.bob.user
    page = (await w.bob.slash(w.channel, "help")).response
    assert not any("options" in part for part in parts(page))
    await user.select((await user.slash("help")).response, ["es"])
    await w.restart()
    for command in ("round start", "daily"):
        await user.slash(command)
        assert state(w)["language"] == "es"
    spanish = state(w)["secret"]
    await w.carol.user.select((await w.carol.user.slash("help")).response, ["es"])
    await w.carol.user.slash("daily")
    assert state(w)["secret"] == spanish
    await w.bob.slash(w.channel, "round start", solo=True)
    assert state(w)["language"] == "en"

    await user.select((await user.slash("help")).response, ["en"])
    assert "Spanish" in said(await user.slash("daily"))  # Another language is no second daily.
    await user.select((await user.slash("help")).response, ["es"])
    await forget(w, w.bob)
    await user.slash("round start")
    assert state(w)["language"] == "en"
