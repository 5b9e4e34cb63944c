"""A daily belongs to its own day, whenever it is finished and whether or not the bot was up."""

import re
from collections import Counter
from contextlib import nullcontext
from datetime import date, timedelta
from random import Random

import pytest

from db import backups
from tests.support.dailies import (
    DAY,
    HOUR,
    RARE_WORDS,
    add_owner,
    announcements,
    give_up,
    go_to,
    holders,
    play_word,
    points_in,
)
from tests.support.terminals import stored
from tests.support.world import labels, said, text, void


async def board(world, **options):
    return said(await world.admin.slash(world.channel, "leaderboard", **options))


async def stats(world, member, **options):
    return said(await member.slash(world.channel, "stats", **options))


async def streak(world, member):
    found = re.search(r"Streak: (\d+)", await stats(world, member, game="daily-word"))
    return int(found[1]) if found else 0


async def finish(world, member, secret):
    return said(await member.slash(world.channel, "guess", word=secret, which="daily"))


@pytest.mark.parametrize("game", ["word", "terminal"])
async def test_a_season_waits_for_its_last_daily_which_counts_for_it(world, game):
    w, boss = world, add_owner(world)
    prize = w.guild.create_role("Champion")
    await boss.slash(w.channel, "config set", setting="champion_role", value=prize.mention)
    await go_to(w, "2026-01-31 23:45")
    await w.alice.slash(w.channel, "daily", game=game)
    await finish(w, w.alice, stored(w).secret)
    await w.bob.slash(w.channel, "daily", game=game)
    await go_to(w, "2026-02-01 00:10")
    assert "still being played" in await board(w, season="last")
    assert "title" not in await stats(w, w.alice)
    assert holders(w) == set()

    await finish(w, w.bob, stored(w).secret)
    assert "Final\n🥇 alice · **8 points**\n🥇 bob · **8 points**" in await board(w, season="last")
    assert points_in(await board(w)) == {}
    assert "**1 title:** January 2026" in await stats(w, w.bob)
    assert "No finished games" in await stats(w, w.bob, period="season")
    assert holders(w) == {w.alice.id, w.bob.id}


async def test_the_podium_is_announced_once_the_season_is_final(world):
    w = world
    await go_to(w, "2026-01-31 23:00")
    await w.configure(announce="9:00")
    await play_word(w, w.alice)
    await w.bob.slash(w.channel, "daily", game="terminal")
    await go_to(w, "2026-02-01 12:00")
    await w.restart()
    await go_to(w, "2026-02-03 12:00")
    has_podium = ["Final standings: January 2026" in text(each) for each in announcements(w)]
    assert has_podium == [False, False, True, False]


async def test_a_day_that_nobody_could_play_ends_no_streak(world):
    w = world
    await go_to(w, "2026-01-01 22:00")
    for member in (w.alice, w.bob):
        await play_word(w, member)
    async with w.down():
        await go_to(w, "2026-01-11 03:00")
    await w.configure(timezone="Tokyo")
    await w.restart()
    assert "Streak: 2 days" in said(await play_word(w, w.alice))
    await w.wait(DAY)
    assert (await streak(w, w.alice), await streak(w, w.bob)) == (2, 0)


async def test_a_streak_stands_while_yesterdays_daily_is_open_and_falls_with_a_void(world):
    w = world
    await play_word(w, w.bob)
    await go_to(w, "2026-01-02 23:50")
    await play_word(w, w.bob, win=False)
    await w.wait(HOUR / 2)
    assert await streak(w, w.bob) == 1
    await finish(w, w.bob, stored(w).secret)
    assert await streak(w, w.bob) == 2
    await void(w, member=w.bob)
    assert (await streak(w, w.bob), points_in(await board(w))) == (0, {"bob": 8})


async def test_after_a_restore_that_days_daily_does_not_rank_twice(world, tmp_path):
    w = world
    await play_word(w, w.alice)
    async with w.down():
        backups.back_up(w.path, tmp_path / "copy")
    await play_word(w, w.bob, 5)
    async with w.down():
        backups.restore(tmp_path / "copy", w.path)
    again = said(await play_word(w, w.bob))
    assert "No points" in again
    assert "Streak: 1 day" in again
    assert points_in(await board(w)) == {"alice": 8}
    assert "bob" not in await board(w, period="all")
    await w.wait(DAY)
    await play_word(w, w.bob)
    assert points_in(await board(w)) == {"alice": 8, "bob": 8}


ZONES = ["UTC", "Los Angeles", "Tokyo", "Kiritimati", "Honolulu"]
POINTS = {1: 8, 2: 8, 3: 8, 4: 6, 5: 4}
"""For a win in colours, by its guesses."""


@pytest.mark.parametrize("seed", range(3))
async def test_standings_equal_a_tally_by_each_puzzles_own_date(world, seed):
    """Members begin a word shortly before a day ends, and often finish it afterwards."""
    w, rng, tally, late = world, Random(seed), Counter(), 0
    await w.configure(rule="colours", look="text")
    await go_to(w, "2026-01-27 12:00")
    for month_end in ("2026-02-24 12:00", None):
        for _ in range(7):
            if rng.random() < 0.3:
                await w.configure(timezone=rng.choice(ZONES))
            if rng.random() < 0.15:
                async with w.down():
                    await w.wait(rng.uniform(1, 30) * HOUR)
            calendar = w.bot.services.calendars.of(w.guild.id)
            ends_at = calendar.today(w.env.now().timestamp()).ends_at
            await w.wait(max(0, ends_at - 600 - w.env.now().timestamp()))
            open_games = []
            for member in rng.sample([w.alice, w.bob, w.carol, w.dave], 3):
                assert "Guess" in labels((await member.slash(w.channel, "daily")).response)
                game, misses = stored(w), rng.randrange(5)
                for word in RARE_WORDS[:misses]:
                    await finish(w, member, word)
                own_date = date(1970, 1, 1) + timedelta(game.daily.day)
                open_games.append((member, game.secret, misses, own_date.month))
            for member, secret, misses, month in open_games:
                if rng.random() < 0.5:
                    async with w.down() if rng.random() < 0.2 else nullcontext():
                        await w.wait(rng.choice([700, 700, HOUR]))
                time, won = w.env.now().timestamp(), rng.random() < 0.8
                if time >= ends_at + HOUR:
                    won = False
                elif won:
                    late += time >= ends_at
                    await finish(w, member, secret)
                else:
                    await give_up(w, member)
                tally[month, member.name] += POINTS[misses + 1] if won else min(misses, 1)
            await w.wait(max(0, ends_at - w.env.now().timestamp()) + 1)
        if month_end:
            await go_to(w, month_end)
    assert late
    for month in (1, 2, 3):
        expected = {name: points for (each, name), points in (+tally).items() if each == month}
        assert expected
        assert points_in(await board(w, season=f"2026-{month}")) == expected
