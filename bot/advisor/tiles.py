"""Starting a run from a picture of tiles: a Wordle, or a game of several boards."""

from dataclasses import replace

from bot.advisor.readers.report import ReadingReport
from bot.advisor.runs.base import AnyRun
from bot.advisor.runs.dictionary import DictionaryRun, DoubtfulRow
from bot.advisor.starting import blank_word_run, carries_on, with_board_count
from bot.engine import MAX_BOARDS, MAX_CLUES, usual_rows
from bot.text import Refusal, Text
from bot.vision import TileReading
from bot.words import language


def from_tiles(
    reading: TileReading, blank: AnyRun | None, earlier: AnyRun | None, report: ReadingReport
) -> DictionaryRun:
    """The run that a picture shows, with the options of a `blank` Wordle run if there is one.

    A later picture of the `earlier` run's game keeps that run's options and rejected words.
    """
    if len(reading.boards) > MAX_BOARDS:
        raise Refusal(Text("That is too many boards. The limit is {most}.", most=MAX_BOARDS))
    if not (isinstance(blank, DictionaryRun) and blank.kind == "wordle"):
        blank = blank_word_run("wordle", reading.language)
    elif len(blank.by_board) not in (1, len(reading.boards)):
        report.remarks.append(Text("Boards in the picture: {boards}.", boards=len(reading.boards)))
    run = with_board_count(blank, len(reading.boards))
    run = replace(run, length=reading.length, language=reading.language)
    boards = [
        {run.read_guess(word): marks for word, marks in board}.items() for board in reading.boards
    ]
    run = run.with_boards([list(board) for board in boards])
    run = replace(
        run,
        rows=_rows(reading, run.rows),
        repeated=max(len(board) - len(dict(board)) for board in reading.boards),
        doubts=_doubts(reading),
        unread=_unread(reading),
        colours_doubtful=reading.colours_doubtful,
    )
    if run.repeated:
        report.remarks.append(Text("A guess that was played twice is shown once."))
    if typed := [word for word in reading.typed if not language(run.language).is_slur(word)]:
        words = ", ".join(dict.fromkeys(typed))
        report.remarks.append(Text("Typed but not scored, so no clue: {words}.", words=words))
    if isinstance(earlier, DictionaryRun) and carries_on(earlier, run):
        doubts = tuple(
            doubt
            for doubt in run.doubts
            if doubt in earlier.doubts or doubt.row not in earlier.by_board[doubt.board]
        )
        return replace(
            earlier.without_doubts(),
            clues=run.clues,
            doubts=doubts,
            unread=run.unread,
            repeated=run.repeated,
            colours_doubtful=run.colours_doubtful and earlier.colours_doubtful,
        )
    return run


def _rows(reading: TileReading, chosen: int | None) -> int:
    """The game's limit of rows: the member's choice, or else the usual unless more are in view."""
    usual = usual_rows(len(reading.boards))
    if chosen and chosen != usual:
        return chosen
    in_view = max(map(len, reading.boards)) + len(_unread(reading)) + reading.empty_rows
    return min(max(usual, in_view), MAX_CLUES)


def _unread(reading: TileReading) -> tuple[str, ...]:
    """The rows that could not be read, each once however many boards have it."""
    return tuple(row.letters for row in {each.row: each for each in reading.unread}.values())


def _doubts(reading: TileReading) -> tuple[DoubtfulRow, ...]:
    """The doubtful rows. No offensive word is offered as another reading."""
    spoken, doubts = language(reading.language), []
    for doubt in reading.doubtful:
        row = reading.boards[doubt.board][doubt.row]
        others = tuple(
            other
            for other in doubt.others
            if other.word == row.word or spoken.may_offer(other.word)
        )
        doubts.append(DoubtfulRow(doubt.board, row, others, doubt.maybe_unscored))
    return tuple(doubts)
