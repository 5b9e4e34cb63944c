"""Looking up one page of a leaderboard: by points, by wins, by rating or by tonight's races."""

from dataclasses import dataclass

from bot.config.calendar import Season
from bot.games.times import HOUR, Time
from bot.play.services import Services
from bot.runtime.clock import now
from cogs.stats.kinds import ranked_kinds
from cogs.stats.periods import PERIODS, SEASON, start_of
from db.rankings import Ranking

PAGE_SIZE = 10
RATINGS, TONIGHT = "ratings", "tonight"
TONIGHT_HOURS = 12
"""How far back tonight's table goes. Midnight does not cut an evening in two."""


@dataclass(frozen=True)
class Leaderboard:
    """One page of a leaderboard, as one member asked for it."""

    game: str
    """A ranked kind, or EVERY_GAME."""
    table: str
    """RATINGS, TONIGHT, a season's key, or one of the other PERIODS."""
    number: int
    """Of the page, from 0."""
    ranking: Ranking
    season: Season | None = None
    ends_at: Time | None = None
    """Of a season that is still running."""
    final: bool = False


async def look_up(
    services: Services, guild_id: int, asker: int, game: str, table: str, number: int = 0
) -> Leaderboard:
    """One page of a table. Ratings are given as they are stored, so bring them up to date first."""
    stores, calendar, time = services.stores, services.calendars.of(guild_id), now()
    page, kinds = slice(number * PAGE_SIZE, (number + 1) * PAGE_SIZE), ranked_kinds(game)
    if table == RATINGS:
        ranking = await stores.ratings.ranking(guild_id, asker, page)
    elif table == TONIGHT:
        since = time - TONIGHT_HOURS * HOUR
        ranking = await stores.seasons.race_table(guild_id, since, asker, page)
    elif table in PERIODS and table != SEASON:
        since = start_of(table, calendar, time)
        ranking = await stores.stats.ranking(guild_id, kinds, since, asker, page)
    else:
        current = calendar.season(time)
        season = current if table == SEASON else Season.from_key(table)
        final = season < current and season <= await services.calendars.last_final_season(
            guild_id, time
        )
        ranking = await stores.seasons.ranking(guild_id, kinds, season.key, asker, page)
        ends_at = calendar.end_of(season.next.first_day - 1) if season >= current else None
        # By its key, its buttons stay with this season when the month turns.
        return Leaderboard(game, season.key, number, ranking, season, ends_at, final)
    return Leaderboard(game, table, number, ranking)


async def seasons_of(services: Services, guild_id: int) -> list[Season]:
    """A server's current season and those that were played, the latest first."""
    played = map(Season.from_key, await services.stores.seasons.played(guild_id))
    return sorted({services.calendars.of(guild_id).season(now()), *played}, reverse=True)
