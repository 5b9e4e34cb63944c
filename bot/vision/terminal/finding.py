"""Finding the text in a picture, whose size and place are not known."""

from dataclasses import dataclass

import numpy as np

from bot.vision.arrays import Grey
from bot.vision.decoding import resized
from bot.vision.terminal.glyphs import CELL_WIDTH, Cells, find_glyphs
from bot.vision.terminal.lines import chain

UPRIGHT_LOOKS = ((960, 0), (480, 0), (1920, 0))
TURNED_LOOKS = ((960, 1), (960, 3), (960, 2))
"""The picture's longer side in pixels, and quarter turns: for one whose EXIF is wrong or gone."""

FEWEST_GLYPHS = 60
LONG_LINE = 6
BEST_PITCH, GOOD_PITCHES = 10.5, (8.5, 13)
MARGIN_CELLS, REACH_CELLS = 10, 20
MOST_AREA = 1_800_000
"""In pixels. It bounds the finder's memory."""


@dataclass(frozen=True)
class FoundText:
    """The glyphs that the finder saw in a picture, and the lines that they form."""

    picture: Grey
    """Shrunk until its cells are little wider than the namer's."""
    glyphs: Cells
    lines: list[dict[int, int]]
    finders_pitch: float
    """How wide the cells were when the finder saw them."""

    @property
    def in_lines(self) -> Cells:
        """The glyphs in long lines. Others may be rivets or grain."""
        return self.glyphs[
            [i for line in self.lines if len(line) >= LONG_LINE for i in line.values()]
        ]

    def closer(self, dump: Cells, pitch: float) -> "FoundText | None":
        """Another look at a dump and the text that is near it, with cells of this many pixels."""
        places, reach = self.in_lines.centres, REACH_CELLS * dump.pitch
        least, most = dump.centres.min(axis=0), dump.centres.max(axis=0)
        near = places[((places > least - reach) & (places < most + reach)).all(axis=1)]
        corners, margin = np.vstack([near, least, most]), MARGIN_CELLS * dump.pitch
        left, top = np.maximum(corners.min(axis=0) - margin, 0).astype(int)
        right, bottom = (corners.max(axis=0) + margin).astype(int)
        part = self.picture[top:bottom, left:right]
        return _look(self.picture, part, (left, top), pitch / dump.pitch)


def find_text(original: Grey, side: int, turns: int) -> FoundText | None:
    """The text that shows when a picture is turned, and scaled to a side of so many pixels."""
    picture = np.ascontiguousarray(np.rot90(original, turns))
    text = _look(picture, picture, (0, 0), side / max(picture.shape))
    # Text far from the best size is measured badly, so one closer look may not be enough.
    for _ in range(2):
        if text and not GOOD_PITCHES[0] < text.finders_pitch < GOOD_PITCHES[1]:
            earlier = text.finders_pitch
            text = text.closer(text.in_lines, BEST_PITCH)
            if text and abs(text.finders_pitch / earlier - 1) < 0.02:
                break
    return text


def _look(picture: Grey, part: Grey, corner: tuple[int, int], scale: float) -> FoundText | None:
    scale = min(scale, (MOST_AREA / part.size) ** 0.5)
    found = find_glyphs(resized(part, scale)).scaled(1 / scale)
    glyphs = Cells(found.centres + np.array(corner), found.across, found.down)
    lines = chain(glyphs)
    text = FoundText(picture, glyphs, lines, 0).in_lines
    if len(text) < FEWEST_GLYPHS:
        return None
    shrink = 1.1 * CELL_WIDTH / text.pitch
    if shrink > 0.85:
        return FoundText(picture, glyphs, lines, text.pitch * scale)
    return FoundText(resized(picture, shrink), glyphs.scaled(shrink), lines, text.pitch * scale)
