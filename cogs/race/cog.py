"""`/race`, and the buttons of its lobby and its board."""

import discord
from discord import Interaction, app_commands

from bot.art.jobs import draw_podium
from bot.art.labels import Laureate
from bot.chat.context import (
    NO_SERVER,
    WITH_FRIENDS,
    is_alone,
    parent_of,
    player,
    server_and_channel,
)
from bot.chat.forms import choice
from bot.chat.markdown import label, relative
from bot.chat.pages import Component, Page, main_button
from bot.chat.permissions import require_may_post
from bot.chat.replies import reply
from bot.config.options import Config
from bot.games.catalog import GAMES
from bot.games.modes import Mode
from bot.games.players import Player
from bot.games.race import Match, moves
from bot.games.round import Round
from bot.play.board_cog import BoardCog, cog_of
from bot.play.cog import answered, control
from bot.play.game_cog import Deal
from bot.play.races import dealt_game
from bot.play.records import Record
from bot.play.results import points_by_member
from bot.text import Refusal, Said, Text, lines, plural, render
from cogs.race import help, views
from cogs.race.finding import in_this_server
from cogs.race.opening import RaceOptions, open_race
from cogs.round.starting import RULE_CHOICES, WordLength

GAME_NAMES = {"word" if kind == Round.kind else kind: kind for kind in GAMES}
"""Each game's kind, by its value for the `game` option."""


