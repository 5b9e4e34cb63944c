"""Giving a member the seat from outside a round, as a referee or a new forum post does."""

import discord

from bot.games.base import Player, Time
from bot.games.deduction import Round, moves
from bot.games.options import Config
from bot.refusal import Refusal
from bot.service.game_cog import channel_place
from bot.service.services import Services, now, player, whereabouts
from bot.service.table import Table
from bot.words import ServerWords


def eligible(
    services: Services, interaction: discord.Interaction, user: discord.abc.User
) -> Player:
    """The member as a player, if they could host."""
    if user.bot or not isinstance(user, discord.Member):
        raise Refusal("The seat can go only to a member of this server, and not to a bot.")
    if services.stores.servers.is_banned(whereabouts(interaction)[0], user.id):
        raise Refusal("That member is banned from this server's games. Pick another.")
    return player(user)


async def offer(table: Table, guild_id: int, channel_id: int, config: Config, to: Player) -> None:
    """Post an offer of the seat, over anyone who holds it. The caller holds the channel's turn."""

    def unseat(round: Round, time: Time) -> Round:
        return round.make_way(round.seat.holder if round.seat else to, time)

    async def make() -> Round:
        return moves.offer_seat(moves.rules_for(config, ServerWords(), in_thread=False), to, now())

    table.draw(await table.open(channel_place(Round.kind, guild_id, channel_id), unseat, make))
