"""Answering a new forum post with the seat, where `host_on_post` is on."""

from contextlib import suppress

import discord
from discord.ext import commands

from bot.chat.context import player
from bot.games.players import Player
from bot.play.cog import Cog
from bot.runtime.discord_errors import best_effort
from bot.text import Refusal
from cogs.round.seats import offer


class ForumPosts(Cog):
    """Offers the seat to the author of each new forum post."""

    @commands.Cog.listener()
    async def on_thread_create(self, post: discord.Thread) -> None:
        guild, services = post.guild, self.services
        if not isinstance(post.parent, discord.ForumChannel) or post.id in services.seen:
            return
        services.seen[post.id] = True
        services.tasks.adopt()
        async with self.games.turn(post.id):
            config = services.config(guild.id, post.id, post.parent_id)
            if (guild.id, post.owner_id) in self.stores.servers.bans or not config.host_on_post:
                return
            poster = Player(post.owner_id, "?")
            with best_effort("look up a post's author"):
                try:
                    member = await guild.fetch_member(post.owner_id)
                except discord.NotFound:  # A webhook.
                    return
                if member.bot:
                    return
                poster = player(member)
            with suppress(Refusal):  # A round began here first, or the game is off.
                await offer(services, guild.id, post.id, config, poster)
