"""The daily announcement, and `/config setup`."""

import re

import discord
import pytest

from bot.words import language
from db.announcements import AnnouncementStore
from db.database import StorageError
from tests.support.dailies import (
    DAY,
    HOUR,
    announcements,
    give_up,
    go_to,
    play_word,
    points_in,
    round_won_by,
    warm_solver,
)
from tests.support.rounds import guess, host
from tests.support.terminals import stored
from tests.support.world import labels, refusal, said, text, void


async def test_it_tells_of_yesterday_and_starts_todays_games(world):
    w = world
    await warm_solver(w)
    await w.configure(announce="9:00")
    for member, misses in ((w.carol, 3), (w.bob, 1), (w.member("**@everyone**"), 3)):
        await play_word(w, member, misses)
    await play_word(w, w.dave, 2, win=False)
    secret = stored(w).secret
    await go_to(w, "2026-01-02 08:59")
    [first] = announcements(w)
    assert secret not in text(first)
    await w.wait(60)
    post = announcements(w)[1]
    [(solver,)] = w.sql("SELECT solver_guesses FROM daily_words")
    assert text(post).startswith(
        f"## Friday 2 January\nYesterday's word was **{secret}**.\n"
        "**In 2 guesses:** bob\n**In 4 guesses:** carol, "
    )
    assert f"Solved by 3 of 4. The solver took {solver} guess" in text(post)
    assert not post.mention_everyone
    for label, heading in (
        ("Today's word", "2 Jan 2026"),
        ("Today's terminal", "2 Jan 2026"),
        ("Leaderboard", "January 2026"),
    ):
        assert heading in refusal(await w.bob.click(first, label=label))


async def test_it_waits_until_nobody_can_play_yesterdays_word(world):
    w = world
    await w.configure(announce="midnight")
    await go_to(w, "2026-01-01 23:59")
    await play_word(w, w.bob, 1, win=False)
    await play_word(w, w.carol, 1, win=False)
    await go_to(w, "2026-01-02 00:59")
    assert len(announcements(w)) == 1
    await guess(w, w.bob, stored(w).secret)
    await w.wait(70)
    assert "**In 2 guesses:** bob\nSolved by 1 of 2." in text(announcements(w)[1])


async def test_a_word_that_has_been_blocked_is_not_told(world):
    await world.configure(announce="9:00")
    await play_word(world, world.bob)
    await world.admin.slash(world.channel, "config words block", words=stored(world).secret)
    await go_to(world, "2026-01-02 09:00")
    assert "has been blocked since" in text(announcements(world)[-1])
    assert stored(world).secret not in text(announcements(world)[-1])


async def test_it_counts_one_who_gave_up_and_names_nobody_banned_or_voided(world):
    w = world
    await w.configure(announce="9:00")
    for member in (w.alice, w.bob, w.carol):
        await play_word(w, member)
    await play_word(w, w.dave, win=False)
    assert "earned 0 points" in said(await give_up(w, w.dave))
    await w.admin.slash(w.channel, "referee ban", member=w.bob)
    await void(w, member=w.carol)
    await go_to(w, "2026-01-02 09:00")
    assert "**In 1 guess:** alice\nSolved by 1 of 2." in text(announcements(w)[-1])
    assert points_in(said(await w.dave.slash(w.channel, "leaderboard"))) == {"alice": 8}
    assert "**0 wins** · 1 game" in said(await w.dave.slash(w.channel, "stats"))
    assert "No finished games" in said(await w.carol.slash(w.channel, "stats"))


@pytest.mark.parametrize("rule", ["classic", "colours", "jotto"])
async def test_it_gives_the_solvers_count_that_review_gives(world, rule):
    w = world
    await warm_solver(w)
    await w.configure(announce="9:00", rule=rule)
    w.sql(
        "INSERT INTO daily_words VALUES (?, 20454, 20455 * 86400, 'TIGER', 'en', ?, NULL, NULL)",
        w.guild.id,
        rule,
    )
    await play_word(w, w.bob, 1)
    await go_to(w, "2026-01-02 09:00")
    [(game_id,)] = w.sql("SELECT id FROM games")
    review = await w.bot.services.reviews.of(await w.bot.services.games.read(game_id))
    assert f"The solver took {len(review.solver)} guesses." in text(announcements(w)[-1])


