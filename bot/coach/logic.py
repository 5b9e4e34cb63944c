"""What follows from some scores by logic alone, when any row of symbols may be the secret.

A clue becomes quotas, such as "exactly two of these statements hold". A claim is proven when a SAT
solver finds that no secret meets the quotas and breaks the claim. Effort is counted in the
solver's steps, never by the clock. When it runs out, claims are left unproven, and none is false.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, combinations, count
from typing import Any

from pysat.solvers import Minicard

from bot.engine.alphabets import Code
from bot.engine.puzzle import Clue, Puzzle
from bot.engine.rules.quotas import Claim, Quota, Quotas

Proof = tuple[int, ...]
"""Clues, by their numbers from 0. The hints count as one more clue, after the last."""

PATIENCE = (20, 400, 8000)
"""The dead ends after which a claim is put off, in each pass. So the easy ones come first."""
CALL_STEPS = 150
"""What asking the solver costs besides its own steps."""
CLUES_PER_SLOWDOWN = 60
"""Each time that there are this many more clues, a step costs as much again."""


class Mentions:
    """Claims that only note which symbols they are about."""

    def __init__(self) -> None:
        self.symbols: set[int] = set()

    def at(self, place: int, symbol: int) -> Claim:
        return self.has(symbol)

    def has(self, symbol: int, copies: int = 1) -> Claim:
        self.symbols.add(symbol)
        return 1


def _mentioned(puzzle: Puzzle[Any], scored: Iterable[tuple[Code, Any]]) -> set[int]:
    """The symbols that clues speak of: those guessed, and any others that their quotas name."""
    mentions = Mentions()
    for guess, score in scored:
        mentions.symbols.update(guess)
        list(chain(*puzzle.rule.quotas(mentions, guess, score)))  # They may be lazy.
    return mentions.symbols


class Logic:
    """The clues of one game, ready for questions about any choice of them."""

    def __init__(
        self, puzzle: Puzzle[Any], clues: Sequence[Clue], told: Mapping[int, int] | None = None
    ) -> None:
        """`told` has the symbol of each place that a hint has given away."""
        told = told or {}
        self.puzzle = puzzle
        scored = [(puzzle.alphabet.encode(guess), score) for guess, score in clues]
        tried = _mentioned(puzzle, scored) | {*told.values()}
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
        self.clues = range(len(clues) + bool(told))
        self._switches = [(next(self._names), next(self._names)) for _ in self.clues]
        """For each clue, what turns on its quotas of copies, and its quotas of places."""
        self._describe_secrets()
        said = [puzzle.rule.quotas(self, guess, score) for guess, score in scored]
        if told:
            said.append(self._hinted(told))
        for quotas, switches in zip(said, self._switches, strict=True):
            for switch, kind in zip(switches, quotas, strict=True):
                for quota in kind:
                    self._require(quota, switch)

    def at(self, place: int, symbol: int) -> Claim:
        """The claim that this place holds this symbol."""
        return self._at[place][symbol]

    def has(self, symbol: int, copies: int = 1) -> Claim:
        """The claim that the secret has this many copies of a symbol, or more."""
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

    def _hinted(self, told: Mapping[int, int]) -> Quotas:
        """What the hints say, in the form of a clue."""
        symbols = list(told.values())
        copies = [Quota([self.has(each, symbols.count(each))], 1, 1) for each in set(symbols)]
        return Quotas(copies, [Quota([self.at(*each)], 1, 1) for each in told.items()])

    def _describe_secrets(self) -> None:
        """State what holds of every secret: one symbol a place, and copies to match."""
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
        """Make a quota hold while a switch is on.

        The SAT solver knows only "at most", so copies of the switch use up the slack.
        """
        claims, size = list(quota.claims), len(quota.claims)
        denials = [-claim for claim in claims]
        for counted, most in ((claims, quota.most), (denials, size - quota.least)):
            if most < size:
                self._sat.add_atmost([*counted, *[switch] * (size - most)], size)
