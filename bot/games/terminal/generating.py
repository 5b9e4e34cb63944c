"""A terminal's words and its password."""

from collections.abc import Set
from dataclasses import dataclass
from random import Random

from bot.games.terminal.difficulty import DIFFICULTIES
from bot.text import Refusal, Text
from bot.words import ENGLISH, Language

POOL = 900
"""How many words one search chooses among. More is quicker; fewer makes terminals less alike."""

SEARCHES = 200


@dataclass(frozen=True)
class Lineup:
    """The words chosen for a terminal, and which of them is the password."""

    words: tuple[str, ...]
    password: str


def generate(
    difficulty: int,
    rng: Random,
    ruthless: bool = False,
    blocked: Set[str] = frozenset(),
    language: Language = ENGLISH,
) -> Lineup:
    """Words in the difficulty's band that perfect play always wins with.

    A ruthless terminal is in that band or harder, and no strategy always wins it.

    A search that stalls begins again with another size and pool, so a length whose words are
    mostly `blocked` gives way to the others.
    """
    from bot.games.terminal.calibration import calibrate  # Only workers load NumPy.

    if difficulty not in DIFFICULTIES:
        raise ValueError(f"The difficulty must be from 1 to {len(DIFFICULTIES)}.")
    level = DIFFICULTIES[difficulty]
    unwanted = set(map(language.fold, blocked))
    for _ in range(SEARCHES):
        size, length = rng.choice(level.sizes), rng.choice(level.lengths)
        allowed = [word for word in language.words(length, level.tier) if word not in unwanted]
        pool = rng.sample(allowed, min(POOL, len(allowed)))
        if len(pool) > size and (found := calibrate(pool, size, level, ruthless)):
            return Lineup(tuple(rng.sample(found, size)), rng.choice(found))
    raise Refusal(
        Text(
            "This language has too few words for such a terminal, or too many of them are blocked "
            "here. Try another difficulty."
        )
    )


def warm_up() -> None:
    """Load the code and the words that terminals are made with."""
    for difficulty in DIFFICULTIES:
        generate(difficulty, Random(0))
