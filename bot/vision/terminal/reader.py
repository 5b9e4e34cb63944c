"""The steps from a grey picture to a terminal's reading."""

from dataclasses import replace

from bot.vision.arrays import Grey
from bot.vision.terminal.dump import Dump, read_dump
from bot.vision.terminal.finding import FoundText, find_text
from bot.vision.terminal.header import read_attempts
from bot.vision.terminal.lines import read_lines
from bot.vision.terminal.log import outside, read_log
from bot.vision.terminal.reading import LoggedGuess, TerminalReading
from bot.vision.terminal.words import SeenWord, WeighedCells, find_words, in_capitals

OTHER_PITCHES = (13, 8)


def read_terminal(picture: Grey) -> TerminalReading | None:
    """What the terminal in a picture shows, or None if there is none."""
    for text in find_text(picture):
        if found := _read(text):
            return _bettered(*found, text)
    return None


def _bettered(reading: TerminalReading, dump: Dump, text: FoundText) -> TerminalReading:
    """The finder misses different glyphs at different sizes, so a poor reading is tried again."""
    for pitch in OTHER_PITCHES:
        if reading.whole and not reading.log_unreadable:
            break
        again = text.closer(dump.cells, pitch)
        if again and (found := _read(again)) and _is_better(found[0], reading):
            reading = found[0]
    return reading


def _is_better(new: TerminalReading, old: TerminalReading) -> bool:
    """A reading that claims to be whole is believed only if it has lost no word."""
    if old.whole:
        return new.whole and new.words == old.words and _log_merit(new) > _log_merit(old)
    return len(_sure(new)) > len(_sure(old)) or (new.whole and _sure(old) <= set(new.words))


def _sure(reading: TerminalReading) -> set[str]:
    return set(reading.words) - {doubt.word for doubt in reading.doubtful}


def _log_merit(reading: TerminalReading) -> tuple[int, bool]:
    return len(reading.clues), not reading.log_unreadable


def _read(text: FoundText) -> tuple[TerminalReading, Dump] | None:
    lines = read_lines(text.picture, text.glyphs, text.lines)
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
