"""Exact play of a terminal. A set of words is a bit mask over their places in the list."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

Mask = int
Cost = int
"""The attempts used, summed over the possible passwords, plus `LOSS` for each that is missed."""

LOSS = 1 << 20
"""The cost of a missed password. It is so high that the best chance comes before speed."""


def mask_of(places: Iterable[int]) -> Mask:
    """The set of the words at these places."""
    return sum(1 << place for place in places)


def groups_of(guess: int, likenesses: Sequence[int]) -> list[Mask]:
    """Group the other words by their likeness to the word at place `guess`."""
    groups: dict[int, Mask] = {}
    for place, likeness in enumerate(likenesses):
        if place != guess:
            groups[likeness] = groups.get(likeness, 0) | 1 << place
    return list(groups.values())


@lru_cache(maxsize=4096)
def least_cost(size: int, attempts: int, branches: int) -> Cost:
    """The least that `size` candidates can cost, if no miss has over `branches` answers."""
    cost, wins = 0, 1
    for _ in range(attempts):
        cost += size
        size -= min(size, wins)
        wins *= branches
        if not size:
            break
    return cost + LOSS * size


class TerminalSearch:
    """Branch and bound over one board, given the likeness of every pair of its words."""

    def __init__(self, likenesses: Sequence[Sequence[int]]) -> None:
        self.groups = [groups_of(guess, row) for guess, row in enumerate(likenesses)]
        self.everything: Mask = (1 << len(likenesses)) - 1
        self._costs: dict[tuple[Mask, int], Cost] = {}
        self._casual: dict[tuple[Mask, int], float] = {}

    def best(self, candidates: Mask, attempts: int) -> tuple[int, Cost]:
        """The best guess and its cost. Of equals, one that can win at once is preferred."""
        size = candidates.bit_count()
        splits = [
            [part for group in groups if (part := group & candidates)] for groups in self.groups
        ]
        branches = max(map(len, splits))
        options = []
        for guess, parts in enumerate(splits):
            probe = not candidates >> guess & 1
            if not probe or len(parts) > 1:
                floors = [least_cost(part.bit_count(), attempts - 1, branches) for part in parts]
                options.append((size + sum(floors), probe, guess, floors))
        options.sort()

        best = (LOSS * (size + 1), True, 0)
        for cost, probe, guess, floors in options:
            if (cost, probe) >= best[:2]:
                break
            for part, floor in zip(splits[guess], floors, strict=True):
                cost += self.cost(part, attempts - 1) - floor
                if (cost, probe) >= best[:2]:
                    break
            else:
                best = (cost, probe, guess)
        return best[2], best[0]

    def cost(self, candidates: Mask, attempts: int) -> Cost:
        """What perfect play costs from here."""
        size = candidates.bit_count()
        if size <= 2 or attempts <= 1:
            return least_cost(size, attempts, 1)
        key = (candidates, attempts)
        if key not in self._costs:
            self._costs[key] = (
                self._cost_of_last_two(candidates) if attempts == 2 else self.best(*key)[1]
            )
        return self._costs[key]

    def _cost_of_last_two(self, candidates: Mask) -> Cost:
        """The cost with two attempts: a guess wins once by itself, and once for each answer."""
        size = candidates.bit_count()
        best = (0, 0)
        for guess, groups in enumerate(self.groups):
            wins = at_once = candidates >> guess & 1
            for group in groups:
                if group & candidates:
                    wins += 1
            if (wins, at_once) > best:
                best = (wins, at_once)
                if wins == size and at_once:
                    break
        wins, at_once = best
        return 2 * size - at_once + LOSS * (size - wins)

    def is_certain(self, attempts: int) -> bool:
        """Whether perfect play wins a fresh board whatever its password."""
        return self.cost(self.everything, attempts) < LOSS

    def casual_win_rate(self, attempts: int) -> float:
        """The chance of winning a fresh board by always guessing a random word that still fits."""
        return self._casual_wins(self.everything, attempts) / len(self.groups)

    def _casual_wins(self, candidates: Mask, attempts: int) -> float:
        """How many of the candidates casual play finds in time, on average."""
        size = candidates.bit_count()
        if size <= attempts or attempts == 1:
            return min(size, attempts)
        key = (candidates, attempts)
        if key not in self._casual:
            parts = [
                part
                for guess, groups in enumerate(self.groups)
                if candidates >> guess & 1
                for group in groups
                if (part := group & candidates)
            ]
            later: float = len(parts)  # A last attempt finds one word of each part.
            if attempts > 2:
                later = sum(self._casual_wins(part, attempts - 1) for part in parts)
            self._casual[key] = 1 + later / size
        return self._casual[key]
