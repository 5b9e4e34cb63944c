"""Playing dailies through the real bot, with a look at the database for the word."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import discord

from bot.words import ENGLISH, Tier
from tests.support.rounds import guess, host
from tests.support.terminals import duds, stored
from tests.support.world import labels, text

HOUR, DAY = 3600, 86400
RARE_WORDS = sorted({*ENGLISH.words(5, Tier.ACCEPTED)} - {*ENGLISH.secrets(5)})[:20]
"""Accepted, but never the bot's secret."""
FRESH_WORDS = sorted(ENGLISH.secrets(5))


async def go_to(world, moment, zone="UTC"):
    """Wait until a date and time, such as "2026-01-02 09:00"."""
    then = datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo(zone))
    await world.wait(then.timestamp() - world.env.now().timestamp())


async def play_word(world, member, misses=0, *, win=True):
    """Play today's word, and give the last answer."""
    result = await member.slash(world.channel, "daily")
    assert "Guess" in labels(result.response), text(result.response)
    secret = stored(world).secret
    for word in [*RARE_WORDS[:misses], *([secret] if win else [])]:
        result = await member.slash(world.channel, "guess", word=word, which="daily")
    return result


async def give_up(world, member):
    asked = (await member.slash(world.channel, "quit", which="daily")).response
    return await member.click(asked, label=labels(asked)[-1])


async def play_terminal(world, member, *, win=True):
    result = await member.slash(world.channel, "daily", game="terminal")
    game = stored(world)
    for word in [game.secret] if win else duds(game)[:4]:
        result = await member.click(result.response, label=word)
    return result


async def round_won_by(world, winner, setter, other, secret=None):
    """Play a ranked round, by default with a word that no other has had. Give its last board."""
    secret = secret or FRESH_WORDS[len(world.sql("SELECT id FROM games"))]
    await host(world, secret, setter)
    await guess(world, other, RARE_WORDS[0])
    await guess(world, winner, secret)
    await setter.slash(world.channel, "round update")
    await pass_seat(world, winner)
    return world.board()


async def pass_seat(world, holder):
    asked = await holder.click(world.board(), label="Pass")
    await holder.click(asked.response, label="Open it to anyone")


async def warm_solver(world):
    await world.workers.solver.run(int)


def announcements(world, channel=None):
    return [each for each in world.public(channel) if "Leaderboard" in labels(each)]


def add_owner(world):
    """A member with Manage Roles, whose role is above any that is made later."""
    powers = discord.Permissions(manage_guild=True, manage_roles=True)
    return world.member("boss", roles=[world.guild.create_role("Boss", permissions=powers)])


def holders(world):
    """The members who have a champion role that the bot has made."""
    guild = world.env.backend.guilds[world.guild.id]
    made = {role.id for role in guild.roles.values() if "🏆" in role.name}
    return {id_ for id_, member in guild.members.items() if made & set(member.role_ids)}


def points_in(shown):
    """The points of each member on a leaderboard."""
    return {name: int(points) for name, points in re.findall(r"(\w+) · \*\*(\d+) point", shown)}