@pytest.mark.parametrize("hour", ["2:00", "12:00", "15:30", "17:30", "19:00"])
@pytest.mark.parametrize("zone", ["America/Los_Angeles", "Asia/Tokyo"])
async def test_setup_posts_exactly_when_it_says_that_it_will(world, zone, hour):
    w = world
    await go_to(w, f"2026-01-02 {hour:0>5}", zone)
    await play_word(w, w.bob)
    answers = {"channel": [w.channel], "language": ["en"], "time": "6pm", "zone": zone}
    told = said(await w.admin.submit_modal(await w.admin.slash(w.channel, "config setup"), answers))
    posted = len(announcements(w))
    assert posted == ("comes now" in told)
    promised = int(re.search(r"next one (?:comes )?<t:(\d+)", told)[1])
    await w.wait(promised - 1 - w.env.now().timestamp())
    assert len(announcements(w)) == posted
    await w.wait(1)
    assert len(announcements(w)) == posted + 1


async def test_downtime_leaves_no_backlog(world):
    await world.configure(announce="9:00")
    async with world.down():
        await go_to(world, "2026-01-04 15:00")
    await world.restart()
    assert [text(each).split("\n")[0] for each in announcements(world)] == ["## Sunday 4 January"]


async def test_it_goes_quiet_after_a_week_and_comes_back_with_a_guess(world):
    w = world
    await w.configure(announce="9:00", idle_time="30 days")
    await host(w)
    await w.wait(20 * DAY)
    posts = announcements(w)
    assert ["pauses" in text(each) for each in posts] == [False] * 7 + [True]
    await go_to(w, "2026-01-21 12:00")
    await guess(w, w.bob, "BEANS")
    await w.restart()
    assert len(announcements(w)) == 8
    await w.wait(DAY)
    assert "22 January" in text(announcements(w)[8])


@pytest.mark.parametrize("may_read_back", [True, False])
@pytest.mark.parametrize("went_through", [True, False])
async def test_a_crash_around_the_post_never_doubles_it(
    world, errors, monkeypatch, may_read_back, went_through
):
    w, overwrite = world, discord.PermissionOverwrite(read_message_history=may_read_back)
    channel = w.guild.create_text_channel("news", overwrites={w.bot.user: overwrite})
    await w.configure(channel, announce="9:00")

    async def fail(*_, **__):
        raise StorageError

    with monkeypatch.context() as patch:
        patch.setattr(AnnouncementStore, "note_done", fail)
        if not went_through:
            w.env.inject_error("POST", "/channels/*/messages", status=503)
        await go_to(w, "2026-01-01 09:00:01")
    async with w.down():
        await w.wait(HOUR)
    assert len(announcements(w, channel)) == (went_through or may_read_back)
    await w.wait(DAY)
    assert "2 January" in text(announcements(w, channel)[-1])


async def test_moving_it_or_changing_its_time_does_not_post_the_day_again(world):
    w, news = world, world.guild.create_text_channel("news")
    await go_to(w, "2026-01-01 12:00")
    await w.configure(announce="9:00")
    assert len(announcements(w)) == 1
    told = await w.admin.slash(
        w.channel, "config set", setting="announce", value="1pm", channel=news
    )
    assert f"moved from <#{w.channel.id}>" in said(told)
    assert f"`announce` **13:00** (<#{news.id}>)" in said(
        await w.admin.slash(w.channel, "config show")
    )
    await w.configure(timezone="Honolulu")
    await w.wait(2 * DAY)
    assert len(announcements(w)) == 1
    assert [text(each).split("\n")[0] for each in announcements(w, news)] == ["## Friday 2 January"]
    await w.admin.slash(w.channel, "config reset", setting="announce")
    await w.wait(2 * DAY)
    assert len(announcements(w, news)) == 1


async def test_every_day_is_announced_through_a_change_of_zone(world):
    w = world
    await w.configure(announce="20:00")
    await play_word(w, w.bob)
    await w.configure(timezone="Los Angeles")
    await go_to(w, "2026-01-03 20:00", "America/Los_Angeles")
    assert [text(each).split()[2] for each in announcements(w)] == ["1", "2", "3"]


