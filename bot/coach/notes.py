"""Notes: what a careful player would pencil in, using neither the secret nor a dictionary."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from bot.engine.puzzle import Clue, Puzzle

if TYPE_CHECKING:
    from bot.coach.logic import Logic, Proof
    from bot.engine.rules.quotas import Claim

COPIES_EFFORT, PLACES_EFFORT, PROOFS_EFFORT = 300_000, 350_000, 650_000
"""Each stage's search budget, in the steps of `Logic`. What one leaves goes to the next."""


@dataclass(frozen=True)
class Fact:
    """Something certain about a symbol."""

    symbol: int
    number: int = 0
    """A number of copies or a place from 0, as the list that holds it says."""
    proof: tuple[int, ...] = ()
    """The one or two clues, from 0, that are enough to prove it. Empty if it takes more."""


@dataclass(frozen=True)
class Deductions:
    """Everything that the clues prove."""

    out: tuple[Fact, ...]
    """The symbols that the secret lacks."""
    present: tuple[Fact, ...]
    """The symbols that it has, with the fewest copies that there can be."""
    fixed: tuple[Fact, ...]
    """The symbols whose places are known, from the left."""
    counted: frozenset[int]
    """The present symbols that have no more copies than that."""
    places: dict[int, tuple[int, ...]]
    """Where each present symbol can be."""
    complete: bool
    """Whether everything was settled. If not, more may follow from the clues."""


def take_notes(
    puzzle: Puzzle[Any], clues: Sequence[Clue], told: Mapping[int, int] | None = None
) -> Deductions:
    """The notes for true clues, none of which won, and for the symbols told by place."""
    from bot.coach.logic import Logic

    logic = Logic(puzzle, clues, told)
    symbols, places, everything = logic.symbols, range(puzzle.length), logic.clues
    known, complete = _settle(logic, everything)
    out = {-logic.has(s): (s, 0) for s in symbols if -logic.has(s) in known}
    present = {logic.has(s, n): (s, n) for s in symbols if (n := _least(logic, known, s))}
    fixed = {logic.at(p, s): (s, p) for p in places for s in symbols if logic.at(p, s) in known}
    logic.effort = max(logic.effort, 0) + PROOFS_EFFORT
    proofs = logic.proofs([*out, *present, *fixed], everything)

    absent = _facts(out, proofs)
    if absent and absent[-1].symbol in logic.untried:
        absent += tuple(Fact(s, 0, absent[-1].proof) for s in logic.untried if s not in symbols)
    return Deductions(
        out=tuple(sorted(absent, key=lambda fact: fact.symbol)),
        present=_facts(present, proofs),
        fixed=_facts(fixed, proofs),
        counted=frozenset(s for s, n in present.values() if -logic.has(s, n + 1) in known),
        places={
            s: tuple(p for p in places if -logic.at(p, s) not in known) for s, _ in present.values()
        },
        complete=complete,
    )


def _settle(logic: Logic, clues: range) -> tuple[set[Claim], bool]:
    """Every claim worth noting that can be proven, and whether the others were all disproven."""
    symbols, places = logic.symbols, range(logic.puzzle.length)
    counts = [-logic.has(s) for s in symbols]
    counts += [logic.has(s, n) for n in range(1, logic.most_copies + 1) for s in symbols]
    logic.effort = COPIES_EFFORT
    known = set(logic.certain(counts, clues, places=False)[0])
    complete = True

    def settle(claims: list[Claim]) -> None:
        nonlocal complete
        logic.effort = max(logic.effort, 0) + PLACES_EFFORT
        proven, unsettled = logic.certain((c for c in claims if known.isdisjoint((c, -c))), clues)
        known.update(proven)
        complete &= not unsettled

    settle(counts + [logic.at(p, s) for s in symbols if -logic.has(s) not in known for p in places])
    present = {s: copies for s in symbols if (copies := _least(logic, known, s))}
    caps = [-logic.has(s, copies + 1) for s, copies in present.items()]
    settle(caps + [-logic.at(p, s) for s in present for p in places])
    return known, complete


def _least(logic: Logic, known: set[Claim], symbol: int) -> int:
    """The fewest copies of a symbol that the secret can have."""
    copies = range(1, logic.most_copies + 1)
    return max((n for n in copies if logic.has(symbol, n) in known), default=0)


def _facts(claims: dict[Claim, tuple[int, int]], proofs: dict[Claim, Proof]) -> tuple[Fact, ...]:
    return tuple(Fact(*about, proofs.get(claim, ())) for claim, about in claims.items())
