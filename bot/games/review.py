"""The review of a finished game, in that game's own notation."""

from dataclasses import dataclass

from bot.engine.review import Count
from bot.games.base import Game
from bot.words import Vocabulary


@dataclass(frozen=True)
class Verdict:
    """One guess. The engine's `Step` explains the figures."""

    guess: str
    score: str
    before: Count
    after: Count
    left: Count
    bits: float
    suggestion: str | None


@dataclass(frozen=True)
class GameReview:
    """Stored as JSON. It names nobody, so it needs no change when a member is forgotten."""

    verdicts: tuple[Verdict, ...]
    best: int | None


def review(game: Game, words: Vocabulary) -> GameReview:
    """This runs the solver, so it belongs in a worker."""
    found, show = game.review(words), game.puzzle.alphabet.show
    verdicts = tuple(
        Verdict(
            guess=show(step.guess),
            score=game.show_score(step.score),
            before=step.before,
            after=step.after,
            left=step.left,
            bits=step.bits,
            suggestion=step.suggestion and show(step.suggestion),
        )
        for step in found.steps
    )
    return GameReview(verdicts, found.best)
