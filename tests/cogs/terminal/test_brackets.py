from tests.support.terminals import decoy, duds, start, stored, trick_rows
from tests.support.world import labels, parts, refusal, said, text


def options(message):
    return next((part["options"] for part in parts(message) if "options" in part), None)


async def pick(member, menu, row):
    return await member.select(menu, [str(row)])


async def test_a_trick_is_picked_privately_and_played_for_all(world):
    w = world
    await start(w)
    await w.alice.click(w.board(), label=duds(stored(w))[0])
    game = stored(w)
    menu = await w.bob.click(w.board(), label="Brackets")
    assert "Pick a row" in refusal(menu)
    assert [(each["label"], each["description"]) for each in options(menu.response)] == [
        (game.screen.addresses[row], game.rows[row]) for row in game.screen.menu
    ]
    await w.restart()
    picked = await pick(w.bob, menu.response, trick_rows(game)[0])
    assert "bob · A bracket trick" in said(picked)
    assert "bob · A bracket trick" in text(w.board())
    after = stored(w)
    assert after.attempts_left == (3 if after.removed else 4)
    assert labels(w.board())[:-2] == list(after.playable)


async def test_a_decoy_ends_one_members_picks(world):
    w = world
    await start(w)
    game = stored(w)
    first, second = [(await w.bob.click(w.board(), label="Brackets")).response for _ in range(2)]
    assert options(first) == options(second)
    assert "without a trick" in said(await pick(w.bob, first, decoy(game)))
    assert "no more picks" in refusal(await pick(w.bob, second, trick_rows(game)[0]))
    assert "no more picks" in refusal(await w.bob.click(w.board(), label="Brackets"))
    assert options((await w.carol.click(w.board(), label="Brackets")).response)
    assert stored(w).tricks == ()


async def test_a_menu_that_outlives_its_terminal_changes_nothing(world):
    w = world
    await start(w)
    game, menu = stored(w), await w.bob.click(w.board(), label="Brackets")
    await w.alice.click(w.board(), label=game.secret)
    assert "is over" in refusal(await pick(w.bob, menu.response, trick_rows(game)[0]))


async def test_a_private_board_holds_its_own_menu(world):
    w = world
    board = (await start(w, solo=True)).response
    game = stored(w)
    assert options((await w.alice.click(board, label="Brackets")).response)
    played = await pick(w.alice, board, trick_rows(game)[0])
    assert (played.response.id, options(played.response)) == (board.id, None)
    assert "\nA bracket trick" in said(played)

    board = (await w.alice.click(board, label="Brackets")).response
    missed = await pick(w.alice, board, decoy(stored(w)))
    assert "no more picks" in said(missed)
    assert labels(missed.response) == [*stored(w).playable, "Rules", "Hint"]
    assert w.public() == []
