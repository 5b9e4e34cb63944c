"""One plain sentence on each guess of a review: the most useful thing that is true of it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from bot.engine import Puzzle, Step
from bot.engine.review import FULL_MARKS
from bot.games.base import Game
from bot.wording import listed

if TYPE_CHECKING:
    from bot.engine.logic import Claim, Logic

STRONG, FAIR = 90, 70
"""Skill. A strong guess is not faulted for ignoring a clue, which a good probe often does."""
MOST_REASONED = 30
"""How many of a game's first clues are searched for what a guess overlooked."""
EFFORT, TURN_EFFORT = 900_000, 150_000
"""In the steps of `Logic`: for a whole review, and for one guess."""


def clue_names(puzzle: Puzzle[Any], guesses: Sequence[Any], numbers: Sequence[int]) -> str:
    """Words go by themselves, and codes by their numbers on the board."""
    if puzzle.alphabet.noun == "letter":
        return listed([guesses[number] for number in numbers])
    return f"guess{'es' * (len(numbers) > 1)} {listed([str(number + 1) for number in numbers])}"


class Remarks:
    def __init__(self, game: Game) -> None:
        self._game, self._puzzle, self._guesses = game, game.puzzle, game.tried
        self._secret = game.puzzle.alphabet.encode(game.secret)
        self._effort = EFFORT

    def on(self, step: Step[Any]) -> str:
        kind = "word" if self._puzzle.alphabet.noun == "letter" else "code"
        only = step.before.number == 1 and step.before.exact
        if step.guess == self._game.secret:
            if only:
                return f"A sure win: it was the only {kind} that still fitted."
            return "A strong guess, and it won." if step.skill >= STRONG else "A bold try that won."
        if not step.public:
            return self._on_opening(step, kind)
        clash = self._clash(step)
        if step.skill >= STRONG:
            best = "No guess was better" if step.skill == FULL_MARKS else "Close to the best guess"
            return f"{best}, {'though it could not win' if clash else 'and it could have won'}."
        if clash:
            return self._overlooked(step) or clash
        if not step.skill:
            return f"It could teach nothing: every {kind} that still fitted gives it this score."
        how = "a little better" if step.skill >= FAIR else "far better"
        return f"It fitted every score so far, but another guess told the {kind}s apart {how}."

    def _on_opening(self, step: Step[Any], kind: str) -> str:
        if step.skill >= STRONG:
            return "No opening was better." if step.skill == FULL_MARKS else "A strong opening."
        repeated = [each for each in dict.fromkeys(step.guess) if step.guess.count(each) > 1]
        if repeated and kind == "word" and self._game.has_logic:
            return f"Repeating {listed(repeated)} tests fewer letters than an opening can."
        how = "fair" if step.skill >= FAIR else "weak"
        return f"A {how} opening: too many {kind}s give it the same score."

    def _clash(self, step: Step[Any]) -> str | None:
        """The first score which shows that the guess was not the secret."""
        game, score = self._game, self._puzzle.score
        for number, earlier in enumerate(self._guesses[: step.public]):
            would, did = (game.show_score(score(earlier, s)) for s in (step.guess, game.secret))
            if would != did:
                clue = clue_names(self._puzzle, self._guesses, [number])
                return f"It could not win: {clue} would then have scored {would}, not {did}."
        return None

    def _overlooked(self, step: Step[Any]) -> str | None:
        """What Notes would have shown, if the guess went against it."""
        if not self._game.has_logic or self._effort <= 0:
            return None
        logic, alphabet = self._logic, self._puzzle.alphabet
        guess, secret = alphabet.encode(step.guess), self._secret
        clues, known = range(min(step.public, MOST_REASONED)), set(logic.symbols)
        # Only what is true of the secret can follow from its scores.
        out = {-logic.has(s): s for s in guess if s in known and s not in secret}
        missing = {logic.has(s): s for s in secret if s in known and s not in guess}
        moved = {logic.at(p, s): p for p, s in enumerate(secret) if s in known and guess[p] != s}
        barred = {-logic.at(p, s): p for p, s in enumerate(guess) if s in known and secret[p] != s}

        def symbols(found: list[int], rest: str) -> str:
            many, names = len(found) > 1, listed([alphabet.symbols[each] for each in found])
            noun = "" if alphabet.noun == "letter" else f"{alphabet.noun.title()}{'s' * many} "
            return f"{noun}{names} {'were' if many else 'was'} {rest}"

        def placed(code: Sequence[int], places: list[int], rest: str) -> str:
            return symbols([code[places[0]]], f"{rest} place {places[0] + 1}")

        faults: list[tuple[dict[Claim, int], Callable[[list[int]], str]]] = [
            (out, lambda found: symbols(found, "already ruled out")),
            (moved, lambda places: placed(secret, places, "already fixed in")),
            (missing, lambda found: symbols(found, "left out, though shown to be in")),
            (barred, lambda places: placed(guess, places, "already ruled out of")),
        ]
        logic.effort = allowed = min(self._effort, TURN_EFFORT)
        proven = logic.certain([claim for claims, _ in faults for claim in claims], clues)[0]
        proofs = logic.proofs(proven, clues)
        self._effort -= allowed - logic.effort
        for claims, say in faults:
            if simple := [proofs[claim] for claim in claims if claim in proofs]:
                proof = max(simple, key=lambda each: (-len(each), simple.count(each)))
                about = [each for claim, each in claims.items() if proofs.get(claim) == proof]
                return f"{say(about)} by {clue_names(self._puzzle, self._guesses, proof)}."
        return None

    @cached_property
    def _logic(self) -> Logic:
        from bot.engine.logic import Logic

        return Logic(self._puzzle, self._game.clues[:MOST_REASONED])
