import discord
import pytest

from bot.words import ENGLISH, Tier
from tests.support.terminals import duds, start, stored, trick_rows
from tests.support.world import labels, parts, refusal, said, text


async def test_one_is_won_and_another_lost_across_a_restart(world):
    w, other = world, world.guild.create_text_channel("other")
    await w.together(start(w), start(w, w.bob, other, difficulty=5))
    here, there = sorted((stored(w, 0), stored(w, 1)), key=lambda game: game.difficulty)
    board_here, board_there = w.board(), w.board(other)
    assert labels(board_there) == [*there.words, "Brackets", "Rules"]

    miss = duds(here)[0]
    await w.alice.click(board_here, label=miss)
    assert f"alice · `{miss}`: **{here.answer(miss)} correct**" in text(w.board())
    assert miss not in labels(w.board())
    for word in duds(there)[:3]:
        await w.bob.click(board_there, label=word)
    assert "Last attempt" in text(w.board(other))

    await w.restart()
    await w.together(
        w.carol.click(board_here, label=here.secret), w.bob.click(board_there, label=duds(there)[3])
    )
    assert "carol got in on guess 2" in text(w.board())
    assert f"Locked out\nThe password was `{there.secret}`" in text(w.board(other))
    assert len(w.public()) == len(w.public(other)) == 1
    assert labels(w.board()) == ["Play again", "Review"]


async def test_without_a_difficulty_it_asks(world):
    w = world
    asked = await w.alice.slash(w.channel, "hack start", ruthless=True)
    assert "11–13 words, 10–12 letters" in refusal(asked)
    assert labels(asked.response) == ["Very easy", "Easy", "Average", "Hard", "Very hard"]
    await w.restart()
    await w.alice.click(asked.response, label="Hard")
    assert "Hard · Ruthless" in text(w.board())
    assert (stored(w).difficulty, stored(w).ruthless) == (4, True)
    assert "already in play" in refusal(await w.alice.click(asked.response, label="Easy"))
    assert "already in play" in refusal(await w.bob.slash(w.channel, "hack start"))


async def test_two_presses_on_the_last_attempt_spend_one(world):
    w = world
    await start(w)
    for word in duds(stored(w))[:3]:
        await w.alice.click(w.board(), label=word)
    game = stored(w)
    _, late = await w.together(
        w.bob.click(w.board(), label=duds(game)[0]), w.carol.click(w.board(), label=game.secret)
    )
    assert "is over, so nothing changed" in refusal(late)
    assert [attempt.player.name for attempt in stored(w).attempts] == ["alice"] * 3 + ["bob"]


async def test_a_button_on_an_old_board_changes_nothing_and_says_so(world):
    w = world
    await start(w)
    old, word = w.board(), stored(w).secret
    await w.wait(3600)
    _, pressed = await w.together(start(w, w.bob), w.carol.click(old, label=word))
    assert "is over, so nothing changed" in refusal(pressed)
    assert (stored(w, 0).attempts, stored(w).attempts, stored(w).live) == ((), (), True)
    assert f"was closed\nThe password was `{word}`" in text(w.public()[0])


async def test_guessing_by_command(world):
    w = world

    async def guess(member, word):
        return await member.slash(w.channel, "guess", word=word)

    async def offered(typed):
        choices = await w.bob.autocomplete(w.channel, "guess", "word", typed)
        return [choice["value"] for choice in choices]

    assert await offered("") == []
    assert "No game is in play" in refusal(await guess(w.bob, "word"))
    await start(w)
    game = stored(w)
    first, second, *_ = duds(game)
    assert "not on the screen" in refusal(await guess(w.bob, "@everyone"))
    assert f"{game.answer(first)} correct" in said(await guess(w.bob, f" {first.lower()}?"))
    assert "already tried" in refusal(await guess(w.carol, first))
    assert "in 1 min" in refusal(await guess(w.bob, second))
    assert await offered("") == [word for word in game.words if word != first]
    assert await offered(second.lower()) == [second]
    await w.wait(60)
    assert "2 attempts left" in said(await guess(w.bob, second))
    assert [message for message in w.public() if labels(message)] == w.public()[-1:]


async def test_reposting_quitting_and_playing_again(world):
    w = world
    assert "No game is in play" in refusal(await w.bob.slash(w.channel, "board"))
    await start(w, difficulty=2)
    assert "Hack the terminal" in said(await w.bob.slash(w.channel, "board"))
    assert [bool(labels(message)) for message in w.public()] == [False, True]
    assert "four attempts" in refusal(await w.bob.click(w.board(), label="Rules"))
    assert "Only alice" in refusal(await w.bob.slash(w.channel, "quit"))
    assert stored(w).secret in said(await w.alice.slash(w.channel, "quit"))
    await w.bob.click(w.board(), label="Play again")
    assert "Started by bob · Easy" in text(w.board())


async def test_the_picture_has_alt_text_and_is_replaced_on_each_move(world):
    w = world
    await start(w)
    before = w.board().attachments
    await w.alice.click(w.board(), label=duds(stored(w))[0])
    [picture] = w.board().attachments
    assert [picture.id] != [each.id for each in before]
    [alt_text] = [part["description"] for part in parts(w.board()) if "media" in part]
    assert all(word in alt_text for word in stored(w).words)


@pytest.mark.parametrize("cause", ["setting", "permission"])
async def test_the_text_look(world, cause):
    w, channel = world, world.channel
    if cause == "setting":
        await w.configure(look="text")
    else:
        denied = {w.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
        channel = w.guild.create_text_channel("plain", overwrites=denied)
        await w.env.settle()
    await start(w, channel=channel, difficulty=5)
    await w.alice.click(w.board(channel), label=duds(stored(w))[0])
    game = stored(w)
    assert not w.board(channel).attachments
    assert f"{game.screen.addresses[33]} {game.rows[33]}\n" in text(w.board(channel))
    assert ">Entry denied" in text(w.board(channel))


async def test_a_servers_blocked_words_stay_off_the_screen(world):
    w, blocked = world, [*ENGLISH.words(4, Tier.EVERYDAY), *ENGLISH.words(5, Tier.EVERYDAY)[::2]]
    await w.bot.services.stores.servers.change_words(w.guild.id, add=blocked, allowed=False)
    await start(w, difficulty=1)
    assert set(blocked).isdisjoint(stored(w).words)


async def test_an_admin_can_switch_every_terminal_off(world):
    w = world
    await w.configure(terminal="off")
    starts = ("hack start", {}), ("hack start", {"solo": True}), ("daily", {"game": "terminal"})
    for command, options in starts:
        assert "switched" in refusal(await w.alice.slash(w.channel, command, **options))


async def test_a_board_that_could_not_be_retired_changes_nothing(world):
    w = world
    await start(w)
    old = w.board()
    await w.wait(15 * 60)  # Until then the interaction that posted it can edit it.
    w.env.inject_error("PATCH", f"/channels/*/messages/{old.id}", status=403, code=50013)
    await w.bob.slash(w.channel, "board")
    assert "old board" in refusal(await w.bob.click(old, label=stored(w).secret))
    assert stored(w).attempts == ()


async def test_a_finished_terminal_can_be_reviewed(world):
    w = world
    await start(w)
    await w.alice.click(w.board(), label=duds(stored(w))[0])
    menu = await w.alice.click(w.board(), label="Brackets")
    await w.alice.select(menu.response, [str(trick_rows(stored(w))[0])])
    await w.alice.click(w.board(), label=stored(w).secret)
    review = refusal(await w.bob.click(w.board(), label="Review"))
    assert all(word in review for word in stored(w).tried)
