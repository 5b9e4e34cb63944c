"""The text around the dump: the attempts left, the log and the prompt."""

import re
import string
from dataclasses import dataclass
from itertools import product

import numpy as np

from bot.vision.dump import Dump
from bot.vision.lines import Line
from bot.vision.networks import BLOCK, Cells, Grey, name_glyphs
from bot.vision.words import Letters, SeenWord

SURE_NUMBER = 0.95
MOST_ATTEMPTS = 9
ROOM_FOR_BLOCKS = 14


@dataclass(frozen=True)
class Log:
    guesses: list[tuple[SeenWord, int]]
    prompt: SeenWord | None
    """The word under the pointer, which the last line repeats."""
    duds_removed: int
    unreadable: bool


def outside(dump: Dump, lines: list[Line]) -> list[Line]:
    """The lines, or their ends, that are not in the dump. The topmost is first."""
    parts = []
    for line in lines:
        in_dump = np.flatnonzero(line.cells.nearest(dump.cells) >= 0)
        part = line[in_dump[-1] + 1 :] if in_dump.size else line
        if part.found.sum() >= 2:
            parts.append(part)
    middle = len(dump.cells) * 3 // 4
    return sorted(parts, key=lambda line: dump.cells.seen_from(middle, line.cells.centres)[0, 1])


def read_attempts(picture: Grey, lines: list[Line]) -> int | None:
    """From `3 ATTEMPT(S) LEFT: ■ ■ ■` or `Attempts Remaining: ■ ■ ■`."""
    for line, word in product(lines, (" left:", " remaining:")):
        start, at = line.find("attempt"), line.find(word)
        if start is None or at is None:
            continue
        rest = _continued(picture, line[at:], len(word) + ROOM_FOR_BLOCKS)[len(word) :]
        counts = range(MOST_ATTEMPTS + 1)
        before = _number([line.chance_at(start - 2, f"{n} ") for n in counts], least=0.3)
        after = _number([rest.chance_at(0, f" {n}  ") for n in counts], least=0.3)
        return next((n for n in (before, after, _blocks(rest)) if n is not None), None)
    return None


def read_log(lines: list[Line], dump: Dump, length: int, capitals: bool) -> Log:
    """The games put the reply under the word, and our own terminal puts it to the right."""
    entries = [entry for line in lines if (entry := _entry(line, length, capitals))]
    guesses, unreadable, answered = [], False, set()
    for line in lines:
        if not (reply := _reply(line, length)):
            continue
        start, likeness = reply
        asked = _entry_before(start, [cell for cell, _ in entries], dump.row_height)
        if asked is None or likeness is None or asked in answered:
            unreadable = True
        else:
            guesses.append((entries[asked][1], likeness))
        answered.add(asked)
    unanswered = [n for n in range(len(entries)) if n not in answered]
    prompt = entries[unanswered.pop()][1] if len(entries) - 1 in unanswered else None
    denials = sum(line.find("entry denied") is not None for line in lines)
    duds = sum(line.find("dud removed") is not None for line in lines)
    return Log(guesses, prompt, duds, unreadable or bool(unanswered) or denials > len(guesses))


def _entry(line: Line, length: int, capitals: bool) -> tuple[Cells, SeenWord] | None:
    """A line that is `>WORD` and no more."""
    is_letter = line.chance_of(string.ascii_letters + string.digits) > 0.5
    marks = np.flatnonzero(line.chance_of(">")[:6] > 0.2)
    if not marks.size:
        return None
    start = marks[0] + 1 + (line[marks[0] + 1 :].text[:1] == " ")
    word, rest = line[start : start + length], is_letter[start + length :]
    case = string.ascii_uppercase if capitals else string.ascii_lowercase
    if len(word) < length or rest[:1].any() or rest[:4].sum() > 1:
        return None
    if word.chance_of(case).mean() < 0.6 or word.chance_of(" ").max() > 0.8:
        return None
    return word.cells[:1], SeenWord(Letters.of(word.chances, capitals).evidence)


def _reply(line: Line, length: int) -> tuple[Cells, int | None] | None:
    """Where a reply starts, and its likeness if that can be read."""
    if (at := line.find("exact match")) is not None:
        return line.cells[at : at + 1], length
    likenesses = range(length + 1)
    if (at := line.find("likeness")) is not None:
        chances = [
            sum(line.chance_at(at + len("likeness"), f"{sign}{n} ") for sign in ("=", ": ", " = "))
            for n in likenesses
        ]
    elif (at := line.find(" correct")) is not None:
        scores = [f"{mark}{n}/{length}" for n in likenesses for mark in "> "]
        marked = [line.chance_at(at - len(score), score) for score in scores]
        chances = np.reshape(marked, (-1, 2)).sum(axis=1).tolist()
        at = max(0, at - len(f"0/{length}"))
    else:
        return None
    return line.cells[at : at + 1], _number(chances, least=0.002)


def _entry_before(reply: Cells, entries: list[Cells], row_height: float) -> int | None:
    near = []
    for number, entry in enumerate(entries):
        between = Cells.joined([reply, entry])
        axes = np.mean([between.across, between.down], axis=1)
        along, below = (reply.centres[0] - entry.centres[0]) @ np.linalg.inv(axes)
        rows = below / row_height
        if (along > 0 and abs(rows) < 0.5) or (abs(along) < 4 and 0.5 < rows < 2.6):
            near.append((rows, number))
    return min(near)[1] if near else None


def _number(chances: list[float], least: float) -> int | None:
    """The number that is far likelier than the others, if it is likely enough in itself."""
    best = max(chances)
    return chances.index(best) if best > max(least, SURE_NUMBER * sum(chances)) else None


def _continued(picture: Grey, line: Line, length: int) -> Line:
    """A line read on past its end."""
    numbers = np.arange(length)
    known = numbers.clip(0, len(line) - 1)
    cells = line.cells[known]
    centres = cells.centres + (numbers - known)[:, None] * cells.across
    cells = Cells(centres, cells.across, cells.down)
    return Line(cells, name_glyphs(picture, cells), line.found[known])


def _blocks(line: Line) -> int | None:
    """How many there are, if every cell among them is clear."""
    chances = line.chance_of(BLOCK)
    if ((chances > 0.2) & (chances < 0.6)).any():
        return None
    runs = re.findall("1+", "".join(str(int(chance > 0.5)) for chance in chances))
    return len(runs[0]) if len(runs) == 1 else len(runs) or None
