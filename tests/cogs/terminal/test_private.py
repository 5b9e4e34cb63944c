from bot.games.times import DAY
from tests.support.terminals import duds, start, stored
from tests.support.world import labels, refusal, said, text


async def daily(world, member, channel=None):
    return await member.slash(channel or world.channel, "daily", game="terminal")


async def win_daily(world, member):
    board = (await daily(world, member)).response
    return await member.click(board, label=stored(world).secret)


async def test_a_solo_terminal_is_private_and_leaves_the_channel_free(world):
    w = world
    asked = await w.alice.slash(w.channel, "hack start", solo=True)
    board = (await w.alice.click(asked.response, label="Easy")).response
    game = stored(w)
    assert "No game is in play" in refusal(await w.bob.slash(w.channel, "guess", word="x"))
    await w.restart()
    assert "3 attempts left" in refusal(await w.alice.click(board, label=duds(game)[0]))
    assert "You got in on guess 2" in refusal(await w.alice.click(board, label=game.secret))
    assert "Solo · Easy" in refusal(await w.alice.click(board, label="Play again"))
    assert w.public() == []
    await start(w, w.bob)
    assert "Started by bob" in text(w.board())


async def test_a_new_solo_terminal_replaces_the_old_only_after_asking(world):
    w = world
    old = (await start(w, solo=True)).response
    asked = await start(w, solo=True, difficulty=1)
    assert "End this game?**\n-# Terminal · Solo" in refusal(asked)
    assert w.sql("SELECT live FROM games") == [(1,)]
    assert "Very easy" in refusal(
        await w.alice.click(asked.response, label="End it and start anew")
    )
    assert "was closed" in refusal(await w.alice.click(old, label=stored(w, 0).secret))
    assert (stored(w).live, stored(w).attempts) == (True, ())


async def test_an_earlier_copy_of_a_private_board_changes_nothing(world):
    w = world
    old = (await start(w, solo=True)).response
    new = (await w.alice.slash(w.channel, "guess", word=duds(stored(w))[0])).response
    assert "old board" in refusal(await w.alice.click(old, label=stored(w).secret))
    assert "got in on guess 2" in refusal(await w.alice.click(new, label=stored(w).secret))


async def test_commands_tell_a_members_three_terminals_apart(world):
    w = world
    await start(w, difficulty=1)
    await start(w, difficulty=2, solo=True)
    await daily(w, w.alice)
    games = [stored(w, number) for number in range(3)]
    offered = await w.alice.autocomplete(w.channel, "guess", "word", "")
    assert {each["value"] for each in offered} == {word for game in games for word in game.words}
    for game in reversed(games):
        await w.alice.slash(w.channel, "guess", word=duds(game)[0].lower())
    assert [stored(w, number).tried for number in range(3)] == [(duds(g)[0],) for g in games]

    asked = (await w.alice.slash(w.channel, "board")).response
    assert "Started by alice" in said(await w.alice.click(asked, label="Terminal · Channel"))
    assert "Daily for" in refusal(await w.alice.slash(w.channel, "board", which="daily"))
    await w.alice.slash(w.channel, "quit", which="solo")
    assert [stored(w, number).live for number in range(3)] == [True, False, True]
    assert "was closed" in refusal(await w.alice.slash(w.channel, "quit", which="solo"))
    assert [stored(w, number).live for number in range(3)] == [True, False, True]


async def test_a_daily_has_the_same_words_for_a_whole_server_across_restarts(world):
    w, other_channel = world, world.guild.create_text_channel("other")
    boards = [await daily(w, w.alice)]
    await w.restart()
    boards += [await daily(w, w.member(f"member{n}"), other_channel) for n in range(9)]
    assert all(board.response.ephemeral for board in boards)
    assert len({tuple(labels(board.response)) for board in boards}) == 1
    assert len({stored(w, number).secret for number in range(10)}) > 1

    elsewhere = w.env.create_guild()
    channel, stranger = elsewhere.create_text_channel("general"), w.member("eve", elsewhere)
    await w.env.settle()
    assert labels((await daily(w, stranger, channel)).response) != labels(boards[0].response)
    await w.wait(DAY)
    assert labels((await daily(w, w.alice)).response) != labels(boards[0].response)


