"""Telling what kind of puzzle a text is about, where nobody has said."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TypeVar

from bot.advisor.readers.text import WORD, Notes
from bot.advisor.runs.base import AnyRun
from bot.advisor.runs.code import CodeRun
from bot.advisor.runs.terminal import TerminalRun
from bot.advisor.runs.word import RULE_OF, WordRun
from bot.engine import MAX_COLOURS
from bot.engine.solving import WORDLE_ROWS
from bot.text import Refusal
from bot.words import LENGTHS

SomeRun = TypeVar("SomeRun", bound=AnyRun)

USUAL_LENGTH = 5
FEWEST_WORDS = 3
"""Two words of one length are more often chat than a terminal."""
BULLS = re.compile(r"[0-9] ?(A ?[0-9] ?B|BULL|COW)", re.IGNORECASE)
PEGS = re.compile(r"^\W*[0-9][0-9 ,]{2,}.*(BLACK|WHITE|[⚫⚪=]|[0-9] [0-9]\s*$)", re.I | re.M)


def word_run(kind: str, text: str, language: str, length: int | None = None) -> WordRun:
    """A run with no clues yet. Unless it is given, its length is that of the words in the text."""
    rows = WORDLE_ROWS if kind == "wordle" else None
    lengths = Counter(len(word) for word in WORD.findall(text) if len(word) in LENGTHS)
    likely = [length] if length else [each for each, _ in lengths.most_common(3)]
    runs = [WordRun(length=n, rule=RULE_OF[kind], language=language, rows=rows) for n in likely]
    usual = WordRun(length=length or USUAL_LENGTH, rule=RULE_OF[kind], language=language, rows=rows)
    return usual if length else _best_reader(runs, text) or usual


def recognise(text: str, language: str) -> AnyRun | None:
    """The run, with no clues yet, that makes most of a text, or else whose refusal will help."""
    words = {kind: word_run(kind, text, language) for kind in ("wordle", "word", "jotto")}
    terminal = TerminalRun(language=language)
    runs: list[AnyRun] = [*words.values(), terminal, *_code_runs(text)]
    if best := _best_reader(runs, text):
        return best
    if re.search("[0-9]::", text):
        return words["word"]
    if re.search("[🟨🟩🟦🟧]", text):
        return words["wordle"]
    found = WORD.findall(text)
    alike = max(Counter(map(len, found)).values(), default=0)
    return terminal if alike >= FEWEST_WORDS and 2 * alike > len(found) else None


def _code_runs(text: str) -> Iterator[CodeRun]:
    for length in (4, 5, 3, 6, 7, 8):
        if BULLS.search(text):
            yield CodeRun.of_digits(length)
        elif PEGS.search(text):
            yield from (CodeRun.start(length, colours) for colours in (6, 8, 10, MAX_COLOURS))


def _best_reader(runs: Sequence[SomeRun], text: str) -> SomeRun | None:
    """The first of those that leave out least."""
    left_out = {}
    for blank in runs:
        with suppress(Refusal):
            run = blank.edited(text, notes := Notes())
            listed = isinstance(run, TerminalRun) and len(run.words) >= FEWEST_WORDS and run.untried
            if listed or (run.clues and not isinstance(run, TerminalRun)):
                left_out[blank] = len("".join([*notes.remarks, *notes.unused]))
    return min(left_out, key=left_out.__getitem__, default=None)
