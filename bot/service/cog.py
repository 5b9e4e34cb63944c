"""The base of every cog, and the two decorators through which all interactions arrive."""

import functools
import inspect
from collections.abc import Callable, Coroutine, Mapping
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord.ext import commands

from bot.refusal import Refusal
from bot.service.errors import answer_failure
from bot.service.pages import parse_control_id
from bot.service.replies import reply
from bot.service.services import Services
from bot.service.table import Table

Params = ParamSpec("Params")
SomeCog = TypeVar("SomeCog", bound="Cog")
Handler = Callable[Concatenate[SomeCog, discord.Interaction, Params], Coroutine[Any, Any, None]]


class Cog(commands.Cog):
    def __init__(self, services: Services, table: Table) -> None:
        self.services = services
        self.stores = services.stores
        self.table = table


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
        services.seen.add(interaction.id)
        answer = reply(interaction)
        try:
            if services.tasks.closing:
                raise Refusal("The bot is restarting, so that was not taken. Try again shortly.")
            services.tasks.adopt()
            await handler(cog, interaction, *args, **kwargs)
        except Exception as error:
            await answer_failure(interaction, error)
        finally:
            answer.close()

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
            method.control_name: getattr(cog, name)
            for cog in self.services.bot.cogs.values()
            for name, method in inspect.getmembers(type(cog))
            if hasattr(method, "control_name")
        }

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: Mapping[str, Any] = interaction.data or {}
        if "custom_id" in data:
            name, arguments = parse_control_id(data["custom_id"])
            await self.handlers.get(name, self._unknown)(interaction, *arguments)

    @answered
    async def _unknown(self, interaction: discord.Interaction, *arguments: object) -> None:
        raise Refusal("That control is out of date. Use the command again.")
