"""What Discord says about the application behind the token, and what is amiss in its settings."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import aiohttp
import discord

from bot.app import PERMISSIONS
from bot.runtime.discord_errors import is_rejection, retry_after
from bot.runtime.gateway_sessions import shards_allowed
from bot.settings import ENV_FILE, CannotStart, Settings, TryLater

PORTAL = "https://discord.com/developers/applications"
TOKEN_SHAPE = re.compile(r"[!-~]+")  # printable ASCII with no spaces, as an HTTP header needs
PATIENCE_SECONDS = 30


@dataclass(frozen=True)
class Application:
    """The bot's application. Each `..._fault` says what to change in the Portal, or is None."""

    info: discord.AppInfo
    shard_count: int

    @property
    def has_message_content(self) -> bool:
        flags = self.info.flags
        return flags.gateway_message_content or flags.gateway_message_content_limited

    @property
    def invite(self) -> str:
        return discord.utils.oauth_url(self.info.id, permissions=PERMISSIONS)

    def intent_fault(self) -> str | None:
        if self.has_message_content:
            return None
        return (
            "Guesses typed as plain messages are off; everything else works. To turn them on, "
            f"enable Message Content Intent at {self._page('bot')} and restart."
        )

    def endpoint_fault(self) -> str | None:
        if not self.info.interactions_endpoint_url:
            return None
        return (
            "Discord sends every command to the application's Interactions Endpoint URL, so none "
            f"would reach the bot. Empty that field at {self._page('information')}."
        )

    def install_fault(self) -> str | None:
        if self.info.bot_require_code_grant:
            return (
                f"No invite will work. Turn off Requires OAuth2 Code Grant at {self._page('bot')}."
            )
        config = self.info.guild_integration_config
        if self.info.user_integration_config and not config:
            return f"No server can add the bot. Tick Guild Install at {self._page('installation')}."
        return None

    def add_app_fault(self) -> str | None:
        """What the Default Install Settings lack, if the profile's Add App button uses them."""
        config = self.info.guild_integration_config
        defaults = (config and config.oauth2_install_params) or self.info.install_params
        if not defaults or self.info.custom_install_url:
            return None
        granted = (
            discord.Permissions.all()
            if defaults.permissions.administrator
            else defaults.permissions
        )
        missing = ["the bot scope"] * ("bot" not in defaults.scopes) + [
            name.replace("_", " ").title() for name, lacking in PERMISSIONS & ~granted if lacking
        ]
        if not missing:
            return None
        return (
            "A server that uses the Add App button cannot play. Under Default Install Settings > "
            f"Guild Install at {self._page('installation')}, add {', '.join(missing)}."
        )

    def user_install_fault(self) -> str | None:
        if self.info.user_integration_config:
            return None
        return (
            "Members cannot add the app to their accounts, to solve and play anywhere. To allow "
            f"that, tick User Install at {self._page('installation')} and restart."
        )

    def privacy_fault(self) -> str | None:
        if self.info.privacy_policy_url:
            return None
        return (
            "Discord's Developer Terms require one, and /help links to it. Publish "
            f"docs/privacy.md, and give its address as Privacy Policy URL at "
            f"{self._page('information')}."
        )

    def _page(self, name: str) -> str:
        return f"{PORTAL}/{self.info.id}/{name}"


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


async def ask_discord(settings: Settings) -> Application:
    """Fetch the application first, since Discord hangs up on a bot that asks for too much."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot has no voice
    client = discord.Client(
        intents=discord.Intents(guilds=True), max_ratelimit_timeout=PATIENCE_SECONDS
    )
    with explaining_discord():
        async with client, asyncio.timeout(2 * PATIENCE_SECONDS):
            await client.login(token_of(settings))
            shard_count = await shards_allowed(client, at_least=settings.shard_count)
    assert client.application
    return Application(client.application, shard_count)


@contextmanager
def explaining_discord() -> Iterator[None]:
    """Say in one line why Discord would not have the bot."""
    limited = "Discord is limiting requests from this address or this bot."
    try:
        try:
            yield
        except discord.GatewayNotFound as error:
            raise error.__cause__ or error from None
    except discord.LoginFailure:
        raise CannotStart(
            f"Discord refused DISCORD_TOKEN. Copy a new one from {PORTAL}, under Bot > Reset Token."
        ) from None
    except discord.PrivilegedIntentsRequired:
        raise TryLater(
            "The Message Content intent has been switched off. Start again to run without it."
        ) from None
    except discord.ConnectionClosed as error:
        raise TryLater(f"Discord closed the connection with code {error.code}.") from None
    except (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, TimeoutError) as error:
        if seconds := retry_after(error):
            raise TryLater(limited, seconds) from None
        reason = " ".join(str(error).split())[:400] or "no answer"
        if is_rejection(error):
            raise CannotStart(f"Discord refused a request, and would again: {reason}") from None
        raise TryLater(f"Cannot reach Discord: {reason}") from None
