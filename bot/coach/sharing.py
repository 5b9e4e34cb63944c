"""How much of a review may be posted for everyone to see."""

from dataclasses import replace
from enum import IntEnum
from typing import TypeVar

from bot.games.base import Game
from bot.games.times import Time
from bot.text import Refusal, Text

G = TypeVar("G", bound=Game)

SHARED_ALREADY = Text("That review has been shared already.")


class Sharing(IntEnum):
    """How much is posted. Each level is posted once."""

    NOTHING = 0
    FIGURES = 1
    """Skill and luck, with no word or count."""
    EVERYTHING = 2


def shareable(game: Game, now: Time) -> Sharing:
    """The most that may be posted now: no words while others can still play for the secret."""
    return Sharing.FIGURES if game.guards_secret(now) else Sharing.EVERYTHING


def share(game: G, now: Time) -> G:
    """Note that as much is being posted as may be."""
    if game.review_shared >= shareable(game, now):
        raise Refusal(SHARED_ALREADY)
    return replace(game, review_shared=shareable(game, now))
