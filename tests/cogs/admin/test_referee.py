import pytest

from tests.support.dailies import play_word
from tests.support.rounds import guess, host
from tests.support.world import forget, labels, refusal, said, state, text, void


async def rule(world, command, **options):
    """A ruling, which must be announced."""
    result = await world.admin.slash(world.channel, f"referee {command}", **options)
    assert not result.ephemeral, said(result)
    return said(result)


async def test_staff_commands_are_refused_to_others_even_if_a_server_offers_them(world):
    w = world
    commands = {
        "config show": {},
        "config setup": {},
        "config set": {"setting": "patience", "value": "0"},
        "config reset": {"setting": "patience"},
        "config words allow": {"words": "zorba"},
        "config words block": {"words": "beans"},
        "config words remove": {"words": "beans"},
        "config words list": {},
        "config words theme": {"name": "pets", "words": "cat"},
        "config words themes": {},
        "config words remove-theme": {"name": "pets"},
        "referee end": {},
        "referee void": {},
        "referee seat": {"member": w.bob},
        "referee strike": {"word": "beans"},
        "referee ban": {"member": w.alice},
        "referee unban": {"member": w.alice},
    }
    staff = {*w.admin.available_commands(w.channel)} - {*w.bob.available_commands(w.channel)}
    assert staff == set(commands)
    for group in await w.bot.tree.fetch_commands():
        w.guild.set_command_permissions(group, {w.bob: True})
    for command, options in commands.items():
        assert "permission: Manage" in refusal(await w.bob.slash(w.channel, command, **options))


async def test_nothing_reaches_across_servers(world):
    w = world
    other = w.env.create_guild()
    there, stranger = other.create_text_channel("there"), w.add_admin(other)
    bob_there = other.add_member(w.bob.user)
    await host(w)
    await stranger.slash(there, "referee ban", member=bob_there)
    await stranger.slash(there, "config words block", words="beans")
    await stranger.slash(there, "config set", setting="mastermind", value="off")
    assert "No such game" in refusal(await stranger.slash(there, "referee end"))
    assert "has slot" in refusal(await guess(w, w.bob, "BEANS"))
    assert not (await w.bob.slash(w.channel, "mastermind start")).ephemeral

    # A control that carries another server's game is not honoured.
    page = (await stranger.slash(there, "help")).response
    stored = w.env.backend.get_message(there.id, page.id)
    stored.components[0]["components"][1]["components"][0]["custom_id"] = "round-page:#1:0"
    assert "no longer exists" in refusal(await stranger.click(page, label="Word game"))


async def test_end_asks_which_game_when_there_are_several(world):
    await host(world)
    await world.bob.slash(world.channel, "mastermind start")
    await world.carol.slash(world.channel, "hack start", difficulty=2)
    asked = (await world.admin.slash(world.channel, "referee end")).response
    assert asked.ephemeral
    assert len(set(labels(asked))) == 3
    terminal = next(label for label in labels(asked) if "terminal" in label.lower())
    assert "ended a game.\n-# Terminal" in said(await world.admin.click(asked, label=terminal))
    assert "No such game" in refusal(await world.admin.click(asked, label=terminal))
    assert "ended a game.\n-# Mastermind" in await rule(world, "end", game="mastermind")
    assert "TEETH" not in await rule(world, "end")
    assert "The word was TEETH" in text(world.board())


@pytest.mark.parametrize("scored", [False, True])
async def test_a_struck_guess_leaves_the_board(world, scored):
    await host(world)
    await guess(world, world.bob, "BEANS")
    if scored:
        await world.wait(60)
    choices = await world.admin.autocomplete(world.channel, "referee strike", "word", "be")
    assert [choice["value"] for choice in choices] == ["BEANS"]
    assert "struck a guess by bob" in await rule(world, "strike", word="beans")
    assert "BEANS" not in text(world.board())
    assert "3 slots free" in text(world.board())
    again = await world.admin.slash(world.channel, "referee strike", word="beans")
    assert "not been guessed" in refusal(again)
    await guess(world, world.bob, "EATEN")
    await world.wait(60)
    assert not any("BEANS" in text(message) for message in world.public())


async def test_the_seat_is_given_over_its_holder_but_not_during_a_round(world):
    w = world
    await host(w)
    await guess(w, w.bob, "TEETH")
    assert "/referee end" in refusal(await w.admin.slash(w.channel, "referee seat", member=w.dave))
    await w.wait(60)
    assert "gave the seat to dave" in await rule(w, "seat", member=w.dave)
    assert "dave has the seat" in refusal(await w.bob.slash(w.channel, "round host"))
    assert (await w.dave.click(w.board(), label="Host")).modal


async def test_a_ban_covers_every_game_until_it_is_lifted(world):
    w = world
    await host(w)
    await rule(w, "ban", member=w.bob)
    await w.restart()
    assert "banned" in refusal(await guess(w, w.bob, "BEANS"))
    assert "banned" in refusal(await w.bob.click(w.board(), label="Guess"))
    assert "banned" in refusal(await w.bob.slash(w.channel, "mastermind start"))
    await rule(w, "unban", member=w.bob)
    assert "not banned" in refusal(await w.admin.slash(w.channel, "referee unban", member=w.bob))
    assert "has slot" in refusal(await guess(w, w.bob, "BEANS"))


