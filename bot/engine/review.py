"""Look back over a finished game of any kind: what each guess could tell, and what it did."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from math import log2
from typing import Generic, Protocol, TypeVar

from bot.engine.advice import Guess
from bot.engine.clues import Size, check_word_length, read_word
from bot.engine.scoring import Code, Score, score
from bot.engine.terminal import ATTEMPTS, fitting, likeness, solve_terminal

Played = TypeVar("Played", str, Code)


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
    score: Score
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


class Position(Protocol[Played]):
    """What some clues say about the secret."""

    @property
    def count(self) -> Count:
        """How many candidates fit."""

    @property
    def suggestion(self) -> Played | None:
        """The solver's guess."""

    def split(self, guess: Played) -> Collection[float]:
        """The sizes of the groups into which a guess parts the candidates."""

    def after(self, guess: Played) -> "Position[Played]":
        """The position once this guess has been scored."""


def entropy(sizes: Collection[float]) -> float:
    """The bits gained, on average, by learning which of these groups holds the secret.

    >>> entropy([2, 1, 1])
    1.5
    """
    total = sum(sizes)
    return sum(size / total * log2(total / size) for size in sorted(sizes))


def _review(
    secret: Played,
    turns: Sequence[Turn[Played]],
    start: Position[Played],
    seen_at: Callable[[Position[Played], Turn[Played]], Position[Played]] = lambda known, _: known,
) -> Review[Played]:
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
                score=score(turn.guess, secret),
                before=before.count,
                after=after.count,
                left=positions[-1].count,
                bits=entropy(before.split(turn.guess)),
                suggestion=before.suggestion,
            )
        )
    best = max(range(len(steps)), key=lambda number: steps[number].bits, default=None)
    return Review(tuple(steps), best)


def review_word(secret: str, turns: Iterable[Turn[str]]) -> Review[str]:
    """Review a deduction round. The candidates are the accepted words, and the secret."""
    from bot.engine.positions import WordPosition

    length = len(secret)
    check_word_length(length)
    secret = read_word(secret, length)
    turns = [Turn(read_word(turn.guess, length), turn.public) for turn in turns]
    return _review(secret, turns, WordPosition.start(secret))


def review_code(
    colours: int, secret: Sequence[int], turns: Iterable[Turn[Code]], repeats: bool = True
) -> Review[Code]:
    """Review a game of Mastermind."""
    from bot.engine.positions import CodePosition

    size = Size(len(secret), colours, repeats)
    secret = size.read_secret(secret)
    turns = [Turn(size.read(turn.guess), turn.public) for turn in turns]
    return _review(secret, turns, CodePosition.start(size, secret))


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
    return _review(secret, turns, TerminalPosition(screen, secret), seen_at)
