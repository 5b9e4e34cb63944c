"""What the daily announcement says."""

from collections.abc import Sequence
from itertools import groupby

from discord import ui

from bot.chat.markdown import name, relative
from bot.chat.pages import DIVIDER, IN_PLAY, Component, Page, control_id, row
from bot.config.calendar import Season
from bot.config.options import Config
from bot.games.modes import Daily
from bot.games.players import Player
from bot.text import Date, Phrase, Text, heading, joined, lines, plural, sentences, small
from cogs.stats.kinds import EVERY_GAME
from cogs.stats.periods import SEASON
from cogs.stats.views.leaderboard import daily_buttons, in_points, standing_line
from db.dailies import DailyWord
from db.database import Row
from db.rankings import Ranking

MOST_NAMED = 15
PODIUM = 3
PAUSING = Text("Nobody has played for a while, so this post pauses until somebody does.")


def mark(day: int) -> str:
    """The id of the Leaderboard button. It ends in the day, by which the message can be found."""
    return control_id("ranking", EVERY_GAME, SEASON, 0, day)


def announcement(today: Daily, config: Config, *reports: Phrase | None, last: bool) -> Page:
    """The day's post. It is the `last` if the announcement pauses after it."""
    buttons = daily_buttons(config)
    ready = Text("Today's puzzles are ready. The day ends {when}.", when=relative(today.ends_at))
    leaderboard = Component(ui.Button, label=Text("Leaderboard"), custom_id=mark(today.day))
    return Page(
        heading(Date(today.date, "MMMMEEEEd")),
        *reports,
        DIVIDER,
        lines(ready if buttons else None, small(PAUSING if last else None)),
        row(*buttons, leaderboard),
        colour=IN_PLAY,
    )


def yesterday(word: DailyWord, players: Sequence[Row], *, blocked: bool) -> Phrase:
    """Yesterday's word, and how its `players` did, who are given best first."""
    solvers = [each for each in players if each["won"]]
    named = (
        plural(
            "**In {count} guess:** {names}",
            "**In {count} guesses:** {names}",
            guesses,
            names=joined(", ", (name(Player(each["user_id"], each["name"])) for each in equals)),
        )
        for guesses, equals in groupby(solvers[:MOST_NAMED], lambda each: each["guesses"])
    )
    tally = Text("Solved by {solvers} of {players}.", solvers=len(solvers), players=len(players))
    return lines(
        Text("Yesterday's word has been blocked since.")
        if blocked
        else Text("Yesterday's word was **{word}**.", word=word.word),
        *named,
        _more(len(solvers) - MOST_NAMED),
        sentences(tally if players else Text("Nobody played it."), _solver(word.solver_guesses)),
    )


def podium(season: Season, ranking: Ranking) -> Phrase | None:
    """The top three, and whoever ties with them. `ranking` has one more than can be named."""
    if not (top := [each for each in ranking.page if each.rank <= PODIUM]):
        return None
    return lines(
        heading(Text("Final standings: {season}", season=season.title), 3),
        *(standing_line(each, in_points(each.score)) for each in top[:MOST_NAMED]),
        Text("More members tie with them.") if len(top) > MOST_NAMED else None,
    )


def _more(count: int) -> Phrase | None:
    more = plural("And {count} more player.", "And {count} more players.", count)
    return more if count > 0 else None


def _solver(guesses: int | None) -> Phrase | None:
    if not guesses:
        return None
    return plural("The solver took {count} guess.", "The solver took {count} guesses.", guesses)