async def test_void_takes_the_last_game_or_the_one_linked(world):
    w = world
    assert "No such game" in refusal(await w.admin.slash(w.channel, "referee void"))
    boards = []
    for setter, solver in ((w.alice, w.bob), (w.bob, w.carol)):
        await host(w, "TEETH", setter)
        await guess(w, solver, "TEETH")
        await setter.slash(w.channel, "round update")
        boards.append(w.board())
    await void(w)
    assert "Void" in text(w.board())
    assert "1 win" in said(await w.bob.slash(w.channel, "stats"))
    assert "No finished games" in said(await w.carol.slash(w.channel, "stats"))
    assert "gives carol the seat back.\nWord game · `TEETH` · Won by carol" in refusal(
        await w.admin.slash(w.channel, "referee void")
    )
    await void(w, board=boards[0].jump_url)
    assert "No finished games" in said(await w.bob.slash(w.channel, "stats"))


async def test_void_goes_by_when_games_finished(world):
    await host(world)
    await world.carol.slash(world.channel, "mastermind start", length=1, colours=1)
    await world.carol.slash(world.channel, "guess", word="1")
    await guess(world, world.bob, "TEETH")
    await world.wait(60)
    assert "counts for nothing.\n-# Word game · `TEETH` · Won by bob" in await void(world)


async def won_by(world, winner, setter):
    await host(world, "TEETH", setter)
    await guess(world, winner, "TEETH")
    await setter.slash(world.channel, "round update")


async def test_void_names_the_last_game_even_if_it_counts_for_nobody(world):
    w = world
    await won_by(w, w.carol, w.alice)
    await host(w, "VAULT", w.carol)
    await guess(w, w.bob, "BEANS")
    await rule(w, "strike", word="beans")
    await rule(w, "end")
    offer = refusal(await w.admin.slash(w.channel, "referee void"))
    assert "`VAULT` · Nobody won" in offer
    assert w.board().jump_url in offer
    assert "1 win" in said(await w.carol.slash(w.channel, "stats"))


async def test_void_changes_nothing_until_a_press_and_can_be_undone(world):
    w = world
    await won_by(w, w.carol, w.alice)
    board = w.board()
    await host(w, "VAULT", w.carol)
    page = (await w.admin.slash(w.channel, "referee void")).response
    assert "Won by carol" in text(page)
    assert board.jump_url in text(page)
    before = said(await w.carol.slash(w.channel, "stats"))
    assert "1 win" in before
    await w.admin.click(page, label="Void it")
    assert "No finished games" in said(await w.carol.slash(w.channel, "stats"))
    await w.restart()
    assert "restored" in said(await w.admin.click(page, label="Undo the void"))
    assert said(await w.carol.slash(w.channel, "stats")) == before


async def test_a_void_opens_the_seat_and_ends_the_celebration(world):
    await won_by(world, world.bob, world.alice)
    await void(world)
    assert "Anyone can host next" in text(world.board())
    assert "🏆" not in text(world.board())
    assert (await world.carol.slash(world.channel, "round host")).modal


async def test_a_void_and_its_undoing_bring_back_no_forgotten_member(world):
    await won_by(world, world.bob, world.alice)
    page = (await world.admin.slash(world.channel, "referee void")).response
    await world.admin.click(page, label="Void it")
    await forget(world, world.bob)
    assert "bob" not in said(await world.admin.click(page, label="Undo the void"))
    assert world.sql("SELECT user_id FROM results") == [(world.alice.id,)]


@pytest.mark.parametrize("forgets", [False, True])
async def test_a_ban_withdraws_a_waiting_guess(world, forgets):
    w = world
    await host(w)
    await guess(w, w.carol, "BEANS")
    await guess(w, w.bob, "TEETH")
    if forgets:
        await forget(w, w.bob)
    await rule(w, "ban", member=w.bob)
    await w.alice.slash(w.channel, "round update")
    assert "Guess the 5-letter word" in text(w.board())
    assert "TEETH" not in text(w.board())
    assert "already banned" in refusal(await w.admin.slash(w.channel, "referee ban", member=w.bob))


async def test_a_ban_gives_up_the_seat_in_any_channel(world):
    await won_by(world, world.bob, world.alice)
    await world.admin.slash(await world.thread(), "referee ban", member=world.bob)
    assert "Anyone can host next" in text(world.board())


async def test_a_banned_hosts_round_goes_on_by_its_timer(world):
    w = world
    await host(w)
    await rule(w, "ban", member=w.alice)
    await guess(w, w.bob, "BEANS")
    assert "the timer posts the scores" in text(w.board())
    await w.wait(60)
    assert "BEANS - 1::1" in text(w.board())
    await rule(w, "unban", member=w.alice)
    assert "banned" not in text(w.board())


