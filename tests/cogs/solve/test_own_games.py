"""The solver refuses a member's own live daily or race, however it is given."""

import pytest

from bot.art.terminal import draw_terminal
from bot.art.tiles import draw_tiles
from bot.engine import Puzzle
from bot.games.terminal.display import display
from tests.support import races
from tests.support.solving import Solver, direct, tap_in
from tests.support.world import refusal, state

OWN = "your own daily or race"


async def begin_daily(world):
    """Alice's one guess at the daily word, with its colours."""
    await world.configure(rule="colours")
    await world.alice.slash(world.channel, "daily")
    secret = state(world)["secret"]
    guess = "CRANE" if secret != "CRANE" else "MOIST"
    await world.alice.slash(world.channel, "guess", word=guess)
    return guess, Puzzle.of_words(5, "colours").score(guess, secret)


async def test_the_daily_word_is_refused_in_every_form_until_it_is_over(world, alice):
    guess, marks = await begin_daily(world)
    clue, picture = f"{guess} {marks}", ("board.png", draw_tiles([(guess, marks)]))
    elsewhere = world.env.create_guild()
    visitor, channel = elsewhere.add_member(world.alice.user), elsewhere.create_text_channel("a")
    message = await world.bob.send(world.channel, clue)
    for result in [
        await world.alice.slash(world.channel, "solve wordle", clues=clue),
        await world.alice.slash(world.channel, "solve wordle", clues=f"{clue} {marks}"),
        await world.alice.slash(world.channel, "solve wordle", picture=picture),
        await visitor.slash(channel, "solve wordle", clues=clue),
        await world.alice.context_menu(world.channel, "Solve this", message),
    ]:
        assert OWN in refusal(result)
    assert OWN in (await direct(world, clue)).text
    assert OWN in (await direct(world, files=[picture])).text
    await alice.start("wordle")
    await alice.fill("I played another", guess)
    await tap_in(alice, marks)
    assert OWN in alice.text
    assert "For guess 2" in (await Solver(world, world.bob).start("wordle", clues=clue)).text
    other = "bbbbg" if marks == "BBBBB" else "bbbbb"
    assert "For guess 2" in (await alice.start("wordle", clues=f"{guess} {other}")).text


async def test_a_run_that_was_stored_before_the_guess_is_not_shown(world, alice):
    await world.configure(rule="colours")
    await world.alice.slash(world.channel, "daily")
    secret = state(world)["secret"]
    guess = "CRANE" if secret != "CRANE" else "MOIST"
    await alice.start(
        "wordle", clues=f"{guess} {Puzzle.of_words(5, 'colours').score(guess, secret)}"
    )
    await world.alice.slash(world.channel, "guess", word=guess)
    assert OWN in refusal(await world.alice.slash(world.channel, "solve resume"))
    await world.alice.slash(world.channel, "guess", word=secret)
    assert "For guess 2" in (await alice.start("resume")).text


async def test_the_daily_terminal_is_refused_whole_in_part_and_as_a_picture(world, alice):
    await world.alice.slash(world.channel, "daily", game="terminal")
    (game,) = (each.game for each in await world.bot.services.games.owned_by(world.alice.id, None))
    for given in [
        {"words": " ".join(game.words)},
        {"words": " ".join(game.words[:3])},
        {"picture": ("screen.png", draw_terminal(display(game)))},
    ]:
        assert OWN in refusal(await world.alice.slash(world.channel, "solve terminal", **given))
    assert "4 words fit" in (await alice.start("terminal", words="MIND MEND BOLT BOND")).text


@pytest.mark.parametrize("kind", ["word", "mastermind", "terminal"])
async def test_a_race_is_refused_to_its_player_alone(world, alice, kind):
    await races.begin(world, world.alice, world.bob, game=kind)
    await races.solve(world, world.alice, 1, win=False)
    (game,) = (each.game for each in await world.bot.services.games.owned_by(world.alice.id, None))
    ((guess, score),) = game.clues
    clue = f"{game.show_guess(guess)} - {game.puzzle.score_text(score)!s}"
    text = " ".join(game.words) if kind == "terminal" else clue
    assert OWN in (await direct(world, text)).text
    message = await world.carol.send(world.channel, text)
    result = await world.carol.context_menu(world.channel, "Solve this", message)
    assert "For guess" in refusal(result)
