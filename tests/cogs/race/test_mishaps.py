"""Races where they meet the bot's other features, and things that happen at the same moment."""

from copy import deepcopy

import pytest

from bot.runtime.clock import now
from cogs.race.opening import open_lobby
from tests.support.dailies import go_to
from tests.support.races import begin, secret, solve, stored_match, wrong_guesses
from tests.support.rounds import guess
from tests.support.world import forget, labels, parts, refusal, said, text, void


def private_games(world):
    return world.sql("SELECT count(*) FROM games WHERE owner_id")[0][0]


async def test_presses_that_arrive_together_act_once(world):
    w = world
    await w.together(w.alice.slash(w.channel, "race", rounds=1), w.bob.slash(w.channel, "race"))
    lobby = w.board()
    await w.together(
        *(w.bob.click(lobby, label="Join") for _ in range(2)),
        *(w.alice.click(lobby, label="Start") for _ in range(2)),
        w.carol.click(lobby, label="Join"),
    )
    board, racers = w.board(), (w.alice, w.bob, w.carol)
    await w.together(*(each.click(board, label="Play round 1") for each in racers * 2))
    assert private_games(w) == len(stored_match(w).racers) == 3
    await w.together(*(guess(w, each, secret(w, 1)) for each in racers * 2))
    assert [each.guesses for each in stored_match(w).standings] == [1, 1, 1]
    podium = w.board()
    await w.together(*(each.click(podium, label="Rematch") for each in racers))
    assert "alice, bob, carol" in text(w.board())


async def test_a_race_that_ends_as_a_guess_looks_for_it_is_not_found_in_play(world):
    w, store = world, world.bot.services.stores.games
    await begin(w, w.alice, w.bob, rounds=1)
    places_before = deepcopy(store._live_places)
    for racer in (w.alice, w.bob):
        await solve(w, racer, 1)
    w.sql("UPDATE games SET place = ? WHERE kind = 'race'", *places_before[w.channel.id])
    store._live_places = places_before  # As between the last write and its being noted.
    assert await store.live_in(w.channel.id) == []
    assert "No game is in play" in refusal(await guess(w, w.alice, "CRANE"))


async def test_a_secret_read_from_the_board_wins_nothing(world):
    w = world
    await begin(w, w.alice, w.bob, rounds=2)
    await w.bob.click(w.board(), label="Play round 1")
    for ruling in ("referee ban", "referee unban"):
        await w.admin.slash(w.channel, ruling, member=w.bob)
    steward = w.bot.get_cog("Steward")
    w.bot.remove_listener(steward.on_race_move)  # Bob's board outlives its round.
    await solve(w, w.alice, 1, 2)
    assert secret(w, 1) in text(w.board())
    await w.bob.slash(w.channel, "guess", word=secret(w, 1))
    await w.restart()
    assert [(each.player.name, each.points) for each in stored_match(w).standings] == [
        ("alice", 10)
    ]


async def test_an_unbanned_racer_who_plays_on_is_waited_for(world):
    w = world
    await begin(w, w.alice, w.bob, rounds=1)
    await w.bob.click(w.board(), label="Play round 1")
    await w.admin.slash(w.channel, "referee ban", member=w.bob)
    assert "banned" in refusal(await guess(w, w.bob, secret(w, 1)))
    await w.admin.slash(w.channel, "referee unban", member=w.bob)
    await solve(w, w.bob, 1, 1, win=False)
    await solve(w, w.alice, 1, 3)
    await solve(w, w.bob, 1)
    assert "bob wins!" in text(w.board())


async def test_one_who_joins_in_a_rounds_last_seconds_is_waited_for_in_the_next(world):
    w = world
    await begin(w, w.alice, w.bob, rounds=2)
    await solve(w, w.alice, 1)
    await w.wait(175)
    await w.carol.click(w.board(), label="Play round 1")
    await w.wait(6)
    await solve(w, w.alice, 2)
    assert "⏳ carol" in text(w.board())
    assert "💤 bob" in text(w.board())


