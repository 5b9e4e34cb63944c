"""`/referee`: a moderator's rulings. Each is announced, and none shows a live secret."""

from typing import Any

import discord
from discord import Interaction, app_commands

from bot.chat.context import player, server_and_channel
from bot.chat.forms import suggest
from bot.chat.markdown import name, relative
from bot.chat.pages import Page, button, danger_button, row
from bot.chat.permissions import require_permission
from bot.chat.replies import reply
from bot.games.catalog import GAMES
from bot.games.round import Round, moves
from bot.play.cog import Cog, answered, control
from bot.play.game_cog import visible_game
from bot.play.records import Record, channel_key
from bot.text import Refusal
from cogs.round import seats

game_choices = app_commands.choices(
    game=[app_commands.Choice(name=game.title, value=kind) for kind, game in GAMES.items()]
)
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
    @game_choices
    @answered
    async def end(self, interaction: Interaction, game: str | None = None) -> None:
        channel_id = _referees_channel(interaction)
        async with self.games.turn(channel_id):
            keys = [channel_key(kind, channel_id) for kind in ([game] if game else GAMES)]
            live = [each for key in keys if (each := await self.games.find(key)) and each.game.live]
            if not live:
                raise Refusal("No such game is in play in this channel.")
            if len(live) > 1:
                raise Refusal("More than one game is in play here. Pick one with the game option.")
            record = await self.games.move(live[0], lambda old, at: old.stop(at), repost=True)
        await _announce(interaction, f"ended the {record.game.noun}")

    @group.command(name="void", description="Make a finished game count for nothing, or undo that")
    @app_commands.describe(
        game="Which game; any unless you say",
        board="A link to its final board; the last to finish here unless you say",
    )
    @game_choices
    @answered
    async def void(
        self, interaction: Interaction, game: str | None = None, board: str | None = None
    ) -> None:
        """This only names the game. A press voids it."""

        def meant(record: Record[Any]) -> bool:
            linked = not board or board.strip("<>/ ").rpartition("/")[2] == str(record.message_id)
            return linked and game in (None, record.game.kind) and bool(record.game.secret)

        _referees_channel(interaction)
        rows = await self.stores.games.finished_in(*server_and_channel(interaction), VOIDABLE)
        record = next(filter(meant, map(self.games.record, rows)), None)
        if record is None:
            raise Refusal("No such game has finished in this channel. End a live one first.")
        await reply(interaction).tell(_void_page(record))

    @control("void")
    async def void_button(self, interaction: Interaction, game_id: int, voided: bool) -> None:
        async with self.games.turn(_referees_channel(interaction)):
            record = await visible_game(self.games, interaction, game_id)
            if record is None or record.game.live:
                raise Refusal("That game no longer exists.")
            if changes := record.game.voided != voided:
                record = await self.games.move(record, lambda game, _: game.with_void(voided))
                self.services.champions.chore.soon(record.guild_id)
        await reply(interaction).show(_void_page(record))
        if changes:
            verb, effect = ("voided", "for nothing") if voided else ("restored", "again")
            await _announce(interaction, f"{verb} {_named(record)}, so it counts {effect}")

    @group.command(name="seat", description="Give a member the right to host the next round here")
    @app_commands.describe(member="Who hosts next")
    @answered
    async def seat(self, interaction: Interaction, member: discord.Member) -> None:
        async with self.games.turn(_referees_channel(interaction)):
            await self.services.presence.require_boards_possible(interaction)
            holder = seats.eligible(self.services, member)
            config = await self.services.config_for(interaction)
            await seats.offer(self.services, *server_and_channel(interaction), config, holder)
        await _announce(interaction, f"gave the seat to {name(holder)}")

    @group.command(name="strike", description="Take a guess off the round's board")
    @app_commands.describe(word="The guess")
    @answered
    async def strike(self, interaction: Interaction, word: app_commands.Range[str, 1, 50]) -> None:
        channel_id = _referees_channel(interaction)
        async with self.games.turn(channel_id):
            before = await self.games.find(channel_key(Round.kind, channel_id))
            if before is None:
                raise Refusal("No round is in play in this channel.")
            after = await self.games.move(before, lambda round, at: moves.strike(round, word, at))
        struck = next(guess for guess in before.game.guesses if guess not in after.game.guesses)
        await _announce(interaction, f"struck a guess by {name(struck.player)}")
        await self.services.boards.redraw_recap(after, struck.update)

    @strike.autocomplete("word")
    async def complete_guess(
        self, interaction: Interaction, current: str
    ) -> list[app_commands.Choice[str]]:
        record = await self.games.read(channel_key(Round.kind, server_and_channel(interaction)[1]))
        guesses = record.game.guesses if record else ()
        return suggest((guess.word for guess in reversed(guesses)), current)

    @group.command(name="ban", description="Bar a member from this server's games")
    @app_commands.describe(member="Whom to ban")
    @answered
    async def ban(self, interaction: Interaction, member: discord.User) -> None:
        await self._set_ban(interaction, member, banned=True)
        await _announce(interaction, f"banned {name(player(member))} from this server's games")

    @group.command(name="unban", description="Let a banned member play again")
    @app_commands.describe(member="Whom to unban")
    @answered
    async def unban(self, interaction: Interaction, member: discord.User) -> None:
        await self._set_ban(interaction, member, banned=False)
        await _announce(interaction, f"lifted the ban on {name(player(member))}")

    async def _set_ban(self, interaction: Interaction, member: discord.User, banned: bool) -> None:
        _referees_channel(interaction)
        servers, guild_id = self.stores.servers, server_and_channel(interaction)[0]
        if member.bot:
            raise Refusal("Bots cannot play, so they are never banned.")
        if ((guild_id, member.id) in servers.bans) == banned:
            raise Refusal(f"That member is {'already' if banned else 'not'} banned here.")
        await (servers.ban if banned else servers.unban)(guild_id, member.id)
        self.services.champions.chore.soon(guild_id)
        for game_id, channel_id, _ in await self.stores.games.holding_channels(guild_id):
            async with self.games.turn(channel_id):
                if record := await self.games.read(game_id):
                    await self._apply_ban(record, self.games.player(record, member).id, banned)

    async def _apply_ban(self, record: Record[Any], member_id: int, banned: bool) -> None:
        if record.game.with_ban(member_id, banned) != record.game:
            await self.games.move(record, lambda game, _: game.with_ban(member_id, banned))


def _referees_channel(interaction: Interaction) -> int:
    require_permission(interaction, "manage_messages")
    return server_and_channel(interaction)[1]


def _named(record: Record[Any]) -> str:
    winners = [name(result.player) for result in record.game.results() if result.won]
    return f"the {record.game.noun} that {winners[0] if winners else 'nobody'} won"


def _void_page(record: Record[Any]) -> Page:
    game = record.game
    link = f"https://discord.com/channels/{record.guild_id}/{record.channel_id}/{record.message_id}"
    facts = (
        f"Started by {name(game.starter)} · played {relative(game.active_at)} · [Its board]({link})"
    )
    if game.voided:
        heading = f"**Void: {_named(record)}.** For an earlier game, link to its board."
        return Page(heading, facts, row(button("Undo the void", "void", record, False)))
    heading = f"**Void {_named(record)}?** It will count for nothing. You can undo this."
    return Page(heading, facts, row(danger_button("Void it", "void", record, True)))


async def _announce(interaction: Interaction, ruling: str) -> None:
    await reply(interaction).announce(f"⚖️ Referee {name(player(interaction.user))} {ruling}.")
