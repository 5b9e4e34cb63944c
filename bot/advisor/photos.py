"""Starting a terminal's run from a picture, or carrying one on with a later picture."""

import re
from dataclasses import replace
from itertools import filterfalse

from rapidfuzz.distance import Hamming

from bot.advisor.readers.terminal_lists import Passage
from bot.advisor.readers.terminal_log import Transcript
from bot.advisor.readers.terminal_reader import MAX_ATTEMPTS, require_words
from bot.advisor.readers.text import Notes, tidy
from bot.advisor.runs.base import AnyRun
from bot.advisor.runs.terminal import TerminalRun
from bot.engine.terminal import ATTEMPTS
from bot.vision import Doubt, Reading
from bot.words import ENGLISH

SIGNATURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|....ftyp|GIF8[79]a", re.DOTALL)


def is_picture(data: bytes) -> bool:
    return bool(SIGNATURE.match(data))


def from_picture(reading: Reading, earlier: AnyRun | None, notes: Notes) -> TerminalRun:
    """The run that a picture shows, joined to the `earlier` one if it is of the same terminal."""
    tried = [word for word, _ in reading.clues]
    words = tuple(dict.fromkeys([*reading.words, *tried]))
    require_words(words, len(words[0]), ENGLISH)
    run = TerminalRun(
        length=len(words[0]),
        words=words,
        clues=tuple(dict(reading.clues).items()),
        doubts=tuple(
            Doubt(word, tuple(filterfalse(ENGLISH.is_slur, others)))
            for word, others in reading.doubtful
        ),
        pictured=True,
        incomplete=not reading.whole,
    )
    if isinstance(earlier, TerminalRun) and is_same_terminal(earlier, run):
        run = _joined(earlier, run, notes)
    if reading.attempts_left is not None:
        left = min(reading.attempts_left, MAX_ATTEMPTS)
        run = replace(run, allowance=left + len(run.clues))
    if reading.log_unreadable or run.allowance < ATTEMPTS:
        notes.remarks.append("I may have missed a word that you tried. If so, add its likeness.")
    if reading.cut_off:
        notes.remarks.append("Part of the screen is cut off. Another picture can add the rest.")
    elif reading.unreadable:
        notes.remarks.append("Part of the screen is unreadable. Another picture can add the rest.")
    return run


def with_caption(run: TerminalRun, earlier: AnyRun | None, text: str, notes: Notes) -> TerminalRun:
    """Add the clues that were typed beside a picture. The rest of the text is not used."""
    if earlier and tidy(text) == earlier.as_text():  # A form's own text, left as it was.
        return run
    log = Transcript(run.length, list(run.words), notes)
    log.read([Passage(f" {line}", False) for line in ENGLISH.fold(tidy(text)).splitlines()])
    for word, likeness in log.clues:
        run = run.with_clue(run.read_guess(word), likeness)
    return replace(run, duds=tuple(dict.fromkeys([*run.duds, *log.duds])))


def is_same_terminal(earlier: AnyRun, later: AnyRun) -> bool:
    if not (isinstance(earlier, TerminalRun) and isinstance(later, TerminalRun)):
        return False
    shared, fewest = {*earlier.words} & {*later.words}, min(len(earlier.words), len(later.words))
    return earlier.under_way and len(shared) > 1 and 2 * len(shared) >= fewest


def _joined(earlier: TerminalRun, later: TerminalRun, notes: Notes) -> TerminalRun:
    """Keep what either knows. Where they spell a word differently, the surer one is believed."""
    for word in [word for word in later.words if word not in earlier.words]:
        missing = (other for other in earlier.words if other not in (*later.words, *earlier.duds))
        if old := next((each for each in missing if Hamming.distance(each, word) == 1), None):
            unsure = old in dict(earlier.doubts), word in dict(later.doubts)
            kept, other = (word, old) if unsure == (True, False) else (old, word)
            earlier, later = earlier.respelt(other, kept), later.respelt(other, kept)
            if unsure[0] == unsure[1]:
                doubt = Doubt(kept, (other,))
                earlier = replace(earlier, doubts=(*earlier.doubts, doubt))
                later = replace(later, doubts=(*later.doubts, doubt))
    sure = {word for run in (earlier, later) for word in run.words if word not in dict(run.doubts)}
    doubts = {each.word: each for each in (*earlier.doubts, *later.doubts) if each.word not in sure}
    gone = [] if later.incomplete else [word for word in earlier.untried if word not in later.words]
    if gone:
        notes.remarks.append(f"No longer on the screen, so removed as duds: {', '.join(gone)}.")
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
