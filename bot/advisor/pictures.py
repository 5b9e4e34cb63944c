"""Starting a run from any picture that was read, and from the text that came with it."""

import re

from bot.advisor.photos import from_terminal
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.terminal_reader import read_terminal_clues
from bot.advisor.readers.text import tidy
from bot.advisor.runs.base import AnyRun
from bot.advisor.runs.terminal import TerminalRun
from bot.advisor.starting import Started
from bot.advisor.tiles import from_tiles
from bot.vision import TerminalReading, TileReading
from bot.words import language

SIGNATURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|....ftyp|GIF8[79]a", re.DOTALL)

PictureReading = TerminalReading | TileReading


def is_picture(data: bytes) -> bool:
    """Whether a file begins as a picture does, and so is not text."""
    return bool(SIGNATURE.match(data))


def kind_of(reading: PictureReading) -> str:
    """The kind of run that a picture starts."""
    return "wordle" if isinstance(reading, TileReading) else "terminal"


def from_picture(
    reading: PictureReading,
    caption: str = "",
    *,
    blank: AnyRun | None = None,
    earlier: AnyRun | None = None,
) -> Started:
    """The run that a picture shows, with any clues that were typed beside it.

    `blank` holds a command's options. `earlier` is the run that the picture may carry on.
    """
    report, caption = ReadingReport(), tidy(caption)
    run: AnyRun
    if isinstance(reading, TileReading):
        run = from_tiles(reading, blank, earlier, report)
    else:
        run = from_terminal(reading, earlier, report)
    return Started(_with_caption(run, caption, report) if caption else run, report)


def _with_caption(run: AnyRun, caption: str, report: ReadingReport) -> AnyRun:
    if isinstance(run, TerminalRun):
        clues, duds = read_terminal_clues(caption, run.words, language(run.language), report)
        return run.with_news(clues, duds)
    if continued := run.continued(caption, report):
        return continued
    report.skip(caption)
    return run
