"""Terminals by brute force, as a check on the engine and the generator. It shares no code."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

Words = tuple[str, ...]
Value = tuple[int, int]
"""Over all the possible passwords: how many are missed, and how many attempts are used."""

PROMISED = {
    1: (range(5, 7), range(4, 6), 97, 100),
    2: (range(7, 9), range(6, 8), 91, 96),
    3: (range(9, 11), range(8, 10), 84, 89),
    4: (range(11, 14), range(10, 13), 77, 82),
    5: (range(14, 16), range(13, 16), 0, 75),
}
"""The manual's table: words, letters, and the least and most casual wins in a hundred."""


class PlainTerminal:
    """Tries every word at every step, and prunes nothing."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = tuple(words)
        self.likeness = {(a, b): sum(map(str.__eq__, a, b)) for a in words for b in words}
        self.perfect = cache(self._perfect)
        self.casual = cache(self._casual)

    def after_a_miss(self, guess: str, candidates: Words) -> list[Words]:
        """The candidates that each possible answer leaves."""
        left: dict[int, Words] = {}
        for word in candidates:
            if word != guess:
                answer = self.likeness[guess, word]
                left[answer] = (*left.get(answer, ()), word)
        return list(left.values())

    def playing(self, guess: str, candidates: Words, attempts: int) -> Value:
        """The value of this guess, followed by perfect play."""
        rest = [self.perfect(left, attempts - 1) for left in self.after_a_miss(guess, candidates)]
        return sum(missed for missed, _ in rest), len(candidates) + sum(used for _, used in rest)

    def _perfect(self, candidates: Words, attempts: int) -> Value:
        if not attempts:
            return len(candidates), 0
        return min(self.playing(guess, candidates, attempts) for guess in self.words)

    def _casual(self, candidates: Words, attempts: int) -> Fraction:
        """The chance of winning by always guessing a random candidate."""
        if not attempts:
            return Fraction(0)
        wins = sum(
            len(left) * self.casual(left, attempts - 1)
            for guess in candidates
            for left in self.after_a_miss(guess, candidates)
        )
        return Fraction(len(candidates) + wins, len(candidates) ** 2)


def faults(words: Words, difficulty: int, ruthless: bool) -> list[str]:
    """How a board falls short of what its difficulty promises."""
    sizes, lengths, least, most = PROMISED[difficulty]
    plain = PlainTerminal(words)
    missed, _ = plain.perfect(words, 4)
    holds = {
        "size": len(set(words)) == len(words) and len(words) in sizes,
        "length": len({len(word) for word in words}) == 1 and len(words[0]) in lengths,
        "band": (0 if ruthless else least) <= 100 * plain.casual(words, 4) <= most,
        "certainty": bool(missed) == ruthless,
    }
    return [name for name, held in holds.items() if not held]
