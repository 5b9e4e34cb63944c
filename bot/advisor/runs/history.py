"""What is stored of a run: its last few states, so that any edit can be undone."""

from dataclasses import dataclass, replace
from typing import Self

from bot.advisor.runs.base import AnyRun
from bot.advisor.runs.code import CodeRun
from bot.advisor.runs.terminal import TerminalRun
from bot.advisor.runs.word import RULE_OF, WordRun
from bot.games.base import State
from bot.text import Refusal

UNDO_DEPTH = 10


@dataclass(frozen=True)
class History(State):
    runs: tuple[AnyRun, ...]

    @staticmethod
    def of(run: AnyRun) -> "History":
        return HISTORIES[type(run)]((run,))

    @property
    def stored_kind(self) -> str:
        return f"solve-{self.run.kind}"

    @property
    def run(self) -> AnyRun:
        return self.runs[-1]

    @property
    def can_undo(self) -> bool:
        return len(self.runs) > 1 or bool(self.run.clues)

    def then(self, run: AnyRun) -> Self:
        return self if run == self.run else replace(self, runs=(*self.runs[-UNDO_DEPTH:], run))

    def undone(self) -> Self:
        """Take back the last edit. Further back than edits are kept, drop the last clue."""
        if not self.can_undo:
            raise Refusal("There is nothing to undo.")
        return replace(self, runs=self.runs[:-1] or (self.run.with_clues(self.run.clues[:-1]),))


# Storage reads JSON by its declared types, so each type of run has a history that names it.


@dataclass(frozen=True)
class CodeHistory(History):
    runs: tuple[CodeRun, ...]


@dataclass(frozen=True)
class TerminalHistory(History):
    runs: tuple[TerminalRun, ...]


@dataclass(frozen=True)
class WordHistory(History):
    runs: tuple[WordRun, ...]


HISTORIES: dict[type[AnyRun], type[History]] = {
    CodeRun: CodeHistory,
    TerminalRun: TerminalHistory,
    WordRun: WordHistory,
}
RUNS: dict[str, type[AnyRun]] = {
    "mastermind": CodeRun,
    "bulls": CodeRun,
    "terminal": TerminalRun,
    **dict.fromkeys(RULE_OF, WordRun),
}
"""By their kind."""
