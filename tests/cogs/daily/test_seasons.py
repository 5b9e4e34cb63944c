"""Points, the season's board, titles and the champion role."""

import pytest

from tests.support.dailies import (
    DAY,
    RARE_WORDS,
    add_owner,
    go_to,
    holders,
    play_terminal,
    play_word,
    points_in,
    round_won_by,
)
from tests.support.rounds import guess
from tests.support.terminals import stored
from tests.support.world import forget, labels, refusal, said, text, void


async def board(world, **options):
    return said(await world.admin.slash(world.channel, "leaderboard", **options))


async def undo_the_void(world):
    page = (await world.admin.slash(world.channel, "referee void")).response
    await world.admin.click(page, label="Undo the void")


async def set_role(world, member, value):
    told = await member.slash(world.channel, "config set", setting="champion_role", value=value)
    return refusal(told)


@pytest.fixture
async def prize(world):
    world.boss, role = add_owner(world), world.guild.create_role("Champion")
    assert "⚠️" not in await set_role(world, world.boss, "Champion")
    return role


async def test_farming_stops_at_the_cap_and_only_ranked_games_earn(world):
    w = world
    for number in range(4):
        last = await round_won_by(w, w.bob, w.member(f"host{number}"), w.carol)
    assert "Points: host3 **+2** · " in text(last)
    assert "at most 10 points a day" in text(last)
    await w.dave.slash(w.channel, "round start", solo=True)
    assert "⭐" not in said(await guess(w, w.dave, stored(w).secret))
    await w.dave.slash(w.channel, "daily")
    assert "You earned 8 points." in said(await play_word(w, w.bob))
    assert "You earned 1 point." in said(await play_terminal(w, w.carol, win=False))
    await w.wait(2 * DAY)
    last = await round_won_by(w, w.bob, w.alice, w.carol)
    assert "Points: bob **+3** · alice **+2** · carol **+1**" in text(last)
    shown = await board(w)
    assert "🥇 bob · **21 points**\n🥈 carol · **6 points**\n🥉 alice · **2 points**" in shown
    assert "3 for winning, 2 for hosting, 1 for guessing" in shown
    assert "🥇 bob · **8 points**\nYou" in await board(w, game="daily-word")
    assert "🥇 bob · **6 wins**" in await board(w, period="week")


async def test_a_repeated_word_or_pair_earns_nothing_that_day(world):
    w = world
    await round_won_by(w, w.bob, w.alice, w.carol, "TEETH")
    assert "already been played" in text(await round_won_by(w, w.dave, w.carol, w.bob, "teeth"))
    assert "this host and winner" in text(await round_won_by(w, w.bob, w.alice, w.dave))
    await void(w)
    await undo_the_void(w)
    assert points_in(await board(w)) == {"bob": 3, "alice": 2, "carol": 1}
    assert "🥇 bob · **1 win**\nYou" in await board(w, period="all")
    await round_won_by(w, w.alice, w.bob, w.carol)
    await w.wait(DAY)
    await round_won_by(w, w.bob, w.alice, w.carol, "TEETH")
    assert points_in(await board(w)) == {"bob": 8, "alice": 7, "carol": 3}


async def test_a_word_stays_played_when_its_host_is_forgotten(world):
    w = world
    await round_won_by(w, w.bob, w.alice, w.carol, "TEETH")
    await forget(w, w.alice)
    assert "already been played" in text(await round_won_by(w, w.carol, w.bob, w.dave, "TEETH"))
    assert points_in(await board(w)) == {"bob": 3, "carol": 1}


async def test_a_round_that_is_voided_leaves_room_under_the_cap(world):
    w = world
    boards = [await round_won_by(w, w.bob, w.member(f"host{n}"), w.carol) for n in range(5)]
    await void(w, board=str(boards[0].id))
    assert points_in(await board(w))["bob"] == 10
    await void(w, board=str(boards[1].id))
    assert points_in(await board(w))["bob"] == 9


async def test_a_member_whose_only_guess_is_struck_loses_its_point(world):
    await round_won_by(world, world.bob, world.alice, world.carol)
    await world.admin.slash(world.channel, "referee strike", word=RARE_WORDS[0])
    assert points_in(await board(world)) == {"bob": 3, "alice": 2}


