"""What is stored of a run: its last few states, so that any edit can be undone."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

from pydantic import Discriminator, Tag

from bot.advisor.runs.base import AnyRun
from bot.advisor.runs.boards import BoardsRun
from bot.advisor.runs.code import CodeRun
from bot.advisor.runs.terminal import TerminalRun
from bot.advisor.runs.word import WordRun
from bot.games.state import State
from bot.text import Phrase, Refusal, Text, in_context

UNDO_DEPTH = 10

KINDS: dict[str, Phrase] = {
    "mastermind": Text("Mastermind"),
    "bulls": Text("Bulls and Cows"),
    "terminal": Text("Terminal"),
    "word": in_context("kind of puzzle", "Word"),
    "wordle": Text("Wordle"),
    "jotto": Text("Jotto"),
}
"""The name of each kind of run."""


def _telling_field(run: Any) -> str:
    """The field by which a run's type is known, in the run or in its JSON."""
    fields = run if isinstance(run, dict) else vars(run)
    return next((name for name in ("colours", "words", "boards") if name in fields), "rule")


StoredRun = Annotated[
    Annotated[CodeRun, Tag("colours")]
    | Annotated[TerminalRun, Tag("words")]
    | Annotated[BoardsRun, Tag("boards")]
    | Annotated[WordRun, Tag("rule")],
    Discriminator(_telling_field),
]


@dataclass(frozen=True)
class History(State):
    """A run, last, and the states that it had before."""

    runs: tuple[StoredRun, ...]
    changed_at: float = 0
    """When it was last stored, in seconds since the Unix epoch."""

    @classmethod
    def of(cls, run: Any) -> Self:
        """The history of a run that has just begun."""
        return cls((run,))

    @property
    def stored_kind(self) -> str:
        return f"solve-{self.run.kind}"

    @property
    def run(self) -> AnyRun:
        """The run as it now stands."""
        return self.runs[-1]

    @property
    def can_undo(self) -> bool:
        return len(self.runs) > 1 or bool(self.run.clues)

    def then(self, run: Any) -> Self:
        """Go on to the run's next state."""
        return self if run == self.run else replace(self, runs=(*self.runs[-UNDO_DEPTH:], run))

    def undone(self) -> Self:
        """Take back the last edit. Further back than edits are kept, drop the last clue."""
        if not self.can_undo:
            raise Refusal(Text("There is nothing to undo."))
        if self.runs[:-1]:
            return replace(self, runs=self.runs[:-1])
        return self.of(self.run.with_clues(self.run.clues[:-1]))
