import asyncio
import os
import random
import re
import signal
import sys
import time
from types import SimpleNamespace

import aiohttp
import pytest
from playwright.async_api import async_playwright, expect

from bot.cli import playground
from bot.settings import Settings
from tests.support.loopback.process import environment
from tests.support.loopback.world import until
from tests.support.pictures import make_terminal, screenshot
from tests.support.screenshots import CHROMIUM, launch_chromium

PATIENCE_MS = 60_000


async def test_it_prints_a_loopback_address_and_leaves_nothing_behind(tmp_path):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", "from bot.cli import app; app()", "play"),
        cwd=tmp_path,
        env=environment(TMPDIR=tmp_path, CODEBREAKER_DATABASE=tmp_path / "real.sqlite3"),
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        printed = await asyncio.wait_for(process.stdout.readuntil(b"Ctrl-C"), 60)
        [address] = [word for word in printed.decode().split() if word.startswith("http")]
        assert address.startswith("http://127.0.0.1:")
        async with aiohttp.ClientSession() as session, session.get(address) as page:
            assert page.status == 200
    finally:
        process.send_signal(signal.SIGINT)
    assert await asyncio.wait_for(process.wait(), 10) == 0
    assert list(tmp_path.iterdir()) == []


class Tab:
    """The playground's page, with a clock that can be put forward."""

    def __init__(self, page, clock):
        self.page, self.clock = page, clock
        self.box = page.locator("#channel-composer-input")
        self.chat = page.locator("#channel-timeline")

    async def shows(self, text):
        await expect(self.chat).to_contain_text(text, timeout=PATIENCE_MS)
        await self.page.wait_for_function("() => window.simcordPreview.ready")

    async def command(self, name):
        await self.box.press_sequentially(name)
        await self.page.get_by_role("option", name=name).click()
        await self.page.click("#send-message")


@pytest.fixture
async def tab(tmp_path, monkeypatch):
    if not CHROMIUM and not os.environ.get("CI"):
        pytest.skip("needs Chromium on PATH")
    printed, clock = [], SimpleNamespace(ahead=0, time=lambda: time.time() + clock.ahead)
    monkeypatch.setattr(playground.typer, "echo", printed.append)
    monkeypatch.setattr(playground, "time", clock)
    serving = asyncio.create_task(playground.serve(Settings(database=tmp_path / "db"), None))
    try:
        await until(lambda: printed)
        async with async_playwright() as playwright:
            tab = Tab(await (await launch_chromium(playwright.chromium)).new_page(), clock)
            await tab.page.goto(printed[0].split()[-1])
            await tab.shows("Welcome")
            yield tab
    finally:
        serving.cancel()
        await asyncio.gather(serving, return_exceptions=True)


async def test_a_round_in_the_browser_is_updated_as_real_time_passes(tab):
    await tab.command("/round host")
    await tab.page.locator("#modal-root input").fill("teeth")
    await tab.page.get_by_role("button", name="Submit").click()
    await tab.shows("Your secret is TEETH")
    await tab.page.select_option("#viewer-picker", label="Bob")
    await expect(tab.chat).not_to_contain_text("TEETH", timeout=PATIENCE_MS)
    await tab.shows("Guess the 5-letter word")
    tab.clock.ahead = 120
    await asyncio.sleep(4 * playground.TICK_SECONDS)
    await tab.box.fill("beans")
    await tab.box.press("Enter")
    await tab.shows("BEANS - ?::?")
    await expect(tab.chat).to_contain_text(re.compile(r"in (\d\d seconds|1 minute)"))
    tab.clock.ahead += 60
    await tab.shows("BEANS - 1::1")


async def test_the_same_score_can_be_chosen_twice_running(tab):
    await tab.command("/solve mastermind")
    for guess in (1, 2):
        await tab.shows(f"For guess {guess}")
        await tab.chat.get_by_text("Choose its score").click()
        await tab.page.get_by_role("option", name="1 black, 0 white").click()
    await tab.shows("For guess 3")


async def test_a_picture_is_uploaded_and_read(tab, tmp_path):
    terminal = make_terminal(random.Random(1), guesses=0)
    screenshot(terminal).save(file := tmp_path / "screen.png")
    await tab.command("/solve terminal")
    await tab.page.get_by_role("dialog").locator("input[type=file]").set_input_files(file)
    await tab.page.get_by_role("button", name="Submit").click()
    await tab.shows(f"Words read: {terminal.words[0]}")


async def test_it_opens_with_todays_announcement(tab):
    await tab.shows("Yesterday's word was")
    await tab.shows("In 4 guesses: Bob")
    await tab.chat.get_by_role("button", name="Today's word").click()
    await tab.shows("12 guesses left")


async def test_alice_bob_and_carol_race(tab):
    async def press(name, label):
        await tab.page.select_option("#viewer-picker", label=name)
        await tab.shows(label)
        await tab.chat.get_by_role("button", name=label).click()

    await tab.command("/race")
    await tab.shows("1 player")
    await press("Bob", "Join")
    await tab.shows("Alice, Bob")
    await press("Carol", "Join")
    await tab.shows("Alice, Bob, Carol")
    await press("Alice", "Start")
    await tab.shows("Round 1 of 3")
    await press("Carol", "Play round 1")
    await tab.shows("Race, round 1 of 3")
