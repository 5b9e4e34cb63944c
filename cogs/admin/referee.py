"""`/referee`: a moderator's rulings. Each is announced, and none shows a live secret."""

from typing import Any

import discord
from discord import Interaction, app_commands

from bot.chat.context import player, server_and_channel
from bot.chat.forms import choice, suggest
from bot.chat.markdown import name, relative
from bot.chat.pages import Page, button, danger_button, row, rows
from bot.chat.permissions import require_permission
from bot.chat.replies import reply
from bot.games.base import Game
from bot.games.catalog import CONTESTS, DAILIES
from bot.games.contest import Contest
from bot.games.players import Player
from bot.games.round import Round, moves
from bot.play.board_cog import GONE
from bot.play.cog import Cog, answered, control
from bot.play.records import Record
from bot.runtime.clock import now
from bot.text import Listed, Phrase, Refusal, Said, Text, joined, layout, lines, sentences, small
from cogs.round import seats

game_choices = app_commands.choices(
    game=[choice(each.title, kind) for kind, each in CONTESTS.items()]
)
MOST_OFFERED = 10
"""How many live games get a button. Only duels can make more."""
VOIDABLE = 200
"""How many of a channel's latest games are looked through."""


class RefereeCog(Cog):
    """Ends, voids, strikes and bans."""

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
            named = [
                each
                for each in await self.games.live_in(channel_id)
                if game in (None, each.game.kind)
            ]
            live = [
                each for record in named if (each := await self.games.up_to_date(record)).game.live
            ]
            if not live:
                raise Refusal(Text("No such game is in play in this channel."))
            if len(live) == 1:
                await self._end(interaction, live[0])
                return
        choices = (
            danger_button(each.game.label, "referee-end", each) for each in live[:MOST_OFFERED]
        )
        await reply(interaction).tell(
            Page(Text("Which game do you want to end?"), *rows(*choices, width=2))
        )

    @control("referee-end")
    async def end_button(self, interaction: Interaction, game_id: int) -> None:
        async with self.games.turn(channel_id := _referees_channel(interaction)):
            record = await self.games.find(game_id)
            if not (record and record.game.live and record.channel_id == channel_id):
                raise Refusal(Text("No such game is in play in this channel."))
            await self._end(interaction, record)

    @group.command(name="void", description="Make a finished game count for nothing, or undo that")
    @app_commands.describe(
        game="Which game; any unless you say",
        board="A link to its final board; the last to finish here unless you say",
        member="Void this member's last daily instead",
    )
    @game_choices
    @answered
    async def void(
        self,
        interaction: Interaction,
        game: str | None = None,
        board: str | None = None,
        member: discord.User | None = None,
    ) -> None:
        """Name the game, and ask. A press voids it."""

        def meant(record: Record[Any]) -> bool:
            linked = not board or board.strip("<>/ ").rpartition("/")[2] == str(record.message_id)
            played = isinstance(record.game, Contest) and record.game.was_played
            return linked and played and game in (None, record.game.kind)

        _referees_channel(interaction)
        guild_id = server_and_channel(interaction)[0]
        if member:
            kinds = [kind for kind, each in DAILIES.items() if game in (None, each.kind)]
            game_id = await self.stores.dailies.latest_of(guild_id, member.id, kinds)
            record = await self.games.read(game_id) if game_id else None
            missing = Text("That member has finished no such daily here.")
        else:
            record = next(filter(meant, await self._finished(interaction)), None)
            missing = Text("No such game has finished in this channel. End a live one first.")
        if record is None:
            raise Refusal(missing)
        await reply(interaction).tell(_void_page(record))

    @control("void")
    async def void_button(self, interaction: Interaction, game_id: int, voided: bool) -> None:
        async with self.games.turn(_referees_channel(interaction)):
            record = await self.games.find(game_id)
            if record is None or record.game.live or record.guild_id != interaction.guild_id:
                raise Refusal(GONE)
            if changes := record.game.voided != voided:
                record = await self.games.move(record, lambda game, _: game.with_void(voided))
                self._changed_standings(record.guild_id)
        await reply(interaction).show(_void_page(record))
        if changes:
            referee = name(player(interaction.user))
            ruling = (
                Text("Referee {referee} voided a game, so it counts for nothing.", referee=referee)
                if voided
                else Text("Referee {referee} restored a game, so it counts again.", referee=referee)
            )
            await _announce(interaction, lines(ruling, small(_named(record))))

    @group.command(name="seat", description="Give a member the right to host the next round here")
    @app_commands.describe(member="Who hosts next")
    @answered
    async def seat(self, interaction: Interaction, member: discord.Member) -> None:
        async with self.games.turn(_referees_channel(interaction)):
            await self.services.presence.require_boards_possible(interaction)
            holder = seats.eligible(self.services, member)
            config = await self.services.config_for(interaction)
            await seats.offer(self.services, *server_and_channel(interaction), config, holder)
        ruling = Text("Referee {referee} gave the seat to {name}.", **_parties(interaction, holder))
        await _announce(interaction, ruling)

    @group.command(name="strike", description="Take a guess off the board of the latest round")
    @app_commands.describe(word="The guess")
    @answered
    async def strike(self, interaction: Interaction, word: app_commands.Range[str, 1, 50]) -> None:
        async with self.games.turn(_referees_channel(interaction)):
            if not (before := await self._latest_round(interaction)):
                raise Refusal(Text("No round has been played in this channel."))
            before = await self.games.up_to_date(before)
            after = await self.games.move(before, lambda round, at: moves.strike(round, word, at))
        struck = next(guess for guess in before.game.guesses if guess not in after.game.guesses)
        parties = _parties(interaction, struck.player)
        await _announce(interaction, Text("Referee {referee} struck a guess by {name}.", **parties))
        await self.services.boards.redraw_recap(after, struck.update)

    @strike.autocomplete("word")
    async def complete_guess(
        self, interaction: Interaction, current: str
    ) -> list[app_commands.Choice[str]]:
        record = await self._latest_round(interaction)
        guesses = record.game.guesses if record else ()
        return suggest((guess.word for guess in reversed(guesses)), current)

    @group.command(name="ban", description="Bar a member from this server's games")
    @app_commands.describe(member="Whom to ban")
    @answered
    async def ban(self, interaction: Interaction, member: discord.User) -> None:
        await self._set_ban(interaction, member, banned=True)
        parties = _parties(interaction, player(member))
        ruling = Text("Referee {referee} banned {name} from this server's games.", **parties)
        await _announce(interaction, ruling)

    @group.command(name="unban", description="Let a banned member play again")
    @app_commands.describe(member="Whom to unban")
    @answered
    async def unban(self, interaction: Interaction, member: discord.User) -> None:
        await self._set_ban(interaction, member, banned=False)
        parties = _parties(interaction, player(member))
        await _announce(interaction, Text("Referee {referee} lifted the ban on {name}.", **parties))

    def _changed_standings(self, guild_id: int) -> None:
        """Have the champion role and the announcements follow a ruling."""
        self.services.champions.check(guild_id)
        self.services.bot.dispatch("ruling_changed", guild_id)

    async def _end(self, interaction: Interaction, record: Record[Any]) -> None:
        await self.games.move(record, lambda game, at: game.stop(at), repost=True)
        ruling = Text("Referee {referee} ended a game.", referee=name(player(interaction.user)))
        await _announce(interaction, lines(ruling, small(record.game.title)))

    async def _finished(self, interaction: Interaction) -> list[Record[Any]]:
        """The channel's shared games that are over, the last to finish first."""
        found = await self.stores.games.finished_in(*server_and_channel(interaction), VOIDABLE)
        return list(map(self.games.record, found))

    async def _latest_round(self, interaction: Interaction) -> Record[Round] | None:
        """The channel's round in play, or else the last that had a word."""

        def first_played(records: list[Record[Any]]) -> Record[Round] | None:
            rounds = (each for each in records if isinstance(each.game, Round))
            return next((each for each in rounds if each.game.was_played), None)

        live = await self.games.live_in(server_and_channel(interaction)[1])
        return first_played(live) or first_played(await self._finished(interaction))

    async def _set_ban(self, interaction: Interaction, member: discord.User, banned: bool) -> None:
        """Ban or unban a member, in the store and in each of the server's shared games."""
        _referees_channel(interaction)
        servers, guild_id = self.stores.servers, server_and_channel(interaction)[0]
        if member.bot:
            raise Refusal(Text("Bots cannot play, so they are never banned."))
        if ((guild_id, member.id) in servers.bans) == banned:
            raise Refusal(
                Text("That member is already banned here.")
                if banned
                else Text("That member is not banned here.")
            )
        await (servers.ban if banned else servers.unban)(guild_id, member.id)
        self._changed_standings(guild_id)
        for game_id, channel_id, _ in await self.stores.games.holding_channels(guild_id):
            async with self.games.turn(channel_id):
                if record := await self.games.read(game_id):
                    await self._apply_ban(record, self.games.player(record, member).id, banned)

    async def _apply_ban(self, record: Record[Contest], member_id: int, banned: bool) -> None:
        if record.game.with_ban(member_id, banned, now()) != record.game:
            await self.games.move(record, lambda game, at: game.with_ban(member_id, banned, at))


