"""Look back over a finished game of any kind: what each guess could tell, and what it did."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from math import log2
from typing import Any, Generic, Protocol

from bot.engine.alphabets import Guess
from bot.engine.puzzle import Puzzle
from bot.engine.rules import AnyScore
from bot.engine.rules.classic import score
from bot.engine.solving import solver_for
from bot.engine.terminal import ATTEMPTS, fitting, likeness, solve_terminal
from bot.words import Vocabulary

EFFORT = 0.2
"""How much of the solver's utmost effort one position of a review may take."""


@dataclass(frozen=True)
class Turn(Generic[Guess]):
    """A guess, and what its player could know."""

    guess: Guess
    public: int | None = None
    """How many of the earlier guesses had their scores shown. None means all of them."""
    attempts: int = ATTEMPTS
    """For a terminal: the attempts left, this one included."""
    removed: tuple[str, ...] = ()
    """For a terminal: the duds removed so far."""


@dataclass(frozen=True)
class Count:
    """A number of candidates. The secret is always one of them."""

    number: int
    exact: bool = True


@dataclass(frozen=True)
class Step(Generic[Guess]):
    """The verdict on one guess."""

    guess: Guess
    score: AnyScore
    """In the type of the puzzle's rule."""
    before: Count
    """Candidates that fitted the scores which were public when the guess was made."""
    after: Count
    """Those of them that also fit this guess's score."""
    left: Count
    """Candidates that fit this score and every earlier one, public or not. It never rises."""
    bits: float
    """The information that the guess could be expected to give, with all candidates alike."""
    suggestion: Guess | None
    """What the solver would have played. None if it has no word that it may say, or if the game
    is so long that it has stopped advising."""


@dataclass(frozen=True)
class Review(Generic[Guess]):
    """The verdicts on a game's guesses, in order."""

    steps: tuple[Step[Guess], ...]
    best: int | None
    """The index of the first step with the most bits. None if there were no guesses."""


class Position(Protocol[Guess]):
    """What some clues say about the secret."""

    @property
    def count(self) -> Count:
        """How many candidates fit."""

    @property
    def suggestion(self) -> Guess | None:
        """The solver's guess."""

    def split(self, guess: Guess) -> Collection[float]:
        """The sizes of the groups into which a guess parts the candidates."""

    def after(self, guess: Guess) -> "Position[Guess]":
        """The position once this guess has been scored."""


def entropy(sizes: Collection[float]) -> float:
    """The bits gained, on average, by learning which of these groups holds the secret.

    >>> entropy([2, 1, 1])
    1.5
    """
    total = sum(sizes)
    return sum(size / total * log2(total / size) for size in sorted(sizes))


def _review(
    score_of: Callable[[Guess], Any],
    turns: Sequence[Turn[Guess]],
    start: Position[Guess],
    seen_at: Callable[[Position[Guess], Turn[Guess]], Position[Guess]] = lambda known, _: known,
) -> Review[Guess]:
    """Judge each turn. `seen_at` adds what a turn's player knew besides the scores."""
    positions, steps = [start], []
    for number, turn in enumerate(turns):
        public = number if turn.public is None else turn.public
        if not 0 <= public <= number:
            raise ValueError(f"Guess {number + 1} cannot have followed {public} scores.")
        before = seen_at(positions[public], turn)
        positions.append(seen_at(positions[-1], turn).after(turn.guess))
        after = positions[-1] if public == number else before.after(turn.guess)
        steps.append(
            Step(
                guess=turn.guess,
                score=score_of(turn.guess),
                before=before.count,
                after=after.count,
                left=positions[-1].count,
                bits=entropy(before.split(turn.guess)),
                suggestion=before.suggestion,
            )
        )
    best = max(range(len(steps)), key=lambda number: steps[number].bits, default=None)
    return Review(tuple(steps), best)


def review_game(
    puzzle: Puzzle[Guess],
    secret: Guess,
    turns: Iterable[Turn[Guess]],
    vocabulary: Vocabulary | None = None,
) -> Review[Guess]:
    """Review a game of words or codes. The candidate words are the vocabulary's, and the secret."""
    from bot.engine.positions import GamePosition

    secret = puzzle.checked_secret(secret)
    turns = [Turn(puzzle.checked_guess(turn.guess), turn.public) for turn in turns]
    start = GamePosition.start(solver_for(puzzle, vocabulary, effort=EFFORT), secret)
    return _review(lambda guess: puzzle.score(guess, secret), turns, start)


@dataclass(frozen=True)
class TerminalPosition:
    """A terminal's screen and log."""

    words: tuple[str, ...]
    secret: str
    clues: tuple[tuple[str, int], ...] = ()
    attempts: int = ATTEMPTS

    @property
    def count(self) -> Count:
        return Count(len(fitting(self.words, self.clues)))

    @property
    def suggestion(self) -> str:
        return solve_terminal(self.words, self.clues, self.attempts).guess

    def split(self, guess: str) -> Collection[float]:
        return Counter(likeness(guess, word) for word in fitting(self.words, self.clues)).values()

    def after(self, guess: str) -> "TerminalPosition":
        clues = (*self.clues, (guess, likeness(guess, self.secret)))
        return TerminalPosition(self.words, self.secret, clues)


def review_terminal(words: Iterable[str], secret: str, turns: Iterable[Turn[str]]) -> Review[str]:
    """Review a terminal. Only `placed`, of each step's score, was shown to the players."""
    screen, secret = tuple(dict.fromkeys(map(str.upper, words))), secret.upper()
    if secret not in screen:
        raise ValueError("The password is not among the words.")

    def seen_at(known: Position[str], turn: Turn[str]) -> Position[str]:
        assert isinstance(known, TerminalPosition)
        duds = {word.upper() for word in turn.removed} - {secret}
        playable = tuple(word for word in screen if word not in duds)
        return TerminalPosition(playable, secret, known.clues, turn.attempts)

    turns = [Turn(turn.guess.upper(), turn.public, turn.attempts, turn.removed) for turn in turns]
    return _review(partial(score, secret), turns, TerminalPosition(screen, secret), seen_at)
