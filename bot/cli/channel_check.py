"""`codebreaker doctor --channel`: trying every kind of page on the real Discord.

The pages come from a tour of the bot on a throwaway database. They are posted, a few to a
message, and edited, reacted to and deleted. No gateway session is used, so this is safe while
the bot runs.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
from discord.http import MultipartParameters
from simcord.components import walk_components

from bot.app import create_bot
from bot.cli.application import PATIENCE_SECONDS, explaining_discord, token_of
from bot.cli.bundles import MARK, Bundle, bundled
from bot.cli.report import Report
from bot.cli.simulation import Simulation
from bot.cli.tour import Json, SentPage, Tour
from bot.games.times import Time
from bot.play.posting import posted_since
from bot.runtime.clock import now
from bot.runtime.discord_errors import DISCORD_TROUBLE, is_rejection
from bot.settings import CannotStart, Settings

AT_ONCE = 4
"""Messages in the channel at a time. Discord limits posts, edits and deletions separately."""
REACTION = "✅"
COMPONENTS_V2 = discord.MessageFlags(components_v2=True, suppress_notifications=True).value


async def gather_pages() -> list[SentPage]:
    """One page of each kind, from a bot of its own that reaches nothing outside this process."""
    with TemporaryDirectory(prefix="codebreaker-") as folder:
        bot = create_bot(Settings(database=Path(folder, "tour.sqlite3"), words_file=None))
        env = Simulation(bot)
        try:
            await env.start()
            tour = Tour(env, bot)
            await tour.take()
        finally:
            await bot.close()
            await env.shutdown()
    return list(tour.pages.values())


@asynccontextmanager
async def logged_in(settings: Settings) -> AsyncIterator[discord.Client]:
    """A client that makes requests, and never connects to the gateway."""
    intents = discord.Intents(guilds=True)
    with explaining_discord():
        async with discord.Client(
            intents=intents, max_ratelimit_timeout=PATIENCE_SECONDS
        ) as client:
            await client.login(token_of(settings))
            yield client


async def require_channel(settings: Settings, channel_id: int) -> None:
    """Refuse a channel that the bot cannot see, or that takes no messages."""
    async with logged_in(settings) as client:
        try:
            channel = await client.fetch_channel(channel_id)
        except (discord.NotFound, discord.Forbidden) as error:
            raise CannotStart(
                f"The bot cannot see channel {channel_id}: {error}. Invite the bot to its server, "
                "and copy the id again with Developer Mode on."
            ) from None
    if not isinstance(channel, discord.abc.Messageable):
        raise CannotStart("That channel takes no messages. Give a text channel or a forum post.")


async def try_pages(
    settings: Settings, channel_id: int, pages: list[SentPage], report: Report
) -> None:
    async with logged_in(settings) as client:
        await ChannelCheck(client, channel_id, report).run(pages)


class ChannelCheck:
    """Posts pages in one channel, reports what Discord refuses or changes, and deletes them."""

    def __init__(self, client: discord.Client, channel_id: int, report: Report) -> None:
        self._client, self._http, self._channel_id = client, client.http, channel_id
        self._report = report
        self._passed = 0
        self._refused_steps: set[str] = set()
        """Steps that the channel's permissions forbid. Each is reported once, and then skipped."""
        self._posted: set[int] = set()
        self._posts_in_doubt = 0

    async def run(self, pages: list[SentPage]) -> None:
        began = now()
        first, *others = bundled(pages)
        waiting = iter(others)
        try:
            await self._try_each([first])  # Alone, in case the channel refuses everything.
            async with asyncio.TaskGroup() as group:
                for _ in range(AT_ONCE):
                    group.create_task(self._try_each(waiting))
        finally:
            await self._tidy_up(began)
        if self._passed == len(pages):
            pictures = sum(len(page.pictures) for page in pages)
            self._report.ok(
                "Channel",
                f"{len(pages)} kinds of page, with {pictures} pictures, were posted, edited, "
                "reacted to and deleted",
            )
        else:
            self._report.fail("Channel", f"{self._passed} of {len(pages)} kinds of page passed.")

    async def _try_each(self, bundles: Iterable[Bundle]) -> None:
        for bundle in bundles:
            step = "post a picture" if bundle.pictures else "post"
            if self._refused_steps & {"post", step}:
                continue
            self._posts_in_doubt += 1
            if (message_id := await self._step(step, bundle)) is None:
                continue
            results = [
                await self._step(each, bundle, message_id) for each in ("edit", "react", "delete")
            ]
            self._passed += len(bundle.pages) * all(results)

    async def _step(self, step: str, bundle: Bundle, message_id: int = 0) -> int | None:
        """Make one request. Give the message's id, or report the failure and give None.

        If several pages are refused together, each is tried alone, to find which was the cause.
        """
        if step in self._refused_steps:
            return None
        try:
            return await self._request(step, bundle, message_id)
        except (*DISCORD_TROUBLE, discord.RateLimited) as error:
            forbidden = isinstance(error, discord.Forbidden)
            if not message_id and is_rejection(error):
                self._posts_in_doubt -= 1
                if bundle.pages[1:] and not forbidden:
                    await self._try_each(Bundle((page,)) for page in bundle.pages)
                    return None
            if step not in self._refused_steps:
                which = "" if forbidden else f" ({bundle.name})"
                self._report.fail("Channel", f"Could not {step}{which}: {_reason(error)}")
            if forbidden:
                self._refused_steps.add(step)
            return None

    async def _request(self, step: str, bundle: Bundle, message_id: int) -> int:
        channel_id = self._channel_id
        if step == "react":
            await self._http.add_reaction(channel_id, message_id, REACTION)
        elif step == "delete":
            await self._delete(message_id)
        else:
            components = bundle.components
            with _parameters(components, bundle.pictures) as parameters:
                answer = await (
                    self._http.edit_message(channel_id, message_id, params=parameters)
                    if message_id
                    else self._http.send_message(channel_id, params=parameters)
                )
            if not message_id:
                message_id = int(answer["id"])
                self._posted.add(message_id)
                self._posts_in_doubt -= 1
            if _outline(answer.get("components", [])) != _outline(components):
                changed = f"Discord took the {step} ({bundle.name}), but shows other parts."
                self._report.fail("Channel", changed)
        return message_id

    async def _delete(self, message_id: int) -> None:
        with suppress(discord.NotFound):
            await self._http.delete_message(self._channel_id, message_id)
        self._posted.discard(message_id)

    async def _tidy_up(self, began: Time) -> None:
        """Delete what a failure or Ctrl-C left, including a post whose answer was lost."""
        try:
            if self._posts_in_doubt:
                async for message in posted_since(self._client, self._channel_id, began):
                    if _is_ours(message):
                        self._posted.add(message.id)
        except (*DISCORD_TROUBLE, discord.RateLimited) as error:
            self._report.fail("Channel", f"A test message may be left: {_reason(error)}")
        for message_id in sorted(self._posted):
            try:
                await self._delete(message_id)
            except (*DISCORD_TROUBLE, discord.RateLimited) as error:
                self._report.fail("Channel", f"Delete message {message_id}: {_reason(error)}")


