"""The colours that a game scores with, and what each means."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations, product

import numpy as np

from bot.vision.arrays import Floats
from bot.vision.tiles.cells import Cell
from bot.vision.tiles.colours import SAME, SAME_INK, clusters, colour_name, distance

MARKS = "GYB"
USUAL_MEANINGS = {
    "green": (0, -9, -10),
    "yellow": (-9, 0, -10),
    "amber": (-5, 0, -9),
    "orange": (0, -4, -8),
    "red": (-2, -4, -3),
    "blue": (-4, -0.5, -4),
    "purple": (-3, -2, -3),
    "grey": (-12, -11, 0),
    "unplayed": (-9, -9, 0),
}
"""The log of the odds that a colour stands for each of `MARKS`."""
THEMES = (
    {("orange", "G"), ("blue", "Y")},
    {("amber", "G"), ("blue", "Y")},
    {("red", "G"), ("blue", "B")},
)
"""Meanings that go together: those of the high-contrast themes, and Sutom's."""
THEME_BONUS = 6
FIRST_GUESS_WIN = 8
"""Added for a board of one bright colour, which is likelier a lucky win than all absent."""
MOST_COLOURS = 5
SCORING_INKS = {"green", "yellow", "amber", "orange"}
CLOSE_CALL = 3
"""The lead, in the log of the odds, below which the next best meaning is a doubt."""


@dataclass(frozen=True)
class Palette:
    """The distinct colours of a game's scored tiles."""

    colours: Floats
    of_ink: bool
    """Whether the letters are coloured, and not the tiles."""

    @classmethod
    def of(cls, cells: list[Cell]) -> "Palette":
        """The palette of some cells that are in plain view."""
        fills = clusters(np.array([cell.fill for cell in cells]))
        by_name = defaultdict(list)
        for cell in cells:
            by_name[colour_name(cell.ink)].append(cell.ink)
        inks = [ink for alike in by_name.values() for ink in clusters(np.array(alike), SAME_INK)]
        names = set(map(colour_name, inks))
        varied = len(clusters(np.array(inks), SAME_INK)) > 1 or colour_name(fills[0]) == "grey"
        of_ink = len(fills) == 1 and varied and bool(names & SCORING_INKS)
        return cls(np.array((inks if of_ink else fills)[:MOST_COLOURS]), of_ink)

    def number(self, cell: Cell) -> int | None:
        """Which of the colours a cell has, or None if it shows none of them."""
        if self.of_ink:
            apart = distance(self.colours, cell.ink)
            return int(apart.argmin()) if cell.box and apart.min() < 1.5 * SAME_INK else None
        apart = distance(self.colours, cell.fill)
        if apart.min() < SAME:
            return int(apart.argmin())
        shares = (distance(self.colours[:, None], cell.rim) < SAME).mean(axis=1)
        return int(shares.argmax()) if shares.max() > 0.12 else None

    def meanings(self, unplayed: Floats | None, fit: Callable[[str], float]) -> list[str]:
        """The likeliest marks for the colours, in their order, and the next if it is close.

        `unplayed` is the colour of an empty tile, and `fit` says how well the rules agree.
        """
        names = [colour_name(colour) for colour in self.colours]
        if unplayed is not None and not self.of_ink:
            like = distance(self.colours, unplayed) < SAME
            names = ["unplayed" if same else name for name, same in zip(names, like, strict=True)]
        apart = distance(self.colours[:, None], self.colours)
        one_bright_colour = unplayed is not None and not {"grey", "unplayed"} & set(names)

        def prior(marks: str) -> float:
            pairs = [*zip(names, marks, strict=True)]
            usual = sum(USUAL_MEANINGS[name][MARKS.index(mark)] for name, mark in pairs)
            shared = sum(
                min(14, apart[first, second] / 3)
                for first, second in combinations(range(len(marks)), 2)
                if marks[first] == marks[second]
            )
            usual += FIRST_GUESS_WIN * (marks == "G" and one_bright_colour)
            return float(usual - shared + THEME_BONUS * any(map(set(pairs).issuperset, THEMES)))

        priors = {marks: prior(marks) for marks in map("".join, product(MARKS, repeat=len(names)))}
        scores: dict[str, float] = {}
        for marks in sorted(priors, key=lambda marks: -priors[marks])[:12]:
            if priors[marks] > max(scores.values(), default=-np.inf) - CLOSE_CALL:
                scores[marks] = priors[marks] + fit(marks)
        best = sorted(scores, key=lambda marks: -scores[marks])[:2]
        return [marks for marks in best if scores[marks] > scores[best[0]] - CLOSE_CALL]