async def test_a_rematch_before_the_awards_loses_neither_race(world):
    w = world
    await begin(w, w.alice, w.bob, rounds=1)
    await solve(w, w.alice, 1, 2)
    w.bot.remove_listener(w.bot.get_cog("Steward").on_race_move)
    await solve(w, w.bob, 1, 3)
    podium = w.board()
    await w.bob.click(podium, label="Rematch")
    await w.restart()
    await w.wait(61)
    assert "Most skilful" in text(next(each for each in w.public() if each.id == podium.id))
    assert "Join" in labels(w.board())
    assert "already" in refusal(await w.alice.slash(w.channel, "race"))
    assert w.sql("SELECT count(*) FROM games WHERE deadline") == [(1,)]
    await void(w)
    assert not w.sql("SELECT 1 FROM results WHERE ranked")


@pytest.mark.parametrize("game", ["word", "mastermind", "terminal"])
async def test_a_restart_at_every_step_changes_nothing(world, game):
    w = world
    steps = [
        lambda: w.alice.slash(w.channel, "race", game=game, rounds=1),
        lambda: w.bob.click(w.board(), label="Join"),
        lambda: w.alice.click(w.board(), label="Start"),
        lambda: solve(w, w.alice, 1, 2),
        lambda: solve(w, w.bob, 1, 1),
    ]
    for step in steps:
        await step()
        await w.restart()
    assert "bob wins!" in text(w.board())
    assert len([each for each in w.public() if labels(each)]) == 1


