"""The pages of `/leaderboard`: the private one, and the one that is shared."""

from collections.abc import Sequence
from functools import lru_cache

from bot.chat.forms import MOST_CHOICES
from bot.chat.markdown import name, relative
from bot.chat.pages import (
    DIVIDER,
    Component,
    Page,
    button,
    control_id,
    main_button,
    menu,
    menu_option,
    page_count,
    pager,
    row,
)
from bot.config.calendar import Season
from bot.config.options import Config
from bot.games import points
from bot.games.players import Player
from bot.games.round import Round
from bot.games.terminal import Terminal
from bot.play.results import CAPPED
from bot.text import Phrase, Said, Text, heading, in_context, joined, layout, lines, plural, small
from cogs.stats.kinds import COUNTED, RACE
from cogs.stats.periods import PERIODS, SEASON
from cogs.stats.tables import PAGE_SIZE, RATINGS, TONIGHT, TONIGHT_HOURS, Leaderboard
from db.rankings import Standing
from db.ratings import PROVISIONAL_RACES

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
TABLES = {
    SEASON: in_context("leaderboard", "Season"),
    TONIGHT: in_context("leaderboard", "Tonight"),
    RATINGS: in_context("leaderboard", "Ratings"),
}
HOW_POINTS_ARE_EARNED = (
    Text(
        "Dailies: {least} to {most} points for a win. Fewer guesses earn more.",
        least=points.FOR_LAST_ROW,
        most=points.FOR_FEWEST,
    ),
    Text("Races: up to {most}, by place.", most=points.FOR_FIRST_PLACE),
    Text(
        "Hosted rounds: {win} for winning, {host} for hosting, {guess} for guessing.",
        win=points.FOR_WINNING,
        host=points.FOR_HOSTING,
        guess=points.FOR_GUESSING,
    ),
    CAPPED,
)
WHICH_WINS_COUNT = Text(
    "Wins count in dailies, races, and hosted rounds with two or more guessers."
)
WHICH_RACES_ARE_RATED = Text("Ratings come from races and duels with no theme.")
PROVISIONAL = plural(
    "A rating marked ? is provisional: it rests on fewer than {count} race.",
    "A rating marked ? is provisional: it rests on fewer than {count} races.",
    PROVISIONAL_RACES,
)
WHICH_RACES_ARE_TONIGHTS = plural(
    "Points by place in the races of the last {count} hour, with no daily limit.",
    "Points by place in the races of the last {count} hours, with no daily limit.",
    TONIGHT_HOURS,
)


def private_page(board: Leaderboard, seasons: Sequence[Season], *, shared: bool = False) -> Page:
    """A leaderboard with the member's own place, and controls that lead to the others."""
    ranking, key = board.ranking, (board.game, board.table)
    shown = SEASON if board.season else board.table
    can_share = ranking.page and not (shared or board.number)
    return Page(
        _heading(board),
        _standings(board),
        DIVIDER,
        _own_place(board),
        _explanation(board),
        row(_season_menu(board, seasons)),
        pager("ranking", key, board.number, page_count(ranking.size, PAGE_SIZE)),
        row(
            *(
                button(label, "ranking", board.game, table, 0)
                for table, label in TABLES.items()
                if table != shown
            ),
            button(Text("Share"), "ranking-share", *key) if can_share else None,
        ),
    )


def shared_page(board: Leaderboard, sharer: Player, config: Config) -> Page:
    """A leaderboard for the whole channel, with buttons by which a reader can play."""
    of_races = board.table in (RATINGS, TONIGHT) or board.game == RACE
    racing = of_races and RACE not in config.switched_off
    return Page(
        _heading(board),
        _standings(board),
        lines(_explanation(board), small(Text("Shared by {name}", name=name(sharer)))),
        row(main_button(Text("Start a race"), "race-open"))
        if racing
        else row(*daily_buttons(config)),
    )


def daily_buttons(config: Config) -> list[Component]:
    """A button for each of today's dailies that can be played."""
    buttons = {
        Round.kind: main_button(Text("Today's word"), "round-daily"),
        Terminal.kind: button(Text("Today's terminal"), "hack-daily"),
    }
    return [each for kind, each in buttons.items() if kind not in config.switched_off]


@lru_cache(1024)
def in_points(count: int) -> Phrase:
    return plural("{count} point", "{count} points", count)


@lru_cache(1024)
def in_wins(count: int) -> Phrase:
    return plural("{count} win", "{count} wins", count)


def as_rating(standing: Standing) -> str:
    """A rating, with its mark if it is provisional."""
    return f"{standing.score}?" if standing.provisional else str(standing.score)


def standing_line(standing: Standing, score: Said) -> Phrase:
    place = MEDALS.get(standing.rank, f"`#{standing.rank}`")
    return layout("{} {} · **{}**", place, name(Player(standing.user_id, standing.name)), score)


def _score(board: Leaderboard, standing: Standing) -> Said:
    if board.table == RATINGS:
        return as_rating(standing)
    return in_wins(standing.score) if board.table in PERIODS else in_points(standing.score)


def _standings(board: Leaderboard) -> Phrase:
    listed = lines(*(standing_line(each, _score(board, each)) for each in board.ranking.page))
    return listed or Text("Nobody is ranked yet.")


def _heading(board: Leaderboard) -> Phrase:
    if board.table in (RATINGS, TONIGHT):
        return lines(heading(TABLES[board.table]), small(COUNTED[RACE]))
    if board.season is None:
        when: Phrase = PERIODS[board.table]
    elif board.ends_at:
        when = Text("Ends {when}", when=relative(board.ends_at))
    elif board.final:
        when = in_context("standings that will not change", "Final")
    else:
        when = Text("Its last dailies are still being played")
    title = board.season.title if board.season else Text("Leaderboard")
    games = COUNTED.get(board.game, Text("All games"))
    return lines(heading(title), small(joined(" · ", (games, when))))


def _explanation(board: Leaderboard) -> Phrase:
    notes: tuple[Phrase | None, ...] = (
        HOW_POINTS_ARE_EARNED if board.season else (WHICH_WINS_COUNT,)
    )
    if board.table == TONIGHT:
        notes = (WHICH_RACES_ARE_TONIGHTS,)
    elif board.table == RATINGS:
        shown = filter(None, [*board.ranking.page, board.ranking.own])
        notes = (WHICH_RACES_ARE_RATED, PROVISIONAL if any(x.provisional for x in shown) else None)
    return lines(*map(small, notes))


def _own_place(board: Leaderboard) -> Phrase:
    if not (own := board.ranking.own):
        return Text("You are not ranked yet.")
    return Text(
        "You are **#{rank}** of {size}: {score}",
        rank=own.rank,
        size=board.ranking.size,
        score=_score(board, own),
    )


def _season_menu(board: Leaderboard, seasons: Sequence[Season]) -> Component | None:
    others = [season for season in seasons if season != board.season][:MOST_CHOICES]
    options = [menu_option(season.title, season.key) for season in others]
    custom_id = control_id("ranking-season", board.game)
    return menu(Text("Another season"), custom_id, options) if options else None
