"""`/referee`: a moderator's rulings. Each is announced, and none shows a live secret."""

from typing import Any

import discord
from discord import Interaction, app_commands

from bot.games.catalog import KINDS
from bot.games.deduction import Round, moves
from bot.games.options import OPTIONS
from bot.refusal import Refusal
from bot.service.cog import Cog, answered
from bot.service.game_cog import channel_slot
from bot.service.pages import suggest
from bot.service.permissions import require_permission
from bot.service.replies import reply
from bot.service.services import player, whereabouts
from bot.service.style import TITLES
from bot.service.text import name
from cogs.deduction import seats
from db.records import Record

CHANNEL_GAMES = [kind for kind in KINDS if kind in OPTIONS]
"""A game that a channel can hold has a setting of its own name."""
GAME_CHOICES = [app_commands.Choice(name=TITLES[kind], value=kind) for kind in CHANNEL_GAMES]
VOIDABLE = 200
"""How many of a channel's latest games are looked through."""


class RefereeCog(Cog):
    group = app_commands.Group(
        name="referee",
        description="Settle a game as a moderator",
        guild_only=True,
        default_permissions=discord.Permissions(manage_messages=True),
    )

    @group.command(name="end", description="End a game in this channel")
    @app_commands.describe(game="Which game, if more than one is in play")
    @app_commands.choices(game=GAME_CHOICES)
    @answered
    async def end(self, interaction: Interaction, game: str | None = None) -> None:
        channel_id = _referees_channel(interaction)
        async with self.table.turn(channel_id):
            slots = [channel_slot(kind, channel_id) for kind in ([game] if game else CHANNEL_GAMES)]
            live = [
                each for slot in slots if (each := await self.table.find(slot)) and each.game.live
            ]
            if not live:
                raise Refusal("No such game is in play in this channel.")
            if len(live) > 1:
                raise Refusal("More than one game is in play here. Pick one with the game option.")
            record = await self.table.move(live[0], lambda old, at: old.stop(at), repost=True)
        self.table.draw(record)
        await _announce(interaction, f"ended the game ({TITLES[record.game.kind]})")

    @group.command(
        name="void", description="Make a finished game in this channel count for nothing"
    )
    @app_commands.describe(
        game="Which game; any unless you say",
        board="A link to its final board; the last to finish here unless you say",
    )
    @app_commands.choices(game=GAME_CHOICES)
    @answered
    async def void(
        self, interaction: Interaction, game: str | None = None, board: str | None = None
    ) -> None:
        def meant(record: Record[Any]) -> bool:
            linked = not board or board.strip("<>/ ").rpartition("/")[2] == str(record.message_id)
            return linked and game in (None, record.game.kind) and bool(record.game.results())

        channel_id = _referees_channel(interaction)
        async with self.table.turn(channel_id):
            finished = await self.stores.games.finished_in(*whereabouts(interaction), VOIDABLE)
            record = next(filter(meant, finished), None)
            if record is None:
                raise Refusal("No such game has finished in this channel. End a live one first.")
            if record.voided:
                raise Refusal("That game is void already. For an earlier one, link to its board.")
            await self.stores.games.void(record)
        self.table.draw(record)
        winners = [name(result.player) for result in record.game.results() if result.won]
        which = f"{TITLES[record.game.kind]}, won by {winners[0] if winners else 'nobody'}"
        await _announce(interaction, f"voided a game ({which}), so it counts for nothing")

    @group.command(name="seat", description="Give a member the right to host the next round here")
    @app_commands.describe(member="Who hosts next")
    @answered
    async def seat(self, interaction: Interaction, member: discord.Member) -> None:
        channel_id = _referees_channel(interaction)
        holder = seats.eligible(self.services, interaction, member)
        async with self.table.turn(channel_id):
            config = await self.services.config_for(interaction)
            await seats.offer(self.table, *whereabouts(interaction), config, holder)
        await _announce(interaction, f"gave the seat to {name(holder)}")

    @group.command(name="strike", description="Take a guess off the round's board")
    @app_commands.describe(word="The guess")
    @answered
    async def strike(self, interaction: Interaction, word: app_commands.Range[str, 1, 50]) -> None:
        channel_id = _referees_channel(interaction)
        async with self.table.turn(channel_id):
            before = await self.table.find(channel_slot(Round.kind, channel_id))
            if before is None:
                raise Refusal("No round is in play in this channel.")
            after = await self.table.move(before, lambda round, at: moves.strike(round, word, at))
            await self.stores.boards.drop_recap(after.id)  # It may hold the word.
        self.table.draw(after)
        [struck] = [guess for guess in before.game.guesses if guess not in after.game.guesses][:1]
        await _announce(interaction, f"struck a guess by {name(struck.player)}")

    @strike.autocomplete("word")
    async def complete_guess(
        self, interaction: Interaction, current: str
    ) -> list[app_commands.Choice[str]]:
        record = await self.table.read(channel_slot(Round.kind, whereabouts(interaction)[1]))
        guesses = record.game.guesses if record else ()
        return suggest((guess.word for guess in reversed(guesses)), current)

    @group.command(name="ban", description="Bar a member from this server's games")
    @app_commands.describe(member="Whom to ban")
    @answered
    async def ban(self, interaction: Interaction, member: discord.User) -> None:
        _referees_channel(interaction)
        if member.bot:
            raise Refusal("Bots cannot play, so there is no need to ban one.")
        await self.stores.servers.ban(whereabouts(interaction)[0], member.id)
        await _announce(interaction, f"banned {name(player(member))} from this server's games")

    @group.command(name="unban", description="Let a banned member play again")
    @app_commands.describe(member="Whom to unban")
    @answered
    async def unban(self, interaction: Interaction, member: discord.User) -> None:
        _referees_channel(interaction)
        guild_id = whereabouts(interaction)[0]
        if not self.stores.servers.is_banned(guild_id, member.id):
            raise Refusal("That member is not banned here.")
        await self.stores.servers.unban(guild_id, member.id)
        await _announce(interaction, f"lifted the ban on {name(player(member))}")


def _referees_channel(interaction: Interaction) -> int:
    require_permission(interaction, "manage_messages")
    return whereabouts(interaction)[1]


async def _announce(interaction: Interaction, ruling: str) -> None:
    await reply(interaction).announce(f"⚖️ Referee {name(player(interaction.user))} {ruling}.")
