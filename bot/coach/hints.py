"""Where Notes and Hint are allowed, and the stages that a hint goes by."""

from dataclasses import replace
from enum import IntEnum
from typing import TypeVar

from bot.coach.notes import Deductions, take_notes
from bot.coach.positions.base import Position
from bot.coach.transcript import Transcript, show_guess
from bot.games.base import Game, Hint
from bot.games.modes import Mode
from bot.text import Refusal, Text
from bot.words import Vocabulary

G = TypeVar("G", bound=Game)

LIKELIEST = 50
"""A hint tells a place at which this many of the likeliest candidates differ, if there is one."""


class HintStage(IntEnum):
    """The stages of a hint. They start again after each move."""

    COUNT = 0
    SYMBOL = 1
    GUESS = 2
    NO_MORE = 3


def has_notes(game: Game) -> bool:
    """Whether Notes may be opened: where help is allowed, or in a channel that has it on."""
    allowed = game.mode.allows_help or (game.mode is Mode.CHANNEL and game.notes)
    return game.live and allowed and not game.choices


def has_hints(game: Game) -> bool:
    """Whether hints may be taken."""
    return game.live and game.mode.allows_help


def current(game: Game) -> list[Hint]:
    """The hints taken since the last move."""
    return [hint for hint in game.hints if hint.progress == game.progress]


def told_symbols(game: Game) -> dict[int, int]:
    """The symbols that hints have told, by their places, from the left."""
    places = sorted({hint.place for hint in game.hints if hint.place is not None})
    return {place: game.puzzle.alphabet.encode(game.secret)[place] for place in places}


def notes_on(game: Game) -> Deductions:
    """What a game's public scores and its hints prove. Call it in a worker."""
    return take_notes(game.puzzle, game.clues, told_symbols(game))


def next_stage(game: Game) -> HintStage:
    """What the next hint would tell."""
    return HintStage(len(current(game)))


def require_hint(game: Game) -> None:
    """Refuse a hint that may not be taken now."""
    game.require_live()
    if not has_hints(game):
        raise Refusal(Text("Hints are for solo games, and never for a daily or a race."))
    if next_stage(game) is HintStage.NO_MORE:
        raise Refusal(Text("That is every hint for this turn. Make a guess, then ask again."))


def next_hint(game: Game, words: Vocabulary) -> Hint:
    """The next hint, which builds on the symbols already told. Call it in a worker."""
    position = Transcript.of(game).opening(words)
    for guess in game.tried:
        position = position.after(guess)
    position = position.at(game.next_turn).knowing(list(told_symbols(game)))
    match next_stage(game):
        case HintStage.COUNT:
            return Hint(game.progress, fitting=position.count)
        case HintStage.SYMBOL:
            return Hint(game.progress, place=_place_to_tell(game, position))
    guess = position.fitting_guess
    return Hint(game.progress, guess=show_guess(game.puzzle, guess) if guess else "")


def with_hint(game: G, hint: Hint, taken: int) -> G:
    """Add a hint that followed `taken` others, unless the game has moved on meanwhile."""
    wanted = game.live and (game.progress, len(game.hints)) == (hint.progress, taken)
    return replace(game, hints=(*game.hints, hint)) if wanted else game


def _place_to_tell(game: Game, position: Position) -> int:
    """The first place that is not told, not fixed by logic and, if possible, not by the words."""
    told, likely = told_symbols(game), position.named(LIKELIEST)
    fixed = set() if game.choices else {fact.number for fact in notes_on(game).fixed}
    return min(
        range(game.puzzle.length),
        key=lambda p: (p in told, p in fixed, len({each[p] for each in likely}) < 2),
    )
