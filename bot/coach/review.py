"""The review of a finished game, in that game's own notation, and when it may be shared."""

import zlib
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import TypeVar

from bot.coach.remarks import Remarks
from bot.engine.review import Review, SolverMove, Step
from bot.games.base import Game, Time
from bot.text import Refusal
from bot.words import Vocabulary

G = TypeVar("G", bound=Game)


@dataclass(frozen=True)
class GameReview(Review[str]):
    """With every guess and score as it is shown. It is stored, and names no member."""

    remarks: tuple[str, ...]
    words: int
    """The digest of the words that it was worked out with."""


def digest(game: Game, words: Vocabulary) -> int:
    """It changes when a word is added or blocked that could change the review."""
    if game.puzzle.alphabet.noun != "letter":
        return 0
    own = words.of_length(game.puzzle.length)
    return zlib.crc32(f"{sorted(own.added)}{sorted(own.blocked)}".encode())


def review(game: Game, words: Vocabulary) -> GameReview:
    """This runs the solver, so it belongs in a worker."""
    found, show = game.review(words), game.show_guess
    steps: list[Step[str]] = [
        replace(
            step,
            guess=show(step.guess),
            score=game.show_score(step.score),
            named=tuple(map(show, step.named)),
            better=step.better and show(step.better),
        )
        for step in found.steps
    ]
    solver = (SolverMove(show(m.guess), game.show_score(m.score), m.left) for m in found.solver)
    remarks = tuple(map(Remarks(game).on, found.steps))
    return GameReview(tuple(steps), found.best, tuple(solver), remarks, digest(game, words))


class Sharing(IntEnum):
    NOTHING = 0
    FIGURES = 1
    """Skill and luck, with no word, score or count."""
    EVERYTHING = 2


def safe_from(game: Game) -> Time:
    """When nobody can be playing for the same secret, or on the same screen, any more."""
    return game.daily.ends_at + game.overtime if game.daily else 0


def shareable(game: Game, now: Time) -> Sharing:
    return Sharing.EVERYTHING if now >= safe_from(game) else Sharing.FIGURES


def share(game: G, now: Time) -> G:
    """Note that as much is being posted as may be, which is done once."""
    if game.review_shared >= shareable(game, now):
        raise Refusal("That review has been shared already.")
    return replace(game, review_shared=shareable(game, now))
