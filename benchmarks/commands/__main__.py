"""Time every command, button, menu and form of the real process, on a small and a large state.

python -m benchmarks.commands [--repeats 5] [--finished 1000000] [--keep FOLDER]
"""

import asyncio
import inspect
import os
import shutil
import statistics
import time
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from simcord.backend.models import User
from simcord.builders import UserHandle
from simcord.interactions import command_leaves
from simcord.results import InteractionResult

from benchmarks.commands.tour import LARGE, SMALL, Tour
from benchmarks.load import data
from bot.app import extensions
from bot.chat.replies import WORKING
from bot.play.cog import Cog
from db.files import prepare
from tests.support.loopback.club import Club
from tests.support.loopback.process import BotProcess
from tests.support.loopback.world import LoopbackDiscord, until
from tests.support.world import parts

PAUSE_SECONDS = 0.03
SLOWEST_SECONDS = 120
DEFERRALS = (5, 6)


def is_answer(body):
    return body and body.get("type") not in DEFERRALS and body.get("content") != str(WORKING)


class Stopwatch(Club):
    """Times each action from its delivery to its answer, which a deferral is not."""

    def __init__(self, bot):
        super().__init__(bot, Random(1), data.BIG_SERVER)
        self.times = defaultdict(list)

    def member(self, player):
        """The member with this id, which the stored games use."""
        if player.id not in self.members:
            user = self.env.backend.users[player.id] = User(id=player.id, name=player.name)
            self.members[player.id] = self.guild.add_member(
                UserHandle(self.env, user), roles=[self.role]
            )
        return self.members[player.id]

    async def time(self, label, action):
        calls = self.bot.discord.calls
        await until(lambda: time.perf_counter() - calls[-1].time > PAUSE_SECONDS)
        calls[:-1] = []
        await action
        start, interaction = time.perf_counter(), max(self.env.backend.interactions.items())[1]

        def answered_at():
            answers = (call for call in calls if interaction.token in call.path)
            return next((c.time for c in answers if is_answer(c.body)), None)

        self.times[label].append(await until(answered_at, SLOWEST_SECONDS) - start)
        return InteractionResult(self.env, interaction)

    async def slash(self, member, channel, name, note, /, **options):
        return await self.time(f"/{name}{note}", member.slash(channel, name, **options))

    async def complete(self, member, channel, name, option):
        await self.time(f"/{name} (autocomplete)", member.autocomplete(channel, name, option, ""))

    async def use(self, member, message, handler, values=None, *, note="", label=None):
        """Press the first such button or, in a menu, choose `values` or the first option."""
        control, *_ = (
            part
            for part in parts(message)
            if part.get("custom_id", "").partition(":")[0] == handler
            and label in (None, part.get("label"))
            and not part.get("disabled")
        )
        which = {"custom_id": control["custom_id"]}
        if "label" in control:
            return await self.time(handler + note, member.click(message, **which))
        values = values or [control["options"][0]["value"]]
        return await self.time(handler + note, member.select(message, values, **which))

    async def submit(self, member, shown, **values):
        handler = shown.modal["custom_id"].partition(":")[0]
        return await self.time(handler, member.submit_modal(shown, values))


def descendants(base):
    return [each for child in base.__subclasses__() for each in (child, *descendants(child))]


def everything(discord):
    """The label of each command that the bot registered, and of each control that it handles."""
    commands = discord.backend.commands[None].values()
    leaves = {"/" + " ".join(path) for command in commands for path, _ in command_leaves(command)}
    for name in extensions():
        import_module(name)
    methods = (method for cog in descendants(Cog) for _, method in inspect.getmembers(cog))
    return leaves | {method.control_name for method in methods if hasattr(method, "control_name")}


async def measure(state, history, repeats, folder):
    async with LoopbackDiscord() as discord, BotProcess(discord, folder) as bot:
        shutil.copy(history, bot.database) if history else prepare(bot.database)
        watch = Stopwatch(bot)
        tours = [Tour(watch, state, number) for number in reversed(range(repeats))]
        os.sync()
        await bot.start(CODEBREAKER_BACKUPS_KEPT=0)
        await (await watch.step_solve(tours[0].channel)).outcome()  # the solver is now warm
        for tour in tours:
            await tour.take()
        assert " ERROR " not in bot.log, bot.log
        assert not discord.rejected, discord.rejected
        missed = everything(discord) - {label.partition(" (")[0] for label in watch.times}
        return watch.times, missed


def cell(times):
    return f"{statistics.median(times) * 1000:,.0f} | {max(times) * 1000:,.0f}" if times else " | "


def main(
    repeats: int = 5,
    finished: Annotated[int, typer.Option(help="Finished games in the large state.")] = 1_000_000,
    keep: Annotated[Path | None, typer.Option(help="A folder to keep the history in.")] = None,
):
    with TemporaryDirectory() as one, TemporaryDirectory() as other:
        history = data.history((keep or Path(other)).resolve(), finished)
        small, missed = asyncio.run(measure(SMALL, None, repeats, Path(one)))
        large, also_missed = asyncio.run(measure(LARGE, history, repeats, Path(other)))
    print("| ms to the answer | Small, median | Small, worst | Large, median | Large, worst |")
    print("|---|--:|--:|--:|--:|")
    for label in sorted({*small, *large}, key=lambda label: -max(small[label] + large[label])):
        print(f"| `{label}` | {cell(small[label])} | {cell(large[label])} |")
    print("Not timed:", ", ".join(sorted(missed & also_missed)) or "nothing")


if __name__ == "__main__":
    typer.run(main)
