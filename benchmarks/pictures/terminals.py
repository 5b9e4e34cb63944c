"""How much of each terminal is read rightly, and whether a wrong reading owns up to doubt."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image

from bot.text import Refusal
from bot.vision import TerminalReading, read_picture
from tests.support import pictures
from tests.support.pictures import DrawnTerminal, file_of, photograph

PHONE = (4032, 3024)


class Case(NamedTuple):
    """A picture of a terminal, and the words that are in it."""

    name: str
    file: bytes
    words: set[str]
    drawn: DrawnTerminal | None = None
    """The log and the attempts are known only for these."""


def labelled(folder: Path, clones: bool) -> Iterator[Case]:
    """The pictures in `index.json`: a list of objects with `file`, `words` and `kind`."""
    for entry in json.loads((folder / "index.json").read_text()):
        if entry["words"] and (entry["kind"] == "clone") == clones:
            yield Case(entry["file"], (folder / entry["file"]).read_bytes(), set(entry["words"]))


def photographed(folder: Path, each: int, seed: int) -> Iterator[Case]:
    rng = Random(seed)
    for case in labelled(folder, clones=False):
        with Image.open(folder / case.name) as screen:
            for number in range(each):
                photo = photograph(screen, rng.getrandbits(32), PHONE)
                yield Case(f"{case.name}, photo {number + 1}", file_of(photo), case.words)


def drawn(count: int, seed: int) -> Iterator[Case]:
    """Photos of curved screens in both games' layouts, in mid-game."""
    rng = Random(seed)
    for number in range(count):
        terminal = pictures.make_terminal(
            rng,
            game=rng.choice([3, 4]),
            length=rng.randint(4, 12),
            guesses=rng.randrange(4),
            dud=rng.random() < 0.3,
            highlight=rng.random() < 0.5,
        )
        tint = rng.choice([pictures.GREEN, pictures.AMBER, pictures.BLUE, pictures.WHITE])
        screen = pictures.screenshot(terminal, tint)
        photo = photograph(screen, rng.getrandbits(32), bulge=rng.uniform(0, 0.08))
        yield Case(f"drawn {number + 1}", file_of(photo), set(terminal.words), terminal)


def score(cases: Iterable[Case]) -> Counter[str]:
    """Print each picture that is not read whole, and count."""
    counts: Counter[str] = Counter()
    for name, file, words, terminal in cases:
        counts.update(pictures=1, words=len(words))
        try:
            reading = read_picture(file)
        except Refusal:
            reading = None
        if not isinstance(reading, TerminalReading):
            print(f"{name}: no terminal was seen")
            continue
        missed, wrong = words - set(reading.words), set(reading.words) - words
        offered = {other for doubt in reading.doubtful for other in doubt.others}
        unmarked = wrong - {doubt.word for doubt in reading.doubtful}
        silent = bool(unmarked or (reading.whole and missed - offered))
        counts.update(
            right=len(words - missed),
            whole=not (missed or wrong),
            silent=silent,
            doubted=len(reading.doubtful),
            warned=not reading.whole,
        )
        if terminal:
            log = (terminal.clues, terminal.duds_removed, terminal.attempts_left)
            counts["logs"] += (reading.clues, reading.duds_removed, reading.attempts_left) == log
        if missed or wrong:
            shown = "NO DOUBT SHOWN" if silent else "doubt shown"
            print(f"{name}: missed {sorted(missed)}, wrong {sorted(wrong)}, {shown}")
    return counts