@pytest.mark.parametrize(("rule", "points"), [("colours", [8, 8, 6, 2]), ("classic", [8, 8, 8, 7])])
async def test_a_daily_earns_more_for_fewer_guesses(world, rule, points):
    w, members = world, (world.alice, world.bob, world.carol, world.dave)
    await w.configure(rule=rule)
    for member, misses in zip(members, (0, 2, 3, 5), strict=True):
        await play_word(w, member, misses)
    assert [points_in(await board(w))[member.name] for member in members] == points


async def test_the_first_games_of_a_month_count_east_of_utc(world):
    w = world
    await w.configure(timezone="Kiritimati")
    await go_to(w, "2026-02-01 00:05", "Pacific/Kiritimati")
    await play_word(w, w.bob)
    await round_won_by(w, w.bob, w.alice, w.carol)
    assert points_in(await board(w)) == {"bob": 11, "alice": 2, "carol": 1}
    assert points_in(await board(w, season="January")) == {}


async def test_past_seasons_are_looked_up_and_shared(world):
    w = world
    await w.configure(timezone="New York")
    await go_to(w, "2026-01-31 23:00", "America/New_York")
    await round_won_by(w, w.bob, w.alice, w.carol)
    old_page = (await w.bob.slash(w.channel, "leaderboard")).response
    await w.wait(3600)
    await play_word(w, w.dave)
    assert "## February 2026" in await board(w)
    assert "bob" not in await board(w)
    for season in ("January 2026", "2026-01", "last"):
        assert "Final\n🥇 bob · **3 points**" in await board(w, season=season)
    assert "has not begun" in await board(w, season="March 2026")
    assert "not both" in await board(w, season="last", period="week")
    found = await w.bob.autocomplete(w.channel, "leaderboard", "season", "")
    assert [each["value"] for each in found] == ["2026-02", "2026-01"]
    page = (await w.bob.slash(w.channel, "leaderboard")).response
    assert "You are **#1** of 3" in said(await w.bob.select(page, ["2026-01"]))

    assert "Share" not in labels((await w.bob.click(old_page, label="Share")).response)
    shared = w.public()[-1]
    assert text(shared).startswith("## January 2026")
    assert "You are" not in text(shared)
    assert "Guess" in labels((await w.carol.click(shared, label="Today's word")).response)

    assert "**1 title:** January 2026" in said(await w.bob.slash(w.channel, "stats"))
    assert "No finished" in said(await w.bob.slash(w.channel, "stats", period="season"))
    mine = said(await w.dave.slash(w.channel, "stats", period="season"))
    assert "This season: **8 points**, #1 of 1" in mine
    assert "title" not in mine
    assert "```\n1 ██████████████ 1\n```" in mine


async def test_the_role_follows_a_void_a_ban_and_forgetting(world, prize):
    w = world
    await round_won_by(w, w.bob, w.alice, w.carol)
    await play_word(w, w.dave, 12, win=False)
    await go_to(w, "2026-01-31 23:59")
    assert holders(w) == set()
    await w.wait(60)
    assert holders(w) == {w.bob.id}
    await void(w)
    assert holders(w) == {w.dave.id}
    await undo_the_void(w)
    assert "🥇 bob" in await board(w, season="January")
    await w.admin.slash(w.channel, "referee ban", member=w.bob)
    assert holders(w) == {w.alice.id}
    assert "title" not in said(await w.bob.slash(w.channel, "stats"))
    await forget(w, w.alice)
    assert holders(w) == {w.carol.id, w.dave.id}
    kept = b"".join(path.read_bytes() for path in w.path.parent.glob("*.sqlite3*"))
    assert w.alice.id.to_bytes(8) not in kept
    await w.admin.slash(w.channel, "referee unban", member=w.bob)
    assert holders(w) == {w.bob.id}
    await go_to(w, "2026-03-01 00:00")
    assert holders(w) == set()


async def test_who_may_set_the_role_and_which_roles_are_refused(world):
    w, high = world, world.guild.create_role("High")
    boss = add_owner(w)
    w.guild.create_role("Champion")
    assert "Manage Roles" in await set_role(w, w.admin, "Champion")
    assert "above that one" in await set_role(w, boss, high.mention)
    assert "above that one" in await set_role(w, boss, "Boss")
    assert "gives out that role itself" in await set_role(w, boss, "@everyone")
    assert not w.sql("SELECT * FROM config")


async def test_a_purge_forgets_the_servers_zone(world):
    await world.configure(timezone="Tokyo")
    world.env.backend.remove_guild(world.guild.id)
    await world.wait(31 * DAY)
    assert world.bot.services.calendars.of(world.guild.id).zone == "UTC"
