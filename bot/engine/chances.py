"""The chance of winning in time, as it is told: never surer than the solver can be."""

from typing import NamedTuple

DOUBT = 0.01
"""An estimated chance stays this far from certain, and from hopeless."""


class Chance(NamedTuple):
    """A chance from 0 to 1, and whether it was counted or only estimated."""

    share: float
    exact: bool


def stated_chance(found: float, counted: bool, known: float) -> Chance:
    """The chance to tell, from the one that a search `found` among the secrets that it knows.

    `known` is the chance that the secret is one of those.

    >>> stated_chance(1, True, 1), stated_chance(1, False, 1), stated_chance(1, True, 0.9)
    (Chance(share=1.0, exact=True), Chance(share=0.99, exact=False), Chance(share=0.9, exact=False))
    """
    if counted and known == 1:
        return Chance(float(found), exact=True)
    return Chance(min(max(float(found * known), DOUBT), 1 - DOUBT), exact=False)
