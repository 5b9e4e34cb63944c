"""`codebreaker doctor --channel`."""

import re
from datetime import UTC, datetime, timedelta

import discord as discord_py
import pytest

from bot.chat.pages import Page, Picture, button, row
from bot.cli import NEEDS_OPERATOR
from bot.cli.channel_check import try_pages
from bot.cli.report import Report
from bot.cli.tour import SentPage
from bot.settings import Settings
from tests.support.loopback.transport import HOST, TOKEN

POST = "POST /channels/*/messages"


@pytest.fixture
def channel(discord):
    return discord.env.create_guild().create_text_channel("tests")


def left_in(discord, channel):
    return [message.content for message in discord.backend.messages[channel.id].values()]


async def test_every_kind_of_page_is_tried_and_nothing_is_left(bot, discord, channel):
    bot.log_file.touch()
    discord.limits.judge = lambda _call: (200, None, {})  # Or each message would take a second.
    status, report = await bot.command("doctor", "--channel", channel.id)
    assert status == 0, report
    posts = discord.calls_like(POST)
    assert int(re.search(r"(\d+) kinds of page", report)[1]) > 100
    for step in ("PATCH */messages/*", "PUT */reactions/*", "DELETE */messages/*"):
        assert len(discord.calls_like(step)) == len(posts) < 35
    assert len({name[1:] for post in posts for name, _ in post.files}) >= 4
    assert left_in(discord, channel) == []
    assert not bot.database.exists()
    assert discord.gateway.identifies == 0


async def test_an_unknown_channel_is_named_at_once(bot):
    bot.log_file.touch()
    status, report = await bot.command("doctor", "--channel", 12345)
    assert (status, "cannot see channel 12345" in report) == (NEEDS_OPERATOR, True)
    assert "Playing" not in report


@pytest.fixture
def check(discord, channel, monkeypatch, capsys):
    """Tries three small pages from this process, and gives the status and the report."""
    monkeypatch.setattr(discord_py.http.Route, "BASE", f"http://{HOST}:{discord.port}/api/v10")

    def page(title, pictures):
        shown = [Picture(name, data, "A board") for name, data in pictures.items()]
        view = Page(f"## {title}", *shown, row(button("Forget me", "forget"))).view("en")
        return SentPage("/test", view.to_components(), pictures)

    async def run():
        pages = [page("One", {}), page("Two", {"board.png": b"png"}), page("Three", {})]
        await try_pages(Settings(discord_token=TOKEN), channel.id, pages, report := Report())
        return report.status, capsys.readouterr().out

    return run


async def test_a_test_pages_buttons_cannot_act_on_the_running_bot(check, discord):
    assert (await check())[0] == 0
    assert "'custom_id': 'Aorget'" in str(discord.calls_like(POST)[0].body)


async def test_a_refused_page_is_named_with_discords_reason(check, discord, channel):
    discord.inject(POST, 400, code=50035, times=2)  # With another page, and then alone.
    status, report = await check()
    assert status == NEEDS_OPERATOR
    assert "post ('One', from /test): 400 Bad Request (error code: 50035): Injected" in report
    assert "Three" not in report
    assert "2 of 3" in report
    assert left_in(discord, channel) == []


@pytest.mark.parametrize("request_", [POST, "PUT */reactions/*"])
async def test_a_missing_permission_is_met_only_once(check, discord, channel, request_):
    refused = discord.inject(request_, 403, code=50013)
    status, report = await check()
    assert (status, refused.hits, report.count("50013")) == (NEEDS_OPERATOR, 1, 1)
    assert left_in(discord, channel) == []


@pytest.mark.parametrize("clock_ahead", [0, 30])
async def test_a_post_whose_answer_is_lost_is_found_and_deleted(
    check, discord, channel, monkeypatch, clock_ahead
):
    ahead = timedelta(seconds=clock_ahead)
    monkeypatch.setattr(discord_py.utils, "utcnow", lambda: datetime.now(UTC) + ahead)
    discord.inject(POST, 503, too_late=True, times=1)
    discord.backend.create_message(channel.id, discord.backend.bot_user.id, "A real board")
    assert (await check())[0] == NEEDS_OPERATOR
    assert left_in(discord, channel) == ["A real board"]


async def test_a_message_that_cannot_be_deleted_is_named(check, discord, channel):
    discord.inject("DELETE *", 503)
    _, report = await check()
    assert all(f"Delete message {id_}" in report for id_ in discord.backend.messages[channel.id])
    assert len(left_in(discord, channel)) == 2
