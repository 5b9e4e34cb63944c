"""Telling whether a run is about a game that the member is playing with the bot.

Only what the game's board already shows is compared. No guess of the run's own is ever scored
against the secret, so the answer tells nothing about it.
"""

from typing import Any

from bot.advisor.runs.base import AnyRun
from bot.advisor.runs.dictionary import DictionaryRun
from bot.advisor.runs.terminal import TerminalRun
from bot.engine import Puzzle
from bot.games.base import Game
from bot.games.terminal import Terminal
from bot.words import language

TELLING_WORDS = 3
"""How many words two terminals do not share by chance."""


def is_about(run: AnyRun, game: Game) -> bool:
    """Whether a run holds a game's puzzle."""
    if isinstance(run, TerminalRun) and isinstance(game, Terminal):
        shared = {*run.words} & {*game.words}
        return len(shared) >= min(TELLING_WORDS, len(run.words))
    if isinstance(run, TerminalRun) or isinstance(game, Terminal):
        return False
    boards = len(run.by_board) if isinstance(run, DictionaryRun) else 1
    return any(_has_clues_of(run.board(number), game) for number in range(boards))


def _has_clues_of(run: AnyRun, game: Game) -> bool:
    """Whether a board's clues are a game's.

    They are not if a guess scored otherwise in the game. Players often open two puzzles alike, so
    one shared clue is also let pass beside a real clue that the game lacks.
    """
    puzzle = run.puzzle
    played = {_symbols(guess, game.puzzle): guess for guess in game.tried}
    shared = [
        (played[symbols], score)
        for guess, score in run.clues
        if (symbols := _symbols(guess, puzzle)) in played
    ]
    if not shared:
        return False
    rule = game.puzzle.rule
    if puzzle.rule != rule and puzzle.rule.name not in rule.implies:
        # A picture of a board that has no colours shows its guesses, and all in one shade.
        unmarked = not any(puzzle.rule.pack(score) for _, score in shared)
        return unmarked and len(shared) == len(run.clues)
    if any(puzzle.score(guess, game.secret) != score for guess, score in shared):
        return False
    own = (clue for clue in run.clues if _symbols(clue[0], puzzle) not in played)
    return len(shared) > 1 or not any(_is_real(run, *clue) for clue in own)


def _is_real(run: AnyRun, guess: Any, score: Any) -> bool:
    """Whether a clue is more than padding: a real guess that hit something, and did not win."""
    word = not run.puzzle.is_word or language(run.language).accepts(guess)
    return word and guess != run.claimed and bool(run.puzzle.rule.pack(score))


def _symbols(guess: Any, puzzle: Puzzle[Any]) -> tuple[str, ...]:
    """A guess as it is typed, so that it is the same in every language and kind of run."""
    if isinstance(guess, str):
        return tuple(guess)
    return tuple(puzzle.alphabet.symbols[peg] for peg in guess)
