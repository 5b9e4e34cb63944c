"""Solving one word, under any rule."""

from dataclasses import dataclass, replace
from typing import Any, Self

from bot.advisor.readers.kinds import KIND_OF_RULE
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.scores import is_win
from bot.advisor.readers.word_clues import read_word_clues
from bot.advisor.runs.dictionary import Boards, DictionaryRun
from bot.engine import Advice, AnyScore, Conflict, Correction, solve
from bot.engine.rules.colours import MARKS
from bot.text import Phrase, Said, Text, in_context, plural
from bot.words import language

RULE_OF = {kind: rule for rule, kind in KIND_OF_RULE.items()}
"""The scoring rule of each kind of run."""


@dataclass(frozen=True, kw_only=True)
class WordRun(DictionaryRun):
    """A run with one secret word."""

    clues: tuple[tuple[str, AnyScore], ...] = ()
    hard: bool = False
    """Whether every guess must use the hints so far."""
    found: str | None = None
    """The guess that won, under a rule whose scores cannot tell."""

    @property
    def kind(self) -> str:
        return KIND_OF_RULE.get(self.rule, "word")

    @property
    def title(self) -> Phrase:
        sizes = {
            "word": plural("Word: {count} letter", "Word: {count} letters", self.length),
            "wordle": plural("Wordle: {count} letter", "Wordle: {count} letters", self.length),
            "jotto": plural("Jotto: {count} letter", "Jotto: {count} letters", self.length),
        }
        return self._titled(sizes[self.kind], Text("hard mode") if self.hard else None)

    @property
    def by_board(self) -> Boards:
        return (self.clues,)

    def with_boards(self, boards: Boards) -> Self:
        (clues,) = boards
        return self.with_clues(clues)

    @property
    def claimed(self) -> str | None:
        return self.found if (self.found, self.length) in self.clues else super().claimed

    @property
    def plain_conflict(self) -> Conflict | None:
        """A conflict that needs no search. A picture may also show colours that no secret gives."""
        puzzle = self.puzzle
        for number, (word, marks) in enumerate(self.clues):
            if isinstance(marks, str) and puzzle.rule.why_impossible(marks, word, puzzle):
                near = (
                    marks[:at] + mark + marks[at + 1 :]
                    for at in range(len(marks))
                    for mark in MARKS
                )
                fixes = (
                    each for each in near if not puzzle.rule.why_impossible(each, word, puzzle)
                )
                return super().plain_conflict or Conflict(
                    tuple(Correction(number, each) for each in fixes), proven=True
                )
        return super().plain_conflict

    def show_result(self, guess: str, score: AnyScore) -> Said:
        if guess == self.found == self.claimed:
            return in_context("score of the guess that won", "win")
        return super().show_result(guess, score)

    def scored(self, guess: str, typed: str, board: int | None = None) -> Self:
        run = super().scored(guess, typed)
        if is_win(typed, self.puzzle) and not self.puzzle.rule.tells_a_win:
            return replace(run, found=guess)
        return replace(run, found=None) if self.found == guess else run

    def edited(self, text: str, report: ReadingReport) -> Self:
        read = read_word_clues(text, self.puzzle, language(self.language), report)
        run = replace(self.with_clues(read.clues), found=read.found, start=read.start)
        return self._still_unread(run)

    def continued(
        self, text: str, report: ReadingReport, advised: str | None = None
    ) -> Self | None:
        if not (reply := self._read_reply(text, report, advised)):
            return None
        run = self.with_clues({**dict(self.clues), **dict(reply.clues)}.items())
        return replace(run, found=reply.found or self.found)

    def as_text(self, locale: str = "en") -> str:
        given = [self.start.ljust(self.length, ".")] if self.start else []
        return "\n".join([*given, super().as_text(locale)]).strip()

    def afresh(self) -> Self:
        return replace(super().afresh(), found=None)

    def advice(self, **words: Any) -> Advice[str]:
        return solve(self.puzzle, self.clues, hard=self.hard, **self._search_options(), **words)
