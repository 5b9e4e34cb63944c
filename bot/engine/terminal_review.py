"""Positions of a terminal, for reviews and hints. Every figure here is exact."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from bot.engine.review import Branch, Count, Review, Turn, judge, review_of
from bot.engine.rules.classic import Score, score
from bot.engine.terminal import ATTEMPTS, fitting, likeness, likenesses, solve_terminal
from bot.engine.terminal_search import LOSS, TerminalSearch, mask_of

LOCKOUT = 4
"""Losing counts as this many more attempts."""


@dataclass(frozen=True)
class TerminalPosition:
    words: tuple[str, ...]
    """Those still on the screen."""
    secret: str
    blocked: frozenset[str] = frozenset()
    """Words that are not to be named."""
    clues: tuple[tuple[str, int], ...] = ()
    attempts: int = ATTEMPTS

    @cached_property
    def candidates(self) -> tuple[str, ...]:
        return fitting(self.words, self.clues)

    @property
    def count(self) -> Count:
        return Count(len(self.candidates))

    @property
    def suggestion(self) -> str | None:
        if not self.attempts or not self.named(1):
            return None
        return solve_terminal(self.words, self.clues, self.attempts, self.blocked).guess

    @property
    def fitting_guess(self) -> str | None:
        return replace(self, words=self.candidates).suggestion

    def named(self, most: int) -> tuple[str, ...]:
        return tuple(word for word in self.candidates if word not in self.blocked)[:most]

    def score(self, guess: str) -> Score:
        """Only `placed` is shown to the players."""
        return score(guess, self.secret)

    def gains(self, guess: str) -> Mapping[str, float]:
        search = TerminalSearch(likenesses(self.words))
        candidates = mask_of(map(self.words.index, self.candidates))

        def later(groups: Iterable[int]) -> int:
            parts = filter(None, (group & candidates for group in groups))
            lost, used = divmod(sum(search.cost(part, self.attempts - 1) for part in parts), LOSS)
            return used + LOCKOUT * lost

        wasted = later([candidates])
        return {
            word: wasted - later(groups)
            for word, groups in zip(self.words, search.groups, strict=True)
            if word == guess or word not in self.blocked
        }

    def outcomes(self, guess: str) -> tuple[Branch, Collection[Branch]]:
        sizes = Counter(likeness(guess, word) for word in self.candidates)
        each = {n: Branch(size, 0 if n == len(guess) else size) for n, size in sizes.items()}
        return each[likeness(guess, self.secret)], each.values()

    def at(self, turn: Turn[str]) -> Self:
        duds = {word.upper() for word in turn.removed} - {self.secret}
        words = tuple(word for word in self.words if word not in duds)
        return replace(self, words=words, attempts=turn.attempts or ATTEMPTS)

    def after(self, guess: str) -> Self:
        clues = (*self.clues, (guess, likeness(guess, self.secret)))
        return replace(self, clues=clues, attempts=self.attempts - 1)

    def knowing(self, places: Sequence[int]) -> Self:
        agreeing = (w for w in self.words if all(w[p] == self.secret[p] for p in places))
        return replace(self, words=tuple(agreeing))


def review_terminal(
    words: Iterable[str],
    secret: str,
    turns: Iterable[Turn[str]],
    blocked: frozenset[str] = frozenset(),
) -> Review[str]:
    """In its own game, the solver uses no bracket tricks."""
    start = TerminalPosition(tuple(dict.fromkeys(map(str.upper, words))), secret.upper(), blocked)
    if start.secret not in start.words:
        raise ValueError("The password is not among the words.")
    turns = [replace(turn, guess=turn.guess.upper()) for turn in turns]
    return review_of(judge(start, turns), start)