async def test_a_missing_permission_is_named_and_waited_for(world):
    w, denied = world, discord.PermissionOverwrite(send_messages=False)
    news = w.guild.create_text_channel("news", overwrites={w.bot.user: denied})
    told = await w.admin.slash(w.channel, "config set", setting="announce", value="9", channel=news)
    for shown in (told, await w.admin.slash(w.channel, "config show")):
        assert f"lacks **Send Messages** in <#{news.id}>" in said(shown)
    await w.wait(12 * HOUR)
    assert not any(str(news.id) in request.path for request in w.env.http_requests)
    with w.env.time_context():
        await w.bot.get_channel(news.id).set_permissions(w.guild.me, overwrite=None)
    await w.wait(600)
    assert len(announcements(w, news)) == 1


async def test_a_deleted_channel_switches_it_off_and_a_forum_is_refused(world):
    w, news = world, world.guild.create_text_channel("news")
    await w.configure(news, announce="9:00")
    w.env.backend.delete_channel(news.id)
    await w.wait(DAY)
    assert "`announce`" not in said(await w.admin.slash(w.channel, "config show"))
    forum = w.guild.create_forum_channel("forum")
    told = await w.admin.slash(
        w.channel, "config set", setting="announce", value="9", channel=forum
    )
    assert "needs a text channel" in refusal(told)


async def test_the_first_of_a_month_names_the_top_three_even_after_an_outage(world):
    w = world
    await go_to(w, "2026-01-31 08:00")
    await w.configure(announce="9:00", terminal="off")
    await round_won_by(w, w.bob, w.alice, w.carol)
    await play_word(w, w.dave, 12, win=False)
    await w.wait(2 * HOUR)
    async with w.down():
        await go_to(w, "2026-02-02 10:00")
    await w.wait(DAY)
    before, turn, after = announcements(w)
    assert (
        "### Final standings: January 2026\n🥇 bob · **3 points**\n🥈 alice · **2 points**\n"
        "🥉 carol · **1 point**\n🥉 dave · **1 point**\n"
    ) in text(turn)
    assert "Final standings" not in text(before) + text(after)
    assert labels(turn) == ["Today's word", "Leaderboard"]


async def test_setup_takes_one_form_and_keeps_what_it_refuses(world):
    w, news = world, world.guild.create_text_channel("news")
    await go_to(w, "2026-01-01 07:00")
    answers = {"channel": [news], "language": ["en"], "time": "8:30 am", "zone": "Berlni"}
    refused = await w.admin.submit_modal(await w.admin.slash(w.channel, "config setup"), answers)
    assert "Is it Europe/Berlin?" in refusal(refused)
    assert not w.sql("SELECT * FROM config")
    form = await w.admin.click(refused.response, label="Edit it")
    assert all(str(kept) in str(form.modal) for kept in ("8:30 am", "Berlni", news.id))
    done = await w.admin.submit_modal(form, answers | {"zone": "berlin"})
    assert "**Europe/Berlin** for this server, where it is 8:00" in refusal(done)
    await w.wait(1799)
    assert not announcements(w, news)
    await w.wait(1)
    assert len(announcements(w, news)) == 1
    again = await w.admin.slash(w.channel, "config setup")
    assert all(str(kept) in str(again.modal) for kept in ("8:30", "Europe/Berlin", news.id))


async def test_a_new_language_holds_from_the_next_days_word(world):
    w = world
    await warm_solver(w)
    await play_word(w, w.bob)
    answers = {"channel": [w.channel], "language": ["es"], "time": "9", "zone": "UTC"}
    done = await w.admin.submit_modal(await w.admin.slash(w.channel, "config setup"), answers)
    assert "**Spanish** for this server. Today's word has been drawn" in said(done)
    await play_word(w, w.carol, misses=1)
    assert (stored(w).language, stored(w).secret) == ("en", stored(w, 0).secret)
    await w.wait(DAY)
    assert "Streak: 2 days" in refusal(await play_word(w, w.bob))
    assert stored(w).secret in language("es").secrets(5)
    await w.configure(language="en")
    await go_to(w, "2026-01-03 09:00")
    assert f"**{stored(w).secret}**.\n**In 1 guess:** bob\nSolved by 1 of 1. The solver" in text(
        announcements(w)[-1]
    )
