"""Races' points and ratings, against a tally that is kept here."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from openskill.models import PlackettLuce

from bot.play import ratings
from bot.play.ratings import Ratings
from db.stores import Stores
from tests.support.standings import DAY, FinishedRace, store

START = 20_454 * DAY  # 1 January 2026
EVERYONE = slice(0, 100)


class Inline:
    """A worker that runs each job at once, and `meanwhile` after the first."""

    def __init__(self, meanwhile=None):
        self.meanwhile, self.races = meanwhile, 0

    async def run(self, job, known, races):
        self.races += len(races)
        if meanwhile := self.meanwhile:
            self.meanwhile = None
            await meanwhile()
        return job(known, races)


@pytest.fixture
async def stores(tmp_path):
    stores = await Stores.open(tmp_path / "db", START)
    yield stores
    await stores.database.close()


async def shown(stores, worker=None):
    await Ratings(stores.ratings, worker or Inline()).catch_up(1)
    ranking = await stores.ratings.ranking(1, 0, EVERYONE)
    return {each.user_id: (each.score, bool(each.provisional)) for each in ranking.page}


def expected_ratings(races, left_out):
    model, known, counts = PlackettLuce(), {}, Counter()
    for race in races:
        places = {player.id: place for player, place in race.places if player.id not in left_out}
        if race.rated and not race.voided and len(places) > 1:
            order = sorted(places)
            teams = [[known.get(each) or model.rating()] for each in order]
            after = model.rate(teams, ranks=[places[each] for each in order])
            known |= {each: rating for each, [rating] in zip(order, after, strict=True)}
            counts.update(order)
    return {each: (round(1000 + 40 * known[each].ordinal()), counts[each] < 5) for each in known}


def expected_points(races, days, left_out):
    by_day, total = Counter(), Counter()
    for race, day in zip(races, days, strict=True):
        for player, place in race.places:
            if not race.voided and player.id not in left_out:
                by_day[player.id, day] += max(1, min(len(race.places), 5) + 1 - place)
    for (member, _), points in by_day.items():
        total[member] += min(points, 10)
    return total


@pytest.mark.parametrize("seed", range(3))
async def test_ratings_and_points_are_as_though_each_ruling_had_always_held(
    stores, seed, monkeypatch
):
    monkeypatch.setattr(ratings, "RACES_A_JOB", 7)
    rng, time, members = Random(seed), START, list(range(10, 19))
    races, rows, days, banned, forgotten = [], [], [], set(), set()
    for step in range(70):
        time += rng.choice([60, 60, 60, DAY / 2])
        scores = {each: rng.randrange(8) for each in rng.sample(members, rng.randint(2, 7))}
        places = {m: 1 + sum(s < own for s in scores.values()) for m, own in scores.items()}
        races.append(FinishedRace.of(places, rated=rng.random() < 0.85))
        rows.append(await store(stores, races[-1], time))
        days.append(time // DAY)
        if step < 50 and rng.random() < 0.2:
            n = rng.randrange(len(races))
            races[n] = replace(races[n], voided=not races[n].voided)
            rows[n] = await store(stores, races[n], time + 1, over=rows[n])
        if rng.random() < 0.15:
            member = rng.choice(members[:3])
            await (stores.servers.unban if member in banned else stores.servers.ban)(1, member)
            banned ^= {member}
        if step == 55:
            forgotten.add(member := members.pop())
            await stores.erasure.forget(member, lambda _, state: state)
        if rng.random() < 0.5:
            assert await shown(stores) == expected_ratings(races, banned | forgotten)
            season = await stores.seasons.ranking(1, ["race"], "2026-01", 0, EVERYONE)
            points = {each.user_id: each.score for each in season.page}
            assert points == expected_points(races, days, banned | forgotten)


async def test_only_new_races_are_rated_unless_an_old_one_changes(stores):
    for n in range(6):
        await store(stores, FinishedRace.of({10: 1, 11: 2}), START + n)
    await shown(stores)
    await store(stores, FinishedRace.of({10: 2, 11: 1}), START + 9)
    await stores.servers.ban(1, 99)
    assert await stores.ratings.servers_behind() == [1]
    await shown(stores, worker := Inline())
    assert worker.races == 1
    assert await stores.ratings.servers_behind() == []


async def test_a_member_who_is_forgotten_while_ratings_are_worked_out_gets_none(stores):
    race = FinishedRace.of({10: 1, 11: 2, 12: 3})
    await store(stores, race, START)
    worker = Inline(lambda: stores.erasure.forget(10, lambda _, state: state))
    assert await shown(stores, worker) == expected_ratings([race], {10})


async def test_the_record_against_a_rival_and_tonights_table(stores):
    for n, places in enumerate(
        [{10: 1, 11: 2}, {10: 1, 11: 1, 12: 3}, {10: 3, 11: 2, 12: 1}, {10: 1, 12: 2}] * 3
    ):
        row = await store(stores, race := FinishedRace.of(places), START + n)
        if n == 0:
            await store(stores, replace(race, voided=True), START + 1, over=row)
    assert await stores.stats.races_against(1, "race", 10, 11, 0) == (2, 3, 3)
    table = await stores.seasons.race_table(1, START + 4, 0, EVERYONE)
    assert [(each.user_id, each.score) for each in table.page] == [(10, 16), (11, 12), (12, 10)]
