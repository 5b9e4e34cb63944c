"""`/stats`: one member's record."""

import discord
from discord import Interaction, app_commands

from bot.chat.context import player, server_and_channel
from bot.chat.markdown import name
from bot.chat.pages import Page
from bot.chat.replies import reply
from bot.coach.hints import WITH_HINTS
from bot.config.calendar import Season
from bot.games.base import Time
from bot.games.catalog import DAILIES, TITLES
from bot.play.cog import Cog, answered
from bot.runtime.clock import now
from bot.wording import counted
from cogs.stats.chart import chart
from cogs.stats.leaderboard import RANKED
from cogs.stats.periods import PERIODS, period_choices, start_of
from db.stats import Streak, Tally

MOST_TITLES_NAMED = 6


class StatsCog(Cog):
    @app_commands.command(name="stats", description="A member's points, titles, wins and streaks")
    @app_commands.describe(
        member="Whose; yours unless you say",
        game="Which game; all unless you say",
        period="Since when; ever unless you say",
    )
    @app_commands.choices(
        game=[app_commands.Choice(name=str(t), value=k) for k, t in TITLES.items()]
    )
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
        reply(interaction).expect_a_wait()
        guild_id, who = server_and_channel(interaction)[0], player(member or interaction.user)
        since = start_of(period, self.services.calendars.of(guild_id), now())
        sections = []
        for kind in [game] if game else TITLES:
            sections += await self._sections(guild_id, who.id, kind, since)
        page = Page(
            f"## {name(who)}\n-# {PERIODS[period]}, in this server",
            await self._seasons(guild_id, who.id),
            *sections or ["No finished games yet."],
        )
        await reply(interaction).tell(page)

    async def _seasons(self, guild_id: int, member_id: int) -> str:
        seasons, current = self.stores.seasons, self.services.calendars.of(guild_id).season(now())
        lines = []
        if titles := await seasons.titles(guild_id, member_id, current.key):
            named = [Season.from_key(key).title for key in titles[:MOST_TITLES_NAMED]]
            more = ", and earlier" if len(titles) > len(named) else ""
            lines.append(f"🏆 **{counted(len(titles), 'title')}:** {', '.join(named)}{more}")
        ranking = await seasons.ranking(guild_id, RANKED, current.key, member_id, slice(0, 0))
        if own := ranking.own:
            points = counted(own.score, "point")
            lines.append(f"This season: **{points}**, #{own.rank} of {ranking.size:,}")
        return "\n".join(lines)

    async def _sections(self, guild_id: int, member_id: int, kind: str, since: Time) -> list[str]:
        """One for each variant. A daily's streak runs on through a change of rule."""
        tallies, days = await self.stores.stats.tallies(guild_id, member_id, kind, since), None
        if tallies and kind in DAILIES:
            today = (await self.services.today(guild_id)).day
            days = await self.services.streak(guild_id, member_id, kind, today)
        return [_section(kind, variant, tally, days) for variant, tally in tallies.items()]


def _section(kind: str, variant: str, tally: Tally, days: Streak | None) -> str:
    lines, wins = [f"### {TITLES[kind]}{variant and f': {variant}'}"], tally.wins.total()
    if tally.played:
        lines.append(f"**{counted(wins, 'win')}** in {counted(tally.played, 'game')}")
    if tally.hosted:
        lines.append(f"Hosted: {tally.hosted:,}")
    if wins:
        streak, unit = (days, "day") if days else (tally.streak, "win")
        lines.append(f"Streak: {counted(streak.current, unit)} (best {streak.best})")
        lines.append(f"Guesses per win: {sum(tally.wins.elements()) / wins:.1f}")
    if wins and not variant.endswith(WITH_HINTS):  # Or the page could outgrow a message.
        lines.append(chart(tally.wins))
    return "\n".join(lines)
