"""Telling whether a message goes on with the run in hand, and reading what it adds."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from bot.advisor.readers.code_clues import read_code_clues
from bot.advisor.readers.emoji import SQUARES, usual_squares
from bot.advisor.readers.notations import usual_marks
from bot.advisor.readers.own_boards import read_own_board
from bot.advisor.readers.own_codes import described_code
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.scores import is_score, is_win, read_score
from bot.advisor.readers.screens import read_screen
from bot.advisor.readers.shares import without_headings
from bot.advisor.readers.terminal_reader import read_log
from bot.advisor.readers.text import WORD, tidy
from bot.advisor.readers.word_clues import FIRST_LETTER, find_word_clues
from bot.engine import Puzzle
from bot.text import Refusal
from bot.words import Language


class Continuation(NamedTuple):
    """What a message adds to a run."""

    clues: tuple[tuple[Any, Any], ...]
    duds: tuple[str, ...] = ()
    found: str | None = None
    """The guess that won, under a rule whose scores cannot tell."""
    restored: bool = False
    """Whether a terminal's attempts were restored."""


def read_reply(
    text: str,
    puzzle: Puzzle[Any],
    language: Language,
    report: ReadingReport,
    *,
    clues: Sequence[tuple[Any, Any]] = (),
    words: Sequence[str] = (),
    names: Sequence[str] = (),
    suggested: Any = None,
) -> Continuation | None:
    """What a text adds to a run, or None if it is a puzzle of its own or no puzzle at all.

    `clues` are the run's so far, and `words` are a terminal's. A bare score is `suggested`'s.
    A text that gives the run's first guess again starts afresh, and so adds nothing.
    """
    text, aside = tidy(text), ReadingReport()
    if suggested is not None and _is_bare_score(text, puzzle, suggested):
        added: Continuation | None = _checked([(suggested, text)], puzzle, aside)
    elif words:
        added = _for_terminal(text, words, language, aside)
    else:
        added = (
            _for_word(text, puzzle, language, aside)
            if puzzle.is_word
            else _for_code(text, puzzle, names, aside)
        )
        if added and clues and added.clues[0][0] == clues[0][0]:
            return None
    if added:
        report.remarks += aside.remarks
        report.unused += aside.unused
    return added


def _is_bare_score(text: str, puzzle: Puzzle[Any], guess: Any) -> bool:
    """Whether the text is one score and nothing else."""
    if not puzzle.rule.marks_letters or is_win(text, puzzle):
        return is_score(text, puzzle)
    with suppress(Refusal):
        return bool(read_score(text, guess, puzzle))
    marks = puzzle.rule.read(text, puzzle) or usual_marks(text, guess) or ""
    return abs(len(marks) - puzzle.length) <= 1


def _checked(
    typed: Sequence[tuple[Any, str]], puzzle: Puzzle[Any], report: ReadingReport
) -> Continuation:
    clues = tuple((guess, read_score(score, guess, puzzle, report)) for guess, score in typed)
    winners = (guess for guess, score in typed if is_win(score, puzzle))
    return Continuation(clues, found=None if puzzle.rule.tells_a_win else next(winners, None))


def _for_terminal(
    text: str, words: Sequence[str], language: Language, report: ReadingReport
) -> Continuation | None:
    """A terminal's further clues, if the text is only about words that were tried or removed."""
    typed = language.fold(text)
    if re.search(f"::|[{SQUARES.replace('❌', '')}]", typed) or read_screen(typed, ReadingReport()):
        return None
    log = read_log(text, words, language, report)
    told = {*dict(log.clues), *log.duds}
    left_out = WORD.findall(" ".join(report.unused))
    listed = {word for word in WORD.findall(typed) if word in words} - told
    strangers = [word for word in left_out if len(word) == log.length]
    if listed or strangers[1:] or not told <= {*words} or not (told or log.restored):
        return None
    return Continuation(tuple(log.clues), tuple(dict.fromkeys(log.duds)), restored=log.restored)


def _for_word(
    text: str, puzzle: Puzzle[str], language: Language, report: ReadingReport
) -> Continuation | None:
    """A word's further clues, unless the text is a whole board or share, or of another rule."""
    folded = language.fold(text)
    is_whole = without_headings(folded) != folded or FIRST_LETTER.search(text)
    if is_whole or read_own_board(usual_squares(text)):
        return None
    try:
        typed = find_word_clues(text, puzzle, language, report)
    except Refusal:
        return None
    unscored = [w for w in WORD.findall(" ".join(report.unused)) if len(w) == puzzle.length]
    return _checked(typed, puzzle, report) if typed and not unscored[1:] else None


def _for_code(
    text: str, puzzle: Puzzle[Any], names: Sequence[str], report: ReadingReport
) -> Continuation | None:
    """A code's further clues, unless the text is a whole board."""
    with suppress(Refusal):
        if not described_code(text) and (clues := read_code_clues(text, puzzle, names, report)):
            return Continuation(tuple(clues))
    return None
