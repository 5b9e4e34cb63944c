"""Look back over a finished game of any kind: how good each guess was, and how lucky."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, Protocol, Self

from bot.engine.alphabets import Guess
from bot.engine.puzzle import Puzzle
from bot.engine.rules import AnyScore
from bot.engine.solving import solver_for
from bot.words import Vocabulary

EFFORT = 0.2
"""How much of the solver's utmost effort finding the codes of one position may take."""
WORD_EFFORT = 0.3
"""The same for each word of the solver's own game, which must all fit in the time of one move."""
MOST_NAMED = 6
FULL_MARKS = 100


@dataclass(frozen=True)
class Turn(Generic[Guess]):
    """A guess, and what its player could know."""

    guess: Guess
    public: int | None = None
    """How many of the earlier guesses had their scores shown. None means all of them."""
    attempts: int | None = None
    """The attempts left, this one included, if there is a limit."""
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
    public: int
    """How many scores were public when it was made."""
    before: Count
    """Candidates that fitted those scores."""
    after: Count
    """Those of them that also fit this guess's score."""
    left: Count
    """Candidates that fit this score and every earlier one, public or not. It never rises."""
    named: tuple[Guess, ...]
    """Those `after` it that may be named, likeliest first, if they are few and it missed."""
    skill: int
    """What it could be expected to gain, as a percentage of what the best guess could."""
    luck: int
    """The percentage of secrets that would have left more candidates. A tie counts half."""
    better: Guess | None
    """The best guess that was found, unless this one was as good or none may be named."""


@dataclass(frozen=True)
class SolverMove(Generic[Guess]):
    guess: Guess
    score: AnyScore
    left: Count


@dataclass(frozen=True)
class Review(Generic[Guess]):
    steps: tuple[Step[Guess], ...]
    best: int | None
    """The index of the first step with the most skill. None if no guess had any."""
    solver: tuple[SolverMove[Guess], ...]
    """Its own game against the secret. That is not won if it runs out of words or attempts."""


class Branch(NamedTuple):
    """How likely a score was, and how many candidates it would have left. A win leaves none."""

    weight: float
    left: int


class Position(Protocol[Guess]):
    """What some clues say about a secret. It knows the secret, which is always a candidate."""

    @property
    def secret(self) -> Guess: ...

    @property
    def count(self) -> Count: ...

    @property
    def suggestion(self) -> Guess | None:
        """The solver's guess."""

    @property
    def fitting_guess(self) -> Guess | None:
        """A good guess among those that could win."""

    def named(self, most: int) -> tuple[Guess, ...]:
        """The likeliest candidates, of those that the bot may say."""

    def score(self, guess: Guess) -> Any: ...

    def gains(self, guess: Guess) -> Mapping[Guess, float]:
        """The work that this guess, and each of the best, saves over one that teaches nothing."""

    def outcomes(self, guess: Guess) -> tuple[Branch, Collection[Branch]]:
        """The one that came about, and all that could have."""

    def at(self, turn: Turn[Guess]) -> Self:
        """With what a turn's player knew besides the scores."""

    def after(self, guess: Guess) -> Self:
        """Once this guess has been scored."""

    def knowing(self, places: Sequence[int]) -> Self:
        """Once the secret's symbols at these places have been told."""


def skill_of(gain: float, best: float) -> int:
    """Only a guess that gains nothing gets 0.

    >>> skill_of(3, 4), skill_of(0.001, 4), skill_of(0, 4)
    (75, 1, 0)
    """
    return max(1, round(FULL_MARKS * gain / best)) if gain > 0 else 0


def luck_of(actual: Branch, outcomes: Collection[Branch]) -> int:
    """A percentile, so that over all secrets it averages 50 whatever the guess.

    >>> luck_of(Branch(1, 0), [Branch(1, 0), Branch(3, 3)])
    88
    """
    worse = sum(each.weight for each in outcomes if each.left > actual.left)
    alike = sum(each.weight for each in outcomes if each.left == actual.left)
    return round(FULL_MARKS * (worse + alike / 2) / sum(each.weight for each in outcomes))


def judge(start: Position[Guess], turns: Sequence[Turn[Guess]]) -> tuple[Step[Guess], ...]:
    positions, steps = [start], []
    for number, turn in enumerate(turns):
        guess, public = turn.guess, number if turn.public is None else turn.public
        if not 0 <= public <= number:
            raise ValueError(f"Guess {number + 1} cannot have followed {public} scores.")
        before = positions[public].at(turn)
        positions.append(positions[-1].at(turn).after(guess))
        after = positions[-1] if public == number else before.after(guess)
        gains = before.gains(guess)
        best = max(gains, key=gains.__getitem__)
        skill = skill_of(gains[guess], gains[best])
        few = guess != start.secret and after.count.exact and after.count.number <= MOST_NAMED
        steps.append(
            Step(
                guess=guess,
                score=start.score(guess),
                public=public,
                before=before.count,
                after=after.count,
                left=positions[-1].count,
                named=after.named(MOST_NAMED) if few else (),
                skill=skill,
                luck=luck_of(*before.outcomes(guess)),
                better=best if skill < FULL_MARKS and gains[best] > gains[guess] else None,
            )
        )
    return tuple(steps)


def solver_game(position: Position[Guess]) -> tuple[SolverMove[Guess], ...]:
    moves = []
    while (guess := position.suggestion) is not None:
        position = position.after(guess)
        moves.append(SolverMove(guess, position.score(guess), position.count))
        if guess == position.secret:
            break
    return tuple(moves)


def review_of(steps: tuple[Step[Guess], ...], solver_start: Position[Guess]) -> Review[Guess]:
    skilful = (number for number, step in enumerate(steps) if step.skill)
    best = max(skilful, key=lambda number: steps[number].skill, default=None)
    return Review(steps, best, solver_game(solver_start))


def opening(
    puzzle: Puzzle[Guess],
    secret: Guess,
    vocabulary: Vocabulary | None = None,
    *,
    rows: int | None = None,
    effort: float = 1,
) -> Position[Guess]:
    """A game of words or codes before any guess. The words are the vocabulary's, and the secret."""
    from bot.engine.positions import GamePosition

    solver = solver_for(puzzle, vocabulary, effort=effort)
    return GamePosition.start(solver, puzzle.checked_secret(secret), rows)


def review_game(
    puzzle: Puzzle[Guess],
    secret: Guess,
    turns: Iterable[Turn[Guess]],
    vocabulary: Vocabulary | None = None,
    rows: int | None = None,
) -> Review[Guess]:
    """`rows` is a limit of guesses that the solver's own game should plan for."""
    turns = [replace(turn, guess=puzzle.checked_guess(turn.guess)) for turn in turns]
    steps = judge(opening(puzzle, secret, vocabulary, effort=EFFORT), turns)
    effort = WORD_EFFORT / puzzle.rule.effort if isinstance(secret, str) else 1
    return review_of(steps, opening(puzzle, secret, vocabulary, rows=rows, effort=effort))
