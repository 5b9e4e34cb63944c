"""`/daily`, and the server's time zone."""

import discord
import pytest

from bot.engine import RULES
from bot.words import ENGLISH
from tests.support.dailies import DAY, HOUR, RARE_WORDS, go_to, play_terminal, play_word
from tests.support.rounds import guess, host
from tests.support.terminals import stored
from tests.support.world import forget, labels, refusal, said, text

ROWS = {"colours": 6, "classic": 12, "jotto": 18}


@pytest.mark.parametrize("rule", ROWS)
async def test_one_private_word_a_day_with_a_share_that_names_no_word(world, rule):
    w = world
    await w.configure(rule=rule)
    won = await play_word(w, w.bob, misses=2)
    secret = stored(w).secret
    assert "found on guess 3" in refusal(won)
    assert "Streak: 1 day" in refusal(won)
    lost = await play_word(w, w.carol, misses=ROWS[rule], win=False)
    assert f"The word was {secret}\nThe guesses ran out" in refusal(lost)
    assert "Guess" not in labels((await w.carol.slash(w.channel, "daily")).response)
    assert not w.public()

    assert "Share" not in labels((await w.bob.click(won.response, label="Share")).response)
    await w.carol.click(lost.response, label="Share")
    first, second = map(text, w.public())
    assert f"bob solved it in 3 of {ROWS[rule]}." in first
    assert "carol did not solve it." in second
    assert not any(word in (first + second).upper() for word in (secret, *RARE_WORDS))
    title = "Daily word" + ("" if rule == "classic" else f" · {RULES[rule].title!s}")
    assert f"### {title}\n**1 win** · 1 game" in said(await w.bob.slash(w.channel, "stats"))


async def test_the_word_stands_whatever_changes_that_day(world):
    w = world
    await w.configure(w.channel, rule="jotto", min_length=7, dictionary_only="off")
    await w.bob.slash(w.channel, "daily")
    first = stored(w)
    assert (first.rule, first.length) == ("classic", 5)
    assert "not in the dictionary" in refusal(await guess(w, w.bob, "QWERT"))
    await w.configure(rule="colours", max_length=4, timezone="Tokyo")
    await w.admin.slash(w.channel, "config words block", words=first.secret)
    await w.restart()
    assert "You found it" in refusal(await play_word(w, w.carol))
    assert (stored(w).secret, stored(w).rule) == (first.secret, "classic")
    await w.wait(DAY)
    await w.carol.slash(w.channel, "daily")
    assert (stored(w).rule, stored(w).length) == ("colours", 4)


async def test_two_who_ask_at_once_get_one_word_and_other_servers_their_own(world):
    w, thread = world, await world.thread()
    await w.together(w.bob.slash(w.channel, "daily"), w.carol.slash(thread, "daily"))
    assert stored(w, 0).secret == stored(w, 1).secret
    for _ in range(3):
        guild = w.env.create_guild()
        await w.member("erin", guild).slash(guild.create_text_channel("c"), "daily")
    assert len(set(w.sql("SELECT word FROM daily_words"))) > 1


async def test_no_word_comes_again_within_a_year(world):
    w, (first, second, *others) = world, ENGLISH.secrets(5)
    await w.wait(12 * HOUR)
    await w.bob.slash(w.channel, "daily")
    w.sql("UPDATE daily_words SET word = ?", first)
    await w.bot.services.stores.servers.change_words(w.guild.id, add=others, allowed=False)
    await w.wait(365 * DAY)
    await w.bob.slash(w.channel, "daily")
    assert stored(w).secret == second
    await w.wait(DAY)
    await w.bob.slash(w.channel, "daily")
    assert stored(w).length == 6
    await w.wait(DAY)
    await w.bob.slash(w.channel, "daily")
    assert stored(w).secret == first


async def test_a_word_that_was_begun_can_be_finished_for_an_hour(world):
    w = world
    await go_to(w, "2026-01-01 23:50")
    for member in (w.bob, w.carol):
        await play_word(w, member, misses=1, win=False)
    secret = stored(w).secret
    await go_to(w, "2026-01-02 00:59")
    assert "You found it" in refusal(await guess(w, w.bob, secret))
    assert "Streak: 2 days" in refusal(await play_word(w, w.bob))
    await go_to(w, "2026-01-02 01:00")
    assert "You found it" not in refusal(await guess(w, w.carol, secret))


