import asyncio
import signal
import sys
import time
from types import SimpleNamespace

import aiohttp
import pytest
from playwright.async_api import async_playwright, expect

from bot import playground
from bot.settings import Settings
from tests.loopback.process import environment
from tests.loopback.world import until
from tests.screenshots import CHROMIUM, launch_chromium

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


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH")
async def test_a_round_in_the_browser_is_updated_as_real_time_passes(tmp_path, monkeypatch):
    printed, clock = [], SimpleNamespace(ahead=0, time=lambda: time.time() + clock.ahead)
    monkeypatch.setattr(playground.typer, "echo", printed.append)
    monkeypatch.setattr(playground, "time", clock)
    serving = asyncio.create_task(playground.serve(Settings(database=tmp_path / "db"), None))
    try:
        await until(lambda: printed)
        async with async_playwright() as playwright:
            page = await (await launch_chromium(playwright.chromium)).new_page()
            await page.goto(printed[0].split()[-1])
            box, chat = page.locator("#channel-composer-input"), page.locator("#channel-timeline")

            async def shows(text):
                await expect(chat).to_contain_text(text, timeout=PATIENCE_MS)
                await page.wait_for_function("() => window.simcordPreview.ready")

            await shows("Welcome")
            await box.press_sequentially("/round host")
            await page.get_by_role("option", name="/round host").click()
            await page.click("#send-message")
            await page.locator("#modal-root input").fill("teeth")
            await page.get_by_role("button", name="Submit").click()
            await shows("Your secret is TEETH")
            await page.select_option("#viewer-picker", label="Bob")
            await expect(chat).not_to_contain_text("TEETH", timeout=PATIENCE_MS)
            await shows("Guess the 5-letter word")
            await box.fill("beans")
            await box.press("Enter")
            await shows("BEANS - ?::?")
            clock.ahead = 60
            await shows("BEANS - 1::1")
    finally:
        serving.cancel()
        await asyncio.gather(serving, return_exceptions=True)
