"""Giving a member the seat from outside a round, as a referee or a new forum post does."""

import discord

from bot.chat.context import player
from bot.config.options import Config
from bot.games.players import Player
from bot.games.round import Round, moves
from bot.games.times import Time
from bot.play.records import Place
from bot.play.services import Services
from bot.runtime.clock import now
from bot.text import Refusal, Text


def eligible(services: Services, user: discord.abc.User) -> Player:
    """The member as a player, if they could host."""
    if user.bot or not isinstance(user, discord.Member):
        raise Refusal(Text("The seat can go only to a member of this server, and not to a bot."))
    if (user.guild.id, user.id) in services.stores.servers.bans:
        raise Refusal(Text("That member is banned from this server's games. Pick another."))
    return player(user)


async def offer(
    services: Services, guild_id: int, channel_id: int, config: Config, to: Player
) -> None:
    """Post an offer of the seat, over anyone who holds it. The caller holds the channel's turn."""

    def unseat(round: Round, time: Time) -> Round:
        if round.live:
            raise Refusal(
                Text("A round is in play here. End it with /referee end, then give the seat.")
            )
        return round.make_way(round.seat.holder if round.seat else to, time)

    async def make() -> Round:
        return moves.offer_seat(config.for_round(in_thread=False), to, now())

    if Round.kind in config.switched_off:
        raise Refusal(Text("The word game is switched off here, so nobody could use the seat."))
    place = Place.shared(Round.kind, guild_id, channel_id)
    services.boards.redraw(await services.games.open(place, unseat, make))