def _is_ours(message: discord.Message) -> bool:
    return any(getattr(part, "id", None) == MARK for part in message.components)


def _parameters(components: list[Json], pictures: dict[str, bytes]) -> MultipartParameters:
    """A message's body, as discord.py would send it."""
    files = [discord.File(BytesIO(data), name) for name, data in pictures.items()]
    body = {
        "components": components,
        "flags": COMPONENTS_V2,
        "allowed_mentions": discord.AllowedMentions.none().to_dict(),
        "attachments": [file.to_dict(number) for number, file in enumerate(files)],
    }
    if not files:
        return MultipartParameters(body, None, None)
    uploads = (
        {"name": f"files[{number}]", "value": file.fp, "filename": file.filename}
        for number, file in enumerate(files)
    )
    form: list[Json] = [{"name": "payload_json", "value": json.dumps(body)}, *uploads]
    return MultipartParameters(None, form, files)


def _outline(components: Any) -> list[tuple[object, ...]]:
    """The kind of each part, with its control's id and how many lines or pictures it has."""
    return [
        (part["type"], part.get("custom_id"), len(part.get("options") or part.get("items") or ()))
        for part in walk_components(components)
    ]


def _reason(error: Exception) -> str:
    return " ".join(str(error).split()) or type(error).__name__
