"""Solving several Wordles that share their guesses, as in Dordle, Quordle and Octordle."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Self

from bot.advisor.readers.boards import read_boards, read_boards_reply
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.scores import is_win, read_score
from bot.advisor.runs.base import Verdict
from bot.advisor.runs.dictionary import Boards, DictionaryRun
from bot.advisor.runs.word import WordRun
from bot.engine import BoardKnowledge, BoardsAdvice, Conflict, solve_boards
from bot.text import Phrase, Refusal, Said, Text, plural
from bot.words import language

NO_MARKS = ""
"""A row's marks on a board that was already solved, or on which the row was not seen."""


@dataclass(frozen=True, kw_only=True)
class BoardsRun(DictionaryRun):
    """A run with one secret word on each of several boards."""

    boards: int
    rule: str = "colours"
    clues: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Each guess with its marks on each board. The last may have been given for only the first
    few boards so far."""

    @property
    def kind(self) -> str:
        return "wordle"

    @property
    def title(self) -> Phrase:
        return self._titled(
            plural("Wordle: {count} letter", "Wordle: {count} letters", self.length),
            plural("{count} board", "{count} boards", self.boards),
        )

    @property
    def by_board(self) -> Boards:
        return tuple(
            tuple((word, marks[at]) for word, marks in self.clues if any(marks[at : at + 1]))
            for at in range(self.boards)
        )

    def board(self, number: int) -> WordRun:
        clues = tuple(self.by_board[number])
        return WordRun(length=self.length, rule=self.rule, language=self.language, clues=clues)

    @property
    def solutions(self) -> tuple[str | None, ...]:
        """Each board's secret, or None for a board that is not solved."""
        return tuple(self.board(number).solution for number in range(self.boards))

    @property
    def won(self) -> bool:
        return all(self.solutions)

    def verdict(self, **words: Any) -> Verdict:
        if self.won:
            solved = (BoardKnowledge(True, 1, (str(word),), 0) for word in self.solutions)
            return BoardsAdvice(self.clues[-1][0], tuple(solved), 1.0)
        return super().verdict(**words)

    @property
    def finished(self) -> bool:
        return super().finished and not self.half_scored

    @property
    def half_scored(self) -> str | None:
        """The last guess, if some boards still wait for its marks."""
        return self.clues[-1][0] if self.clues and len(self.clues[-1][1]) < self.boards else None

    def boards_of(self, guess: str) -> list[int]:
        """The boards that were still unsolved when a guess was played, or are for a new one."""
        won = self.puzzle.winning_score
        before = self._before(guess).by_board
        return [at for at, clues in enumerate(before) if won not in dict(clues).values()]

    def next_board(self, guess: str) -> int:
        """The board on which a guess is to be scored next."""
        if guess == self.half_scored:
            return len(self.clues[-1][1])
        return next(iter(self.boards_of(guess)), 0)

    @property
    def plain_conflict(self) -> Conflict | None:
        for number in range(self.boards):
            if conflict := self.board(number).plain_conflict:
                return Conflict(conflict.corrections, conflict.proven, number)
        return None

    def advice(self, **words: Any) -> BoardsAdvice:
        options = self._search_options() | words
        return solve_boards(self.length, self.by_board, language=self.language, **options)

    def scored(self, guess: str, typed: str, board: int | None = None) -> Self:
        """Give a guess its marks on one board or, if several are typed, on all."""
        if board is not None or self._is_one_score(typed):
            number = self.next_board(guess) if board is None else board
            marks = list(dict(self.clues).get(guess, ()))
            marks += [NO_MARKS] * (number + 1 - len(marks))
            marks[number] = read_score(typed, guess, self.puzzle)
            return self.with_clue(guess, tuple(marks))
        boards = _replied(self._before(guess), f"{guess} {typed}", ReadingReport(), None)
        if boards is None:
            raise Refusal(
                Text("Give the colours on each unsolved board, with spaces between: bybbg gbbbb")
            )
        return self.with_clue(guess, tuple(dict(each).get(guess, NO_MARKS) for each in boards))

    def edited(self, text: str, report: ReadingReport) -> Self:
        if not text.strip():
            return self._still_unread(self.with_clues(()))
        boards = read_boards(text, self.puzzle, language(self.language), report, self.boards)
        return self._still_unread(self.with_boards(boards))

    def continued(
        self, text: str, report: ReadingReport, advised: str | None = None
    ) -> Self | None:
        guess = self.half_scored or advised
        if guess and self._is_one_score(text):
            return self.scored(guess, text)
        whole = self.without_clue(self.half_scored) if self.half_scored else self
        boards = _replied(whole, text, report, guess)
        return None if boards is None else self.with_boards(boards)

    def show_result(self, guess: str, score: tuple[str, ...]) -> Said:
        padded = (*score, *[NO_MARKS] * (self.boards - len(score)))
        return " ".join(marks.lower() or "-" for marks in padded)

    def as_text(self, locale: str = "en") -> str:
        return "\n".join(f"{word} {self.show_result(word, marks)}" for word, marks in self.clues)

    def with_boards(self, boards: Boards) -> Self:
        guesses: list[str] = []
        for board in sorted(boards, key=len, reverse=True):
            place = 0
            for word, _ in board:
                if word not in guesses:
                    guesses.insert(place, word)
                place = guesses.index(word) + 1
        marks = [dict(board) for board in boards]
        return self.with_clues(
            (word, tuple(board.get(word, NO_MARKS) for board in marks)) for word in guesses
        )

    def with_clues(self, clues: Iterable[tuple[str, Any]]) -> Self:
        """Replace all the clues. A board takes no marks after its win, and waits for none."""
        given, rows, solved = super().with_clues(clues).clues, [], set[int]()
        for word, marks in given:
            row = [NO_MARKS if at in solved else each for at, each in enumerate(marks)]
            while len(row) < self.boards and (len(row) in solved or word != given[-1][0]):
                row.append(NO_MARKS)
            solved |= {at for at, each in enumerate(row) if each == self.puzzle.winning_score}
            rows.append((word, tuple(row)))
        return replace(self, clues=tuple(rows))

    def _before(self, guess: str) -> Self:
        words = [*dict(self.clues), guess]
        return replace(self, clues=self.clues[: words.index(guess)])

    def _is_one_score(self, text: str) -> bool:
        return (
            is_win(text, self.puzzle)
            or len(self.puzzle.rule.read(text, self.puzzle) or "") == self.length
        )


def _replied(
    run: BoardsRun, text: str, report: ReadingReport, advised: str | None
) -> Boards | None:
    """Every board's clues with those of a reply added, or None if the text is no such reply."""
    so_far = [list(board) for board in run.by_board]
    return read_boards_reply(text, run.puzzle, language(run.language), report, so_far, advised)
