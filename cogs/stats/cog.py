"""The commands `/leaderboard` and `/stats`, and the events that keep ratings up to date."""

from dataclasses import replace
from typing import Any

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.chat.context import player, server_and_channel
from bot.chat.errors import explain
from bot.chat.forms import MOST_CHOICES, choice, chosen
from bot.chat.permissions import require_may_post
from bot.chat.replies import reply
from bot.config.date_names import read_season, words_in
from bot.games.players import ANONYMOUS, Player
from bot.play.cog import Cog, answered, control
from bot.play.ratings import Ratings
from bot.play.records import Record
from bot.runtime.clock import now
from bot.runtime.pacing import background
from bot.text import Refusal, Text
from cogs.stats import profiles, tables
from cogs.stats.kinds import COUNTED, EVERY_GAME, RACE, RANKED
from cogs.stats.periods import ALL_TIME, PERIOD_CHOICES, SEASON
from cogs.stats.profiles import StatsRequest
from cogs.stats.tables import RATINGS, TONIGHT, Leaderboard
from cogs.stats.views.leaderboard import TABLES, private_page, shared_page
from cogs.stats.views.member import stats_page


class StatsCog(Cog):
    """Shows standings and records. A control's `table` is as `Leaderboard` describes it."""

    async def cog_load(self) -> None:
        self._ratings = Ratings(self.stores.ratings, self.services.workers.words)

    @app_commands.command(name="leaderboard", description="Points, ratings, or tonight's races")
    @app_commands.describe(
        show="Which table; the season's unless you say",
        game="Which game; all unless you say",
        period="This season, by points, unless you say; the other periods rank by wins",
        season="A past season, such as March 2026",
    )
    @app_commands.choices(
        show=[choice(label, table) for table, label in TABLES.items()],
        game=[choice(COUNTED[kind], kind) for kind in RANKED],
    )
    @app_commands.choices(period=PERIOD_CHOICES)
    @app_commands.guild_only()
    @answered
    async def leaderboard(
        self,
        interaction: Interaction,
        show: str = SEASON,
        game: str = EVERY_GAME,
        period: str = SEASON,
        season: app_commands.Range[str, 1, 50] | None = None,
    ) -> None:
        if season and period != SEASON:
            raise Refusal(Text("Give a season or another period, not both."))
        if show != SEASON and (season or period != SEASON or game not in (EVERY_GAME, RACE)):
            raise Refusal(Text("Ratings and tonight's table take no other option."))
        if season:
            current = self.services.calendars.of(_server(interaction)).season(now())
            period = read_season(season, current, reply(interaction).locale).key
        await self._show(interaction, game, period if show == SEASON else show)

    @leaderboard.autocomplete("season")
    async def complete_season(
        self, interaction: Interaction, current: str
    ) -> list[app_commands.Choice[str]]:
        locale, typed = self.services.locales.private(interaction), words_in(current)
        seasons = await tables.seasons_of(self.services, _server(interaction))
        names = {season.key: season.title.render(locale) for season in seasons}
        return [
            app_commands.Choice(name=name, value=key)
            for key, name in names.items()
            if all(word in " ".join(words_in(f"{name} {key}")) for word in typed)
        ][:MOST_CHOICES]

    @control("ranking")
    async def page_button(
        self, interaction: Interaction, game: str, table: str, number: int
    ) -> None:
        await self._show(interaction, game, table, number)

    @control("ranking-season")
    async def season_menu(self, interaction: Interaction, game: str) -> None:
        await self._show(interaction, game, chosen(interaction))

    @control("ranking-share")
    async def share_button(self, interaction: Interaction, game: str, table: str) -> None:
        self.require_unbanned(interaction)
        require_may_post(interaction)
        board = await self._show(interaction, game, table, shared=True)
        public = replace(board, ranking=replace(board.ranking, own=None))
        config = await self.services.config_for(interaction)
        await reply(interaction).announce(shared_page(public, player(interaction.user), config))

    async def _show(
        self,
        interaction: Interaction,
        game: str,
        table: str,
        number: int = 0,
        *,
        shared: bool = False,
    ) -> Leaderboard:
        services, guild_id = self.services, _server(interaction)
        if reply(interaction).source is None:
            reply(interaction).expect_a_wait()
        if table == RATINGS:
            await self._ratings.catch_up(guild_id)
        game = EVERY_GAME if table in (RATINGS, TONIGHT) else game
        board = await tables.look_up(services, guild_id, interaction.user.id, game, table, number)
        seasons = await tables.seasons_of(services, guild_id) if board.season else []
        await reply(interaction).show(private_page(board, seasons, shared=shared))
        return board

    @app_commands.command(name="stats", description="A member's points, rating, wins and streaks")
    @app_commands.describe(
        member="Whose; yours unless you say",
        game="Which game; all unless you say",
        period="Since when; ever unless you say",
        rival="Another member, to see the record against them",
    )
    @app_commands.choices(game=[choice(title, kind) for kind, title in COUNTED.items()])
    @app_commands.choices(period=PERIOD_CHOICES)
    @app_commands.guild_only()
    @answered
    async def stats(
        self,
        interaction: Interaction,
        member: discord.User | None = None,
        game: str = EVERY_GAME,
        period: str = ALL_TIME,
        rival: discord.User | None = None,
    ) -> None:
        who = player(member or interaction.user)
        if rival and rival.id == who.id:
            raise Refusal(Text("Pick another member as the rival."))
        reply(interaction).expect_a_wait()
        asked = StatsRequest(who, game, period, player(rival) if rival else None)
        await self._show_stats(interaction, asked, 0)

    @control("stats")
    async def stats_button(
        self,
        interaction: Interaction,
        member_id: int,
        game: str,
        period: str,
        rival_id: int,
        number: int,
    ) -> None:
        names = await self.stores.stats.names(_server(interaction), (member_id, rival_id))
        member, rival = (Player(each, names.get(each, ANONYMOUS)) for each in (member_id, rival_id))
        asked = StatsRequest(member, game, period, rival if rival_id else None)
        await self._show_stats(interaction, asked, number)

    async def _show_stats(self, interaction: Interaction, asked: StatsRequest, number: int) -> None:
        guild_id, overview = _server(interaction), None
        if number == 0:
            await self._ratings.catch_up(guild_id)
            overview = await profiles.overview(self.services, guild_id, asked)
        records = await profiles.game_records(self.services, guild_id, asked)
        await reply(interaction).show(stats_page(asked, overview, records, number))

    @commands.Cog.listener()
    async def on_game_over(self, record: Record[Any]) -> None:
        if record.game.kind == RACE:
            await self.on_ruling_changed(record.guild_id)

    @commands.Cog.listener()
    async def on_ruling_changed(self, guild_id: int) -> None:
        self.services.tasks.spawn(self._rate_ahead(guild_id))

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_member_forgotten")
    async def rate_everywhere(self, *_: object) -> None:
        self.services.tasks.spawn(self._rate_ahead())

    async def _rate_ahead(self, guild_id: int | None = None) -> None:
        """Bring ratings up to date, in one server or all, so that nobody waits who asks later."""
        try:
            with background():
                for each in [guild_id] if guild_id else await self.stores.ratings.servers_behind():
                    await self._ratings.catch_up(each)
        except Exception as error:  # Whoever asks next has it done again.
            explain(error)


def _server(interaction: Interaction) -> int:
    return server_and_channel(interaction)[0]
