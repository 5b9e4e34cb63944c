"""A bare discord.py bot, with no game and no database, that answers /guess as Codebreaker does:
with a private note, and an edit of the channel's board. board.json holds a real board to send.
"""

import asyncio
import json
import os
from pathlib import Path

import discord
from discord import ui
from discord.ext import commands

from bot.tuning import tune
from tests.support.loopback.child import redirect_discord

client = commands.AutoShardedBot(
    command_prefix=(),
    intents=discord.Intents(guilds=True, guild_messages=True, message_content=True),
    allowed_mentions=discord.AllowedMentions.none(),
    member_cache_flags=discord.MemberCacheFlags.none(),
    max_messages=None,
)
[BOARD] = json.loads(Path("board.json").read_text())


def item(part):
    children = map(item, part.get("components", ()))
    match discord.ComponentType(part["type"]).name:
        case "container":
            return ui.Container(*children, accent_colour=part["accent_color"])
        case "action_row":
            return ui.ActionRow(*children)
        case "button":
            return ui.Button(label=part["label"], custom_id=part["custom_id"])
        case "separator":
            return ui.Separator()
    return ui.TextDisplay(part["content"])


@client.tree.command()
async def guess(interaction: discord.Interaction, word: str):
    note = f"**{word}** has slot 1 of 3. Its score comes <t:1800000000:R> at the latest."
    await interaction.response.send_message(note, ephemeral=True)
    view = ui.LayoutView(timeout=None).add_item(item(BOARD))
    view.stop()
    channel = client.get_partial_messageable(interaction.channel_id)
    await channel.get_partial_message(1).edit(view=view, attachments=[])


async def main():
    tune(client)  # so that the comparison is of the game and the database alone
    await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    redirect_discord()
    asyncio.run(main())
