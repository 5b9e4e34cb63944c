"""How many boards of tiles are read whole, and whether a wrong reading owns up to doubt."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image, ImageFont

from bot.art.font import FILE as TERMINUS
from bot.text import Refusal
from bot.vision import TileReading, read_picture
from bot.vision.decoding import open_picture
from bot.words import ENGLISH, LANGUAGES
from tests.support.tiles import as_sent, draw_game, play, random_style


class TileCase(NamedTuple):
    """A picture of a game, and the rows that are in it."""

    name: str
    file: bytes
    boards: list[list[tuple[str, str]]]
    language: str


def labelled(folder: Path, times: bool) -> Iterator[TileCase]:
    """The pictures in `index.json` that are of the New York Times, or else all the others."""
    for entry in json.loads((folder / "index.json").read_text("utf-8")):
        if (entry["kind"] == "nyt") == times:
            boards = [[(word, marks.upper()) for word, marks in rows] for rows in entry["boards"]]
            file = (folder / entry["file"]).read_bytes()
            yield TileCase(entry["file"], file, boards, entry["language"])


def resent(folder: Path, seed: int, each: int = 3) -> Iterator[TileCase]:
    """The real pictures, trimmed a little, and scaled and compressed as a chat would."""
    for case in chain(labelled(folder, times=True), labelled(folder, times=False)):
        picture = Image.fromarray(open_picture(case.file))
        for number in range(each):
            rng = Random(f"{seed} {case.name} {number}")
            trimmed = picture.crop((rng.randrange(3), rng.randrange(3), *picture.size))
            yield case._replace(name=f"{case.name} {number}", file=as_sent(trimmed, rng))


def drawn(
    count: int, seed: int, fonts: Path | None, damaged: bool = False, abroad: bool = False
) -> Iterator[TileCase]:
    """Random games in random styles, in the fonts under a folder or else the bot's own."""
    files = sorted(fonts.rglob("*.[ot]tf")) if fonts else [TERMINUS]
    for number in range(count):
        rng = Random(f"{seed} {number} {damaged} {abroad}")
        language = rng.choice([*LANGUAGES.values()][1:]) if abroad else ENGLISH
        length = rng.choice([5, rng.randint(3, 15)])
        boards = rng.choice([1, 1, 1, 1, 2, 4]) if length < 7 else 1
        game = play(rng, language, length, boards)
        game.damage = [rng.choice(["toast", "confetti", "scribble"])] if damaged else []
        style = random_style(rng, [file for file in files if _has(file, language.letters)])
        name = f"{number} ({style.theme}, {style.font.stem}, {' '.join(game.damage)})"
        yield TileCase(name, as_sent(draw_game(game, style, rng), rng), game.boards, language.code)


def _has(file: Path, letters: str) -> bool:
    font = ImageFont.truetype(file, 12)
    return bytes(font.getmask("\uffff")) not in {bytes(font.getmask(each)) for each in letters}


def score(cases: Iterable[TileCase]) -> Counter[str]:
    """Read each with no language given, print those that are not read whole, and count."""
    counts: Counter[str] = Counter()
    for name, file, boards, language in cases:
        try:
            reading = read_picture(file)
        except Refusal:
            reading = None
        counts.update(pictures=1)
        if not isinstance(reading, TileReading):
            counts.update(refused=1)
            print(f"{name}: no board was seen")
            continue
        whole = [[*board] for board in reading.boards] == boards
        counts.update(
            whole=whole,
            silent=not whole and reading.sure,
            doubted=whole and not reading.sure,
            language=reading.language == language,
        )
        if not whole:
            read, right = ({*chain(*each)} for each in (reading.boards, boards))
            shown = "NO DOUBT SHOWN" if reading.sure else "doubt shown"
            missed, wrong = ([*map(" ".join, rows)][:3] for rows in (right - read, read - right))
            print(f"{name}: missed {missed}, wrong {wrong}, {shown}")
    return counts
