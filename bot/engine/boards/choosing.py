"""Choose one guess for several boards: rate every guess, and then play the best ones out."""

from collections.abc import Sequence
from math import ceil, log2

import numpy as np

from bot.engine.boards.playouts import Playouts
from bot.engine.boards.rating import best_opening, ranked_together
from bot.engine.candidates import Candidates
from bot.engine.choosing import Choice
from bot.engine.kernels import Array

STEPS = 7_000_000
"""The steps that the play-outs of one move may take."""
FORCED_EFFORT = 0.05
"""The share of the effort for a move that is played out only for its chance of winning."""
FEWEST_RATED = 1000
"""However little the effort, this many of the commonest guesses are rated."""
BEST_RATED, LIKELIEST = 128, 384
"""How many of the best-rated guesses, and of the words that fit, compete for the shortlist."""
SHORTLIST = 64
PROBES = 16
"""How many words that may not fit a play-out has to choose from."""
FEWEST_DEALS, MOST_DEALS = 16, 4096
"""The limits on the deals of one heat."""
RULE_OF_THUMB = 30
"""The rule of thumb's opinion of a guess counts for as much as this many sampled deals."""
LOST_GAME, SAMPLED_LOSS = 100, 4
"""What a lost game costs, in guesses. In a sample it costs less, as it may be bad luck."""


def choose(
    boards: Sequence[Candidates], guesses: Array, rows: int, effort: float = 1, caution: float = 0
) -> Choice:
    """The best guess found for the unsolved boards' candidates, with `rows` left.

    `guesses` are the other words that may be played, commonest first. Boards with the same clues
    should share one `Candidates`. `caution` is as in a `Decision`.
    """
    known = next((board for board in boards if len(board) == 1), None)
    if known:  # It has to be played some time, and the sooner it is, the more it tells.
        if sum(map(len, boards)) <= rows:
            return Choice(known.first(1)[0], 1, counted=True)
        effort *= FORCED_EFFORT
    guesses = guesses[: max(int(effort * len(guesses)), FEWEST_RATED)]
    ranked = ranked_together(guesses if len(guesses) else boards[0].rows, boards)
    # The very best are much alike, and would tell little after each other.
    probes = ranked[:: max(len(ranked) // 4 // PROBES, 1)][:PROBES]
    if known:
        playouts = Playouts(boards, probes, known.rows, rows)
        entrants = playouts.others
    elif len(set(boards)) == 1 and len(boards[0]) > LIKELIEST and rows > len(boards):
        playouts = Playouts(
            boards, probes, best_opening(ranked, boards[0], len(boards))[None], rows
        )
        entrants = playouts.others
    else:
        playouts = Playouts(boards, probes, ranked[:BEST_RATED], rows)
        likeliest = playouts.likeliest(LIKELIEST // len(boards), caution)
        entrants = np.unique(np.concatenate([playouts.others, *likeliest]))
    return _knock_out(playouts, entrants, STEPS * effort)


def _knock_out(playouts: Playouts, guesses: Array, steps: float) -> Choice:
    """Play the most promising guesses out in heats, each of which drops the worse half.

    All of a heat's guesses meet the same deals, so that luck does not part them.
    """
    first_misses, estimates = playouts.estimates(guesses)
    left = estimates.argsort(kind="stable")
    pilot = playouts.deal(FEWEST_DEALS)
    steps_a_deal = playouts.trial(guesses[left[0]], pilot).steps / len(pilot.odds)
    heat = steps / ceil(log2(min(len(guesses), SHORTLIST)) or 1) / steps_a_deal
    left = left[: int(np.clip(heat / FEWEST_DEALS, 1, SHORTLIST))]

    totals, dealt = np.zeros((len(guesses), 2)), 0
    while True:
        deals = playouts.deal(int(np.clip(heat / len(left), FEWEST_DEALS, MOST_DEALS)))
        results = np.array([playouts.trial(guess, deals)[:2] for guess in guesses[left]])
        if deals.complete:
            misses, losses = results.T
            best = (first_misses[left] + misses + LOST_GAME * losses).round(9).argmin()
            return Choice(playouts.word(guesses[left[best]]), 1 - losses[best], playouts.whole)
        totals[left] += results * len(deals.odds)
        dealt += len(deals.odds)
        misses, losses = totals[left].T
        costs = dealt * first_misses[left] + misses + SAMPLED_LOSS * losses
        costs += RULE_OF_THUMB * estimates[left]
        left = left[costs.argsort(kind="stable")[: ceil(len(left) / 2)]]
        if len(left) == 1:
            return Choice(playouts.word(guesses[left[0]]), 1 - totals[left[0], 1] / dealt, False)
