"""Finding the text in a picture, whose size and place are not known."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bot.vision.files import resized
from bot.vision.lines import chain
from bot.vision.networks import CELL_WIDTH, Cells, Grey, find_glyphs

LOOKS = ((960, 0), (480, 0), (1920, 0), (960, 1), (960, 3), (960, 2))
"""The picture's longer side in pixels, and quarter turns: for one whose EXIF is wrong or gone."""

FEWEST_GLYPHS = 60
LONG_LINE = 6
BEST_PITCH, GOOD_PITCHES = 10.5, (8.5, 13)
MARGIN_CELLS, REACH_CELLS = 10, 20
MOST_AREA = 1_800_000
"""In pixels. It bounds the finder's memory."""


@dataclass(frozen=True)
class Sighting:
    picture: Grey
    """Shrunk until its cells are little wider than the namer's."""
    glyphs: Cells
    lines: list[dict[int, int]]
    finders_pitch: float
    """How wide the cells were when the finder saw them."""

    @property
    def text(self) -> Cells:
        """The glyphs in long lines. Others may be rivets or grain."""
        return self.glyphs[
            [i for line in self.lines if len(line) >= LONG_LINE for i in line.values()]
        ]

    def closer(self, dump: Cells, pitch: float) -> "Sighting | None":
        """Another look at a dump and the text that is near it, with cells of this many pixels."""
        places, reach = self.text.centres, REACH_CELLS * dump.pitch
        least, most = dump.centres.min(axis=0), dump.centres.max(axis=0)
        near = places[((places > least - reach) & (places < most + reach)).all(axis=1)]
        corners, margin = np.vstack([near, least, most]), MARGIN_CELLS * dump.pitch
        left, top = np.maximum(corners.min(axis=0) - margin, 0).astype(int)
        right, bottom = (corners.max(axis=0) + margin).astype(int)
        part = self.picture[top:bottom, left:right]
        return _look(self.picture, part, (left, top), pitch / dump.pitch)


def sightings(original: Grey) -> Iterator[Sighting]:
    """Each body of text that might be a terminal. Most pictures need only the first."""
    for side, turns in LOOKS:
        picture = np.ascontiguousarray(np.rot90(original, turns))
        sighting = _look(picture, picture, (0, 0), side / max(picture.shape))
        # Text far from the best size is measured badly, so one closer look may not be enough.
        for _ in range(2):
            if sighting and not GOOD_PITCHES[0] < sighting.finders_pitch < GOOD_PITCHES[1]:
                sighting = sighting.closer(sighting.text, BEST_PITCH)
        if sighting:
            yield sighting


def _look(picture: Grey, part: Grey, corner: tuple[int, int], scale: float) -> Sighting | None:
    scale = min(scale, (MOST_AREA / part.size) ** 0.5)
    found = find_glyphs(resized(part, scale)).scaled(1 / scale)
    glyphs = Cells(found.centres + np.array(corner), found.across, found.down)
    lines = chain(glyphs)
    text = Sighting(picture, glyphs, lines, 0).text
    if len(text) < FEWEST_GLYPHS:
        return None
    shrink = 1.1 * CELL_WIDTH / text.pitch
    if shrink > 0.85:
        return Sighting(picture, glyphs, lines, text.pitch * scale)
    return Sighting(resized(picture, shrink), glyphs.scaled(shrink), lines, text.pitch * scale)
