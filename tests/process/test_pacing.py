"""Living within Discord's limits. The `discord` fixture fails a test that draws a global 429."""

import asyncio
import sqlite3
import time
from contextlib import closing

from bot.chat.replies import WORKING
from tests.support.loopback import audit
from tests.support.loopback.world import until
from tests.support.world import labels, said, text

EDIT = "PATCH /channels/*"


async def hosted(club, channel):
    """A round whose board was posted through the channel, and so is edited through it."""
    assert await (await club.host(channel, "TEETH")).outcome()
    return await until(lambda: club.record("deduction", channel).message_id)


async def restart_with_a_backlog(club, bot, discord):
    """Gives the channels whose boards are all out of date, once the bot has begun on them."""
    channels = [club.guild.create_text_channel(f"games-{n}") for n in range(150)]
    for batch in range(0, len(channels), 10):
        await asyncio.gather(*(hosted(club, channel) for channel in channels[batch : batch + 10]))
    await bot.kill()
    with closing(sqlite3.connect(bot.database)) as database, database:
        database.execute("UPDATE games SET drawn = 0, read_to = read_to + (1 << 40)")
    discord.calls.clear()
    await bot.start()
    await until(lambda: discord.calls_like(EDIT))
    return channels


async def test_a_backlog_and_reactions_are_paced_and_live_players_come_first(club, bot, discord):
    channels = await restart_with_a_backlog(club, bot, discord)
    last_in_line = channels[0]
    assert await (await club.move(last_in_line, "guess", word="BEANS")).outcome()
    [live, *_] = await until(lambda: discord.calls_like(f"PATCH /channels/{last_in_line.id}/*"))
    typed = [await club.type(channel, "EATEN") for channel in channels[-60:]]
    assert all([await move.outcome() for move in typed])
    await until(lambda: not club.query("SELECT 1 FROM games WHERE version > drawn"))
    assert discord.calls_like(EDIT).index(live) < len(channels) / 2


async def test_requests_that_the_network_holds_up_do_not_pass_the_limit_together(
    club, bot, discord
):
    await restart_with_a_backlog(club, bot, discord)
    time.sleep(1.5)  # noqa: ASYNC251 - Discord reads nothing meanwhile, and then everything.
    await until(lambda: not club.query("SELECT 1 FROM games WHERE version > drawn"))
    assert not discord.limits.refused


async def test_a_busy_channels_edits_are_merged_and_hold_up_no_other(club, discord):
    busy, _ = await hosted(club, club.here), await hosted(club, club.there)
    edits = f"PATCH /channels/{club.here.id}/*"
    for _ in range(9):
        word = club.word()
        assert await (await club.move(club.here, "guess", word=word)).outcome()
    await club.move(club.there, "guess", word="BEANS")
    await until(lambda: discord.calls_like(f"PATCH /channels/{club.there.id}/*"))
    assert word not in text(club.message(club.here.id, busy))
    await until(lambda: word in text(club.message(club.here.id, busy)))
    assert len(discord.calls_like(edits)) <= 6
    assert not discord.limits.refused


async def test_a_board_that_takes_no_more_edits_is_replaced_at_once(club, bot, discord):
    old = await hosted(club, club.here)
    discord.limits.old_after = 0
    for _ in range(3):
        await club.move(club.here, "guess", word=(word := club.word()))
        await until(lambda word=word: word in text(club.message(club.here.id, old)))
    assert await (await club.move(club.here, "guess", word="BEANS")).outcome()
    assert await audit.faults(club, seconds=15) == []
    assert discord.limits.refused["old edit"]
    [board] = [m for m in club.here.history() if labels(m)]
    assert board.id != old
    assert "BEANS" in text(board)
    assert "rate limited" not in bot.log


async def test_a_slow_press_shows_something_and_a_second_review_is_not_made(club, bot, discord):
    assert await (await club.step_terminal(club.here)).outcome()
    await until(lambda: club.record("terminal", club.here).message_id)
    record = club.record("terminal", club.here)
    with bot.workers_paused():
        press = await club.press(record, record.game.secret)
        await until(lambda: press.deferred or press.taken)
    assert await press.outcome()
    [ended] = await until(lambda: club.records("NOT live AND version = drawn"))
    member, board = club.newcomer(), club.message(club.here.id, ended.message_id)
    await (await club.step_solve(club.here)).outcome(120)  # the solver is now warm
    with bot.workers_paused():
        review = await member.click(board, label="Review")
        await until(lambda: review.acknowledged)
        assert review._interaction.loading
        again = await member.click(board, label="Review")
        await until(lambda: again.acknowledged)
        assert "still working" in said(again)
    await until(lambda: not review.deferred, 120)


async def test_a_slow_edit_gets_a_notice_until_it_is_done(club, bot):
    assert await (await club.step_terminal(club.here)).outcome()
    await until(lambda: club.record("terminal", club.here).message_id)
    record = club.record("terminal", club.here)
    with bot.workers_paused():
        press = await club.press(record, min({*record.game.playable} - {record.game.secret}))
        [notice] = await until(lambda: press.sent.followups)
        assert (notice.content, notice.ephemeral) == (str(WORKING), True)
    assert await press.outcome()
    await until(lambda: bot.discord.calls_like(f"DELETE /webhooks/*/{notice.id}"))


async def test_a_removal_during_a_lost_session_is_noticed(club, discord):
    stays = discord.env.create_guild()
    await until(lambda: len(club.query("SELECT * FROM guilds")) == 2)
    discord.gateway.invalidate()
    del discord.backend.guilds[club.guild.id]
    left = await until(lambda: club.query("SELECT guild_id FROM guilds WHERE left_at"))
    await asyncio.sleep(3)  # until the bot is ready again
    assert left == club.query("SELECT guild_id FROM guilds WHERE left_at") == [(club.guild.id,)]
    assert club.query("SELECT left_at FROM guilds WHERE guild_id = ?", stays.id) == [(None,)]


async def test_a_guess_that_is_read_back_has_its_nickname(club, bot, discord):
    await hosted(club, club.here)
    await bot.kill()
    move = await club.type(club.here, "BEANS")
    discord.backend.get_member(club.guild.id, move.member_id).nick = "Nick"
    await bot.start()
    assert await move.outcome()
    assert club.record("deduction", club.here).game.guessers[0].name == "Nick"