async def test_a_daily_resumes_and_cannot_be_replayed(world):
    w = world
    await w.together(daily(w, w.alice), daily(w, w.alice))
    board = (await daily(w, w.alice)).response
    await w.alice.click(board, label=duds(stored(w))[0])
    await w.restart()
    assert "3 attempts left" in refusal(await daily(w, w.alice))
    asked = await w.alice.slash(w.channel, "quit")
    await w.alice.click(asked.response, label="End it")
    assert labels((await daily(w, w.alice)).response) == ["Share", "Play again", "Review"]

    asked = await w.alice.slash(w.channel, "forget-me")
    await w.alice.click(asked.response, label=labels(asked.response)[0])
    assert stored(w).starter.id != w.alice.id
    assert "had today's game" in refusal(await daily(w, w.alice))
    assert w.sql("SELECT count(*) FROM games") == [(1,)]


async def test_a_daily_that_is_left_closes_and_shows_its_password(world):
    w = world
    board = (await daily(w, w.alice)).response
    await w.wait(2 * DAY)
    late = refusal(await w.alice.click(board, label=stored(w).secret))
    assert f"Time ran out\nThe password was `{stored(w).secret}`" in late
    assert w.sql("SELECT place, deadline FROM games") == [(None, None)]


async def test_a_streak_grows_and_a_missed_day_ends_it(world):
    w = world
    assert "Streak: 1 day" in said(await win_daily(w, w.alice))
    await w.wait(DAY)
    assert "Streak: 2 days" in said(await win_daily(w, w.alice))
    await w.wait(2 * DAY)
    assert "Streak: 1 day. Best: 2." in said(await win_daily(w, w.alice))


async def test_a_result_is_shared_once_and_names_no_word(world):
    w = world
    board = (await daily(w, w.alice)).response
    game = stored(w)
    await w.alice.click(board, label=duds(game)[0])
    await w.alice.click(board, label=game.secret)
    copy = (await daily(w, w.alice)).response
    await w.alice.click(board, label="Share")
    assert "already shared" in refusal(await w.alice.click(copy, label="Share"))
    [shared] = map(text, w.public())
    assert "alice got in on guess 2" in shared
    assert f"⬛ {game.answer(duds(game)[0])}\n{'🟩' * len(game.secret)}" in shared
    assert "Streak: 1 day" in shared
    assert not any(word in shared for word in game.words)


async def test_an_old_daily_is_shared_with_the_streak_of_its_day_and_only_once(world):
    w = world
    first = (await win_daily(w, w.alice)).response
    await w.wait(DAY)
    await win_daily(w, w.alice)
    await w.alice.click(first, label="Share")
    assert "Streak: 1 day" in text(w.public()[-1])
    assert "Share" not in labels(first)


async def test_a_bare_quit_asks_before_it_ends_a_private_game(world):
    w = world
    await daily(w, w.alice)
    for options in ({}, {"which": "daily"}):
        asked = await w.alice.slash(w.channel, "quit", **options)
        assert "End this game?**\n-# Daily terminal" in refusal(asked)
    assert "Daily for" in refusal(await w.alice.click(asked.response, label="Go back to it"))
    await start(w, solo=True)
    assert "Which game" in refusal(await w.alice.slash(w.channel, "quit"))
    assert w.sql("SELECT live FROM games") == [(1,), (1,)]


async def test_a_daily_that_was_begun_is_finished_after_midnight_and_counts_for_its_day(world):
    w = world
    board = (await daily(w, w.alice)).response
    assert "closes <t:" in text(board)
    await w.wait(DAY + 60)
    assert "Streak: 1 day" in refusal(await w.alice.click(board, label=stored(w).secret))
    assert "Streak: 2 days" in said(await win_daily(w, w.alice))
