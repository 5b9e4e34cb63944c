"""The shapes that may belong to a board: flat patches, and letters that stand alone."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from bot.vision.arrays import Coloured, Floats

EDGE_STEPS = (5, 14, 36)
"""Steps in colour that end a patch: a faint outline needs the first, and a noisy JPEG the last."""
LETTER_STEP = 22
LEAST_TILE, LEAST_LETTER = 11, 7
"""In pixels."""
MOST_SHAPES = 1200


@dataclass(frozen=True)
class Shapes:
    """Boxes in a picture. Each array has a row for each box: its centre, width and height."""

    tiles: Floats
    """Flat patches with the proportions of a tile."""
    patches: Floats
    """All flat patches, among them what shows of a tile that is partly covered."""
    marks: Floats
    """Whatever has the proportions of a letter."""
    letters: Floats
    """Marks with clear space to their left and right."""


def find_shapes(picture: Coloured) -> Shapes:
    """The shapes in a picture."""
    red, green, blue = cv2.split(cv2.morphologyEx(picture, cv2.MORPH_GRADIENT, np.ones((2, 2))))
    steps = cv2.max(cv2.max(red, green), blue)
    found = np.vstack([_components(steps <= step, connectivity=4) for step in EDGE_STEPS])
    width, height, filled = found[:, 2:].T
    patches = found[(np.maximum(width, height) >= LEAST_TILE) & (filled > 0.35)]
    width, height, filled = patches[:, 2:].T
    fitting = (height >= LEAST_TILE) & (width > 0.6 * height) & (width < 2.6 * height)
    tiles = _distinct(patches[fitting & (filled > 0.45), :4])
    edges = steps > LETTER_STEP
    marks = _components(edges, connectivity=8)[:, :4]
    marks = marks[(marks[:, 3] >= LEAST_LETTER) & (marks[:, 2] < 1.7 * marks[:, 3])]
    return Shapes(tiles, _largest(patches[:, :4], 4 * MOST_SHAPES), marks, _alone(marks, edges))


def _components(mask: NDArray[np.bool_], connectivity: int) -> Floats:
    """The box of each connected part of a mask, and the share of the box that it fills."""
    stats = cv2.connectedComponentsWithStats(mask.view(np.uint8), connectivity=connectivity)[2]
    left, top, width, height, area = stats[1:][stats[1:, 4] > 8].T.astype(np.float32)
    filled = area / (width * height)
    return np.column_stack([left + width / 2, top + height / 2, width, height, filled])


def _largest(boxes: Floats, count: int) -> Floats:
    return boxes[np.argsort(-boxes[:, 2] * boxes[:, 3], kind="stable")[:count]]


def _distinct(boxes: Floats) -> Floats:
    """The boxes without those that are a slightly smaller copy of another."""
    boxes = _largest(boxes, 3 * MOST_SHAPES)
    corners = np.c_[boxes[:, :2] - boxes[:, 2:] / 2, boxes[:, 2:]]
    kept = cv2.dnn.NMSBoxes(corners.tolist(), (boxes[:, 2] * boxes[:, 3]).tolist(), 0, 0.6)
    return boxes.take(np.array(kept[:MOST_SHAPES], int), axis=0)


def _alone(marks: Floats, edges: NDArray[np.bool_]) -> Floats:
    x, y, width, height = marks.T
    sums = cv2.integral(edges.view(np.uint8))
    top, bottom = (y - height / 4).astype(int), (y + height / 4).astype(int)

    def edges_within(reach: Floats) -> Floats:
        left, right = (np.rint(x + side * reach).astype(int) for side in (-1, 1))
        left, right = left.clip(0), right.clip(max=edges.shape[1])
        inside = sums[bottom, right] - sums[bottom, left] - sums[top, right] + sums[top, left]
        return np.asarray(inside)

    reach = np.maximum(width / 2 + 0.2 * height, 0.6 * height)
    alone = edges_within(reach) - edges_within(width / 2 + 1) < 0.2 * height
    return _largest(marks[alone], MOST_SHAPES)
