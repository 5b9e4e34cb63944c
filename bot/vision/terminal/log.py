"""The text beside the dump: the log and the prompt."""

import re
import string
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from bot.engine.terminal import likeness
from bot.vision.terminal.dump import Dump
from bot.vision.terminal.glyphs import Cells
from bot.vision.terminal.lines import Line, clear_number
from bot.vision.terminal.words import SeenWord, WeighedCells

UNFITTING = 0.01
"""How much less a likeness is believed if no word on the screen would give it."""
LEAST_CHANCE = 0.002
MARK_CELLS, LEAST_MARK = 6, 0.2
REPLIES = ("likeness=", " correct.", "entry denied", "dud removed")
"""These are taken for the log even if the `>` before them is lost."""


@dataclass(frozen=True)
class SeenLog:
    """What a terminal's log and prompt show."""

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
        cuts = [0, *(gap.end() for gap in re.finditer("  (?= >)", part.text)), len(part)]
        parts += [part[a:b] for a, b in pairwise(cuts) if part.found[a:b].sum() >= 2]
    middle = len(dump.cells) * 3 // 4
    return sorted(parts, key=lambda line: dump.cells.seen_from(middle, line.cells.centres)[0, 1])


def read_log(lines: list[Line], dump: Dump, words: list[str], capitals: bool) -> SeenLog:
    """Pair each guess with its reply, which the games put below and our terminal beside."""
    length = len(words[0])
    lines = [line for line in lines if _is_marked(line) or any(map(line.says, REPLIES))]
    entries = [entry for line in lines if (entry := _entry(line, length, capitals))]
    guesses, unreadable, answered = [], False, set()
    for start, chances in filter(None, (_reply(line, length) for line in lines)):
        asked = _entry_before(start, [cell for cell, _ in entries], dump.row_height)
        if asked is None or asked in answered:
            unreadable = True
            continue
        answered.add(asked)
        _, seen = entries[asked]
        possible = {likeness(seen.word, word) for word in words}
        chances = [c if n in possible else c * UNFITTING for n, c in enumerate(chances)]
        if (number := clear_number(chances, least=LEAST_CHANCE)) is None:
            unreadable = True
        else:
            guesses.append((seen, number))
    unanswered = [n for n in range(len(entries)) if n not in answered]
    prompt = entries[unanswered.pop()][1] if len(entries) - 1 in unanswered else None
    denials = sum(line.find("entry denied") is not None for line in lines)
    duds = sum(line.find("dud removed") is not None for line in lines)
    return SeenLog(guesses, prompt, duds, unreadable or bool(unanswered) or denials > len(guesses))


def _is_marked(line: Line) -> bool:
    return bool((line.chance_of(">")[:MARK_CELLS] > LEAST_MARK).any())


def _entry(line: Line, length: int, capitals: bool) -> tuple[Cells, SeenWord] | None:
    """A line that is `>WORD` and no more."""
    is_letter = line.chance_of(string.ascii_letters + string.digits) > 0.5
    marks = np.flatnonzero(line.chance_of(">")[:MARK_CELLS] > LEAST_MARK)
    if not marks.size:
        return None
    start = marks[0] + 1 + (line[marks[0] + 1 :].text[:1] == " ")
    word, rest = line[start : start + length], is_letter[start + length :]
    case = string.ascii_uppercase if capitals else string.ascii_lowercase
    if len(word) < length or rest[:1].any() or rest[:4].sum() > 1:
        return None
    if word.chance_of(case).mean() < 0.6 or word.chance_of(" ").max() > 0.8:
        return None
    return word.cells[:1], SeenWord(WeighedCells.of(word.chances, capitals).evidence)


def _reply(line: Line, length: int) -> tuple[Cells, list[float]] | None:
    """Where a reply starts, and the chance of each likeness."""
    if (at := line.find("exact match")) is not None:
        return line.cells[at : at + 1], [0.0] * length + [1.0]
    likenesses = range(length)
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
    return line.cells[at : at + 1], chances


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
