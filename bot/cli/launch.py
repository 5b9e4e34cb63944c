"""`codebreaker run`: check what can be checked, connect to Discord, and stop cleanly."""

import asyncio
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import aiohttp
import discord
import filelock

from bot.app import PERMISSIONS, create_bot
from bot.cli.process import configure_logging, run_until_signalled
from bot.settings import ENV_FILE, CannotStart, Settings

log = logging.getLogger(__name__)

PORTAL = "https://discord.com/developers/applications"
TOKEN_SHAPE = re.compile(r"[!-~]+")  # printable ASCII with no spaces, as an HTTP header needs
PATIENCE_SECONDS = 30


@dataclass(frozen=True)
class Application:
    """What Discord says about the application behind a token."""

    id: int
    shard_count: int
    has_message_content: bool


def run(settings: Settings) -> None:
    """Serve until SIGINT or SIGTERM."""
    token = token_of(settings)
    with sole_use_of(settings.database):
        run_until_signalled(serve(settings, token))


def token_of(settings: Settings) -> str:
    """The token, if there is one that could be sent."""
    token = settings.discord_token.get_secret_value() if settings.discord_token else ""
    if not token:
        raise CannotStart(
            f"DISCORD_TOKEN is not set: put your bot's token in {ENV_FILE.resolve()} or the "
            "environment. To try the bot without one, run `codebreaker play`."
        )
    if not TOKEN_SHAPE.fullmatch(token):
        raise CannotStart(
            "DISCORD_TOKEN holds a space or a character that no token has: give the token alone."
        )
    return token


@contextmanager
def sole_use_of(database: Path) -> Iterator[None]:
    """Hold a lock beside the database. The system releases it however the process ends."""
    lock = filelock.FileLock(f"{database}.lock", blocking=False)
    try:
        database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except filelock.Timeout:
        raise CannotStart(f"Another Codebreaker is already running on {database}.") from None
    except OSError as error:
        raise CannotStart(
            f"Cannot keep the database in {database.parent}: {error.strerror}. "
            "Set CODEBREAKER_DATABASE to a file in a folder that you can write to."
        ) from None
    try:
        yield
    finally:
        lock.release()


async def serve(settings: Settings, token: str) -> None:
    """Build the bot that this application allows, and keep it connected."""
    with explaining_discord():
        application = await ask_discord(token)
        try:
            bot = create_bot(fitted(settings, application))
        except (OSError, ValueError) as error:
            if settings.words_file is None:
                raise
            raise CannotStart(f"WORDS_FILE cannot be used: {error}") from None
        async with bot:
            configure_logging(settings.log_level)
            await bot.login(token)  # opens the database
            announce(settings, application)
            await bot.connect()


@contextmanager
def explaining_discord() -> Iterator[None]:
    """Say in one line why Discord would not have the bot."""
    try:
        yield
    except discord.LoginFailure:
        raise CannotStart(
            f"Discord refused DISCORD_TOKEN. Copy a new one from {PORTAL}, under Bot > Reset Token."
        ) from None
    except discord.PrivilegedIntentsRequired:
        raise ConnectionError(
            "The Message Content intent has been switched off. Start again to run without it."
        ) from None
    except discord.ConnectionClosed as error:
        raise ConnectionError(f"Discord closed the connection with code {error.code}.") from None
    except (discord.DiscordServerError, aiohttp.ClientError, TimeoutError) as error:
        reason = " ".join(str(error).split())[:200] or "no answer"
        raise ConnectionError(f"Cannot reach Discord: {reason}") from None


async def ask_discord(token: str) -> Application:
    """Ask before connecting, since Discord hangs up on a bot that wants an intent it lacks."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot has no voice
    client = discord.Client(intents=discord.Intents(guilds=True))
    async with client, asyncio.timeout(PATIENCE_SECONDS):
        await client.login(token)
        shard_count, _, connections = await client.http.get_bot_gateway()
    if connections["remaining"] < shard_count:
        minutes = connections["reset_after"] // 60_000 + 1
        raise ConnectionError(
            "This bot has used up its connections for today, and one more would make Discord "
            f"reset its token. Start it again in {minutes} min."
        )
    assert client.application_id is not None
    flags = client.application_flags
    granted = flags.gateway_message_content or flags.gateway_message_content_limited
    return Application(client.application_id, shard_count, granted)


def fitted(settings: Settings, application: Application) -> Settings:
    """The settings, with enough shards and no intent that the application lacks."""
    return settings.model_copy(
        update={
            "shard_count": max(settings.shard_count, application.shard_count),
            "message_content": settings.message_content and application.has_message_content,
        }
    )


def announce(settings: Settings, application: Application) -> None:
    """Log what an operator looks for on a first run."""
    log.info("The database is %s", settings.database)
    log.info("Invite the bot: %s", discord.utils.oauth_url(application.id, permissions=PERMISSIONS))
    if settings.message_content and not application.has_message_content:
        log.warning(
            "Guesses typed as plain messages are off; everything else works. To turn them on, "
            "enable Message Content Intent at %s/%d/bot and restart.",
            PORTAL,
            application.id,
        )
