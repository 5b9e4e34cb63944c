"""Solving a terminal."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from bot.advisor.runs import Run
from bot.advisor.scores import read_likeness
from bot.advisor.terminal_reader import MAX_ATTEMPTS, read_terminal
from bot.engine import TerminalAdvice, solve_terminal
from bot.engine.terminal import ATTEMPTS
from bot.games.typed import read_word
from bot.refusal import Refusal


@dataclass(frozen=True, kw_only=True)
class TerminalRun(Run[str, int]):
    kind: ClassVar[str] = "terminal"
    noun: ClassVar[str] = "word"
    secret_noun: ClassVar[str] = "password"
    score_hint: ClassVar[str] = "the likeness, such as 2"

    words: tuple[str, ...]
    clues: tuple[tuple[str, int], ...] = ()
    duds: tuple[str, ...] = ()
    allowance: int = ATTEMPTS
    """The attempts given in all, spent or not. Restoring them raises it."""

    @classmethod
    def start(cls, text: str) -> Self:
        terminal = read_terminal(text)
        run = cls(length=len(terminal.words[0]), words=terminal.words, duds=terminal.duds)
        run = run.with_clues(terminal.clues)
        return replace(run, allowance=terminal.attempts_left + len(run.clues))

    @property
    def title(self) -> str:
        return f"Terminal: {len(self.words)} words of {self.length} letters"

    @property
    def winning_score(self) -> int:
        return self.length

    @property
    def attempts_left(self) -> int:
        return max(0, min(MAX_ATTEMPTS, self.allowance - len(self.clues)))

    @property
    def untried(self) -> tuple[str, ...]:
        """The words that are neither tried nor removed."""
        return tuple(word for word in self.words if word not in (*dict(self.clues), *self.duds))

    def scores(self, guess: str) -> tuple[int, ...]:
        return tuple(range(self.length + 1))

    def read_guess(self, text: str) -> str:
        word = read_word(text, self.length)
        if word not in self.words:
            raise Refusal(f"{word} is not among the words. If it should be, edit the words.")
        return word

    def read_score(self, text: str, guess: str) -> int:
        return read_likeness(text, guess)

    def show_score(self, score: int) -> str:
        return f"{score}/{self.length}"

    def as_text(self) -> str:
        """Each word once, so that a misspelling is mended in one place. The tried go last."""
        lines = {word: word for word in self.words if word not in dict(self.clues)}
        lines |= {word: f"{word} {likeness}" for word, likeness in self.clues}
        return "\n".join(line + " (dud)" * (word in self.duds) for word, line in lines.items())

    def edited(self, text: str) -> Self:
        """Read the words anew. Restored attempts stand, unless this is another terminal."""
        run = self.start(text)
        same = 2 * len({*run.words} & {*self.words}) >= len(self.words)
        unstated = run.allowance == max(ATTEMPTS, len(run.clues))
        return replace(run, allowance=self.allowance) if same and unstated else run

    def without_dud(self, word: str) -> Self:
        if word in self.duds:
            raise Refusal(f"{word} is already removed.")
        if len(self.duds) + 1 == len(self.words):
            raise Refusal(f"{word} is the only word left, so it cannot be a dud.")
        return replace(self, duds=(*self.duds, word))

    def restored(self) -> Self:
        return replace(self, allowance=max(self.allowance, len(self.clues) + ATTEMPTS))

    def advice(self) -> TerminalAdvice:
        attempts = self.attempts_left if self.solution is None else 1
        return solve_terminal(self.words, self.clues, attempts, self.duds)
