"""What follows from some scores by logic alone, when any row of symbols may be the secret.

A clue becomes quotas, such as "exactly two of these statements hold". A claim is proven when a SAT
solver finds that no secret meets the quotas and breaks the claim. Effort is counted in the
solver's steps, never by the clock. When it runs out, claims are left unproven, and none is false.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, count
from typing import Any, NamedTuple

from pysat.solvers import Minicard

from bot.engine.alphabets import Code
from bot.engine.puzzle import Clue, Puzzle
from bot.engine.rules.colours import ABSENT, PLACED

Claim = int
"""A statement about the secret, from `Logic.at` or `Logic.has`. Its negative denies it."""
Proof = tuple[int, ...]
"""Clues, by their numbers from 0."""

PATIENCE = (20, 400, 8000)
"""The dead ends after which a claim is put off, in each pass. So the easy ones come first."""
CALL_STEPS = 150
"""What asking the solver costs besides its own steps."""
CLUES_PER_SLOWDOWN = 60
"""Each time that there are this many more clues, a step costs as much again."""


class Quota(NamedTuple):
    """From `least` to `most` of these claims hold."""

    claims: Sequence[Claim]
    least: int
    most: int


class Logic:
    """The clues of one game, ready for questions about any choice of them."""

    def __init__(self, puzzle: Puzzle[Any], clues: Sequence[Clue]) -> None:
        self.puzzle = puzzle
        guesses = [puzzle.alphabet.encode(guess) for guess, _ in clues]
        tried = {symbol for guess in guesses for symbol in guess}
        self.untried = [symbol for symbol in range(puzzle.alphabet.size) if symbol not in tried]
        # No clue tells untried symbols apart, so two can stand for them all if they may repeat.
        self.symbols = sorted(tried) + self.untried[: 2 if puzzle.repeats else None]
        self.most_copies = puzzle.length if puzzle.repeats else 1
        self.effort = 0
        """The steps that questions may still take. The caller provides them."""
        self._slowdown = 1 + len(clues) / CLUES_PER_SLOWDOWN
        self._sat, self._steps, self._names = Minicard(), 0, count(1)
        self._at = [{s: next(self._names) for s in self.symbols} for _ in range(puzzle.length)]
        self._has = {s: [next(self._names) for _ in range(puzzle.length + 1)] for s in self.symbols}
        self._switches = [(next(self._names), next(self._names)) for _ in clues]
        """For each clue, what turns on its quotas of copies, and its quotas of places."""
        self._describe_secrets()
        for guess, (_, score), switches in zip(guesses, clues, self._switches, strict=True):
            quotas = QUOTAS[puzzle.rule.name](self, guess, score)
            for switch, kind in zip(switches, quotas, strict=True):
                for quota in kind:
                    self._require(quota, switch)

    def at(self, place: int, symbol: int) -> Claim:
        return self._at[place][symbol]

    def has(self, symbol: int, copies: int = 1) -> Claim:
        """The secret has this many copies or more."""
        return self._has[symbol][copies - 1]

    def certain(
        self, claims: Iterable[Claim], clues: Iterable[int], *, places: bool = True
    ) -> tuple[list[Claim], list[Claim]]:
        """The claims that these clues prove, and those that were too hard to settle.

        Without `places`, what the clues say about order is left out, which is far easier.
        """
        given = [switch for clue in clues for switch in self._switches[clue][: 1 + places]]
        proven: list[Claim] = []
        unsettled = list(claims)
        for patience in PATIENCE:
            waiting, unsettled = unsettled[::-1], []
            while waiting and self.effort > 0:
                claim = waiting.pop()
                breakable = self._solve([*given, *proven, -claim], waiting, patience)
                if breakable:
                    model = self._sat.get_model()
                    waiting = [each for each in waiting if model[abs(each) - 1] == each]
                    unsettled = [each for each in unsettled if model[abs(each) - 1] == each]
                else:
                    (unsettled if breakable is None else proven).append(claim)
            unsettled += waiting[::-1]
        return proven, unsettled

    def proofs(self, claims: Iterable[Claim], clues: range) -> dict[Claim, Proof]:
        """For each claim that one clue proves, or else two, the earliest that do."""
        found: dict[Claim, Proof] = {}
        waiting = list(claims)
        pairs = sorted(combinations(clues, 2), key=max)
        for proof in [*combinations(clues, 1), *pairs]:
            if not waiting or self.effort <= 0:
                break
            found |= dict.fromkeys(self.certain(waiting, proof)[0], proof)
            waiting = [claim for claim in waiting if claim not in found]
        return found

    def _solve(self, given: list[int], to_break: list[Claim], patience: int) -> bool | None:
        """Look for a secret, and preferably one that settles other claims too."""
        sat = self._sat
        sat.set_phases([-claim for claim in to_break])
        sat.conf_budget(patience)
        sat.prop_budget(int(self.effort / self._slowdown) + 1)
        found: bool | None = sat.solve_limited(given, expect_interrupt=True)
        before, self._steps = self._steps, sat.accum_stats()["propagations"]
        self.effort -= CALL_STEPS + int((self._steps - before) * self._slowdown)
        return found

    def _describe_secrets(self) -> None:
        length, always = self.puzzle.length, next(self._names)
        self._sat.add_clause([always])
        for symbols in self._at:
            self._require(Quota(list(symbols.values()), 1, 1), always)
        for symbol, copies in self._has.items():
            places = [symbols[symbol] for symbols in self._at]
            self._sat.add_clause([-copies[self.most_copies]])
            for fewer in range(length):
                self._sat.add_clause([copies[fewer], -copies[fewer + 1]])
                self._require(Quota(places, fewer + 1, length), copies[fewer])
                self._require(Quota(places, 0, fewer), -copies[fewer])
        # This follows from the rest, but the solver would take very long to see it.
        every_copy = [claim for copies in self._has.values() for claim in copies]
        self._require(Quota(every_copy, length, length), always)

    def _require(self, quota: Quota, switch: int) -> None:
        """The solver knows only "at most". Copies of the switch use up the slack when it is on."""
        claims, size = list(quota.claims), len(quota.claims)
        denials = [-claim for claim in claims]
        for counted, most in ((claims, quota.most), (denials, size - quota.least)):
            if most < size:
                self._sat.add_atmost([*counted, *[switch] * (size - most)], size)


Quotas = tuple[Iterable[Quota], Iterable[Quota]]
"""What a score says about copies, and what it says about places."""


def _shared(logic: Logic, guess: Code, common: int) -> Quota:
    """A guess's second E is shared if the secret has two."""
    copies = [logic.has(symbol, guess[: n + 1].count(symbol)) for n, symbol in enumerate(guess)]
    return Quota(copies, common, common)


