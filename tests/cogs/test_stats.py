"""Statistics, the leaderboard, and the ways in which a game or a member stops counting."""

import json
import re
from collections import Counter
from random import Random

import pytest

from tests.support.rounds import guess, host
from tests.support.world import labels, refusal, said, text

DAY = 86400


async def forget(world, member):
    page = (await member.slash(world.channel, "forget-me")).response
    assert "forgotten" in said(await member.click(page, label="Forget me"))


async def round_won_by(world, winner, setter, other):
    await host(world, "TEETH", setter)
    await guess(world, other, "BEANS")
    await guess(world, winner, "TEETH")
    await setter.slash(world.channel, "round update")
    await winner.slash(world.channel, "round pass")


async def play_something(world, rng, members):
    w, (first, second, third) = world, rng.sample(members, 3)
    match rng.choice(["round", "round", "round", "lone", "unsolved", "code", "daily"]):
        case "round":
            await round_won_by(w, first, second, third)
        case "lone" | "unsolved" as kind:
            await host(w, "TEETH", second)
            await guess(w, first, "TEETH" if kind == "lone" else "BEANS")
            await second.slash(w.channel, "round end")
            await first.slash(w.channel, "round pass")
        case "code":
            form = await first.slash(w.channel, "mastermind host", length=1, colours=3)
            await first.submit_modal(form, {"secret": rng.choice("123")})
            await second.slash(w.channel, "mastermind guess", code="1")
            await third.slash(w.channel, "mastermind guess", code="2")
            await first.slash(w.channel, "mastermind quit")
        case "daily":
            board = (await first.slash(w.channel, "hack daily")).response
            while words := [label for label in labels(board) if label.isupper()]:
                board = (await first.click(board, label=rng.choice(words))).response


def recount(world, since):
    """Straight from the games' JSON: for each member and kind, a list of (guesses, won, ranked)."""
    played, hosted = {}, Counter()
    for kind, state in world.sql("SELECT kind, state FROM games WHERE NOT voided ORDER BY id"):
        game = json.loads(state)
        tries = game.get("guesses") or game.get("attempts")
        if not tries or tries[-1]["at"] < since:
            continue
        counts = Counter(each["player"]["id"] for each in tries)
        right = [
            t["player"]["id"] for t in tries if t.get("word", t.get("guess")) == game["secret"]
        ]
        ranked = kind == "daily" or (kind == "deduction" and len(counts) > 1)
        for member, guesses in counts.items():
            played.setdefault((member, kind), []).append((guesses, member in right, ranked))
        hosted[game["starter"]["id"], kind] += kind != "daily"
    return played, hosted


@pytest.mark.parametrize("seed", range(2))
async def test_statistics_equal_a_recount(world, seed):
    w, rng = world, Random(seed)
    members = [w.alice, w.bob, w.carol, w.dave]
    for step in range(60):
        await play_something(w, rng, members)
        if rng.random() < 0.15:
            await w.admin.slash(w.channel, "referee void")
        if step in (20, 40):
            await forget(w, rng.choice(members))
        await w.wait(DAY * 0.71)
    assert w.sql("SELECT 1 FROM games WHERE voided")

    for period, days in (("week", 7), ("month", 30), ("all", 1000)):
        played, hosted = recount(w, w.env.now().timestamp() - days * DAY)
        wins = Counter()
        for member in members:
            for kind in ("deduction", "mastermind", "daily"):
                games = played.get((member.id, kind), [])
                won = [guesses for guesses, won, _ in games if won]
                wins[member.name] += sum(won and ranked for _, won, ranked in games)
                options = {"member": member, "game": kind, "period": period}
                shown = said(await w.admin.slash(w.channel, "stats", **options))

                def figures(pattern, shown=shown):
                    return [
                        float(n) for found in re.finditer(pattern, shown) for n in found.groups()
                    ]

                assert figures(r"(\d+) wins?\*\* in (\d+)") == (
                    [len(won), len(games)] if games else []
                )
                assert sum(figures(r"Hosted: (\d+)")) == hosted[member.id, kind]
                assert figures(r"per win: ([\d.]+)") == (
                    [round(sum(won) / len(won), 1)] if won else []
                )
                if won and kind != "daily":
                    runs = "".join("w" if won else " " for _, won, _ in games).split(" ")
                    assert figures(r"(\d+) wins? \(best (\d+)") == [
                        len(runs[-1]),
                        max(map(len, runs)),
                    ]
        board = said(await w.admin.slash(w.channel, "leaderboard", period=period))
        listed = [(name, int(count)) for name, count in re.findall(r"(\w+) · \*\*(\d+)", board)]
        assert listed == (+wins).most_common()


