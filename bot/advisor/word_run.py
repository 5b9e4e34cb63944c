"""Solving a word of the deduction game."""

from dataclasses import dataclass
from typing import ClassVar, Self

from bot.advisor.runs import Run
from bot.advisor.text import Notes, read_word
from bot.advisor.word_clues import read_word_clues
from bot.engine import Puzzle, Score
from bot.words import ENGLISH


@dataclass(frozen=True, kw_only=True)
class WordRun(Run[str]):
    kind: ClassVar[str] = "word"

    clues: tuple[tuple[str, Score], ...] = ()

    @property
    def puzzle(self) -> Puzzle[str]:
        return Puzzle.of_words(self.length)

    @property
    def title(self) -> str:
        return f"Word: {self.length} letters"

    def read_guess(self, text: str) -> str:
        return read_word(text, self.length, ENGLISH)

    def edited(self, text: str, notes: Notes) -> Self:
        return self.with_clues(read_word_clues(text, self.puzzle, ENGLISH, notes))
