"""`/leaderboard`: a season by points, or a stretch of time by wins."""

from typing import Any

from discord import Interaction, SelectOption, app_commands, ui

from bot.chat.context import player, server_and_channel
from bot.chat.forms import MOST_CHOICES, chosen, suggest
from bot.chat.markdown import name, relative
from bot.chat.pages import Page, button, control_id, page_count, pager, row
from bot.chat.permissions import require_may_post
from bot.chat.replies import reply
from bot.config.calendar import Season, read_season
from bot.games.catalog import DAILIES, TITLES
from bot.games.players import Player
from bot.play.cog import Cog, answered, control
from bot.runtime.clock import now
from bot.text import Refusal
from bot.wording import counted
from cogs.stats.periods import PERIODS, SEASON, period_choices, start_of
from db.rankings import Ranking, Standing
from db.seasons import FOR_GUESSING, FOR_HOSTING, FOR_WINNING, MOST_A_DAY

PAGE_SIZE = 10
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
RANKED = {
    "deduction": "rounds that a member hosted and two or more guessed in",
    **{kind: f"the {str(TITLES[kind]).lower()}" for kind in DAILIES},
}
EVERY_GAME = "all"
POINTS = (
    f"A game earns {FOR_WINNING} points for winning, {FOR_HOSTING} for hosting, or "
    f"{FOR_GUESSING} for guessing. Rounds earn at most {MOST_A_DAY} a day."
)


