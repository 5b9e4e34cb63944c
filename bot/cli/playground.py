"""`codebreaker play`: the real bot, in a simulated Discord that is served to your browser."""

import asyncio
import time
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord
import typer
from simcord.components import walk_components
from simcord.preview import Preview

from bot.app import Codebreaker, create_bot
from bot.cli.process import configure_logging, run_until_signalled
from bot.cli.simulation import Simulation
from bot.games.times import DAY
from bot.settings import CannotStart, Settings

TICK_SECONDS = 0.25
FIRST_SPARE_ID = 1000  # simcord numbers a message's components from 1
OPENERS = ("CRANE", "MOIST", "BULKY", "DEPTH", "VOWEL")

WELCOME = """\
## Welcome to the playground
This is the real bot, in a simulated server. Type `/` in the box below, pick a command, and press \
the arrow to send it. Change **Viewing as**, at the top, to be Alice (an admin), Bob or Carol.
- **Today's word**, below, is your daily. Bob and Carol played yesterday's
- `/race` opens a lobby. Press **Join** as Bob and as Carol, then **Start** as Alice
- `/round start` has the bot pick a word. Guess by typing five-letter words
- `/round host` lets you set one, for the other two to guess
- `/hack start` opens a terminal, and `/mastermind start` sets a code
- `/solve` helps with a puzzle from elsewhere, and `/solve terminal` takes a photo
- `/help` teaches each game"""


def play(port: int | None, locales: Mapping[str, str]) -> None:
    """Serve until Ctrl-C, on a database that is thrown away. `locales` are by member's name."""
    configure_logging("ERROR")
    locales = {name: discords_locale(code) for name, code in locales.items()}
    with TemporaryDirectory(prefix="codebreaker-") as folder:
        run_until_signalled(serve(Settings(database=Path(folder, "play.sqlite3")), port, locales))


def discords_locale(code: str) -> str:
    """Discord's name for a locale that is given by that name, or by its language alone."""
    known = [locale.value for locale in discord.Locale]
    wanted = code.lower().replace("_", "-")
    for locale in known:
        if wanted in (locale.lower(), locale.partition("-")[0]):
            return locale
    raise CannotStart(f"Discord has no locale {code}. Use one of: {', '.join(sorted(known))}.")


async def serve(settings: Settings, port: int | None, locales: Mapping[str, str] = {}) -> None:
    """Start the bot, furnish a server, and show it."""
    bot = create_bot(settings)
    env = Simulation(bot)
    env.backend.bot_user.name = "Codebreaker"
    env.backend.advance_clock(lag(env) - DAY)
    edits_clear_menus(env)
    try:
        await env.start()
        async with await furnish(env, bot, port, locales) as preview:
            typer.echo(f"Open the playground in your browser:\n\n    {preview.url}\n")
            typer.echo("Nothing is kept. Press Ctrl-C to stop.")
            await keep_time(env, preview)
    finally:
        await bot.close()
        await env.shutdown()


async def furnish(
    env: Simulation, bot: Codebreaker, port: int | None, locales: Mapping[str, str] = {}
) -> Preview:
    """Make one channel with three members, and a page that shows it to each of them."""
    guild = env.create_guild("Playground")
    channel = guild.create_text_channel("games")
    admin = guild.create_role("Admin", permissions=discord.Permissions(administrator=True))
    members = [
        guild.add_member(env.create_user(name), roles=roles)
        for name, roles in {"Alice": [admin], "Bob": [], "Carol": []}.items()
    ]
    env.locales = {each.id: locales[each.name] for each in members if each.name in locales}
    await env.settle()
    await bot.services.stores.settings.set(guild.id, channel.id, "typed_guesses", "everywhere")
    aside = guild.create_text_channel("yesterday")
    if env.now().hour in (23, 0):  # Just after midnight, yesterday's word is still a secret.
        await members[0].slash(aside, "config set", setting="timezone", value="Asia/Tokyo")
    await play_the_daily(bot, aside, members[1:])
    await env.advance_time(lag(env))
    env.backend.create_message(channel.id, env.backend.bot_user.id, WELCOME)
    await members[0].slash(aside, "config set", setting="announce", value="1:00", channel=channel)
    return env.preview(channel, viewers=members, layout="channel", port=port)


async def play_the_daily(
    bot: Codebreaker, channel: simcord.ChannelHandle, members: list[simcord.MemberActor]
) -> None:
    """Have each member win, with a guess more than the one before, for the announcement."""
    for misses, member in enumerate(members, 3):
        await member.slash(channel, "daily")
        [record] = await bot.services.games.owned_by(member.id, member.guild.id)
        secret = record.game.secret
        for word in [*[each for each in OPENERS if each != secret][:misses], secret]:
            await member.slash(channel, "guess", word=word)


async def keep_time(env: Simulation, preview: Preview) -> None:
    """Keep the simulated clock in step with the real one, until the page ends the session."""
    turn = clicks_take_turns(preview)
    while not preview._closed:
        async with turn:
            requests = len(env.http_requests)
            await env.advance_time(lag(env))
            preview._advance_presentation_time()  # or countdowns run from the last refresh
            if len(env.http_requests) > requests:  # a needless refresh makes the next click stale
                await preview.refresh()
        await asyncio.sleep(TICK_SECONDS)


def clicks_take_turns(preview: Preview) -> asyncio.Lock:
    """A lock that every click waits for. simcord would drop a click that met a tick."""
    turn, act = asyncio.Lock(), preview._action

    async def act_in_turn(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with turn:
            return await act(context_id, body)

    preview._action = act_in_turn  # type: ignore[method-assign]
    return turn


def edits_clear_menus(env: Simulation) -> None:
    """Renumber an edited message's menus, so that the page takes them for new ones.

    It would keep the last choice, and ignore the same choice made again.
    """
    numbers, edit = count(FIRST_SPARE_ID), env.backend.edit_message

    def edit_and_renumber(*arguments: Any, **options: Any) -> Any:
        message = edit(*arguments, **options)
        for component in walk_components(message.components):
            if "options" in component:
                component["id"] = next(numbers)
        return message

    env.backend.edit_message = edit_and_renumber  # type: ignore[method-assign]


def lag(env: Simulation) -> float:
    """How many seconds the simulated clock is behind."""
    return max(0.0, time.time() - env.now().timestamp())
