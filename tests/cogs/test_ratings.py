"""Races on the leaderboard and in `/stats`, and how much of `/stats` fits a message."""

import re
from collections import Counter

from bot.coach.figures import Figures
from bot.coach.remarks import Mistake
from bot.config.calendar import Season
from bot.games.players import Player
from bot.text import Text
from cogs.stats.kinds import COUNTED
from cogs.stats.profiles import GameRecord, Overview, StatsRequest
from cogs.stats.views.member import stats_page
from db.rankings import Ranking, Standing
from db.stats import HeadToHead, Streak, Tally, Variant
from tests.support.dailies import HOUR, play_word, points_in, round_won_by, warm_solver
from tests.support.races import begin, solve
from tests.support.world import forget, labels, refusal, said, text, void


async def race(world, *in_order):
    """A race of one round, which members finish in this order."""
    await begin(world, *in_order, rounds=1)
    for guesses, member in enumerate(in_order, 1):
        await solve(world, member, 1, guesses)


async def board(world, **options):
    return said(await world.admin.slash(world.channel, "leaderboard", **options))


async def ratings(world):
    return dict(re.findall(r"(\w+) · \*\*(\d+\??)\*\*", await board(world, show="ratings")))


async def test_a_race_earns_by_place_under_the_cap_that_rounds_share(world):
    w = world
    await round_won_by(w, w.alice, w.bob, w.carol)
    for _ in range(2):
        await race(w, w.alice, w.bob, w.carol, w.dave)
    assert points_in(await board(w)) == {"alice": 10, "bob": 8, "carol": 5, "dave": 2}
    assert points_in(await board(w, game="race"))["alice"] == 7
    assert points_in(await board(w, show="tonight")) == {
        "alice": 8,
        "bob": 6,
        "carol": 4,
        "dave": 2,
    }
    assert "alice · **3 wins**" in await board(w, period="all")
    shown = said(await w.dave.slash(w.channel, "stats"))
    assert re.findall(r"### (.*)\n(.*)", shown) == [("Races and duels", "**0 wins** · 2 games")]
    await w.wait(13 * HOUR)
    assert "Nobody is ranked" in await board(w, show="tonight")
    assert "no other option" in await board(w, show="ratings", season="last")


async def test_ratings_follow_a_void_a_ban_and_forgetting(world):
    w = world
    await race(w, w.alice, w.bob, w.carol)
    first = await ratings(w)
    assert list(first) == ["alice", "bob", "carol"]
    assert all(each.endswith("?") for each in first.values())
    await race(w, w.carol, w.dave)
    both = await ratings(w)
    await void(w)
    await w.restart()
    assert await ratings(w) == first != both
    await w.admin.slash(w.channel, "referee ban", member=w.bob)
    without_bob = await ratings(w)
    assert list(without_bob) == ["alice", "carol"]
    await w.admin.slash(w.channel, "referee unban", member=w.bob)
    assert await ratings(w) == first
    await forget(w, w.bob)
    assert await ratings(w) == without_bob
    assert not w.sql("SELECT 1 FROM games WHERE instr(state, ?)", str(w.bob.id))


async def test_the_tables_lead_to_each_other_and_a_shared_one_opens_a_race(world):
    w = world
    await race(w, w.alice, w.bob)
    page = (await w.bob.slash(w.channel, "leaderboard")).response
    for label in ("Tonight", "Season", "Ratings"):
        page = (await w.bob.click(page, label=label)).response
        assert label not in labels(page)
        assert "You are **#2** of 2" in text(page)
    await w.bob.click(page, label="Share")
    await w.carol.click(w.public()[-1], label="Start a race")
    assert "Join" in labels(w.board())


async def test_stats_give_the_rating_the_rival_and_what_review_found(world):
    w = world
    await warm_solver(w)
    for order in [(w.alice, w.bob)] * 2 + [(w.bob, w.alice)]:
        await race(w, *order)
    for member in (w.alice, w.bob):
        await play_word(w, member, 3)
    shown = said(await w.alice.slash(w.channel, "stats", rival=w.bob))
    assert f"Rating: **{(await ratings(w))['alice']}**, #" in shown
    assert "Races and duels: ahead **2** · level 0 · behind **1**" in shown
    assert "Daily word: ahead **0** · level 1 · behind **0**" in shown
    assert re.search(r"Skill in reviews: \*\*\d+\*\* lately, \d+ before that", shown)
    assert "Commonest mistake: " in shown
    assert "not played the same" in said(await w.alice.slash(w.channel, "stats", rival=w.dave))
    assert "another member" in refusal(await w.alice.slash(w.channel, "stats", rival=w.alice))


async def test_stats_turn_to_a_second_page(world):
    w = world
    await round_won_by(w, w.bob, w.alice, w.carol)
    for number, variant in enumerate(("", "colours", "jotto") * 2):
        w.sql(
            "INSERT INTO results (guild_id, user_id, kind, game_id, finished_at, guesses, won,"
            " hosted, ranked, variant, hinted) VALUES (?, ?, 'deduction', 0, ?, 4, 1, 0, 0, ?, ?)",
            *(w.guild.id, w.bob.id, number, variant, number > 2),
        )
    first = (await w.alice.slash(w.channel, "stats", member=w.bob, rival=w.carol)).response
    shown = text(first)
    second = (await w.alice.click(first, label="Next ▶")).response
    assert re.findall(r"#+ (.*)", text(second))[::2] == ["bob", "Word game · Jotto · With hints"]
    assert text((await w.alice.click(second, label="◀ Back")).response) == shown


def test_stats_fit_a_message_at_their_fullest_in_a_longer_language(monkeypatch):
    render = Text.render
    monkeypatch.setattr(Text, "render", lambda t, x: render(t, x) + "x" * (len(t.message) // 2))
    member, big = Player(2**63, "*" * 32), 999_999
    ranking = Ranking([], Standing(big, 0, "", big, provisional=True), big)
    longest = max(Mistake, key=lambda each: len(str(each.label)))
    overview = Overview(
        [Season(2026, 9)] * 99,
        ranking,
        ranking,
        [Figures(100, 100, (longest,) * 20)] * 100,
        dict.fromkeys(("race", "daily", "daily-word"), HeadToHead(big, big, big)),
    )
    tally = Tally(big, big, Counter(dict.fromkeys(range(100, 160), 2000)), Streak(big, big))
    kind = max(COUNTED.keys() - {"race"}, key=lambda each: len(str(COUNTED[each])))
    records = [GameRecord(kind, Variant("digits", hinted=True), tally, None)] * 30
    asked = StatsRequest(member, "daily-word", "season", member)
    view = stats_page(asked, overview, records, 0).view("en")
    assert view.content_length() <= 4000
    assert view.total_children_count <= 40
    assert all(len(getattr(each, "custom_id", "")) <= 100 for each in view.walk_children())