async def test_the_leaderboard_pages_and_shows_the_askers_rank(world):
    w = world
    assert "Nobody is ranked" in said(await w.bob.slash(w.channel, "leaderboard"))
    members = [w.member(f"member{n}") for n in range(12)]
    for winner in [*members, *members[:11], members[0]]:
        await round_won_by(w, winner, w.alice, w.bob)
    page = (await members[11].slash(w.channel, "leaderboard", game="deduction")).response
    assert "🥇 member0 · **3 wins**" in text(page)
    assert text(page).count("🥈") == 9
    assert "You are **#12** of 12" in text(page)
    page = (await members[11].click(page, label="Next ▶")).response
    assert "`#12` member11 · **1 win**" in text(page)
    assert "Nobody" in said(await w.bob.slash(w.channel, "leaderboard", game="daily"))


async def test_forget_me_leaves_no_trace_in_the_database(world):
    w, zelda = world, world.member("zelda")
    await round_won_by(w, zelda, w.alice, w.bob)
    await zelda.slash(w.channel, "solve mastermind", length=2, colours=2)
    await zelda.slash(w.channel, "hack start", difficulty=1, solo=True)
    await host(w, "VAULT")
    await guess(w, zelda, "BEANS")
    thread = await w.thread()
    await w.admin.slash(thread, "referee seat", member=zelda)
    await host(w, "GHOUL", zelda, thread)

    def traces():
        tables = [name for (name,) in w.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")]
        dump = str([w.sql(f"SELECT * FROM {table}") for table in tables])
        return "zelda" in dump or str(zelda.id) in dump

    page = (await zelda.slash(w.channel, "forget-me")).response
    assert "Nothing was deleted" in said(await zelda.click(page, label="Cancel"))
    assert traces()
    await forget(w, zelda)
    assert not traces()
    assert "`BEANS - ?::?` Someone" in text(w.board())
    assert "The word was GHOUL" in text(w.board(thread))
    assert "Someone" in said(await w.bob.click(w.public()[1], label="Review"))
    assert "0 wins** in 1 game" in refusal(await w.bob.slash(w.channel, "stats"))


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(world, while_down):
    w, backend = world, world.env.backend
    await w.configure(patience="5s")
    await w.admin.slash(w.channel, "config words allow", words="zorba")
    await w.admin.slash(w.channel, "referee ban", member=w.dave)
    await round_won_by(w, w.bob, w.alice, w.carol)
    await w.bob.click(w.board(), label="Review")
    await host(w)
    other = w.env.create_guild()
    await w.add_admin(other).slash(
        other.create_text_channel("c"), "config words block", words="cat"
    )

    def rows():
        tables = ("games", "reviews", "results", "members", "config", "words", "bans", "guilds")
        return [w.sql(f"SELECT count(*) FROM {table}")[0][0] for table in tables]

    if while_down:
        async with w.down():
            backend.remove_guild(w.guild.id)
    else:
        backend.remove_guild(w.guild.id)
    await w.wait(30 * DAY - 1)
    assert all(rows())
    await w.wait(1)
    assert rows() == [0, 0, 0, 0, 0, 1, 0, 1]


async def test_a_streak_goes_by_when_games_finished(world):
    thread = await world.thread()
    await host(world)
    await host(world, channel=thread)
    await guess(world, world.bob, "BEANS", thread)
    await world.alice.slash(thread, "round end")
    await guess(world, world.bob, "TEETH")
    await world.wait(60)
    assert "Streak: 1 win" in said(await world.bob.slash(world.channel, "stats"))


@pytest.mark.parametrize("before_the_update", [False, True])
async def test_a_forgotten_winner_does_not_keep_the_seat(world, before_the_update):
    await host(world)
    await guess(world, world.bob, "TEETH")
    await world.wait(0 if before_the_update else 60)
    await forget(world, world.bob)
    await world.wait(60)
    assert "The seat is open" in text(world.board())


async def test_a_server_that_has_the_bot_is_never_purged(world):
    await round_won_by(world, world.bob, world.alice, world.carol)
    world.sql("UPDATE guilds SET left_at = 0")
    await host(world)
    await world.wait(DAY)
    assert world.sql("SELECT left_at FROM guilds") == [(None,)]
    assert "1 win" in said(await world.bob.slash(world.channel, "stats"))
