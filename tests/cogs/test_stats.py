"""Statistics, the leaderboard, and the ways in which a game or a member stops counting."""

import json
import re
from collections import Counter
from random import Random

import pytest

from tests.support.dailies import pass_seat, round_won_by
from tests.support.rounds import guess, host
from tests.support.terminals import duds, start, stored
from tests.support.world import forget, labels, said, text

DAY = 86400


async def play_something(world, rng, members):
    w, (first, second, third) = world, rng.sample(members, 3)
    match rng.choice(["round", "round", "round", "lone", "unsolved", "code", "daily"]):
        case "round":
            await round_won_by(w, first, second, third)
        case "lone" | "unsolved" as kind:
            await host(w, "TEETH", second)
            await guess(w, first, "TEETH" if kind == "lone" else "BEANS")
            await second.slash(w.channel, "quit")
            if kind == "lone":
                await pass_seat(w, first)
        case "code":
            form = await first.slash(w.channel, "mastermind host", length=1, colours=3)
            await first.submit_modal(form, {"secret": rng.choice("123")})
            await second.slash(w.channel, "guess", word="1")
            await third.slash(w.channel, "guess", word="2")
            await first.slash(w.channel, "quit")
        case "daily":
            board = (await first.slash(w.channel, "daily", game="terminal")).response
            while words := [label for label in labels(board) if label.isupper()]:
                # No draw from `rng`: the bot's own secret decides how often this loop runs.
                board = (await first.click(board, label=words[0])).response


def note_repeat(world, repeats):
    """Add the newest round, if a ranked one that day had its word, or its host and winner.

    It is asked after each game, since a later void does not make a repeat count.
    """
    marks = {}
    for game_id, state in world.sql(
        "SELECT id, state FROM games WHERE kind = 'deduction' AND NOT state ->> 'voided'"
    ):
        game = json.loads(state)
        if len(game["guesses"]) > 1 and game_id not in repeats:
            last = game["guesses"][-1]
            day, pair = last["at"] // DAY, (game["starter"]["id"], last["player"]["id"])
            marks[game_id] = {(day, game["secret"]), (day, pair)}
    [(newest,)] = world.sql("SELECT max(id) FROM games")
    if (own := marks.pop(newest, None)) and any(own & other for other in marks.values()):
        repeats.add(newest)


def recount(world, since, repeats):
    """Straight from the games' JSON: for each member and kind, (guesses, won, ranked, lost)s."""
    played, hosted = {}, Counter()
    for game_id, kind, state in world.sql(
        "SELECT id, kind, state FROM games WHERE NOT state ->> 'voided' ORDER BY id"
    ):
        game = json.loads(state)
        tries = game.get("guesses") or game.get("attempts")
        if not tries or tries[-1]["at"] < since:
            continue
        counts = Counter(each["player"]["id"] for each in tries)
        right = [
            t["player"]["id"] for t in tries if t.get("word", t.get("guess")) == game["secret"]
        ]
        ranked = kind == "daily" or (kind == "deduction" and len(counts) > 1)
        ranked &= game_id not in repeats
        for member, guesses in counts.items():
            lost = game.get("outcome") == "lost"
            played.setdefault((member, kind), []).append((guesses, member in right, ranked, lost))
        hosted[game["starter"]["id"], kind] += kind != "daily"
    return played, hosted


@pytest.mark.parametrize("seed", [5, 6])  # One repeats a word, and one a pair.
async def test_statistics_equal_a_recount(world, seed):
    w, rng = world, Random(seed)
    members, repeats = [w.alice, w.bob, w.carol, w.dave], set()
    for step in range(60):
        await play_something(w, rng, members)
        note_repeat(w, repeats)
        if rng.random() < 0.15:
            page = (await w.admin.slash(w.channel, "referee void")).response
            for label in labels(page):
                await w.admin.click(page, label=label)
        if step in (20, 40):
            await forget(w, rng.choice(members))
        await w.wait(DAY * 0.71)
    assert w.sql("SELECT 1 FROM games WHERE state ->> 'voided'")
    assert repeats

    for period, days in (("week", 7), ("month", 30), ("all", 1000)):
        played, hosted = recount(w, w.env.now().timestamp() - days * DAY, repeats)
        wins = Counter()
        for member in members:
            for kind in ("deduction", "mastermind", "daily"):
                games = played.get((member.id, kind), [])
                won = [guesses for guesses, won, *_ in games if won]
                wins[member.name] += sum(won and ranked for _, won, ranked, _ in games)
                options = {"member": member, "game": kind, "period": period}
                shown = said(await w.admin.slash(w.channel, "stats", **options))

                def figures(pattern, shown=shown):
                    return [
                        float(n) for found in re.finditer(pattern, shown) for n in found.groups()
                    ]

                assert figures(r"(\d+) wins?\*\* · (\d+)") == (
                    [len(won), len(games)] if games else []
                )
                assert sum(figures(r"Hosted: (\d+)")) == hosted[member.id, kind]
                assert figures(r"per win: ([\d.]+)") == (
                    [round(sum(won) / len(won), 1)] if won else []
                )
                if won and kind != "daily":
                    runs = "".join("w" if won else " " * lost for _, won, _, lost in games).split(
                        " "
                    )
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
        await w.wait(DAY)
    page = (
        await members[11].slash(w.channel, "leaderboard", game="deduction", period="all")
    ).response
    assert "🥇 member0 · **3 wins**" in text(page)
    assert text(page).count("🥈") == 9
    assert "You are **#12** of 12" in text(page)
    page = (await members[11].click(page, label="Next ▶")).response
    assert "`#12` member11 · **1 win**" in text(page)
    assert "Nobody" in said(await w.bob.slash(w.channel, "leaderboard", game="daily"))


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
    await guess(world, world.carol, "TEETH", thread)
    await world.alice.slash(thread, "round update")
    await guess(world, world.bob, "TEETH")
    await world.wait(60)
    assert "Streak: 1 win" in said(await world.bob.slash(world.channel, "stats"))


async def test_a_server_that_has_the_bot_is_never_purged(world):
    await round_won_by(world, world.bob, world.alice, world.carol)
    world.sql("UPDATE guilds SET left_at = 0")
    await host(world)
    await world.wait(DAY)
    assert world.sql("SELECT left_at FROM guilds") == [(None,)]
    assert "1 win" in said(await world.bob.slash(world.channel, "stats"))


@pytest.mark.parametrize("ending", ["a teammate wins", "the starter quits"])
async def test_a_streak_outlasts_a_game_that_was_not_lost(world, ending):
    w = world
    await start(w)
    await w.bob.click(w.board(), label=stored(w).secret)
    await start(w)
    await w.bob.click(w.board(), label=duds(stored(w))[0])
    if ending == "a teammate wins":
        await w.carol.click(w.board(), label=stored(w).secret)
    else:
        await w.alice.slash(w.channel, "quit")
    shown = said(await w.bob.slash(w.channel, "stats"))
    assert "**1 win** · 2 games" in shown
    assert "Streak: 1 win" in shown