class RaceCog(BoardCog[Match], name=Match.kind):
    """Races and duels."""

    game = Match
    summary = Text("Everyone solves the same secrets at once, or two of you duel.")

    async def draw(self, record: Record[Match], *, pictures: bool, locale: str) -> Page:
        match, sample = record.game, dealt_game(record.game, 1)
        if match.live:
            return (views.under_way if match.started else views.lobby)(record, sample)
        shown = pictures and match.picture and match.standings and not match.voided
        picture = await self._picture(match, locale) if shown else None
        return views.podium(record, sample, picture, await points_by_member(self.stores, record))

    def recap(self, game: Match, step: int) -> Said:
        return views.round_results(game, step, views.ROOM_IN_A_RECAP)

    def help(self, config: Config, game: Match | None, *, alone: bool) -> Said:
        return help.page()

    def start_buttons(self, config: Config, *, alone: bool) -> list[Component]:
        return [] if alone else [main_button(Text("Start a race"), "race-open")]

    async def quit(self, interaction: Interaction, game_id: int) -> None:
        await self.play(interaction, moves.leave, Text("You have left."), game_id)

    @app_commands.command(
        name="race",
        extras={WITH_FRIENDS: True},
        description="Race the channel to the same secrets, or duel one member",
    )
    @app_commands.describe(
        game="Which game; words unless you say",
        rounds="How many rounds; 3 unless you say",
        rule="How words are scored; colours unless you say",
        length="How many letters or pegs; the usual unless you say",
        opponent="Duel this member alone, each when you like within a day",
    )
    @app_commands.choices(
        game=[choice(GAMES[kind].title, name) for name, kind in GAME_NAMES.items()],
        rule=RULE_CHOICES,
    )
    @app_commands.guild_only()
    @answered
    async def race_command(
        self,
        interaction: Interaction,
        game: str = "word",
        rounds: app_commands.Range[int, 1, moves.MOST_ROUNDS] = moves.USUAL_ROUNDS,
        rule: str = "",
        length: WordLength | None = None,
        opponent: discord.User | None = None,
    ) -> None:
        if opponent and opponent.bot:
            raise Refusal(Text("A bot cannot duel. To play against this one, see /help."))
        rival = player(opponent) if opponent else None
        await self._open(
            interaction, RaceOptions(GAME_NAMES[game], rounds, rule, length or 0, rival)
        )

    @control("race-open")
    async def open_button(self, interaction: Interaction) -> None:
        await self._open(interaction, RaceOptions(), or_join=True)

    @control("race-again")
    async def rematch_button(self, interaction: Interaction, match_id: int) -> None:
        """Open the same again. A duel's two get a duel, and anyone else a race."""
        match, rival = in_this_server(interaction, await self.games.read(match_id)).game, None
        if match.opponent and moves.may_race(match, interaction.user.id):
            rival = match.opponent if interaction.user.id == match.starter.id else match.starter
        lengths = (await self.services.config_for(interaction)).lengths
        length = match.length if match.length in lengths or match.game_kind != Round.kind else 0
        options = RaceOptions(match.game_kind, len(match.rounds), match.rule, length, rival)
        await self._open(interaction, options, or_join=True)

    @control("race-join")
    async def join_button(self, interaction: Interaction, match_id: int) -> None:
        if (await self.require(interaction, match_id)).game.started:
            await self._play(interaction, match_id)
        else:
            await self._join(interaction, match_id)

    @control("race-start")
    async def start_button(self, interaction: Interaction, match_id: int) -> None:
        await self.play(interaction, moves.start, Text("The race has begun. Press Play."), match_id)

    @control("race-accept")
    async def accept_button(self, interaction: Interaction, match_id: int) -> None:
        await self.play(interaction, moves.accept, Text("The duel is on. Press Play."), match_id)

    @control("race-leave")
    async def leave_button(self, interaction: Interaction, match_id: int) -> None:
        await self.quit(interaction, match_id)

    @control("race-play")
    async def play_button(self, interaction: Interaction, match_id: int) -> None:
        await self._play(interaction, match_id)

    async def _open(
        self, interaction: Interaction, options: RaceOptions, *, or_join: bool = False
    ) -> None:
        """Post a lobby or a challenge. With `or_join`, a race that is on here is joined instead."""
        guild_id, channel_id = server_and_channel(interaction)
        async with self.games.turn(channel_id):
            live = await self.peek(interaction) if or_join and not options.opponent else None
            if not (live and live.game.live):
                live = None
                config = await self._config_for(interaction, options.opponent)
                starter, parent_id = player(interaction.user), parent_of(interaction.channel)
                deal = Deal(guild_id, channel_id, parent_id, starter, config, Mode.RACE)
                record = await open_race(self.services, deal, options)
        if live:
            await (self._play if live.game.started else self._join)(interaction, live.id)
            return
        await self.show(interaction, record, Text("The board will follow."))
        if record.game.event:
            self.services.bot.dispatch(record.game.event, record)

    async def _config_for(self, interaction: Interaction, opponent: Player | None) -> Config:
        if opponent and opponent.id == interaction.user.id:
            raise Refusal(Text("Pick somebody else to duel."))
        guild_id = server_and_channel(interaction)[0]
        if opponent and (opponent.forgotten or (guild_id, opponent.id) in self.stores.servers.bans):
            raise Refusal(Text("That member cannot play here. Pick another."))
        if is_alone(interaction):
            if not opponent:
                raise Refusal(
                    Text("A race needs a server that has the bot. Here, name an opponent.")
                )
            require_may_post(interaction)
        return await self.config_to_start(interaction, shared=not is_alone(interaction))

    async def _join(self, interaction: Interaction, match_id: int) -> None:
        def note(match: Match) -> Said:
            return Text("You are in. It starts {time}.", time=relative(match.due_at))

        await self.play(interaction, lambda match, who, _: moves.join(match, who), note, match_id)

    async def _play(self, interaction: Interaction, match_id: int) -> None:
        """Show the member their board of the round that they are in, or else how things stand."""
        answer, own = reply(interaction), None
        if not is_alone(interaction):  # As a round opens, all of its racers press at once.
            answer.expect_a_wait(new_message=True)
        async with self.games.turn(interaction.channel_id or 0):
            self.require_unbanned(interaction)
            record = in_this_server(interaction, await self.games.find(match_id))
            if record.game.live:
                who = self.games.player(record, interaction.user)
                own = await self.services.races.enter(record, who, interaction.user.id)
        if record.guild_id == NO_SERVER and record.game.live and not record.needs_post:
            # Nothing else brings the pressed board up to date there.
            await self.services.boards.answer_with(
                interaction, await self.games.read(match_id) or record
            )
        from_own_board = interaction.message is not None and interaction.message.flags.ephemeral
        if own and (own.game.live or not from_own_board):
            cog = cog_of(self.services, own.game)
            await cog.show(
                interaction, own, Text("Your board is ready: use /board."), new_message=True
            )
            return
        record = await self.games.read(match_id) or record
        if record.game.live:
            await answer.tell(_waiting(record.game))
        elif record.guild_id == NO_SERVER and record.needs_post:
            await self.repost(interaction, match_id)
        else:
            pictures = interaction.app_permissions.attach_files
            await answer.tell(await self.draw(record, pictures=pictures, locale=answer.locale))

    async def _picture(self, match: Match, locale: str) -> bytes:
        top = [
            Laureate(
                render(label(each.player), locale),
                render(plural("{count} point", "{count} points", each.points), locale),
                each.place,
            )
            for each in match.standings[:3]
        ]
        awards = [
            Laureate(render(label(award.player), locale), render(title, locale), award.figure)
            for title, award in ((views.SKILL, match.most_skilful), (views.LUCK, match.luckiest))
            if award
        ]
        return await self.services.workers.boards.run(draw_podium, top, awards)


def _waiting(match: Match) -> Said:
    """What a racer who has nothing to play is told."""
    time, still = relative(match.due_at), len(match.awaited(match.rounds[match.closed]))
    if match.is_duel:
        return Text(
            "You have played every round. The result comes when you both have, or {time}.",
            time=time,
        )
    return lines(
        plural(
            "This round is waiting for {count} player.",
            "This round is waiting for {count} players.",
            still,
        ),
        Text("A new board comes when they finish, or {time}.", time=time),
    )