def _placed(logic: Logic, guess: Code, least: int, most: int) -> Quota:
    return Quota([logic.at(*peg) for peg in enumerate(guess)], least, most)


def _classic(logic: Logic, guess: Code, score: Any) -> Quotas:
    common, placed = score
    return [_shared(logic, guess, common)], [_placed(logic, guess, placed, placed)]


def _jotto(logic: Logic, guess: Code, score: Any) -> Quotas:
    """A guess that has a score did not win."""
    return [_shared(logic, guess, score)], [_placed(logic, guess, 0, len(guess) - 1)]


def _colours(logic: Logic, guess: Code, marks: Any) -> Quotas:
    def copies() -> Iterator[Claim]:
        for symbol in set(guess):
            its = [mark for other, mark in zip(guess, marks, strict=True) if other == symbol]
            if found := len(its) - its.count(ABSENT):
                yield logic.has(symbol, found)
            if ABSENT in its:
                yield -logic.has(symbol, found + 1)

    places = (logic.at(*peg) * (1 if marks[peg[0]] == PLACED else -1) for peg in enumerate(guess))
    return [Quota([c], 1, 1) for c in copies()], [Quota([claim], 1, 1) for claim in places]


QUOTAS: dict[str, Callable[[Logic, Code, Any], Quotas]] = {
    "classic": _classic,
    "colours": _colours,
    "jotto": _jotto,
}
