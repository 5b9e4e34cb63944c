"""The word game's three pings: a new round, full slots, and a winner who is away."""

from dataclasses import replace
from typing import Any

from discord.ext import commands

from bot.chat.errors import explain
from bot.chat.markdown import relative
from bot.config.options import Config
from bot.games.round import Round
from bot.games.round.state import LONG_WAIT
from bot.play.cog import Cog
from bot.play.records import Record
from bot.play.services import Services
from bot.runtime.clock import now
from bot.runtime.discord_errors import best_effort
from bot.text import Text, plural
from db.database import StorageError


async def new_round(services: Services, record: Record[Round], config: Config) -> None:
    """Ping `ping_role` for a round that a member hosts, at most once an hour."""
    try:
        due = config.ping_role and await services.stores.servers.claim_ping(record.guild_id, now())
    except StorageError as error:  # The round has started all the same.
        explain(error)
        return
    if due:
        text = plural(
            "A new round has begun: {count} letter.",
            "A new round has begun: {count} letters.",
            record.game.length,
        )
        with best_effort("send a ping"):
            await services.ping(record, text, role=config.ping_role)


async def slots_full(services: Services, record: Record[Round]) -> None:
    """Ping a host who is not expected to be watching."""
    round = record.game
    if round.slots_full and round.settings.update_after > LONG_WAIT and not round.starter_banned:
        text = Text("Every slot is taken. Press Update to post the scores.")
        with best_effort("send a ping"):
            await services.ping(record, text, members=[round.starter.id])


class WinnerMentions(Cog):
    """Tells a winner whose guess was scored long after they made it, once."""

    @commands.Cog.listener()
    async def on_game_over(self, record: Record[Any]) -> None:
        if isinstance(record.game, Round) and record.game.mention_due:
            self.services.tasks.spawn(self._mention(record.id, record.channel_id))

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Send the mentions that a stop cut short."""
        for game_id, _, live in await self.stores.games.holding_channels():
            if not live and (record := await self.games.read(game_id)):
                await self.on_game_over(record)

    async def _mention(self, game_id: int, channel_id: int) -> None:
        async with self.games.turn(channel_id):
            record = await self.games.read(game_id)
            if not (record and record.game.mention_due and (seat := record.game.seat)):
                return
            text = Text(
                "Your guess won the round, so you host next. The seat opens to anyone {time}.",
                time=relative(seat.until),
            )
            with best_effort("mention a winner"):
                await self.services.ping(record, text, members=[seat.holder.id], once="won")
                await self.games.move(record, lambda round, _: replace(round, mention_due=False))