class LeaderboardCog(Cog):
    """A control's `period` is one of PERIODS, or a season's key."""

    @app_commands.command(name="leaderboard", description="This season's points, or who won most")
    @app_commands.describe(
        game="Which game; all unless you say",
        period="This season, by points, unless you say; the other periods rank by wins",
        season="A past season, such as March 2026",
    )
    @app_commands.choices(game=[app_commands.Choice(name=str(TITLES[k]), value=k) for k in RANKED])
    @period_choices
    @app_commands.guild_only()
    @answered
    async def leaderboard(
        self,
        interaction: Interaction,
        game: str = EVERY_GAME,
        period: str = SEASON,
        season: app_commands.Range[str, 1, 50] | None = None,
    ) -> None:
        if season and period != SEASON:
            raise Refusal("Give a season or another period, not both.")
        period = read_season(season, self._current(interaction)).key if season else period
        reply(interaction).expect_a_wait()
        await reply(interaction).tell(await self._page(interaction, game, period))

    @leaderboard.autocomplete("season")
    async def complete_season(
        self, interaction: Interaction, current: str
    ) -> list[app_commands.Choice[str]]:
        return suggest((season.title for season in await self._seasons(interaction)), current)

    @control("ranking")
    async def page_button(
        self, interaction: Interaction, game: str, period: str, number: int
    ) -> None:
        await reply(interaction).show(await self._page(interaction, game, period, number))

    @control("ranking-season")
    async def season_menu(self, interaction: Interaction, game: str) -> None:
        await reply(interaction).show(await self._page(interaction, game, chosen(interaction)))

    @control("ranking-share")
    async def share_button(self, interaction: Interaction, game: str, period: str) -> None:
        if (server_and_channel(interaction)[0], interaction.user.id) in self.stores.servers.bans:
            raise Refusal("A referee has banned you from this server's games.")
        require_may_post(interaction)
        await reply(interaction).show(await self._page(interaction, game, period, shared=True))
        season = self._season(interaction, period)
        ranking = await self._ranking(interaction, game, period, 0)
        heading, lines, rule = self._parts(interaction, game, period, season, ranking)
        by = f"-# Shared by {name(player(interaction.user))}"
        await reply(interaction).announce(Page(heading, lines, f"{rule}\n{by}"))

    def _current(self, interaction: Interaction) -> Season:
        return self.services.calendars.of(server_and_channel(interaction)[0]).season(now())

    def _season(self, interaction: Interaction, period: str) -> Season | None:
        if period in PERIODS:
            return self._current(interaction) if period == SEASON else None
        return Season.from_key(period)

    async def _seasons(self, interaction: Interaction) -> list[Season]:
        played = await self.stores.seasons.played(server_and_channel(interaction)[0])
        return sorted({self._current(interaction), *map(Season.from_key, played)}, reverse=True)

    async def _ranking(
        self, interaction: Interaction, game: str, period: str, number: int
    ) -> Ranking:
        guild_id, asker = server_and_channel(interaction)[0], interaction.user.id
        page = slice(number * PAGE_SIZE, (number + 1) * PAGE_SIZE)
        if season := self._season(interaction, period):
            return await self.stores.seasons.ranking(
                guild_id, _kinds(game), season.key, asker, page
            )
        since = start_of(period, self.services.calendars.of(guild_id), now())
        return await self.stores.stats.ranking(guild_id, _kinds(game), since, asker, page)

    def _parts(
        self,
        interaction: Interaction,
        game: str,
        period: str,
        season: Season | None,
        ranking: Ranking,
    ) -> tuple[str, str, str]:
        """What everyone may see: the heading, the standings and the rule."""
        *others, last = (RANKED[kind] for kind in _kinds(game))
        games = f"{'; '.join(others)}; and {last}" if others else last
        if season:
            ends = self.services.calendars.of(server_and_channel(interaction)[0]).time_on
            running = season >= self._current(interaction)
            title = season.title
            when = f"ends {relative(ends(season.next.first_day))}" if running else "final"
            rule = f"-# {POINTS}\n-# Counts {games}."
        else:
            title, when, rule = "Leaderboard", PERIODS[period], f"-# Counts wins in {games}."
        lines = "\n".join(standing_line(each, _unit(season)) for each in ranking.page)
        heading = f"## {title}\n-# {TITLES.get(game, 'All games')} · {when}"
        return heading, lines or "Nobody is ranked yet.", rule

    async def _page(
        self,
        interaction: Interaction,
        game: str,
        period: str,
        number: int = 0,
        *,
        shared: bool = False,
    ) -> Page:
        season = self._season(interaction, period)
        period = season.key if season else period  # Its buttons stay with it when the month turns.
        ranking = await self._ranking(interaction, game, period, number)
        heading, lines, rule = self._parts(interaction, game, period, season, ranking)
        can_share = ranking.page and not (shared or number)
        return Page(
            heading,
            lines,
            ui.Separator(),
            _own_place(ranking, _unit(season)),
            rule,
            row(_menu(game, season, await self._seasons(interaction))) if season else None,
            pager("ranking", (game, period), number, page_count(ranking.size, PAGE_SIZE)),
            row(button("Share", "ranking-share", game, period) if can_share else None),
        )


def standing_line(standing: Standing, unit: str) -> str:
    place = MEDALS.get(standing.rank, f"`#{standing.rank}`")
    member = name(Player(standing.user_id, standing.name))
    return f"{place} {member} · **{counted(standing.score, unit)}**"


def _own_place(ranking: Ranking, unit: str) -> str:
    if own := ranking.own:
        return f"You are **#{own.rank}** of {ranking.size:,}, with {counted(own.score, unit)}."
    return "You are not ranked yet."


def _kinds(game: str) -> list[str]:
    return [game] if game in RANKED else list(RANKED)


def _unit(season: Season | None) -> str:
    return "point" if season else "win"


def _menu(game: str, shown: Season, seasons: list[Season]) -> ui.Select[Any] | None:
    others = [season for season in seasons if season != shown][:MOST_CHOICES]
    options = [SelectOption(label=season.title, value=season.key) for season in others]
    custom_id = control_id("ranking-season", game)
    menu: ui.Select[Any] = ui.Select(
        custom_id=custom_id, placeholder="Another season", options=options
    )
    return menu if others else None
