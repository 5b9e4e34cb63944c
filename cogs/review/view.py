"""A review's pages."""

from typing import Any

from discord import ui

from bot.engine.review import Count
from bot.games.base import Player
from bot.games.review import GameReview, Verdict
from bot.service.pages import Page, Part, Picture, page_count, pager
from bot.service.records import Record
from bot.service.text import name

PAGE_SIZE = 8
LARGE_NUMBERS = {15: "quadrillion", 12: "trillion", 9: "billion", 6: "million"}
KEY = (
    "-# Each guess shows the candidates that fitted the scores public at the time, then those that "
    "also fit its own. Bits are what it could be expected to reveal: one bit halves the field."
)


def review_page(record: Record[Any], review: GameReview, number: int, chart: bytes | None) -> Page:
    players, verdicts = record.game.guessers, review.verdicts
    shown = range(len(verdicts))[number * PAGE_SIZE : (number + 1) * PAGE_SIZE]
    entries: list[Part] = []
    for index in shown:
        entries += ui.Separator(), _entry(index, verdicts[index], players[index], review.best)
    first, last = amount(verdicts[0].before), amount(verdicts[-1].left)
    narrowing = f"The candidates went from {first} to {last}."
    return Page(
        f"## Review\n{narrowing}",
        Picture("review.png", chart, f"A chart. {narrowing}") if chart else None,
        _best(review, players),
        *entries,
        ui.Separator(),
        KEY,
        pager("review", (record,), number, page_count(len(verdicts), PAGE_SIZE)),
    )


def amount(count: Count) -> str:
    """
    >>> amount(Count(1296)), amount(Count(12_345_678)), amount(Count(1234, exact=False))
    ('1,296', '12.3 million', '~1,200')
    """
    mark = "" if count.exact else "~"
    number = count.number if count.exact else int(float(f"{count.number:.2g}"))
    for power, word in LARGE_NUMBERS.items():
        if number >= 10**power:
            return f"{mark}{number / 10**power:.3g} {word}"
    return f"{mark}{number:,}"


def _best(review: GameReview, players: tuple[Player, ...]) -> str | None:
    if review.best is None:
        return None
    best = review.verdicts[review.best]
    return (
        f"⭐ **Best guess:** `{best.guess}` by {name(players[review.best])}, "
        f"expected to reveal {best.bits:.1f} bits."
    )


def _entry(index: int, verdict: Verdict, player: Player, best: int | None) -> str:
    if verdict.suggestion == verdict.guess:
        solver = "\n-# The solver would have played this too"
    else:
        solver = f"\n-# The solver's pick: `{verdict.suggestion}`" if verdict.suggestion else ""
    star = " ⭐" if index == best else ""
    return (
        f"**#{index + 1} {name(player)}** · {verdict.bits:.1f} bits{star}\n"
        f"`{verdict.guess}` {verdict.score}\n"
        f"{amount(verdict.before)} → {amount(verdict.after)}{solver}"
    )
