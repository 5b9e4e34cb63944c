"""Answering a new forum post with the seat, where `host_on_post` is on."""

from contextlib import suppress

import discord
from discord.ext import commands

from bot.games.base import Player
from bot.refusal import Refusal
from bot.service.cog import Cog
from bot.service.replies import best_effort
from bot.service.services import player
from cogs.deduction.seats import offer


class ForumPosts(Cog):
    @commands.Cog.listener()
    async def on_thread_create(self, post: discord.Thread) -> None:
        guild, services = post.guild, self.services
        if not isinstance(post.parent, discord.ForumChannel) or post.id in services.seen:
            return
        services.seen.add(post.id)
        services.tasks.adopt()
        async with self.table.turn(post.id):
            config = await services.config(guild.id, post.id, post.parent_id)
            banned = self.stores.servers.is_banned(guild.id, post.owner_id)
            if banned or not (config.host_on_post and config.deduction):
                return
            poster = Player(post.owner_id, "The poster")
            with best_effort("look up a post's author"):
                member = await guild.fetch_member(post.owner_id)
                if member.bot:
                    return
                poster = player(member)
            with suppress(Refusal):  # A round began here first.
                await offer(self.table, guild.id, post.id, config, poster)
