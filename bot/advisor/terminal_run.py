"""Solving a terminal."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from bot.advisor.likeness import terminal_puzzle
from bot.advisor.runs import Run
from bot.advisor.terminal_reader import MAX_ATTEMPTS, read_terminal
from bot.advisor.text import Notes, read_word
from bot.engine import Advice, Puzzle, solve_terminal
from bot.engine.terminal import ATTEMPTS
from bot.refusal import Refusal
from bot.words import ENGLISH


@dataclass(frozen=True, kw_only=True)
class TerminalRun(Run[str]):
    kind: ClassVar[str] = "terminal"
    secret_noun: ClassVar[str] = "password"

    words: tuple[str, ...]
    clues: tuple[tuple[str, int], ...] = ()
    duds: tuple[str, ...] = ()
    allowance: int = ATTEMPTS
    """The attempts given in all, spent or not. Restoring them raises it."""

    @classmethod
    def start(cls, text: str, notes: Notes) -> Self:
        words, clues, duds, allowance = read_terminal(text, ENGLISH, notes)
        return cls(length=len(words[0]), words=words, duds=duds, allowance=allowance).with_clues(
            clues
        )

    @property
    def title(self) -> str:
        return f"Terminal: {len(self.words)} words of {self.length} letters"

    @property
    def puzzle(self) -> Puzzle[str]:
        return terminal_puzzle(self.length, ENGLISH)

    @property
    def attempts_left(self) -> int:
        return max(0, min(MAX_ATTEMPTS, self.allowance - len(self.clues)))

    @property
    def untried(self) -> tuple[str, ...]:
        """The words that are neither tried nor removed."""
        return tuple(word for word in self.words if word not in (*dict(self.clues), *self.duds))

    def read_guess(self, text: str) -> str:
        word = read_word(text, self.length, ENGLISH)
        if word not in self.words:
            raise Refusal(f"{word} is not among the words. If it should be, edit the words.")
        return word

    def as_text(self) -> str:
        """Each word once, so that a misspelling is mended in one place. The tried go last."""
        lines = {word: word for word in self.words if word not in dict(self.clues)}
        lines |= {word: f"{word} {said}" for word, said in self.clues}
        listed = [line + " (dud)" * (word in self.duds) for word, line in lines.items()]
        return "\n".join(
            listed + [f"{self.allowance} attempts in all"] * (self.allowance != ATTEMPTS)
        )

    def edited(self, text: str, notes: Notes) -> Self:
        return self.start(text, notes)

    def without_dud(self, word: str) -> Self:
        if word in self.duds:
            raise Refusal(f"{word} is already removed.")
        if len(self.duds) + 1 == len(self.words):
            raise Refusal(f"{word} is the only word left, so it cannot be a dud.")
        return replace(self, duds=(*self.duds, word))

    def restored(self) -> Self:
        return replace(self, allowance=max(self.allowance, len(self.clues) + ATTEMPTS))

    def advice(self) -> Advice[str]:
        attempts = self.attempts_left if self.solution is None else 1
        return solve_terminal(self.words, self.clues, attempts, {*self.duds} - {self.solution})