async def test_a_bare_guess_never_takes_the_daily_word_to_a_public_round(world):
    await world.bob.slash(world.channel, "daily")
    secret = stored(world).secret
    await host(world, RARE_WORDS[0])
    assert "Which game" in refusal(await guess(world, world.bob, secret))
    assert secret not in text(world.board())


async def test_no_replay_after_forgetting_and_no_play_when_banned_or_switched_off(world):
    w = world
    await play_word(w, w.bob, misses=1, win=False)
    await forget(w, w.bob)
    assert "You have had today's" in refusal(await w.bob.slash(w.channel, "daily"))
    won = await play_word(w, w.carol)
    for member in (w.carol, w.dave):
        await w.admin.slash(w.channel, "referee ban", member=member)
    assert "banned" in refusal(await w.carol.click(won.response, label="Share"))
    assert "banned" in refusal(await w.dave.slash(w.channel, "daily"))
    await w.configure(deduction="off")
    assert "switched this game off" in refusal(await w.alice.slash(w.channel, "daily"))


async def test_share_does_not_write_where_the_member_cannot(world):
    w, muted = world, discord.PermissionOverwrite(send_messages=False)
    await play_word(w, w.bob)
    news = w.guild.create_text_channel("news", overwrites={w.bob: muted})
    for command in ("daily", "leaderboard"):
        page = (await w.bob.slash(news, command)).response
        assert "cannot post here" in refusal(await w.bob.click(page, label="Share"))
    assert not w.public(news)
    await w.bob.click((await w.bob.slash(w.channel, "daily")).response, label="Share")
    assert "bob solved it" in text(w.public()[-1])


async def test_it_works_in_a_direct_message(world):
    await world.bob.user.slash("daily")
    won = await world.bob.user.slash("guess", word=stored(world).secret)
    assert "solved it in 1" in said(await world.bob.user.click(won.response, label="Share"))


async def test_both_dailies_turn_at_the_servers_midnight(world):
    w = world
    await w.configure(timezone="los angeles")
    assert "Daily for 31 Dec 2025" in refusal(await play_word(w, w.bob))
    await play_terminal(w, w.bob)
    await go_to(w, "2025-12-31 23:59", "America/Los_Angeles")
    for game in ("word", "terminal"):
        assert "Streak: 1 day" in refusal(await w.bob.slash(w.channel, "daily", game=game))
    await w.wait(60)
    for play in (play_word, play_terminal):
        assert "Streak: 2 days" in refusal(await play(w, w.bob))


@pytest.mark.parametrize("hour", [1, 13])
@pytest.mark.parametrize(
    ("old", "new"),
    [("Etc/GMT+12", "Kiritimati"), ("Kiritimati", "Etc/GMT+12"), ("UTC", "Tokyo"), ("Tokyo", None)],
)
async def test_a_change_of_zone_gives_no_replay_and_breaks_no_streak(world, old, new, hour):
    """Bob comes at the same time every day, whatever the server's clocks say."""
    w, wins = world, 0
    await w.configure(timezone=old)
    await w.wait(hour * HOUR)
    for day in range(5):
        if "Guess" in labels((await w.bob.slash(w.channel, "daily")).response):
            wins += 1
            assert f"Streak: {wins} day" in refusal(await guess(w, w.bob, stored(w).secret))
        if day == 1:
            command = {"name": "config set", "value": new} if new else {"name": "config reset"}
            told = await w.admin.slash(
                w.channel, command.pop("name"), setting="timezone", **command
            )
            assert "Today's dailies still end" in said(told)
            await w.restart()
            assert "You found it" in refusal(await w.bob.slash(w.channel, "daily"))
        await w.wait(DAY)
    assert wins == len(w.sql("SELECT DISTINCT word FROM daily_words")) >= 3


async def test_the_zone_is_the_servers_and_is_completed(world):
    w = world
    told = await w.admin.slash(
        w.channel, "config set", setting="timezone", value="UTC", channel=w.channel
    )
    assert "whole server" in refusal(told)
    found = await w.admin.autocomplete(
        w.channel, "config set", "value", "new y", setting="timezone"
    )
    assert [each["value"] for each in found] == ["America/New_York"]