def _referees_channel(interaction: Interaction) -> int:
    """The channel of a ruling, if the member may make one."""
    require_permission(interaction, "manage_messages")
    return server_and_channel(interaction)[1]


def _parties(interaction: Interaction, member: Player) -> dict[str, Said]:
    """The placeholders of a ruling about a member."""
    return {"referee": name(player(interaction.user)), "name": name(member)}


def _named(record: Record[Any]) -> Phrase:
    """Which game a ruling is about. Only a shared game's secret is ever named."""
    game = record.game
    if record.owner_id is not None:
        return joined(" · ", [game.label, name(game.starter)])
    winners = [name(result.player) for result in game.results() if result.won]
    secret = f"`{game.show_guess(game.secret)}`" if isinstance(game, Game) else None
    winner = Text("Won by {name}", name=Listed(winners[:5])) if winners else Text("Nobody won")
    return joined(" · ", [game.title, secret, winner])


def _void_page(record: Record[Any]) -> Page:
    """The page that names a game and offers to void it, or to undo that."""
    game = record.game
    link = f"https://discord.com/channels/{record.guild_id}/{record.channel_id}/{record.message_id}"
    facts: list[Said | None] = [
        Text("Started by {name}", name=name(game.starter)),
        relative(game.active_at),
        layout("[{}]({})", Text("Its board"), link) if record.message_id else None,
    ]
    about = lines(_named(record), small(joined(" · ", facts)))
    seat = (game.seat or game.seat_before_void) if isinstance(game, Round) else None
    holder = name(seat.holder) if seat and seat.until > now() else None
    if game.voided:
        said = sentences(
            Text("**This game is void.**"),
            Text("Undoing that gives {name} the seat back.", name=holder) if holder else None,
        )
        earlier = Text("To void an earlier game, give a link to it as `board`.")
        undo = row(button(Text("Undo the void"), "void", record, False))
        return Page(said, about, undo, small(earlier if record.owner_id is None else None))
    said = sentences(
        Text("**Void this game?** It will count for nothing. You can undo this."),
        Text("{name} will lose the seat.", name=holder) if holder else None,
    )
    return Page(said, about, row(danger_button(Text("Void it"), "void", record, True)))


async def _announce(interaction: Interaction, ruling: Said) -> None:
    await reply(interaction).announce(layout("⚖️ {}", ruling))
