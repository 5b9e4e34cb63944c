"""Starting a terminal's run from a picture, or carrying one on with a later picture."""

from dataclasses import replace

from rapidfuzz.distance import Hamming

from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.terminal_reader import MAX_ATTEMPTS, require_words
from bot.advisor.runs.base import AnyRun
from bot.advisor.runs.terminal import TerminalRun
from bot.engine.terminal import ATTEMPTS, fitting
from bot.text import Text
from bot.vision import Doubt, TerminalReading
from bot.words import ENGLISH

MOST_MISSED = 1
"""How many words a picture that seemed whole may prove to have missed."""


def from_terminal(
    reading: TerminalReading, earlier: AnyRun | None, report: ReadingReport
) -> TerminalRun:
    """The run that a picture shows, joined to the `earlier` one if it is of the same terminal."""
    tried = [word for word, _ in reading.clues]
    words = tuple(dict.fromkeys([*reading.words, *tried]))
    require_words(words, len(words[0]), ENGLISH)
    run = TerminalRun(
        length=len(words[0]),
        words=words,
        clues=tuple(dict(reading.clues).items()),
        doubts=tuple(
            Doubt(word, tuple(filter(ENGLISH.may_offer, others)))
            for word, others in reading.doubtful
        ),
        pictured=True,
        incomplete=not reading.whole,
    )
    if isinstance(earlier, TerminalRun):
        mended = _as_settled(run, earlier)
        if _is_same_terminal(earlier, mended):
            run = _joined(earlier, mended, report)
    if reading.attempts_left is not None:
        run = run.with_attempts_left(min(reading.attempts_left, MAX_ATTEMPTS))
        run = replace(run, unlogged=max(0, ATTEMPTS - run.allowance))
    else:
        run = replace(run, attempts_guessed=bool(run.clues) or not reading.whole)
    if reading.log_unreadable and not run.unlogged:
        report.remarks.append(
            Text("I may have missed a word that you tried. If so, add its likeness.")
        )
    if reading.cut_off:
        report.remarks.append(
            Text("Part of the screen is cut off. Another picture can add the rest.")
        )
    elif reading.unreadable:
        report.remarks.append(
            Text("Part of the screen is unreadable. Another picture can add the rest.")
        )
    return run


def _as_settled(later: TerminalRun, earlier: TerminalRun) -> TerminalRun:
    """A later picture's run, with the words that the member mended or confirmed in the earlier."""
    for word, spelling in earlier.settled:
        later = later.renamed(word, spelling)
    sure = {*earlier.words} - {*dict(earlier.doubts)}
    for word, others in later.doubts:
        meant = [other for other in others if other in sure and other not in later.words]
        if meant and word not in earlier.words:
            later = later.renamed(word, meant[0])
    return later


def _is_same_terminal(earlier: TerminalRun, later: TerminalRun) -> bool:
    """Whether two runs share their words, and the later could have followed from the earlier."""
    shared, fewest = {*earlier.words} & {*later.words}, min(len(earlier.words), len(later.words))
    if not earlier.under_way or len(shared) <= 1 or 2 * len(shared) < fewest:
        return False
    if not earlier.pictured:
        return True
    gone = {*earlier.words} - shared
    new = [
        word
        for word in later.words
        if word not in shared and all(Hamming.distance(word, other) > 1 for other in gone)
    ]
    if len(new) > MOST_MISSED and not earlier.incomplete:
        return False
    clues = list({**dict(earlier.clues), **dict(later.clues)}.items())
    words = {*earlier.words, *later.words}
    return later.incomplete or bool(fitting(words, clues)) or not fitting(words, later.clues)


def _joined(earlier: TerminalRun, later: TerminalRun, report: ReadingReport) -> TerminalRun:
    """Keep what either knows. Where they spell a word differently, the surer one is believed."""
    for word in [word for word in later.words if word not in earlier.words]:
        missing = (other for other in earlier.words if other not in (*later.words, *earlier.duds))
        if old := next((each for each in missing if Hamming.distance(each, word) == 1), None):
            unsure = old in dict(earlier.doubts), word in dict(later.doubts)
            kept, other = (word, old) if unsure == (True, False) else (old, word)
            earlier, later = earlier.renamed(other, kept), later.renamed(other, kept)
            if unsure[0] == unsure[1] and kept not in dict(earlier.settled).values():
                doubt = Doubt(kept, tuple(filter(ENGLISH.may_offer, [other])))
                earlier = replace(earlier, doubts=(*earlier.doubts, doubt))
                later = replace(later, doubts=(*later.doubts, doubt))
    sure = {word for run in (earlier, later) for word in run.words if word not in dict(run.doubts)}
    doubts = {each.word: each for each in (*earlier.doubts, *later.doubts) if each.word not in sure}
    gone = [] if later.incomplete else [word for word in earlier.untried if word not in later.words]
    if gone:
        report.remarks.append(
            Text("No longer on the screen, so removed as duds: {words}.", words=", ".join(gone))
        )
    words = tuple(dict.fromkeys([*earlier.words, *later.words]))
    require_words(words, later.length, ENGLISH)
    return replace(
        earlier.with_clues({**dict(earlier.clues), **dict(later.clues)}.items()),
        words=words,
        duds=(*earlier.duds, *gone),
        doubts=tuple(doubt for doubt in doubts.values() if doubt.word not in gone),
        pictured=True,
        incomplete=earlier.incomplete and later.incomplete,
    )
