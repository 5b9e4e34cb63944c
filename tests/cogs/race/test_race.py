import pytest

from bot.engine import RULES
from tests.support.dailies import play_word
from tests.support.races import begin, secret, solve, stored_match, wrong_guesses
from tests.support.rounds import guess, host
from tests.support.world import forget, labels, parts, refusal, said, text, void


async def test_a_race_from_lobby_to_rematch(world):
    w = world
    lobby = (await w.alice.slash(w.channel, "race", rounds=2)).response
    assert "2 rounds of 3 min" in text(lobby)
    await w.bob.click(w.board(), label="Join")
    assert "alice, bob" in text(w.board())
    assert "Only alice" in refusal(await w.bob.click(w.board(), label="Start"))
    await w.alice.click(w.board(), label="Start")

    own = (await w.bob.click(w.board(), label="Play round 1")).response
    assert own.ephemeral
    assert labels(own) == ["Guess", "Rules"]
    form = await w.bob.click(own, label="Guess")
    miss = wrong_guesses(w, 1)[0]
    await w.bob.submit_modal(form, {"word": miss})
    assert "🤔 bob\N{NO-BREAK SPACE}**1**" in text(w.board())
    done = (await solve(w, w.alice, 1, 3)).response
    assert "✅ alice\N{NO-BREAK SPACE}**3**" in text(w.board())
    assert secret(w, 1) not in text(w.board())
    assert miss not in text(w.board())
    assert "waiting for 1 player" in said(await w.alice.click(done, label="Next round"))

    await guess(w, w.bob, secret(w, 1))
    between = text(w.board())
    assert f"the answer was `{secret(w, 1)}`" in between
    assert "🥇 bob · 2" in between
    assert miss in between
    assert "🥈 alice · **8**" in between
    assert "Race, round 2 of 2" in said(await w.alice.click(done, label="Next round"))
    await solve(w, w.alice, 2, 1)
    await solve(w, w.bob, 2, 6, win=False)

    podium = w.board()
    assert "alice wins!" in text(podium)
    assert "🥇 alice · **18** (+2)" in text(podium)
    assert "Most skilful" in text(podium)
    assert "Luckiest: **alice**" in text(podium)
    assert podium.attachments
    rounds = (await w.bob.click(podium, label="Review")).response
    assert "Skill" in said(await w.bob.click(rounds, label="Review round 1"))
    assert "nothing to review" in refusal(await w.carol.click(podium, label="Review"))
    await w.carol.click(podium, label="Rematch")
    assert "2 rounds of 3 min" in text(w.board())
    await w.bob.click(podium, label="Rematch")
    assert "carol, bob" in text(w.board())


@pytest.mark.parametrize(
    "options", [*({"rule": rule} for rule in RULES), {"game": "mastermind"}, {"game": "terminal"}]
)
async def test_every_game_and_rule_can_be_raced_and_keeps_its_secret(world, options):
    w = world
    await begin(w, w.alice, w.bob, rounds=1, **options)
    await w.alice.click(w.board(), label="Play round 1")
    await solve(w, w.alice, 1, 1, win=False)
    asked = (await w.alice.slash(w.channel, "quit")).response
    given_up = (await w.alice.click(asked, label="End it")).response
    assert "when everyone has finished" in text(given_up)
    assert "Review" not in labels(given_up)
    assert not any(told in text(given_up).lower() for told in ("word was", "code was", "password:"))
    await w.bob.click(w.board(), label="Play round 1")
    await solve(w, w.bob, 1, 2)
    assert "bob wins!" in text(w.board())
    assert secret(w, 1) in said(await w.alice.slash(w.channel, "board", which="last"))


async def test_the_lobby_starts_by_itself_and_time_breaks_a_tie(world):
    w = world
    await w.alice.slash(w.channel, "race", rounds=1)
    await w.bob.click(w.board(), label="Join")
    assert "not used" in refusal(await guess(w, w.bob, "CRANE"))
    await w.wait(121)
    for member in (w.alice, w.bob):
        await member.click(w.board(), label="Play round 1")
        await w.wait(10)
    await solve(w, w.alice, 1)
    await w.wait(5)
    await solve(w, w.bob, 1)
    assert "🥇 bob · 1 · 0:15" in text(w.board())
    assert "🥈 alice · 1 · 0:20" in text(w.board())


async def test_an_absent_racer_holds_up_one_round_and_can_come_back(world):
    w = world
    await begin(w, w.alice, w.bob, rounds=3)
    await solve(w, w.alice, 1)
    assert stored_match(w).closed == 0
    await w.wait(181)
    assert "💤 bob" in text(w.board())
    await solve(w, w.alice, 2)
    assert stored_match(w).closed == 2
    await w.bob.click(w.board(), label="Play round 3")
    await solve(w, w.alice, 3)
    assert stored_match(w).live


async def test_a_guess_for_a_round_that_has_run_out_lands_on_no_other(world):
    w = world
    await begin(w, w.alice, w.bob, rounds=2)
    await w.wait(170)
    await solve(w, w.alice, 1, 1, win=False)
    await w.wait(11)
    assert "Time ran out" in said(await guess(w, w.alice, secret(w, 1)))
    assert stored_match(w).rounds[1].tries == ()
    assert "⏳ alice" in text(w.board())  # She was slow, and so is still waited for.


async def test_a_race_that_nobody_plays_is_off(world):
    w = world
    await begin(w, w.alice, w.bob)
    await w.wait(181)
    assert "Nobody played" in text(w.board())
    assert not w.sql("SELECT 1 FROM results WHERE ranked")


