"""Where Notes and Hint are allowed, and the steps that a hint goes by."""

from dataclasses import replace
from enum import IntEnum
from typing import Any, TypeVar

from bot.engine.notes import take_notes
from bot.engine.review import Position
from bot.games.base import Game, Hint
from bot.text import Refusal
from bot.words import Vocabulary

G = TypeVar("G", bound=Game)

WITH_HINTS = "with hints"
"""Ends the variant under which a hinted game is counted."""
LIKELIEST = 50
"""A hint tells a place at which this many of the likeliest candidates differ, if there is one."""


class HintStep(IntEnum):
    """They start again after each move."""

    COUNT = 0
    SYMBOL = 1
    GUESS = 2
    NO_MORE = 3


def has_notes(game: Game) -> bool:
    return game.live and game.has_logic and (game.solo or game.notes) and not game.daily


def has_hints(game: Game) -> bool:
    return game.live and game.solo and not game.daily


def current(game: Game) -> list[Hint]:
    """Those taken since the last move."""
    return [hint for hint in game.hints if hint.progress == game.progress]


def told_places(game: Game) -> list[int]:
    return sorted({hint.place for hint in game.hints if hint.place is not None})


def next_step(game: Game) -> HintStep:
    return HintStep(len(current(game)))


def require_hint(game: Game) -> None:
    game.require_live()
    if not has_hints(game):
        raise Refusal("Hints are for solo games, and never for a daily.")
    if next_step(game) is HintStep.NO_MORE:
        raise Refusal("That is every hint for this turn. Make a guess, and you can ask again.")


def next_hint(game: Game, words: Vocabulary) -> Hint:
    """It builds on the symbols already told. This runs the solver, so it belongs in a worker."""
    position, step = game.position(words).knowing(told_places(game)), next_step(game)
    if step is HintStep.COUNT:
        return Hint(game.progress, fitting=position.count)
    if step is HintStep.SYMBOL:
        return Hint(game.progress, place=_place_to_tell(game, position))
    guess = position.fitting_guess
    return Hint(game.progress, guess=game.show_guess(guess) if guess else "")


def with_hint(game: G, hint: Hint, taken: int) -> G:
    """Add a hint that followed `taken` others, unless the game has moved on meanwhile."""
    wanted = game.live and (game.progress, len(game.hints)) == (hint.progress, taken)
    return replace(game, hints=(*game.hints, hint)) if wanted else game


def _place_to_tell(game: Game, position: Position[Any]) -> int:
    """The first that is news: not told, not fixed by logic and, if possible, not by the words."""
    told, likely = told_places(game), position.named(LIKELIEST)
    notes = take_notes(game.puzzle, game.clues).fixed if game.has_logic else ()
    fixed = {fact.number for fact in notes}
    return min(
        range(game.puzzle.length),
        key=lambda p: (p in told, p in fixed, len({each[p] for each in likely}) < 2),
    )
