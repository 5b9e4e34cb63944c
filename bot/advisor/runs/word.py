"""Solving a word, under any rule."""

from dataclasses import dataclass, replace
from typing import Any, Self

from bot.advisor.readers.scores import read_score
from bot.advisor.readers.text import Notes, read_word
from bot.advisor.readers.word_clues import find_word_clues
from bot.advisor.runs.base import Run
from bot.engine import Advice, AnyScore, Puzzle, says_won, solve
from bot.text import Refusal
from bot.words import language

RULE_OF = {"word": "classic", "wordle": "colours", "jotto": "jotto"}
"""By the kind of run."""
MOST_REJECTED = 100


@dataclass(frozen=True, kw_only=True)
class WordRun(Run[str]):
    clues: tuple[tuple[str, AnyScore], ...] = ()
    rule: str = "classic"
    hard: bool = False
    rejected: tuple[str, ...] = ()
    """Suggestions that the puzzle would not take."""
    found: str | None = None
    """The guess that won, under a rule whose scores cannot tell."""

    @property
    def kind(self) -> str:
        return next(kind for kind, rule in RULE_OF.items() if rule == self.rule)

    @property
    def puzzle(self) -> Puzzle[str]:
        return Puzzle.of_words(self.length, self.rule, self.language)

    @property
    def title(self) -> str:
        name = "" if self.language == "en" else f", {language(self.language).name}"
        return f"{self.kind.title()}: {self.length} letters{name}{', hard mode' * self.hard}"

    @property
    def claimed(self) -> str | None:
        return self.found if (self.found, self.length) in self.clues else super().claimed

    def read_guess(self, text: str) -> str:
        return read_word(text, self.length, language(self.language))

    def show_result(self, guess: str, score: AnyScore) -> str:
        return "win" if guess == self.found == self.claimed else super().show_result(guess, score)

    def scored(self, guess: str, typed: str) -> Self:
        others = None if self.found == guess else self.found
        return replace(super().scored(guess, typed), found=self._winner({guess: typed}) or others)

    def edited(self, text: str, notes: Notes) -> Self:
        puzzle = self.puzzle
        typed = find_word_clues(text, puzzle, language(self.language), notes)
        clues = [(word, read_score(score, word, puzzle, notes)) for word, score in typed]
        return replace(self.with_clues(clues), found=self._winner(dict(typed)))

    def rejecting(self, word: str) -> Self:
        if len(self.rejected) >= MOST_REJECTED:
            raise Refusal(f"That is over {MOST_REJECTED} rejected words. Is the language right?")
        return replace(self, rejected=(*self.rejected, word))

    def advice(self, **words: Any) -> Advice[str]:
        rejected = {*self.rejected} - {*dict(self.clues)}
        return solve(
            self.puzzle, self.clues, rows=self.rows, hard=self.hard, rejected=rejected, **words
        )

    def _winner(self, typed: dict[str, str]) -> str | None:
        told = self.puzzle.rule.tells_a_win
        return next((word for word, score in typed.items() if says_won(score) and not told), None)
