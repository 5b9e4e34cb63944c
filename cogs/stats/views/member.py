"""The pages of `/stats`."""

from collections.abc import Sequence
from statistics import fmean

from bot.chat.markdown import name
from bot.chat.pages import Page, page_count, pager
from bot.coach.figures import Figures, commonest_mistake
from bot.config.calendar import Season
from bot.games.catalog import CONTESTS, DAILIES
from bot.games.players import Player
from bot.text import Figure, Phrase, Said, Text, heading, joined, layout, lines, plural, small
from cogs.stats.kinds import COUNTED, RACE
from cogs.stats.periods import PERIODS
from cogs.stats.profiles import GameRecord, Overview, StatsRequest
from cogs.stats.views.charts import chart, sparkline
from cogs.stats.views.leaderboard import PROVISIONAL, as_rating, in_points, in_wins
from db.rankings import Ranking
from db.stats import HeadToHead

RECORDS_A_PAGE = 5
"""As many as fit a message at their fullest, under the overview and in any language."""
MOST_TITLES_NAMED = 6
LATELY = 10
"""How many of the latest reviewed games are set against those before them."""
FEWEST_FOR_A_TREND = 4


def stats_page(
    asked: StatsRequest, overview: Overview | None, records: Sequence[GameRecord], number: int
) -> Page:
    """One page of a member's statistics. Only the first has the `overview`."""
    shown = records[number * RECORDS_A_PAGE :][:RECORDS_A_PAGE]
    key = (asked.member.id, asked.game, asked.period, asked.rival.id if asked.rival else 0)
    where = joined(" · ", (PERIODS[asked.period], Text("In this server")))
    return Page(
        lines(heading(name(asked.member)), small(where)),
        *(_overview(overview, asked.rival) if overview else ()),
        *map(_record, shown),
        None if records else Text("No finished games yet."),
        pager("stats", key, number, page_count(len(records), RECORDS_A_PAGE)),
    )


def _overview(overview: Overview, rival: Player | None) -> tuple[Phrase, Phrase | None]:
    own = lines(
        _titles(overview.titles),
        _points(overview.points),
        _rating(overview.rating),
        _skill(overview.reviews),
    )
    return own, _against(rival, overview.against_rival) if rival else None


def _titles(titles: Sequence[Season]) -> Phrase | None:
    named: list[Said] = [season.title for season in titles[:MOST_TITLES_NAMED]]
    seasons = joined(", ", [*named, "…" if len(titles) > len(named) else None])
    told = plural(
        "🏆 **{count} title:** {seasons}",
        "🏆 **{count} titles:** {seasons}",
        len(titles),
        seasons=seasons,
    )
    return told if titles else None


def _points(ranking: Ranking) -> Phrase | None:
    if not (own := ranking.own):
        return None
    return Text(
        "This season: **{points}**, #{rank} of {size}",
        points=in_points(own.score),
        rank=own.rank,
        size=ranking.size,
    )


def _rating(ranking: Ranking) -> Phrase | None:
    if not (own := ranking.own):
        return None
    told = Text(
        "Rating: **{rating}**, #{rank} of {size}",
        rating=as_rating(own),
        rank=own.rank,
        size=ranking.size,
    )
    return lines(told, small(PROVISIONAL if own.provisional else None))


def _skill(reviews: Sequence[Figures]) -> Phrase | None:
    """Review's skill, lately and before that, and the mistake that it has found most often."""
    if not reviews:
        return None
    skills = [each.skill for each in reviews]
    if len(skills) < FEWEST_FOR_A_TREND:
        trend: Phrase = Text("Skill in reviews: **{skill}**", skill=round(fmean(skills)))
    else:
        recent = min(LATELY, len(skills) // 2)
        told = Text(
            "Skill in reviews: **{skill}** lately, {earlier} before that",
            skill=round(fmean(skills[-recent:])),
            earlier=round(fmean(skills[:-recent])),
        )
        trend = layout("{} `{}`", told, sparkline(skills))
    if not (found := commonest_mistake(reviews)):
        return trend
    mistake, times = found
    return lines(
        trend,
        plural(
            "Commonest mistake: {mistake} ({count} time)",
            "Commonest mistake: {mistake} ({count} times)",
            times,
            mistake=mistake.label,
        ),
    )


def _against(rival: Player, by_kind: dict[str, HeadToHead]) -> Phrase:
    told = lines(
        *(
            Text(
                "{game}: ahead **{ahead}** · level {level} · behind **{behind}**",
                game=COUNTED[kind],
                **record._asdict(),
            )
            for kind, record in by_kind.items()
            if any(record)
        )
    )
    return lines(
        heading(Text("Against {name}", name=name(rival)), 3),
        told or Text("They have not played the same race or daily yet."),
    )


def _record(record: GameRecord) -> Phrase:
    tally, (key, hinted) = record.tally, record.variant
    wins = tally.wins.total()
    variant = (CONTESTS | DAILIES)[record.kind].variant_titles.get(key, key)
    title = (COUNTED[record.kind], variant, Text("With hints") if hinted else None)
    games = plural("{count} game", "{count} games", tally.played)
    return lines(
        heading(joined(" · ", title), 3),
        layout("**{}** · {}", in_wins(wins), games) if tally.played else None,
        Text("Hosted: {number}", number=tally.hosted) if tally.hosted else None,
        _wins(record) if wins and record.kind != RACE else None,
    )


def _wins(record: GameRecord) -> Phrase:
    """The streak, and how many guesses the wins took."""
    wins, streak = record.tally.wins, record.days or record.tally.streak
    days = plural("{count} day", "{count} days", streak.current)
    mean = sum(guesses * count for guesses, count in wins.items()) / wins.total()
    return lines(
        Text(
            "Streak: {length} (best {best})",
            length=days if record.days else in_wins(streak.current),
            best=streak.best,
        ),
        Text("Guesses per win: {mean}", mean=Figure(mean)),
        chart(wins),
    )
