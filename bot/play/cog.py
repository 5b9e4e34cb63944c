"""The base of every cog, and the two decorators through which all interactions arrive."""

import functools
import inspect
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping
from contextlib import asynccontextmanager
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord.ext import commands

from bot.chat.context import server_and_channel
from bot.chat.errors import answer_failure, explain
from bot.chat.pages import GAME_MARK, Component, Page, row
from bot.chat.replies import begin_reply, reply
from bot.play.services import Services
from bot.text import Refusal, Text

Params = ParamSpec("Params")
Value = TypeVar("Value")
SomeCog = TypeVar("SomeCog", bound="Cog")
Handler = Callable[Concatenate[SomeCog, discord.Interaction, Params], Coroutine[Any, Any, None]]

BANNED = Text("A referee has banned you from this server's games.")


class Cog(commands.Cog):
    """The base of every cog. It is handed the bot's services."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self.stores = services.stores
        self.games = services.games

    def require_unbanned(self, interaction: discord.Interaction) -> None:
        """Refuse a member whom a referee has banned here."""
        if (server_and_channel(interaction)[0], interaction.user.id) in self.stores.servers.bans:
            raise Refusal(BANNED)

    async def think(
        self,
        interaction: discord.Interaction,
        job: Callable[Params, Value],
        *args: Params.args,
        **kwargs: Params.kwargs,
    ) -> Value:
        """Run a job in the solver's worker, saying so first if that is not ready."""
        solver = self.services.workers.solver
        if solver.warming:
            notice = Page(Text("The solver is warming up. This will follow."), card=False)
            await reply(interaction).tell(notice)
        return await solver.run(job, *args, **kwargs)

    @asynccontextmanager
    async def saving_draft(
        self, interaction: discord.Interaction, form_id: str, text: str, mend: Component
    ) -> AsyncIterator[None]:
        """If a form's text is refused, keep it, and offer the button that opens the form again."""
        drafts, member_id = self.stores.drafts, interaction.user.id
        try:
            yield
        except Refusal as refusal:
            await drafts.save(member_id, form_id, text)
            await reply(interaction).tell(Page(explain(refusal), row(mend), card=False))
        else:
            try:
                await drafts.drop(member_id, form_id)
            except Exception as error:  # The move stands, so the member must not hear otherwise.
                explain(error)


def extension(*cogs: type[Cog]) -> Callable[[Any], Coroutine[Any, Any, None]]:
    """The `setup` by which discord.py loads a module of cogs."""

    async def setup(bot: Any) -> None:
        for cog in cogs:
            await bot.add_cog(cog(bot.services))

    return setup


def answered(handler: Handler[SomeCog, Params]) -> Handler[SomeCog, Params]:
    """Run a command once, defer it if it is slow, and answer the member if it fails."""

    @functools.wraps(handler)
    async def run(
        cog: SomeCog,
        interaction: discord.Interaction,
        /,
        *args: Params.args,
        **kwargs: Params.kwargs,
    ) -> None:
        services = cog.services
        if interaction.id in services.seen:
            return
        services.seen[interaction.id] = True
        answer = begin_reply(interaction, services.locales)
        try:
            if services.tasks.closing:
                raise Refusal(
                    Text("The bot is restarting, so that was not taken. Try again shortly.")
                )
            services.tasks.adopt()
            await handler(cog, interaction, *args, **kwargs)
        except Exception as error:
            await answer_failure(interaction, error)
        finally:
            await answer.close()

    return run


def control(name: str) -> Callable[[Handler[SomeCog, Params]], Handler[SomeCog, Params]]:
    """Like `answered`, for the buttons, menus and forms whose `control_id` has this name."""

    def register(handler: Handler[SomeCog, Params]) -> Handler[SomeCog, Params]:
        run = answered(handler)
        run.control_name = name  # type: ignore[attr-defined]
        return run

    return register


class Router(Cog):
    """Hands each use of a control to its handler. It is added after the cogs that it serves."""

    async def cog_load(self) -> None:
        self.handlers = {
            method.control_name: (getattr(cog, name), _types_of_arguments(method))
            for cog in self.services.bot.cogs.values()
            for name, method in inspect.getmembers(type(cog))
            if hasattr(method, "control_name")
        }

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: Mapping[str, Any] = interaction.data or {}
        if "custom_id" in data:
            name, *parts = data["custom_id"].replace(GAME_MARK, "").split(":")
            handler, types = self.handlers.get(name, (self._unknown, []))
            await handler(interaction, *map(_argument, parts, types))

    @answered
    async def _unknown(self, interaction: discord.Interaction) -> None:
        raise Refusal(Text("That control is out of date. Use the command again."))


def _types_of_arguments(handler: Callable[..., object]) -> list[object]:
    return [each.annotation for each in inspect.signature(handler).parameters.values()][2:]


def _argument(part: str, wanted: object) -> object:
    """
    >>> _argument("0123", str), _argument("0123", int), _argument("0", bool)
    ('0123', 123, False)
    """
    if wanted is bool:
        return part == "1"
    return int(part) if wanted not in (str, str | None) and part.isdecimal() else part
