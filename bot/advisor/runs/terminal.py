"""Solving a terminal."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from bot.advisor.readers.likeness import terminal_puzzle
from bot.advisor.readers.terminal_reader import MAX_ATTEMPTS, read_terminal
from bot.advisor.readers.text import Notes, read_word
from bot.advisor.runs.base import Run
from bot.engine import Advice, Puzzle, solve_terminal
from bot.engine.terminal import ATTEMPTS
from bot.text import Refusal
from bot.vision import Doubt
from bot.words import language


@dataclass(frozen=True, kw_only=True)
class TerminalRun(Run[str]):
    secret_noun: ClassVar[str] = "password"

    length: int = 0
    words: tuple[str, ...] = ()
    clues: tuple[tuple[str, int], ...] = ()
    duds: tuple[str, ...] = ()
    allowance: int = ATTEMPTS
    """The attempts given in all, spent or not. Restoring them raises it."""
    pictured: bool = False
    """Whether the words were read from a picture."""
    doubts: tuple[Doubt, ...] = ()
    incomplete: bool = False
    """Whether the picture may have left a word out."""

    @property
    def kind(self) -> str:
        return "terminal"

    @property
    def title(self) -> str:
        return f"Terminal: {len(self.words)} words of {self.length} letters"

    @property
    def puzzle(self) -> Puzzle[str]:
        return terminal_puzzle(self.length, language(self.language))

    @property
    def attempts_left(self) -> int:
        return max(0, min(MAX_ATTEMPTS, self.allowance - len(self.clues)))

    @property
    def untried(self) -> tuple[str, ...]:
        """The words that are neither tried nor removed."""
        return tuple(word for word in self.words if word not in (*dict(self.clues), *self.duds))

    def read_guess(self, text: str) -> str:
        word = read_word(text, self.length, language(self.language))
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
        """Read the words anew. What was unsure stays so, unless the text has changed it."""
        words, clues, duds, allowance = read_terminal(text, language(self.language), notes)
        same = {*words} <= {*self.words}
        return replace(
            self,
            length=len(words[0]),
            words=words,
            duds=duds,
            allowance=allowance,
            pictured=self.pictured and same,
            doubts=tuple(doubt for doubt in self.doubts if doubt.word in words),
            incomplete=self.incomplete
            and 2 * len({*words} & {*self.words}) > len(words)
            and len(words) <= len(self.words),
        ).with_clues(clues)

    def respelt(self, word: str, spelling: str) -> Self:
        """Settle a doubt: take another reading of a word, wherever the word stands."""

        def right(each: str) -> str:
            return spelling if each == word else each

        return replace(
            self,
            words=tuple(dict.fromkeys(map(right, self.words))),
            clues=tuple({right(tried): said for tried, said in self.clues}.items()),
            duds=tuple(map(right, self.duds)),
            doubts=tuple(doubt for doubt in self.doubts if doubt.word not in (word, spelling)),
        )

    def without_dud(self, word: str) -> Self:
        if word in self.duds:
            raise Refusal(f"{word} is already removed.")
        if len(self.duds) + 1 == len(self.words):
            raise Refusal(f"{word} is the only word left, so it cannot be a dud.")
        return replace(self, duds=(*self.duds, word)).respelt(word, word)

    def restored(self) -> Self:
        return replace(self, allowance=max(self.allowance, len(self.clues) + ATTEMPTS))

    def advice(self, **words: Any) -> Advice[str]:
        """Where a word may be missing, the chance allows for one that the advice cannot find."""
        advice = solve_terminal(self.words, self.clues, self.attempts_left, self.duds)
        if not self.incomplete:
            return advice
        chance = (advice.win_chance or 0) * advice.remaining / (advice.remaining + 1)
        return replace(advice, win_chance=chance, chance_exact=False)
