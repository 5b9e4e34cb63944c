"""The open fonts that the networks learn from, each drawn once as a tile for every character."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from bot.art.font import FILE as TERMINUS
from bot.vision.arrays import Floats
from bot.vision.terminal.glyphs import BLOCK, CHARACTERS, EMPTY_BLOCK

TILE_WIDTH, TILE_HEIGHT, CAPITAL = 20, 44, 26

FONTS = {
    # Like the letters of Fallout 4 and 76, like those of Fallout 3 and New Vegas, and our own.
    "ShareTechMono_400Regular.ttf": 9,
    "fixedsys.ttf": 7,
    "Px_IBM_VGA8.ttf": 2,
    "Px_IBM_VGA9.ttf": 1,
    "Px_IBM_EGA8.ttf": 1,
    "Px_AmstradPC1512-2y.ttf": 1,
    TERMINUS.name: 3,
    # For imitations of the game, and so that no one shape of a letter is relied on.
    "VT323_400Regular.ttf": 3,
    "Glass_TTY_VT220.ttf": 1,
    "3270-Regular.ttf": 1,
    "ProggyTiny.ttf": 1,
    "DejaVuSansMono.ttf": 1,
    "DejaVuSansMono-Bold.ttf": 1,
    "LiberationMono-Regular.ttf": 1,
    "LiberationMono-Bold.ttf": 1,
    "FreeMono.ttf": 1,
    "FreeMonoBold.ttf": 1,
    "Inconsolata.otf": 2,
    "Anonymous Pro B.ttf": 1,
    "JetBrainsMono-ExtraBold.ttf": 1,
    "IBMPlexMono_400Regular.ttf": 1,
    "RobotoMono_500Medium.ttf": 1,
    "SourceCodePro_400Regular.ttf": 1,
    "SourceCodePro_700Bold.ttf": 1,
}
"""Each file, and how many variants of it are made."""

BITMAP_SIZES = {"fixedsys.ttf": 15}


def typefaces(folder: Path, rng: np.random.Generator) -> list[Floats]:
    """Every variant of every font: arrays of a tile for each character."""
    files = {path.name: path for path in [*sorted(folder.rglob("*.[ot]tf")), TERMINUS]}
    if missing := FONTS.keys() - files.keys():
        raise SystemExit(f"Not found under {folder}: {', '.join(sorted(missing))}")
    faces = []
    for name, variants in FONTS.items():
        tiles = _tiles(files[name])
        faces += [_variant(tiles, rng) for _ in range(8 * variants)]
    return faces


def _tiles(file: Path) -> Floats:
    """A font's characters, at twice the final size."""
    font = ImageFont.truetype(file, BITMAP_SIZES.get(file.name, 96))
    pitch = round(font.getlength("H"))

    def drawn(character: str) -> Floats:
        tile = Image.new("L", (pitch, 3 * int(font.size)))
        ImageDraw.Draw(tile).text((0, font.size), character, 255, font)
        wide = tile.resize((8 * pitch, 8 * tile.height), Image.Resampling.NEAREST)
        return np.asarray(wide if file.name in BITMAP_SIZES else tile, np.float32) / 255

    inked = np.flatnonzero(drawn("H").max(axis=1) > 0.5)
    reach = len(range(inked[0], inked[-1] + 1)) * TILE_HEIGHT / CAPITAL / 2
    top, bottom = (round((inked[0] + inked[-1] + 1) / 2 + side * reach) for side in (-1, 1))
    size = (2 * TILE_WIDTH, 2 * TILE_HEIGHT)
    return np.array(
        [cv2.resize(drawn(c)[top:bottom], size, interpolation=cv2.INTER_AREA) for c in CHARACTERS]
    )


def _variant(tiles: Floats, rng: np.random.Generator) -> Floats:
    """The font made bolder or lighter, with each glyph bent a little in its own way."""
    height, width = tiles.shape[1:]
    grid = np.dstack(np.meshgrid(np.arange(width), np.arange(height))).astype(np.float32)
    pen = np.ones((rng.choice([1, 1, 1, 1, 2, 3]), rng.choice([1, 1, 1, 1, 3, 4])), np.uint8)
    rounding, weight, bend = rng.uniform(0.3, 1.8), rng.uniform(-0.25, 0.08), rng.uniform(0, 1.6)
    changed = []
    for character, tile in zip(CHARACTERS, tiles, strict=True):
        if character in (BLOCK, EMPTY_BLOCK):
            tile = _block(character == BLOCK, rng)
        bends = rng.normal(0, bend, (5, 3, 2)).astype(np.float32) * np.float32([0.8, 1.3])
        places = grid + cv2.resize(bends, (width, height), interpolation=cv2.INTER_CUBIC)
        bent = cv2.remap(cv2.dilate(tile, pen), places[..., 0], places[..., 1], cv2.INTER_LINEAR)
        soft = cv2.GaussianBlur(bent, (0, 0), rounding)
        inked = np.clip((soft - 0.4 + weight) * 2.5 + 0.5, 0, 1) * (soft > 0.02)
        changed.append(cv2.resize(inked, (TILE_WIDTH, TILE_HEIGHT), interpolation=cv2.INTER_AREA))
    return np.array(changed, np.float32)


def _block(full: bool, rng: np.random.Generator) -> Floats:
    tile = np.zeros((2 * TILE_HEIGHT, 2 * TILE_WIDTH), np.float32)
    side, top, bottom = rng.integers(0, 6), rng.integers(6, 32), rng.integers(62, 80)
    corners = (int(side), int(top)), (int(2 * TILE_WIDTH - 1 - side), int(bottom))
    cv2.rectangle(tile, *corners, 1, cv2.FILLED if full else int(rng.integers(3, 8)))
    return tile
