"""Pictures of what a member sees, from simcord's preview in the Chromium on PATH.

    async with camera(env, channel, alice) as shoot:
        await shoot("board.png", result.response)     # one message, on a phone
        await shoot("form.png", result_with_a_modal)  # a form
        await shoot("channel.png", width=DESKTOP)     # the channel's latest messages

The preview imitates Discord's look: good for layout and wording, not exact to the pixel.
"""

import shutil
from contextlib import asynccontextmanager
from unittest.mock import patch

from playwright.async_api import BrowserType

PHONE = 390
DESKTOP = 1100
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
LOOPBACK_ONLY = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
launch = BrowserType.launch


async def launch_chromium(browser_type):
    """Start the system's Chromium in place of Playwright's own, able to reach only 127.0.0.1."""
    return await launch(browser_type, executable_path=CHROMIUM, args=LOOPBACK_ONLY)


@asynccontextmanager
async def camera(env, channel, viewer):
    """Yield `shoot`, which saves a PNG. One browser serves all the shots, and play may go on."""
    with patch.object(BrowserType, "launch", launch_chromium):
        async with env.preview(channel, viewers=[viewer]) as preview:

            async def shoot(path, target=None, *, width=PHONE, height=1200):
                """Save `target`, a message or a result with a form, or else the whole channel."""
                await preview.refresh()
                whole_channel = target is None
                if whole_channel:
                    target = channel.history(viewer=viewer)[-1]
                shot = await preview.screenshot(
                    path,
                    target=target,
                    viewport=(width, height),
                    layout="channel" if whole_channel else "message",
                    mode="viewport" if whole_channel else "surface",
                    allow_incomplete=True,
                )
                assert shot.ready, shot.diagnostics

            yield shoot
