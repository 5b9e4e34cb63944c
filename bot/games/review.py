"""A finished game of any kind, put to the engine for review, and the answer in the game's terms."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bot.engine import Review, Turn, review_code, review_terminal, review_word
from bot.engine.review import Count
from bot.engine.terminal import ATTEMPTS
from bot.games.attempts import AttemptsGame
from bot.games.base import Game, Player
from bot.games.deduction import Round
from bot.games.mastermind import Mastermind
from bot.games.terminal import Terminal
from bot.games.terminal.rules import Trick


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


def guessers(game: Game) -> list[Player]:
    """Who made each guess."""
    assert isinstance(game, Round | AttemptsGame)
    return [guess.player for guess in (game.guesses if isinstance(game, Round) else game.attempts)]


def review(game: Game) -> GameReview:
    """This runs the solver, so it belongs in a worker."""
    if isinstance(game, Round):
        found = review_word(game.secret, _round_turns(game))
        return _worded(found, str, lambda score: f"{score.common}::{score.placed}")
    if isinstance(game, Terminal):
        found = review_terminal(game.words, game.secret, _terminal_turns(game))
        return _worded(found, str, lambda score: f"{score.placed}/{len(game.secret)}")
    assert isinstance(game, Mastermind)
    colours, turns = game.size.colours, [Turn(attempt.guess) for attempt in game.attempts]
    return _worded(
        review_code(colours, game.secret, turns, game.size.repeats),
        lambda code: " ".join(game.size.puzzle.alphabet.show(code).split()),
        game.size.puzzle.show_score,
    )


def _round_turns(round: Round) -> list[Turn[str]]:
    """A guess is judged on the scores of earlier updates only."""
    updates = [guess.update for guess in round.guesses]
    return [Turn(guess.word, bisect_left(updates, guess.update)) for guess in round.guesses]


def _terminal_turns(terminal: Terminal) -> list[Turn[str]]:
    turns: list[Turn[str]] = []
    removed: tuple[str, ...] = ()
    attempts = ATTEMPTS
    for move in terminal.history:
        if not isinstance(move, Trick):
            turns.append(Turn(move.guess, attempts=attempts, removed=removed))
            attempts -= 1
        elif move.dud:
            removed += (move.dud,)
        else:
            attempts = ATTEMPTS
    return turns


def _worded(
    found: Review[Any], show_guess: Callable[[Any], str], show_score: Callable[[Any], str]
) -> GameReview:
    verdicts = tuple(
        Verdict(
            guess=show_guess(step.guess),
            score=show_score(step.score),
            before=step.before,
            after=step.after,
            left=step.left,
            bits=step.bits,
            suggestion=None if step.suggestion is None else show_guess(step.suggestion),
        )
        for step in found.steps
    )
    return GameReview(verdicts, found.best)
