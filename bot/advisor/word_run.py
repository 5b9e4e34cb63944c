"""Solving a word of the deduction game."""

from dataclasses import dataclass
from typing import ClassVar, Self

from bot.advisor.runs import Run
from bot.advisor.scores import read_word_score, show_word_score, why_impossible
from bot.advisor.word_clues import find_clues
from bot.engine import Advice, Score, legal_scores, solve_word
from bot.games.typed import read_word
from bot.refusal import Refusal
from bot.words import LENGTHS


@dataclass(frozen=True, kw_only=True)
class WordRun(Run[str, Score]):
    kind: ClassVar[str] = "word"
    noun: ClassVar[str] = "word"
    secret_noun: ClassVar[str] = "word"
    score_hint: ClassVar[str] = "letters in common, then in place, such as 2::1"

    clues: tuple[tuple[str, Score], ...] = ()

    @classmethod
    def start(cls, length: int) -> Self:
        if length not in LENGTHS:
            raise Refusal(f"Words have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {length}.")
        return cls(length=length)

    @property
    def title(self) -> str:
        return f"Word: {self.length} letters"

    @property
    def winning_score(self) -> Score:
        return Score(self.length, self.length)

    def scores(self, guess: str) -> tuple[Score, ...]:
        return legal_scores(self.length)

    def read_guess(self, text: str) -> str:
        return read_word(text, self.length)

    def read_score(self, text: str, guess: str) -> Score:
        score = read_word_score(text, self.length)
        if why := why_impossible(score, self.length, "letter"):
            raise Refusal(f"{show_word_score(score)} is impossible for {guess}: {why}.")
        return score

    def show_score(self, score: Score) -> str:
        return show_word_score(score)

    def as_text(self) -> str:
        return "\n".join(self.show_clue(*clue) for clue in self.clues)

    def edited(self, text: str) -> Self:
        found = [(self.read_guess(word), score) for word, score in find_clues(text, self.length)]
        return self.with_clues((word, self.read_score(score, word)) for word, score in found)

    def advice(self) -> Advice[str]:
        return solve_word(self.length, self.clues)