async def test_downtime_counts_against_no_clock(world):
    w = world
    await begin(w, w.alice, w.bob, rounds=1)
    await w.alice.click(w.board(), label="Play round 1")
    await w.wait(30)
    async with w.down():
        await w.wait(7200)
    await solve(w, w.alice, 1)
    await solve(w, w.bob, 1, 2)
    assert "🥇 alice · 1 · 0:30" in text(w.board())


async def test_a_guess_that_a_crash_kept_from_the_race_is_found_again(world):
    w = world
    await begin(w, w.alice, w.bob, rounds=1)
    await solve(w, w.alice, 1, 2)
    await w.bob.click(w.board(), label="Play round 1")
    await w.bot.remove_cog("Steward")
    await solve(w, w.bob, 1)
    assert stored_match(w).live
    await w.restart()
    assert "bob wins!" in text(w.board())


async def test_guess_asks_only_when_it_is_unclear(world):
    w = world
    await w.alice.slash(w.channel, "mastermind start")
    await begin(w, w.bob, w.carol, rounds=1)
    assert "Race, round 1" in said(await guess(w, w.bob, wrong_guesses(w, 1)[0]))
    await w.bob.slash(w.channel, "daily")
    question = (await guess(w, w.bob, secret(w, 1))).response
    assert len(labels(question)) == 2
    assert "You found it" in said(await w.bob.click(question, label="Word game · Race"))
    assert "not used" in refusal(await guess(w, w.bob, "CRANE"))
    await host(w, member=w.dave)
    assert "has slot 1" in refusal(await guess(w, w.alice, "BEANS"))  # She has not joined.


async def test_the_solver_refuses_a_live_race(world):
    w = world
    await begin(w, w.alice, w.bob, rounds=1)
    await solve(w, w.alice, 1, 2, win=False)
    record = (await w.bot.services.games.owned_by(w.alice.id, w.guild.id))[0]
    clues = "\n".join(f"{word} {marks}" for word, marks in record.game.clues)
    assert "race" in refusal(await w.alice.slash(w.channel, "solve wordle", clues=clues))


async def test_a_theme_gives_each_round_its_own_word_and_moves_no_rating(world):
    w = world
    await w.admin.slash(w.channel, "config words theme", name="Vault", words="GHOUL, RAIDER")
    await w.configure(theme="Vault")
    assert "theme" in refusal(await w.alice.slash(w.channel, "race", rounds=3))
    await begin(w, w.alice, w.bob, rounds=2)
    assert {secret(w, 1), secret(w, 2)} == {"GHOUL", "RAIDER"}
    for number in (1, 2):
        for member in (w.alice, w.bob):
            await guess(w, member, secret(w, number))
    assert w.sql("SELECT DISTINCT ranked, rated FROM results WHERE kind = 'race'") == [(1, 0)]


async def test_a_referee_ends_and_voids_a_race(world):
    w = world
    await begin(w, w.alice, w.bob)
    await solve(w, w.alice, 1)
    await solve(w, w.bob, 1, 2)
    await solve(w, w.bob, 2, 1, win=False)
    await w.admin.slash(w.channel, "referee end")
    assert "ended early" in text(w.board())
    assert not w.sql("SELECT 1 FROM games WHERE live")
    await void(w)
    assert "Void" in text(w.board())
    assert "Nobody" in said(await w.bob.slash(w.channel, "leaderboard"))


async def test_a_lobby_can_be_left_switched_off_and_is_one_to_a_channel(world):
    w = world
    await w.alice.slash(w.channel, "race")
    assert "already" in refusal(await w.bob.slash(w.channel, "race"))
    assert "not in this race" in refusal(await w.bob.click(w.board(), label="Leave"))
    await w.alice.slash(w.channel, "quit")
    assert "called off" in text(w.board())
    assert "rule" in refusal(await w.bob.slash(w.channel, "race", game="terminal", rule="jotto"))
    await w.configure(race="off")
    assert "switched" in refusal(await w.bob.slash(w.channel, "race"))
    await play_word(w, w.bob)


async def test_forgetting_leaves_no_trace_and_gives_no_second_try(world):
    w = world
    zelda = w.member("Zeldaqx")
    await begin(w, w.alice, zelda, rounds=2)
    await solve(w, zelda, 1, 2, win=False)
    await forget(w, zelda)
    assert "had your try" in refusal(await zelda.click(w.board(), label="Play round 1"))
    await solve(w, w.alice, 1)
    await solve(w, w.alice, 2)
    stored = str(w.sql("SELECT * FROM games") + w.sql("SELECT * FROM results"))
    assert "Zeldaqx" not in stored
    assert str(zelda.id) not in stored


async def test_fifty_racers_fit_a_message(world):
    w = world
    racers = [w.member(f"{'_*' * 8}{number}") for number in range(50)]
    await begin(w, *racers, rounds=2)
    assert "full" in refusal(await w.alice.click(w.board(), label="Play round 1"))
    for number in (1, 2):
        for racer in racers:
            await solve(w, racer, number, 2 if number == 1 else 1)
            assert sum(len(part.get("content", "")) for part in parts(w.board())) < 3600
    page = (await w.alice.click(w.board(), label="Results")).response
    seen = text(page).count("**+")
    while "Next ▶" in labels(page):
        page = (await w.alice.click(page, label="Next ▶")).response
        seen += text(page).count("**+")
    assert seen == 50
