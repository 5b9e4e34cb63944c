"""How well scored rows agree with the rules of Wordle, which is what settles a close reading."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from bot.vision.spelling import Lexicon
from bot.vision.tiles.reading import TileRow

UNLISTED_SECRET, IMPOSSIBLE = -12.0, -18.0
"""The fit of rows that only an unlisted word could give, and of rows that none could."""
OUT_OF_ORDER = -5


def fit(rows: Sequence[TileRow], words: Lexicon) -> float:
    """The log of the chance that a secret gives these marks. A ? is a letter or mark not known."""
    if not is_possible(rows):
        return IMPOSSIBLE
    spellings, priors = words.spellings, words.priors
    for row in rows:
        kept = np.ones(len(priors), bool)
        for place, (letter, mark) in enumerate(zip(*row, strict=True)):
            if "?" not in (letter, mark):
                kept &= (spellings[place] == words.letters.index(letter)) == (mark == "G")
        spellings, priors = spellings[:, kept], priors[kept]
        kept = np.ones(len(priors), bool)
        for letter, (least, most) in _counts(row).items():
            count = (spellings == words.letters.index(letter)).sum(axis=0, dtype=np.uint8)
            kept &= (count >= least) & (count <= most)
        spellings, priors = spellings[:, kept], priors[kept]
    chance = np.exp(priors).sum() + np.exp(UNLISTED_SECRET)
    return float(np.log(chance)) + OUT_OF_ORDER * any(map(_is_out_of_order, rows))


def _is_out_of_order(row: TileRow) -> bool:
    """Whether a repeated letter is absent and then elsewhere. Most games mark the first one."""
    pairs = [*zip(*row, strict=True)]
    return any(
        mark == "Y" and letter != "?" and (letter, "B") in pairs[:at]
        for at, (letter, mark) in enumerate(pairs)
    )


def is_possible(rows: Sequence[TileRow]) -> bool:
    """Whether no row contradicts another, and none follows a win.

    >>> is_possible([TileRow("CRANE", "GBBBB"), TileRow("CLOUD", "BBBBB")])
    False
    """
    if any(set(row.marks) == {"G"} for row in rows[:-1]):
        return False
    marked = {each for row in rows for each in zip(range(len(row.word)), *row, strict=True)}
    placed = {(at, letter) for at, letter, mark in marked if mark == "G" and letter != "?"}
    barred = {(at, letter) for at, letter, mark in marked if mark in "YB"}
    taken = dict(placed)
    if placed & barred or len(taken) < len(placed):
        return False
    places = range(len(rows[0].word) if rows else 0)
    least = Counter(taken.values())
    counts = [each for row in rows for each in _counts(row).items()]
    for letter, (fewest, _) in counts:
        least[letter] = max(least[letter], fewest)
    return least.total() <= len(places) and all(
        least[letter] <= most
        and fewest
        <= sum(taken.get(at, letter) == letter and (at, letter) not in barred for at in places)
        for letter, (fewest, most) in counts
    )


def _counts(row: TileRow) -> dict[str, tuple[int, int]]:
    """The fewest and the most of each of a row's letters that the secret can have."""
    counts = {}
    for letter in set(row.word) - {"?"}:
        marks = [mark for other, mark in zip(*row, strict=True) if other == letter]
        found, unknown = marks.count("G") + marks.count("Y"), marks.count("?") + row.word.count("?")
        counts[letter] = found, found + unknown if "B" in marks else len(row.word)
    return counts