async def test_a_struck_word_leaves_earlier_recaps_and_a_block_holds_at_once(world):
    w = world
    await host(w)
    for words in (("BEANS", "TELLS"), ("EATEN",), ("BIRTH",)):
        for member, word in zip((w.bob, w.carol), words, strict=False):
            await guess(w, member, word)
        await w.wait(60)
    await w.restart()
    await w.admin.slash(w.channel, "config words block", words="beans teeth")
    await rule(w, "strike", word="beans")
    shown = [text(message) for message in w.public()]
    assert "`TELLS - 2::2`" in shown
    assert not any("BEANS" in each for each in shown)
    assert "not allowed" in refusal(await guess(w, w.bob, "BEANS"))
    assert "has slot 1" in refusal(await guess(w, w.bob, "TEETH"))


async def test_no_seat_is_given_where_the_game_is_off(world):
    await world.configure(deduction="off")
    result = await world.admin.slash(world.channel, "referee seat", member=world.bob)
    assert "switched off" in refusal(result)


async def void_page(world, **options):
    """The page of a game that has just been voided."""
    page = (await world.admin.slash(world.channel, "referee void", **options)).response
    return (await world.admin.click(page, label="Void it")).response


async def test_void_names_the_word_and_the_seat_and_an_unused_seat_returns(world):
    w = world
    await won_by(w, w.bob, w.alice)
    offer = refusal(await w.admin.slash(w.channel, "referee void"))
    assert "`TEETH`" in offer
    assert "bob will lose the seat" in offer
    page = await void_page(w)
    assert "gives bob the seat back" in text(page)
    await w.restart()
    await w.admin.click(page, label="Undo the void")
    assert "bob has the seat" in refusal(await w.carol.slash(w.channel, "round host"))
    assert (await w.bob.click(w.board(), label="Host")).modal


@pytest.mark.parametrize("meanwhile", ["used", "lapsed", "banned"])
async def test_a_seat_that_is_gone_is_neither_promised_nor_returned(world, meanwhile):
    w = world
    await won_by(w, w.bob, w.alice)
    link = w.board().jump_url
    await void(w)
    if meanwhile == "used":
        await host(w, "VAULT", w.carol)
        await w.carol.slash(w.channel, "quit")
    elif meanwhile == "lapsed":
        await w.wait(31 * 60)
    else:
        await rule(w, "ban", member=w.bob)
    page = (await w.admin.slash(w.channel, "referee void", board=link)).response
    assert "seat" not in text(page)
    await w.admin.click(page, label="Undo the void")
    assert (await w.dave.slash(w.channel, "round host")).modal


async def test_a_guess_is_struck_from_a_finished_board_its_recap_and_its_review(world):
    w = world
    await host(w)
    for word in ("BEANS", "EATEN", "TEETH"):
        await guess(w, w.bob, word)
        await w.wait(60)
    assert "BEANS" in said(await w.bob.click(w.board(), label="Review"))
    assert sum("BEANS" in text(message) for message in w.public()) == 2
    await w.restart()
    assert "struck a guess by bob" in await rule(w, "strike", word="beans")
    assert not any("BEANS" in text(message) for message in w.public())
    review = said(await w.bob.click(w.board(), label="Review"))
    assert "BEANS" not in review
    assert "EATEN" in review
    assert "/referee void" in refusal(
        await w.admin.slash(w.channel, "referee strike", word="teeth")
    )
    assert "bob has the seat" in refusal(await w.carol.slash(w.channel, "round host"))


async def test_a_members_daily_is_voided_and_its_word_is_not_told(world):
    w = world
    nothing = await w.admin.slash(w.channel, "referee void", member=w.bob)
    assert "no such daily" in refusal(nothing)
    await play_word(w, w.bob)
    secret, before = state(w)["secret"], said(await w.bob.slash(w.channel, "leaderboard"))
    assert "bob" in before
    sent = len(w.env.http_requests)
    await void(w, member=w.bob)
    assert "bob" in text(w.public()[-1])
    assert "bob" not in said(await w.carol.slash(w.channel, "leaderboard"))
    page = (await w.admin.slash(w.channel, "referee void", member=w.bob)).response
    assert "earlier game" not in text(page)
    await w.admin.click(page, label="Undo the void")
    assert secret not in str([request.json for request in w.env.http_requests[sent:]])
    assert said(await w.bob.slash(w.channel, "leaderboard")) == before


async def test_end_tells_two_duels_apart(world):
    w = world
    await w.alice.slash(w.channel, "race", opponent=w.bob)
    await w.carol.slash(w.channel, "race", opponent=w.dave)
    asked = (await w.admin.slash(w.channel, "referee end", game="race")).response
    [theirs] = [label for label in labels(asked) if "carol – dave" in label]
    await w.admin.click(asked, label=theirs)
    live = "SELECT json_extract(state, '$.starter.name') FROM games WHERE live"
    assert w.sql(live) == [("alice",)]
