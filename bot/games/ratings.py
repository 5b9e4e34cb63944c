"""Working ratings out from the places in races, by OpenSkill's Plackett-Luce model."""

from collections.abc import Iterable, Mapping

Strength = tuple[float, float, int]
"""The estimate of a member's skill, its uncertainty, and how many races it rests on."""

NEWCOMER: Strength = (25, 25 / 3, 0)
FIRST_RATING, POINTS_PER_UNIT = 1000, 40


def after_races(
    before: Mapping[int, Strength], races: Iterable[Mapping[int, int]]
) -> dict[int, Strength]:
    """Members' strengths after some races, each given as its places by member. Call it in a worker.

    A race that has fewer than two players left, as after a ban, changes nothing.
    """
    from openskill.models import PlackettLuce

    strengths, model = dict(before), PlackettLuce(*NEWCOMER[:2])
    for places in races:
        if len(places) < 2:
            continue
        old = {member: strengths.get(member, NEWCOMER) for member in sorted(places)}
        teams = [[model.rating(mu, sigma)] for mu, sigma, _ in old.values()]
        rated = model.rate(teams, ranks=[places[member] for member in old])
        for (member, (*_, count)), [new] in zip(old.items(), rated, strict=True):
            strengths[member] = (new.mu, new.sigma, count + 1)
    return strengths


def rating_of(strength: Strength) -> int:
    """The rating that members see: a skill that the member is all but sure to have.

    >>> rating_of(NEWCOMER)
    1000
    """
    mu, sigma, _ = strength
    return round(FIRST_RATING + POINTS_PER_UNIT * (mu - 3 * sigma))
