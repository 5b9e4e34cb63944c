"""A review's private pages, and what Share posts."""

from statistics import fmean
from typing import Any

from discord import ui

from bot.chat.markdown import amount, name, relative
from bot.chat.pages import Page, Part, Picture, button, page_count, pager, row
from bot.coach.review import GameReview, Sharing, safe_from, shareable
from bot.engine import Step
from bot.games.base import Game, Time
from bot.games.players import Player
from bot.play.coaching import hinted
from bot.play.records import Record
from bot.wording import counted, listed

PAGE_SIZE = 6
MOST_LISTED = 20
"""Of a shared review's guesses, and of the solver's."""
SHORT_GAME = 400
"""Characters."""
ONE_LINE = 26
"""How many characters of a guess and its score fit across a phone."""
MOST_NAMING = 120
KEY = (
    "-# Skill compares a guess with the best one at the time. Luck is how kind its score was, and "
    "50 is usual. The arrow counts what fitted before and after it."
)


def review_page(
    record: Record[Any], review: GameReview, number: int, chart: bytes | None, now: Time
) -> Page:
    game, solver = record.game, _solver(record.game, review)
    # A long game of the solver's has a page to itself.
    count = page_count(len(review.steps), PAGE_SIZE) + (len(solver) > SHORT_GAME)
    number = min(number, count - 1)
    entries: list[Part] = []
    for index in range(len(review.steps))[number * PAGE_SIZE : (number + 1) * PAGE_SIZE]:
        entries += ui.Separator(), _entry(game, review, index)
    if number == count - 1:
        entries += ui.Separator(), solver
    sharing = shareable(game, now)
    waits = sharing is Sharing.FIGURES
    share = button("Share without words" if waits else "Share", "review-share", record, number)
    return Page(
        _heading("## Review", game, review),
        _chart(review, chart),
        _best(game, review),
        *entries,
        ui.Separator(),
        KEY,
        f"-# Others can still play, so the words can be shared {relative(safe_from(game))}."
        if waits
        else None,
        pager("review", (record,), number, count),
        row(share if game.review_shared < sharing else None),
    )


def shared_page(
    game: Game, review: GameReview, sharer: Player, chart: bytes | None, blocked: frozenset[str]
) -> Page:
    """With only the figures shared, nothing here depends on which words were played."""
    in_full, lines = game.review_shared == Sharing.EVERYTHING, []
    for index, step in list(enumerate(review.steps))[-MOST_LISTED:]:
        guess = "?" * len(step.guess) if step.guess in blocked else step.guess
        lead = f"{_who(game, index)}{_scored(guess, step.score)}\n-# " if in_full else ""
        lines.append(f"**#{index + 1}** {lead}{_figures(step)}{' ⭐' * (index == review.best)}")
    earlier = len(review.steps) - len(lines)
    mode = f" · daily for {game.daily.date}" if game.daily else " · solo" * game.solo
    return Page(
        _heading(f"### {name(sharer)} shared a review\n-# {game.title}{mode}", game, review),
        _chart(review, chart) if in_full else None,
        f"-# {counted(earlier, 'earlier guess')} not shown" if earlier else None,
        "\n".join(lines),
        _solver_count(game, review) if in_full else "-# The words stay hidden while others play.",
    )


def _heading(title: str, game: Game, review: GameReview) -> str:
    steps = review.steps
    skill, luck = fmean(step.skill for step in steps), fmean(step.luck for step in steps)
    won = any(step.guess == _secret(game) for step in steps)
    summary = (
        f"{'Solved in' if won else 'Unsolved after'} {counted(len(steps), 'guess')}, "
        f"averaging **{skill:.0f}** for skill and **{luck:.0f}** for luck."
    )
    void = "-# A referee ruled this game void" if game.voided else None
    return "\n".join(filter(None, [title, summary, hinted(game), void]))


def _chart(review: GameReview, chart: bytes | None) -> Picture | None:
    first, last = amount(review.steps[0].before), amount(review.steps[-1].left)
    alt_text = f"A chart. The candidates went from {first} to {last}."
    return Picture("review.png", chart, alt_text) if chart else None


def _best(game: Game, review: GameReview) -> str | None:
    if review.best is None:
        return None
    by = "" if game.solo else f" by {name(game.guessers[review.best])}"
    step = review.steps[review.best]
    guess = f"`{step.guess}`" if len(step.guess) <= ONE_LINE / 2 else f"#{review.best + 1}"
    return f"⭐ **Best guess:** {guess}{by}"


def _entry(game: Game, review: GameReview, index: int) -> str:
    step, star = review.steps[index], " ⭐" * (index == review.best)
    lines = [
        f"**#{index + 1}** {_who(game, index)}{_scored(step.guess, step.score)}",
        f"{_figures(step)}{star}",
        review.remarks[index],
        f"-# {amount(step.before)} → {amount(step.after)}{_named(step)}",
    ]
    if step.better and step.guess != _secret(game):
        lines.append(f"-# Better: `{step.better}`")
    return "\n".join(lines)


def _who(game: Game, index: int) -> str:
    return "" if game.solo else f"{name(game.guessers[index])} "


def _scored(guess: str, score: object) -> str:
    """A long code has a line to itself, so that its last peg is not read as its score."""
    width = len(guess) + sum(1 if char.isascii() else 2 for char in str(score))
    return f"`{guess}` {score}" if width <= ONE_LINE else f"\n`{guess}`\n{score}"


def _figures(step: Step[str]) -> str:
    return f"Skill **{step.skill}** · Luck **{step.luck}**"


def _named(step: Step[str]) -> str:
    """What was left. A word that the bot does not say is only counted."""
    names = [f"`{each}`" for each in step.named]
    if names and sum(map(len, names)) <= MOST_NAMING:
        unsaid = step.after.number - len(names)
        return f": {listed([*names, f'{unsaid} more'] if unsaid else names)}"
    return ""


def _secret(game: Game) -> str:
    return game.show_guess(game.secret)


def _solver_count(game: Game, review: GameReview) -> str:
    moves = review.solver
    if moves and moves[-1].guess == _secret(game):
        return f"**The solver takes {counted(len(moves), 'guess')}.**"
    tried = f" in {counted(len(moves), 'guess')}" if moves else ""
    return f"**The solver does not find it{tried}.**"


def _solver(game: Game, review: GameReview) -> str:
    lines = [_scored(move.guess, move.score).strip() for move in review.solver]
    more = ["…"] * (len(lines) > MOST_LISTED)
    return "\n".join([_solver_count(game, review), *more, *lines[-MOST_LISTED:]])
