"""Looking up all that `/stats` says of one member."""

from dataclasses import dataclass

from bot.coach.figures import Figures
from bot.config.calendar import Season
from bot.games.catalog import DAILIES
from bot.games.players import Player
from bot.play.services import Services
from bot.runtime.clock import now
from cogs.stats.kinds import COUNTED, RACE, RANKED
from cogs.stats.periods import SEASON, start_of
from db.rankings import Ranking
from db.stats import HeadToHead, Streak, Tally, Variant

ONLY_THEIR_OWN = slice(0, 0)


@dataclass(frozen=True)
class StatsRequest:
    """The options of `/stats`."""

    member: Player
    game: str
    """A counted kind, or EVERY_GAME."""
    period: str
    rival: Player | None


@dataclass(frozen=True)
class Overview:
    """What heads a member's statistics."""

    titles: list[Season]
    points: Ranking
    rating: Ranking
    reviews: list[Figures]
    """Oldest first."""
    against_rival: dict[str, HeadToHead]
    """By kind of game."""


@dataclass(frozen=True)
class GameRecord:
    """A member's record in one variant of one kind of game."""

    kind: str
    variant: Variant
    tally: Tally
    days: Streak | None
    """Of a daily. It runs on through a change of rule."""


async def overview(services: Services, guild_id: int, asked: StatsRequest) -> Overview:
    stores, calendar, time = services.stores, services.calendars.of(guild_id), now()
    member_id, season = asked.member.id, calendar.season(time).key
    last_final = await services.calendars.last_final_season(guild_id, time)
    against = {}
    if asked.rival:
        pair = (member_id, asked.rival.id, start_of(asked.period, calendar, time))
        against[RACE] = await stores.stats.races_against(guild_id, RACE, *pair)
        for kind in DAILIES:
            against[kind] = await stores.stats.dailies_against(guild_id, kind, *pair)
    titles = await stores.seasons.titles(guild_id, member_id, last_final.key)
    return Overview(
        titles=list(map(Season.from_key, titles)),
        points=await stores.seasons.ranking(guild_id, RANKED, season, member_id, ONLY_THEIR_OWN),
        rating=await stores.ratings.ranking(guild_id, member_id, ONLY_THEIR_OWN),
        reviews=await services.reviews.history(guild_id, member_id),
        against_rival={kind: each for kind, each in against.items() if kind in _kinds(asked)},
    )


async def game_records(services: Services, guild_id: int, asked: StatsRequest) -> list[GameRecord]:
    calendar, time, member_id = services.calendars.of(guild_id), now(), asked.member.id
    since = start_of(asked.period, calendar, time)
    first_day = calendar.season(time).first_day if asked.period == SEASON else 0
    records = []
    found = await services.stores.stats.tallies(
        guild_id, member_id, _kinds(asked), since, first_day
    )
    for kind, tallies in found.items():
        days = None
        if tallies and kind in DAILIES:
            days = await services.streak(guild_id, member_id, kind, calendar.today(time).day)
        records += [GameRecord(kind, variant, tally, days) for variant, tally in tallies.items()]
    return records


def _kinds(asked: StatsRequest) -> list[str]:
    return [asked.game] if asked.game in COUNTED else list(COUNTED)
