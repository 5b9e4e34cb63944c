"""What the daily announcement says."""

from collections.abc import Sequence
from itertools import groupby

from discord import ui

from bot.chat.markdown import name, relative
from bot.chat.pages import IN_PLAY, Page, button, control_id, main_button, row
from bot.config.calendar import Season
from bot.config.options import Config
from bot.games.base import Daily
from bot.games.players import Player
from bot.games.round import Round
from bot.games.terminal import Terminal
from bot.wording import counted
from cogs.stats.leaderboard import EVERY_GAME, standing_line
from cogs.stats.periods import SEASON
from db.dailies import DailyWord
from db.database import Row
from db.rankings import Ranking

MOST_NAMED = 15
PODIUM = 3


def mark(day: int) -> str:
    """The id of the Leaderboard button. It ends in the day, by which the message can be found."""
    return control_id("ranking", EVERY_GAME, SEASON, 0, day)


def announcement(today: Daily, config: Config, *news: str | None, last: bool) -> Page:
    word, terminal = (game.kind not in config.switched_off for game in (Round, Terminal))
    quiet = "\n-# Nobody has played for a while, so this pauses until somebody does."
    return Page(
        f"## {today.date:%A} {today.date.day} {today.date:%B}",
        *news,
        ui.Separator(),
        f"Today's puzzles are ready. The day ends {relative(today.ends_at)}.{quiet * last}"
        if word or terminal
        else None,
        row(
            main_button("Today's word", "round-daily") if word else None,
            button("Today's terminal", "hack-daily") if terminal else None,
            ui.Button(label="Leaderboard", custom_id=mark(today.day)),
        ),
        colour=IN_PLAY,
    )


def yesterday(word: DailyWord, players: Sequence[Row], *, blocked: bool) -> str:
    """`players` are the best first."""
    solvers = [each for each in players if each["won"]]
    lines = [f"Yesterday's word {'has been blocked since' if blocked else f'was **{word.word}**'}."]
    for guesses, equals in groupby(solvers[:MOST_NAMED], lambda each: each["guesses"]):
        names = ", ".join(name(Player(each["user_id"], each["name"])) for each in equals)
        lines.append(f"**In {guesses}:** {names}")
    if len(solvers) > MOST_NAMED:
        lines.append(f"and {len(solvers) - MOST_NAMED:,} more")
    tally = f"{len(solvers):,} of {len(players):,} solved it." if players else "Nobody guessed."
    if word.solver_guesses:
        tally += f" The solver took {counted(word.solver_guesses, 'guess')}."
    return "\n".join([*lines, tally])


def podium(season: Season, ranking: Ranking) -> str | None:
    """The top three, and whoever ties with them. `ranking` has one more than can be named."""
    top = [each for each in ranking.page if each.rank <= PODIUM]
    lines = [standing_line(each, "point") for each in top[:MOST_NAMED]]
    if len(top) > MOST_NAMED:
        lines.append("and more with as many")
    return "\n".join([f"### The best of {season.title}", *lines]) if top else None
