"""What the runs whose secrets come from a dictionary share, on one board or on several."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from bot.advisor.readers.text import read_word
from bot.advisor.runs.base import Mend, Run
from bot.engine import Puzzle
from bot.engine.rules.colours import ELSEWHERE, PLACED
from bot.text import LanguageName, Phrase, Refusal, Said, Text, joined, layout
from bot.vision import TileRow
from bot.words import ENGLISH, language

MOST_REJECTED = 100
SWAPPED = str.maketrans(PLACED + ELSEWHERE, ELSEWHERE + PLACED)

Boards = Sequence[Sequence[tuple[str, Any]]]
"""One list of clues for each board."""


class DoubtfulRow(NamedTuple):
    """A row of tiles that may have been misread."""

    board: int
    row: TileRow
    others: tuple[TileRow, ...] = ()
    """Its other readings, likeliest first."""
    maybe_unscored: bool = False
    """Whether it may have been typed and not yet scored."""


@dataclass(frozen=True, kw_only=True)
class DictionaryRun(Run[str]):
    """A run that searches a language's words."""

    rule: str = "classic"
    rejected: tuple[str, ...] = ()
    """Suggestions that the puzzle would not take."""
    start: str = ""
    """The first letter, where the puzzle gives it, as Sutom does."""
    doubts: tuple[DoubtfulRow, ...] = ()
    """The rows of its picture that were in doubt. `open_doubts` has those that still are."""
    unread: tuple[str, ...] = ()
    """The rows of its picture that could not be read, with ? for each unknown letter."""
    repeated: int = 0
    """How many rows of its picture were spent on playing a guess again."""
    colours_doubtful: bool = False
    """Whether its picture's green and yellow may be the other way round."""

    @property
    @abstractmethod
    def by_board(self) -> Boards:
        """Each board's clues. A solved board's end with its winning clue."""

    @abstractmethod
    def with_boards(self, boards: Boards) -> Self:
        """Replace the clues of every board."""

    @property
    def puzzle(self) -> Puzzle[str]:
        return Puzzle.of_words(self.length, self.rule, self.language)

    @property
    def rows_without_clues(self) -> int:
        """How many rows were played and gave no clue."""
        return len(self.unread) + self.repeated

    @property
    def attempts_left(self) -> int | None:
        return self.rows and max(0, self.rows - len(self.clues) - self.rows_without_clues)

    @property
    def open_doubts(self) -> tuple[DoubtfulRow, ...]:
        """The doubts about rows that have been neither confirmed nor changed."""
        boards = self.by_board
        return tuple(doubt for doubt in self.doubts if doubt.row in boards[doubt.board])

    @property
    def in_doubt(self) -> bool:
        return bool(self.open_doubts or self.unread or self.colours_doubtful)

    def read_guess(self, text: str) -> str:
        return read_word(text, self.length, language(self.language))

    def afresh(self) -> Self:
        return replace(self.without_doubts(), clues=(), rejected=(), start="", repeated=0)

    def without_doubts(self) -> Self:
        """Take its picture's reading to be right and complete."""
        return replace(self, doubts=(), unread=(), colours_doubtful=False)

    def rejecting(self, word: str) -> Self:
        """Note that the puzzle would not take a word."""
        if len(self.rejected) >= MOST_REJECTED:
            raise Refusal(Text("That is too many rejected words. Is the language right?"))
        return replace(self, rejected=(*self.rejected, word))

    def mends(self) -> list[Mend]:
        if not self.in_doubt:
            return []
        ranked = [pair for doubt in self.open_doubts for pair in enumerate(self._answers(doubt))]
        mends = [mend for _, mend in sorted(ranked, key=lambda pair: pair[0])]
        if self.colours_doubtful:
            boards = [
                [(word, marks.translate(SWAPPED)) for word, marks in board]
                for board in self.by_board
            ]
            swapped = replace(self.with_boards(boards), colours_doubtful=False)
            mends.insert(0, Mend(Text("Swap green and yellow"), swapped))
        mends.insert(min(1, len(mends)), Mend(Text("It is right as it is"), self.without_doubts()))
        return mends

    def _answers(self, doubt: DoubtfulRow) -> Iterator[Mend]:
        word = doubt.row.word
        settled = replace(self, doubts=tuple(each for each in self.doubts if each != doubt))
        if doubt.maybe_unscored:
            yield Mend(Text("{word} is not played yet", word=word), settled.without_clue(word))
        for other in doubt.others:
            if other.word != word and other.word in dict(self.clues):
                continue
            boards = [
                [
                    (other.word, other.marks if number == doubt.board else marks)
                    if guess == word
                    else (guess, marks)
                    for guess, marks in board
                ]
                for number, board in enumerate(self.by_board)
            ]
            changes = [
                other.word if other.word != word else None,
                self.puzzle.score_text(other.marks) if other.marks != doubt.row.marks else None,
            ]
            label = layout("{} → {}", self.row_name(doubt), joined(" ", changes))
            yield Mend(label, settled.with_boards(boards))

    def row_name(self, doubt: DoubtfulRow) -> Said:
        """A doubtful row's word and, among several boards, its board."""
        if len(self.by_board) == 1:
            return doubt.row.word
        return Text("{word} on board {number}", word=doubt.row.word, number=doubt.board + 1)

    def _titled(self, size: Phrase, *features: Phrase | None) -> Phrase:
        name = None if self.language == ENGLISH.code else LanguageName(self.language[:2])
        start = Text("first letter {letter}", letter=self.start) if self.start else None
        return joined(", ", [size, *features, name, start])

    def _search_options(self) -> dict[str, Any]:
        rejected = {word for word in self.rejected if len(word) == self.length} - {
            *dict(self.clues)
        }
        rows = self.rows and max(1, self.rows - self.rows_without_clues)
        return {"rows": rows, "rejected": rejected, "starts_with": self.start or None}

    def _still_unread(self, edited: Self) -> Self:
        """The edited run, less one unread row for each clue that the edit added."""
        added = max(0, len(edited.clues) - len(self.clues))
        return replace(edited, unread=self.unread[added:] if edited.clues else ())
