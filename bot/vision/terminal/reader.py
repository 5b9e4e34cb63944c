"""The steps from a grey picture to a terminal's reading."""

import time
from dataclasses import replace
from string import ascii_lowercase

from bot.vision.arrays import Grey
from bot.vision.terminal.dump import Dump, read_dump
from bot.vision.terminal.finding import TURNED_LOOKS, UPRIGHT_LOOKS, FoundText, find_text
from bot.vision.terminal.header import read_attempts
from bot.vision.terminal.lines import Line, read_lines
from bot.vision.terminal.log import outside, read_log
from bot.vision.terminal.reading import LoggedGuess, TerminalReading
from bot.vision.terminal.words import SeenWord, WeighedCells, find_words, in_capitals

OTHER_PITCHES = (13, 8)


PROSE_LETTERS = 500
"""With this many clear small letters, a picture is surely upright."""


def read_terminal(picture: Grey, deadline: float) -> TerminalReading | None:
    """What the terminal in a picture shows, or None if there is none.

    Most pictures need one look. No further one is begun after `deadline`, in CPU time.
    """
    upright = False
    for side, turns in (*UPRIGHT_LOOKS, *TURNED_LOOKS):
        if text := find_text(picture, side, turns):
            lines = _lines(text)
            if found := _read(text, lines):
                return _bettered(*found, text, deadline)
            upright = upright or (not turns and _is_prose(lines))
        if time.process_time() > deadline or (upright and (side, turns) == UPRIGHT_LOOKS[-1]):
            break
    return None


def _lines(text: FoundText) -> list[Line]:
    return read_lines(text.picture, text.glyphs, text.lines)


def _is_prose(lines: list[Line]) -> bool:
    return sum((line.chance_of(ascii_lowercase) > 0.95).sum() for line in lines) >= PROSE_LETTERS


def _bettered(
    reading: TerminalReading, dump: Dump, text: FoundText, deadline: float
) -> TerminalReading:
    """Try a poor reading again at other sizes, at which the finder misses other glyphs."""
    for pitch in OTHER_PITCHES:
        if (reading.whole and not reading.log_unreadable) or time.process_time() > deadline:
            break
        again = text.closer(dump.cells, pitch)
        if again and (found := _read(again, _lines(again))) and _is_better(found[0], reading):
            reading = found[0]
    return reading


def _is_better(new: TerminalReading, old: TerminalReading) -> bool:
    """Whether to prefer a new reading. One that claims to be whole must have lost no word."""
    if old.whole:
        return new.whole and new.words == old.words and _log_merit(new) > _log_merit(old)
    return len(_sure(new)) > len(_sure(old)) or (new.whole and _sure(old) <= set(new.words))


def _sure(reading: TerminalReading) -> set[str]:
    return set(reading.words) - {doubt.word for doubt in reading.doubtful}


def _log_merit(reading: TerminalReading) -> tuple[int, bool]:
    return len(reading.clues), not reading.log_unreadable


def _read(text: FoundText, lines: list[Line]) -> tuple[TerminalReading, Dump] | None:
    if not (dump := read_dump(text, lines)):
        return None
    capitals = in_capitals(dump.chances)
    words, gaps = find_words(WeighedCells.of(dump.chances, capitals))
    if all(word.doubt for word in words):
        return None
    lines = outside(dump, lines)
    log = read_log(lines, dump, [seen.word for seen in words], capitals)

    tried = [_merge(words, echo) for echo, _ in log.guesses]
    if log.prompt and _merge(words, log.prompt) is None and gaps:
        words.append(replace(log.prompt, certain=False))
    clues = [
        LoggedGuess((echo if at is None else words[at]).word, likeness)
        for (echo, likeness), at in zip(log.guesses, tried, strict=True)
        if at is not None or not echo.doubt
    ]
    doubts = {word.word: word.doubt for word in words}
    reading = TerminalReading(
        words=tuple(doubts),
        doubtful=tuple(filter(None, doubts.values())),
        clues=tuple(clues),
        duds_removed=log.duds_removed,
        attempts_left=read_attempts(text.picture, lines),
        cut_off=dump.cut_off,
        unreadable=dump.rows_hidden
        or (gaps and not dump.cut_off)
        or not all(word.pinned_down for word in words),
        log_unreadable=log.unreadable or len(clues) < len(log.guesses),
    )
    return reading, dump


def _merge(words: list[SeenWord], echo: SeenWord) -> int | None:
    """Add a second sight of a word to the first, and say which it is. A dud may have gone."""
    at = max(range(len(words)), key=lambda n: words[n].agreement(echo))
    surely_another = not (words[at].doubt or echo.doubt) and words[at].word != echo.word
    if surely_another or words[at].agreement(echo) < 0:
        return None
    words[at] = words[at].merged(echo)
    return at
