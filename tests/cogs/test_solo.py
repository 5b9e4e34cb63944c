"""Playing alone, anywhere, and playing again."""

import pytest

from bot.engine import RULES
from bot.games.catalog import GAMES
from tests.support.rounds import guess, host
from tests.support.world import forget, labels, refusal, said, state, text, void

STARTS = [
    *(("round start", {"rule": rule, "length": 4}) for rule in RULES),
    ("mastermind start", {"length": 3, "colours": 9, "repeats": False}),
    ("mastermind start", {"digits": True}),
    ("hack start", {"difficulty": 2, "ruthless": True}),
]
OPTIONS = ("rule", "colours", "repeats", "digits", "difficulty", "ruthless", "mode")


async def win(world, member, board):
    """Guess the newest game's secret, with the board's own controls."""
    game = state(world)
    secret = game["secret"]
    if "screen" in game:
        return await member.click(board, label=secret)
    form = await member.click(board, label="Guess")
    if isinstance(secret, str):
        return await member.submit_modal(form, {"word": secret})
    code = " ".join(str(peg + (not game["digits"])) for peg in secret)
    return await member.submit_modal(form, {"code": code})


def options(game):
    return [game.get(name) for name in OPTIONS], "screen" in game or len(game["secret"])


@pytest.mark.parametrize("kind", GAMES)
async def test_buttons_take_a_newcomer_from_help_to_a_review_and_a_second_game(world, kind):
    newcomer = world.env.create_user("newcomer")
    page = (await newcomer.slash("help")).response
    await newcomer.click(page, label=str(GAMES[kind].title))
    assert not {"Host", "Play solo"} & set(labels(page))
    await newcomer.click(page, label="Play")
    if kind == "terminal":
        await newcomer.click(page, label="Easy")
    await world.restart()
    await world.wait(3600)  # Every interaction so far has expired.
    await win(world, newcomer, page)
    assert "🏆 You" in text(page)
    assert "## Review" in said(await newcomer.click(page, label="Review"))
    page = (await newcomer.click(page, label="Play again")).response
    await win(world, newcomer, page)
    assert world.sql("SELECT guild_id, won, ranked FROM results") == [(0, 1, 0)] * 2

    asked = (await newcomer.slash("forget-me")).response
    await newcomer.click(asked, label="Forget me")
    assert world.sql("SELECT * FROM games") == []


@pytest.mark.parametrize(("command", "given"), STARTS)
@pytest.mark.parametrize("solo", [False, True])
async def test_play_again_keeps_the_options(world, command, given, solo):
    w = world
    await w.configure(ping_role=w.guild.create_role("Players", mentionable=True).name)
    board = (await w.alice.slash(w.channel, command, solo=solo, **given)).response
    assert board.ephemeral == solo
    first = state(w)
    await win(w, w.alice, board)
    await (w.alice if solo else w.bob).click(board if solo else w.board(), label="Play again")
    assert w.sql("SELECT live FROM games") == [(0,), (1,)]
    assert options(state(w)) == options(first)
    assert not any(message.content for message in w.public())  # Nobody was pinged.
    assert bool(w.public()) != solo


async def test_a_hosted_rounds_winner_alone_can_play_again(world):
    await host(world)
    await guess(world, world.bob, "TEETH")
    await world.wait(60)
    assert "bob has the seat" in refusal(await world.carol.click(world.board(), label="Play again"))
    await void(world)
    await world.carol.click(world.board(), label="Play again")
    assert state(world)["bot_hosts"]


async def test_a_solo_round_has_no_waits_and_takes_no_typed_guess(world):
    w, thread = world, await world.thread()
    await w.alice.slash(thread, "round start", solo=True, length=7)
    for word in ("QUIZZES", "JINXING"):
        assert word in refusal(await guess(w, w.alice, word, thread))
    await w.alice.send(thread, state(w)["secret"])
    assert len(state(w)["guesses"]) == 2
    assert "JINXING" in refusal(await w.alice.slash(w.channel, "board"))
    assert "No game is in play" in refusal(await guess(w, w.bob, "QUIZZES", thread))


async def test_a_private_guess_is_never_sent_to_the_channel_by_mistake(world):
    w = world
    await host(w)
    await w.bob.slash(w.channel, "round start", solo=True, length=5)
    assert "Which game is `FJORD` for?" in refusal(await guess(w, w.bob, "FJORD"))
    assert "FJORD" in refusal(await w.bob.slash(w.channel, "guess", word="fjord", which="solo"))
    assert "FJORD" not in text(w.board())
    await w.bob.slash(w.channel, "quit", which="solo")
    assert "has slot 1" in refusal(await guess(w, w.bob, "BEANS"))


@pytest.mark.parametrize("command", ["round", "mastermind"])
async def test_a_solo_game_is_not_ended_unasked(world, command):
    user = world.bob.user
    await user.slash(f"{command} start")
    assert "End this game?" in said(await user.slash(f"{command} start"))
    asked = await user.slash("quit")
    assert world.sql("SELECT live FROM games") == [(1,)]
    assert "Play again" in labels((await user.click(asked.response, label="End it")).response)


@pytest.mark.parametrize("command", ["round host", "round update", "mastermind host"])
async def test_what_needs_a_channel_is_refused_in_a_direct_message(world, command):
    assert "only in a server" in said(await world.bob.user.slash(command))


async def test_games_are_solo_where_only_the_member_has_the_app(world):
    feed = world.env.backend.subscribers[0]

    def as_a_user_install(event, data):
        owners = {"authorizing_integration_owners": {"1": str(world.bob.id)}}
        feed(event, data | owners if event == "INTERACTION_CREATE" else data)

    world.env.backend.subscribers[0] = as_a_user_install
    board = (await world.bob.slash(world.channel, "mastermind start")).response
    await win(world, world.bob, board)
    assert world.public() == []
    assert world.sql("SELECT guild_id, owner_id FROM games") == [(0, world.bob.id)]


async def test_a_ban_covers_solo_games_in_that_server_only(world):
    board = (await world.bob.slash(world.channel, "round start", solo=True)).response
    await world.admin.slash(world.channel, "referee ban", member=world.bob)
    assert "banned" in refusal(await world.bob.click(board, label="Guess"))
    assert "Guess" in labels((await world.bob.user.slash("round start")).response)
    await forget(world, world.bob)
    assert "No game is in play" in said(await world.bob.user.slash("board"))
