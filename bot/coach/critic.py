"""Choosing the remark on each guess, and a better guess that agrees with the remark."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from bot.coach.positions.base import FULL_MARKS, Position
from bot.coach.remarks import Finding, Remark
from bot.coach.transcript import Transcript, show_guess
from bot.engine.terminal import likeness

if TYPE_CHECKING:
    from bot.coach.logic import Logic
    from bot.engine.rules.quotas import Claim

STRONG, FAIR = 90, 70
"""Levels of skill. A strong guess is not faulted for ignoring a clue, as good probes often do."""
MOST_REASONED = 30
"""How many of a game's first clues are searched for what a guess overlooked."""
EFFORT, TURN_EFFORT = 900_000, 150_000
"""The search budget in the steps of `Logic`: for a whole review, and for one guess."""


class Critic:
    """Finds the most useful thing that is true of each guess of one game."""

    def __init__(self, game: Transcript) -> None:
        self._game, self._puzzle, self._guesses = game, game.puzzle, game.guesses
        self._secret, self._one_board = game.secrets[0], len(game.secrets) == 1
        self._effort = EFFORT

    def on(
        self, number: int, public: int, known: Position, skill: int, gains: Mapping[Any, float]
    ) -> tuple[Remark, Any]:
        """The remark on a guess that was made in a position, and a better guess or None."""
        guess, hints = self._guesses[number], self._game.hints_before(number)
        fits = known.could_win(guess)
        won = fits and guess in self._game.secrets
        # A hint from an earlier turn is still the hint, unless a score has ruled it out since.
        offered = [h for h in hints if fits or h.progress == self._game.progress_at(number)]
        if any(hint.guess == show_guess(self._puzzle, guess) for hint in offered):
            return Remark(Finding.HINT_WON if won else Finding.HINT), None
        if won:
            return Remark(self._win(known.is_sure(guess), skill)), None
        ranked = sorted(gains, key=gains.__getitem__, reverse=True)
        better = [each for each in ranked if skill < FULL_MARKS and gains[each] > gains[guess]]
        best = next(iter(better), None)
        if fits and not public:
            return self._opening(guess, skill, best), best
        if not fits and skill < STRONG and self._one_board:
            # A guess is faulted for going against a clue only if keeping to it was better.
            fitting = next(filter(known.could_win, better), None)
            if fitting is not None or not skill:
                told = [hint.place for hint in hints if hint.place is not None]
                if fault := self._fault(guess, public, told):
                    return fault, fitting
        return Remark(_grade(skill, fits)), best

    def _win(self, sure: bool, skill: int) -> Finding:
        if not self._one_board:
            return Finding.SURE_BOARD if sure else Finding.SOLVED_BOARD
        if sure:
            return Finding.SURE_WIN
        return Finding.STRONG_WIN if skill >= STRONG else Finding.BOLD_WIN

    def _opening(self, guess: Any, skill: int, better: Any) -> Remark:
        if skill >= STRONG:
            return Remark(Finding.BEST_OPENING if skill == FULL_MARKS else Finding.STRONG_OPENING)
        alphabet = self._puzzle.alphabet
        of_words = self._puzzle.is_word and not self._game.choices
        if of_words and better and len(set(guess)) < len(set(better)) == len(better):
            code = alphabet.encode(guess)
            finding = Finding.FAIR_REPEATS if skill >= FAIR else Finding.REPEATS
            return Remark(finding, tuple({s: 0 for s in code if code.count(s) > 1}))
        return Remark(Finding.FAIR_OPENING if skill >= FAIR else Finding.WEAK_OPENING)

    def _fault(self, guess: Any, public: int, told: list[int]) -> Remark | None:
        """Why a guess could not have been the secret."""
        if any(guess[place] != self._secret[place] for place in told):
            return Remark(Finding.AGAINST_HINT)
        score = likeness if self._game.choices else self._puzzle.score
        for number, earlier in enumerate(self._guesses[:public]):
            if score(earlier, guess) != score(earlier, self._secret):
                return self._overlooked(guess, public) or Remark(Finding.CLASH, proof=(number,))
        return None

    def _overlooked(self, played: Any, public: int) -> Remark | None:
        """What Notes would have shown, if the guess went against it."""
        if self._game.choices or self._effort <= 0:
            return None
        logic, encode = self._logic, self._puzzle.alphabet.encode
        clues, known = range(min(public, MOST_REASONED)), set(logic.symbols)
        guess, secret = encode(played), encode(self._secret)
        guessed = [(p, s) for p, s in enumerate(guess) if s in known and secret[p] != s]
        missed = [(p, s) for p, s in enumerate(secret) if s in known and guess[p] != s]
        # Only what is true of the secret can follow from its scores.
        faults: dict[Finding, dict[Claim, tuple[int, int]]] = {
            Finding.RULED_OUT: {-logic.has(s): (p, s) for p, s in guessed if s not in secret},
            Finding.MOVED: {logic.at(p, s): (p, s) for p, s in missed},
            Finding.LEFT_OUT: {logic.has(s): (p, s) for p, s in missed if s not in guess},
            Finding.WRONG_PLACE: {-logic.at(p, s): (p, s) for p, s in guessed},
        }
        logic.effort = allowed = min(self._effort, TURN_EFFORT)
        proven = logic.certain([claim for each in faults.values() for claim in each], clues)[0]
        proofs = logic.proofs(proven, clues)
        self._effort -= allowed - logic.effort
        for finding, claims in faults.items():
            if simple := [proofs[claim] for claim in claims if claim in proofs]:
                proof = max(simple, key=lambda each: (-len(each), simple.count(each)))
                about = [each for claim, each in claims.items() if proofs.get(claim) == proof]
                about = about[:1] if finding in (Finding.MOVED, Finding.WRONG_PLACE) else about
                return Remark(finding, tuple(symbol for _, symbol in about), about[0][0], proof)
        return None

    @cached_property
    def _logic(self) -> Logic:
        from bot.coach.logic import Logic

        missed = [guess for guess in self._guesses[:MOST_REASONED] if guess != self._secret]
        return Logic(
            self._puzzle, [(each, self._puzzle.score(each, self._secret)) for each in missed]
        )


def _grade(skill: int, could_win: bool) -> Finding:
    """The finding on a guess that lost, and that no clue is held against."""
    if skill == FULL_MARKS:
        return Finding.BEST if could_win else Finding.BEST_PROBE
    if skill >= STRONG:
        return Finding.STRONG if could_win else Finding.STRONG_PROBE
    if skill >= FAIR:
        return Finding.FAIR if could_win else Finding.FAIR_PROBE
    if could_win:
        return Finding.WEAK
    return Finding.WEAK_PROBE if skill else Finding.USELESS
