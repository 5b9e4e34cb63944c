"""Positions of a terminal. Every figure here is exact."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from bot.coach.positions.base import Branch, luck_of
from bot.engine.terminal import ATTEMPTS, fitting, likeness, likenesses, solve_terminal
from bot.engine.terminal_search import LOSS, TerminalSearch, mask_of
from bot.games.turns import Turn
from bot.text import Amount

LOCKOUT = 4
"""Losing counts as this many more attempts."""


@dataclass(frozen=True)
class TerminalPosition:
    """The words on a screen, and the likenesses given so far."""

    words: tuple[str, ...]
    """Those still on the screen."""
    secret: str
    blocked: frozenset[str] = frozenset()
    """Words that are not to be named."""
    clues: tuple[tuple[str, int], ...] = ()
    attempts: int = ATTEMPTS
    told: tuple[int, ...] = ()
    """The places whose letters a hint has told."""

    @cached_property
    def candidates(self) -> tuple[str, ...]:
        """The words that fit the likenesses and the hints."""
        fit = fitting(self.words, self.clues)
        return tuple(word for word in fit if all(word[p] == self.secret[p] for p in self.told))

    @property
    def count(self) -> Amount:
        return Amount(len(self.candidates))

    @property
    def contenders(self) -> int:
        return len(self.candidates)

    @property
    def solved(self) -> bool:
        return self.secret in dict(self.clues)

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

    def could_win(self, guess: str) -> bool:
        return guess in self.candidates

    def is_sure(self, guess: str) -> bool:
        return self.candidates == (guess,)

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

    def luck(self, guess: str) -> float:
        sizes = Counter(likeness(guess, word) for word in self.candidates)
        each = {n: Branch(size, 0 if n == len(guess) else size) for n, size in sizes.items()}
        return luck_of(each[likeness(guess, self.secret)], each.values())

    def at(self, turn: Turn) -> Self:
        duds = {word.upper() for word in turn.removed} - {self.secret}
        words = tuple(word for word in self.words if word not in duds)
        return replace(self, words=words, attempts=turn.attempts or max(self.attempts, 1))

    def after(self, guess: str) -> Self:
        clues = (*self.clues, (guess, likeness(guess, self.secret)))
        return replace(self, clues=clues, attempts=self.attempts - 1)

    def knowing(self, places: Sequence[int]) -> Self:
        return replace(self, told=tuple(places))