@pytest.mark.parametrize("duel", [False, True])
@pytest.mark.parametrize("moment", ["lobby", "play", "after"])
async def test_the_starter_is_forgotten_at_any_moment(world, moment, duel):
    w = world
    zelda = w.member("Zeldaqx")
    await zelda.slash(w.channel, "race", rounds=1, **({"opponent": w.bob} if duel else {}))
    if moment != "lobby":
        await w.bob.click(w.board(), label="Accept" if duel else "Join")
        if not duel:
            await zelda.click(w.board(), label="Start")
        await solve(w, zelda, 1, 2, win=moment == "after")
    if moment == "after":
        await solve(w, w.bob, 1)
    await forget(w, zelda)
    if moment == "play":
        await solve(w, w.bob, 1)
    await w.wait(200)
    assert not stored_match(w).live
    tables = [name for (name,) in w.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")]
    stored = str([w.sql(f"SELECT * FROM {table}") for table in tables])
    assert "Zeldaqx" not in stored
    assert str(zelda.id) not in stored


async def test_a_deleted_channel_ends_its_race_and_every_private_game(world):
    w = world
    await begin(w, w.alice, w.bob)
    await solve(w, w.alice, 1, 1, win=False)
    w.env.backend.delete_channel(w.channel.id)
    await w.env.settle()
    assert not w.sql("SELECT 1 FROM games WHERE live OR deadline")


async def test_a_racer_plays_to_the_podium_from_another_channel(world):
    w = world
    other = w.guild.create_text_channel("other")
    await begin(w, w.alice, w.bob, rounds=1)
    await solve(w, w.alice, 1, 2)
    await w.bob.click(w.board(), label="Play round 1")
    done = (await w.bob.slash(other, "guess", word=secret(w, 1))).response
    podium = (await w.bob.click(done, label="Results")).response
    assert "Which of your rounds" in said(await w.bob.click(podium, label="Review"))
    assert secret(w, 1) in said(await w.bob.click(podium, label="Results"))


async def test_a_race_night_has_as_many_rounds_as_a_small_theme_allows(world):
    w = world
    await w.admin.slash(w.channel, "config words theme", name="Vault", words="GHOUL, RAIDER")
    await w.configure(theme="Vault")
    await open_lobby(w.bot.services, w.guild.id, w.channel.id, now() + 600)
    assert len(stored_match(w).rounds) == 2


@pytest.mark.parametrize("game", ["word", "mastermind"])
async def test_nothing_that_a_racer_can_ask_for_tells_a_secret_or_a_rivals_guess(world, game):
    w = world
    await begin(w, w.alice, w.bob, w.carol, game=game, rounds=3)
    for member in (w.alice, w.bob, w.carol):
        await solve(w, member, 1)
    rivals, own = wrong_guesses(w, 2)[-2:]
    await guess(w, w.alice, rivals)
    await solve(w, w.alice, 2)
    answers = [await guess(w, w.bob, own)]
    for _ in range(2):  # While he plays, and once he has given up.
        for which in ({}, {"which": "race"}, {"which": "channel"}, {"which": "last"}):
            answers.append(await w.bob.slash(w.channel, "board", **which))
        for label in ("Rules", "Results", "Play round 2"):
            answers.append(await w.bob.click(w.board(), label=label))
        answers += [await w.bob.slash(w.channel, name) for name in ("stats", "help")]
        answers.append(await w.bob.slash(w.channel, "quit", which="race"))
    seen = [said(each) for each in answers] + [str(parts(each)) for each in w.public()]
    for hidden in (secret(w, 2), secret(w, 3), rivals):
        assert not [each for each in seen if hidden in each]


@pytest.mark.parametrize("ending", ["time", "referee"])
async def test_a_guess_typed_as_the_race_ends_is_not_spent_on_the_daily(world, ending):
    w = world
    await w.alice.slash(w.channel, "daily")
    await begin(w, w.alice, w.bob, rounds=1)
    await w.alice.click(w.board(), label="Play round 1")
    await (w.wait(181) if ending == "time" else w.admin.slash(w.channel, "referee end"))
    assert "Race, round 1" in said(await guess(w, w.alice, "CRANE"))
    assert not w.sql("SELECT 1 FROM games WHERE kind != 'race' AND instr(state, 'CRANE')")


async def test_a_race_over_midnight_counts_once_for_the_day_on_which_it_ends(world):
    w = world
    await go_to(w, "2026-01-31 23:59", "UTC")
    await begin(w, w.alice, w.bob, rounds=2)
    for number in (1, 2):
        await solve(w, w.alice, number, 2)
        await w.wait(70)
        await solve(w, w.bob, number, 3)
    assert "alice wins!" in text(w.board())
    days = w.sql("SELECT date(finished_day * 86400, 'unixepoch') FROM results WHERE points")
    assert days == [("2026-02-01",)] * 2
    assert "alice" in said(await w.bob.slash(w.channel, "leaderboard", show="tonight"))


async def test_a_race_goes_on_in_a_thread_that_was_archived(world):
    w = world
    w.channel = await w.thread()
    await begin(w, w.alice, w.bob, rounds=2)
    await solve(w, w.alice, 1, 2)
    w.bot.get_guild(w.guild.id)._remove_thread(w.channel)  # Archived threads leave the cache.
    w.env.inject_error("PATCH", "*/messages/*", status=400, code=50083, times=None)
    await w.wait(181)
    assert "Play round 2" in labels(w.board())
    await solve(w, w.alice, 2, 2)
    assert "alice wins!" in text(w.board())


async def test_among_many_races_those_who_press_play_are_drawn_in_one_edit(world, monkeypatch):
    w = world
    monkeypatch.setattr("bot.play.races.CROWD", 1)
    await begin(w, w.alice, w.bob, rounds=1)
    await w.alice.click(w.board(), label="Play round 1")
    await w.wait(2)
    await w.bob.click(w.board(), label="Play round 1")
    assert "🤔" not in text(w.board())
    await w.wait(2)
    assert text(w.board()).count("🤔") == 2


async def test_among_many_races_a_guess_is_drawn_shortly_and_a_solve_at_once(world, monkeypatch):
    w = world
    monkeypatch.setattr("bot.play.races.CROWD", 1)
    await begin(w, w.alice, w.bob, rounds=1)
    await solve(w, w.alice, 1, 2, win=False)
    assert "⏳ alice" in text(w.board())
    await w.wait(4)
    assert "🤔 alice\N{NO-BREAK SPACE}**2**" in text(w.board())
    await solve(w, w.alice, 1)
    await solve(w, w.bob, 1, 2)
    assert "bob wins!" in text(w.board())
