"""`/stats` and `/leaderboard`."""

import discord
from discord import Interaction, app_commands, ui

from bot.games.base import DAY, Player, Time
from bot.games.catalog import DAILIES, TITLES
from bot.service.cog import Cog, answered, control, extension
from bot.service.context import now, player, whereabouts
from bot.service.pages import Page, page_count, pager
from bot.service.replies import reply
from bot.service.text import name
from bot.wording import counted
from db.stats import Standing, Streak, Tally

PAGE_SIZE = 10
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
PERIODS = {"week": "Last 7 days", "month": "Last 30 days", "all": "All time"}
SPANS = {"week": 7 * DAY, "month": 30 * DAY}
RANKED = {
    "deduction": "rounds that a member hosted and two or more guessed in",
    **{kind: f"daily {game.noun}s" for kind, game in DAILIES.items()},
}
EVERY_GAME = "all"

FILTERS = {"game": "Which game; all unless you say", "period": "Since when; ever unless you say"}
period_choices = app_commands.choices(
    period=[app_commands.Choice(name=label, value=key) for key, label in PERIODS.items()]
)


class StatsCog(Cog):
    @app_commands.command(name="stats", description="A member's wins, rounds hosted and streaks")
    @app_commands.describe(member="Whose; yours unless you say", **FILTERS)
    @app_commands.choices(game=[app_commands.Choice(name=t, value=k) for k, t in TITLES.items()])
    @period_choices
    @app_commands.guild_only()
    @answered
    async def stats(
        self,
        interaction: Interaction,
        member: discord.User | None = None,
        game: str | None = None,
        period: str = "all",
    ) -> None:
        guild_id, who = whereabouts(interaction)[0], player(member or interaction.user)
        sections = []
        for kind in [game] if game else TITLES:
            tally = await self.stores.stats.tally(guild_id, who.id, kind, _since(period))
            if kind in DAILIES and tally.played:
                today = (await self.services.today(guild_id)).day
                days = await self.stores.stats.daily_streak(guild_id, who.id, kind, today)
                sections.append(_section(kind, tally, days, "day"))
            elif tally.played or tally.hosted:
                sections.append(_section(kind, tally, tally.streak, "win"))
        heading = f"## {name(who)}\n-# {PERIODS[period]}, in this server"
        await reply(interaction).tell(Page(heading, *sections or ["No finished games yet."]))

    @app_commands.command(name="leaderboard", description="Who has won most in this server")
    @app_commands.describe(**FILTERS)
    @app_commands.choices(game=[app_commands.Choice(name=TITLES[k], value=k) for k in RANKED])
    @period_choices
    @app_commands.guild_only()
    @answered
    async def leaderboard(
        self, interaction: Interaction, game: str = EVERY_GAME, period: str = "all"
    ) -> None:
        await self._show_ranking(interaction, game, period, 0)

    @control("ranking")
    async def page_button(
        self, interaction: Interaction, game: str, period: str, number: int
    ) -> None:
        await self._show_ranking(interaction, game, period, number)

    async def _show_ranking(
        self, interaction: Interaction, game: str, period: str, number: int
    ) -> None:
        kinds = [game] if game in RANKED else list(RANKED)
        ranking = await self.stores.stats.ranking(
            whereabouts(interaction)[0],
            kinds,
            _since(period),
            interaction.user.id,
            slice(number * PAGE_SIZE, (number + 1) * PAGE_SIZE),
        )
        own = ranking.own
        page = Page(
            f"## Leaderboard\n-# {TITLES.get(game, 'All games')} · {PERIODS[period]}",
            "\n".join(map(_standing, ranking.page)) or "Nobody is ranked yet.",
            ui.Separator(),
            f"You are **#{own.rank}** of {ranking.size:,}, with {counted(own.wins, 'win')}."
            if own
            else "You are not ranked yet.",
            f"-# Counts wins in {', and in '.join(RANKED[kind] for kind in kinds)}.",
            pager("ranking", (game, period), number, page_count(ranking.size, PAGE_SIZE)),
        )
        await reply(interaction).show(page)


def _since(period: str) -> Time:
    return now() - SPANS[period] if period in SPANS else 0


def _section(kind: str, tally: Tally, streak: Streak, unit: str) -> str:
    lines = [f"### {TITLES[kind]}"]
    if tally.played:
        lines.append(f"**{counted(tally.wins, 'win')}** in {counted(tally.played, 'game')}")
    if tally.wins:
        lines.append(f"Guesses per win: {tally.winning_guesses / tally.wins:.1f}")
        lines.append(f"Streak: {counted(streak.current, unit)} (best {streak.best})")
    if tally.hosted:
        lines.append(f"Hosted: {tally.hosted:,}")
    return "\n".join(lines)


def _standing(standing: Standing) -> str:
    place = MEDALS.get(standing.rank, f"`#{standing.rank}`")
    member = name(Player(standing.user_id, standing.name))
    return f"{place} {member} · **{counted(standing.wins, 'win')}**"


setup = extension(StatsCog)
