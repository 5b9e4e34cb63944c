"""Reading a text into a run. A blank run holds a command's options, and no clue yet.

An odd text can take a fifth of a second, so the bot calls these in a worker.
"""

from dataclasses import replace
from typing import NamedTuple

from bot.advisor.readers.finished import read_game
from bot.advisor.readers.kinds import Fit, kinds_of, spelling_of, word_length
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.text import tidy
from bot.advisor.runs.base import AnyRun
from bot.advisor.runs.boards import BoardsRun
from bot.advisor.runs.code import CodeRun
from bot.advisor.runs.dictionary import DictionaryRun
from bot.advisor.runs.terminal import TerminalRun
from bot.advisor.runs.word import RULE_OF, WordRun
from bot.engine import usual_rows
from bot.text import Refusal, Text
from bot.words import language

PLAYED_GAME = "review"
"""The kind of a `Fit` that is the bare words of a finished game."""


class Started(NamedTuple):
    """A new run, and what was changed or left out in reading it."""

    run: AnyRun
    report: ReadingReport


def blank_word_run(
    kind: str,
    code: str,
    length: int | None = None,
    *,
    boards: int = 1,
    rows: int | None = None,
    hard: bool = False,
) -> DictionaryRun:
    """A word, Wordle or Jotto run in the language of this code. A Wordle has its usual rows."""
    if kind == "wordle":
        rows = rows or usual_rows(boards)
    if boards == 1:
        return WordRun(length=length or 0, rule=RULE_OF[kind], language=code, rows=rows, hard=hard)
    if hard:
        raise Refusal(Text("Hard mode is only for one board."))
    return BoardsRun(length=length or 0, boards=boards, language=code, rows=rows)


def with_board_count(blank: DictionaryRun, boards: int) -> DictionaryRun:
    """A blank Wordle run for another number of boards. Rows that a member chose are kept."""
    if boards == len(blank.by_board):
        return blank
    rows = None if blank.rows == usual_rows(len(blank.by_board)) else blank.rows
    hard = isinstance(blank, WordRun) and blank.hard
    return blank_word_run(
        "wordle", blank.language, blank.length, boards=boards, rows=rows, hard=hard
    )


def start(blank: AnyRun, text: str) -> Started:
    """Fill a blank run from a text, which also tells whatever the blank leaves open."""
    if isinstance(blank, DictionaryRun):
        spoken = spelling_of(text, language(blank.language), blank.length or None)
        blank = replace(blank, language=spoken.code)
        if isinstance(blank, WordRun) and blank.kind == "wordle" and text.strip():
            fits = (fit for fit in kinds_of(text, spoken) if fit.kind == "wordle")
            blank = with_board_count(blank, next((fit.boards for fit in fits), 1))
        blank = replace(blank, length=blank.length or word_length(text, blank.rule, spoken))
    return edit(blank, text)


def edit(run: AnyRun, text: str) -> Started:
    """A run whose clues, or words, are those of a text."""
    report = ReadingReport()
    return Started(run.edited(text, report), report)


def carry_on(run: AnyRun, text: str, advised: object) -> Started | None:
    """A run with a text's clues added, if they are for it. A bare score is that of `advised`."""
    report = ReadingReport()
    continued = run.continued(tidy(text), report, advised)
    return Started(continued, report) if continued else None


def start_as(fit: Fit, text: str, code: str) -> Started:
    """Read a text as one of the kinds of puzzle that `kinds_of` found it to fit."""
    blank: AnyRun
    code = fit.language or code
    if fit.kind == PLAYED_GAME:
        return _played(text, code)
    if fit.kind == "terminal":
        blank = TerminalRun(language=code)
    elif fit.kind == "mastermind":
        blank = CodeRun.start(fit.length, fit.colours, fit.repeats)
    elif fit.kind == "bulls":
        blank = CodeRun.of_digits(fit.length, fit.repeats)
    else:
        blank = blank_word_run(fit.kind, code, fit.length, boards=fit.boards)
    return edit(blank, text)


def _played(text: str, code: str) -> Started:
    report = ReadingReport()
    game = read_game(text, language(code), report)
    rows = max(usual_rows(1), len(game.guesses)) if game.rule == RULE_OF["wordle"] else None
    run = WordRun(length=len(game.answer), rule=game.rule, language=game.language, rows=rows)
    clues = ((word, run.puzzle.score(word, game.answer)) for word in game.guesses)
    found = None if run.puzzle.rule.tells_a_win else game.answer
    return Started(replace(run.with_clues(clues), found=found), report)


def carries_on(earlier: AnyRun, later: AnyRun) -> bool:
    """Whether a new run only adds to an earlier one, so that nothing is lost by replacing it."""
    if isinstance(earlier, TerminalRun) and isinstance(later, TerminalRun):
        return {*earlier.words} <= {*later.words} and {*earlier.clues} <= {*later.clues}
    same_size = type(earlier) is type(later) and earlier.puzzle == later.puzzle
    return same_size and bool(earlier.clues) and {*earlier.clues} <= {*later.clues}
