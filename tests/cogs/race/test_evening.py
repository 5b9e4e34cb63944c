"""Twelve players of mixed skill race five rounds, and all that can go wrong does."""

from random import Random

from openskill.models import PlackettLuce

from bot.games.race.standings import POINTS
from tests.support.races import begin, secret, stored_match, wrong_guesses
from tests.support.world import forget, said, text

ROUNDS = 5


class Evening:
    """Plays the race, and keeps a tally of its own."""

    def __init__(self, world):
        self.w, self.rng = world, Random(23)
        self.players = [world.member(f"racer{letter}") for letter in "abcdefghijkl"]
        self.solved = {number: {} for number in range(1, ROUNDS + 1)}
        self.guessed = set()
        self.clock = 0

    async def wait(self, seconds):
        await self.w.wait(seconds)
        self.clock += seconds

    async def round(self, number, present, midway=None):
        """All open their boards at once, and then guess in turn, a second apart."""
        w, opened = self.w, self.clock
        answer, misses = secret(w, number), wrong_guesses(w, number)
        for member in present:
            board = said(await member.click(w.board(), label=f"Play round {number}"))
            assert f"round {number} of {ROUNDS}" in board
        needs = {
            m: self.rng.randint(2, 3 + self.players.index(m) // 3) + (m is present[-1])
            for m in present
        }
        for turn in range(1, 7):
            for member in [each for each in present if needs[each] >= turn]:
                wins = needs[member] == turn
                await self.wait(1)
                own = said(
                    await member.slash(w.channel, "guess", word=answer if wins else misses[turn])
                )
                assert (answer in own) == wins
                self.guessed.add(member)
                if wins:
                    self.solved[number][member] = turn, self.clock - opened
                if not stored_match(w).rounds[number - 1].closed:
                    board = text(w.board()).rpartition(f"### Round {number} of")[2]
                    assert not any(word in board for word in (answer, *misses))
                    assert all(answer not in text(message) for message in w.public())
            if midway and turn == 1:
                await midway()

    def table(self, without):
        """Each member's points, best first."""
        merits = {member: [0, 0, 0, 0] for member in self.guessed - without}
        for solvers in self.solved.values():
            in_order = sorted(solvers.keys() - without, key=solvers.get)
            for place, member in enumerate(in_order):
                points = POINTS[place] if place < len(POINTS) else 1
                gained = (-points, -1, *solvers[member])
                merits[member] = [a + b for a, b in zip(merits[member], gained, strict=True)]
        return [(member, -merits[member][0]) for member in sorted(merits, key=merits.get)]


async def test_places_points_and_ratings_equal_the_tally(world):
    w, evening = world, Evening(world)
    *regulars, walker, cheat, ghost, late = evening.players

    async def kill():
        await w.bot.remove_cog("Steward")  # So that the race is behind its games when it stops.
        await regulars[0].click(w.board(), label="Play round 4")
        async with w.down():
            await w.wait(900)

    async def delete_the_board():
        await w.admin.delete(w.board())

    await begin(w, *regulars, walker, cheat, ghost, rounds=ROUNDS)
    await evening.round(1, [*regulars, walker, cheat, ghost])
    await evening.round(2, [*regulars, late, cheat, ghost], delete_the_board)
    assert stored_match(w).closed == 1  # It waits for the one who has walked out, this once.
    await evening.wait(200)
    await w.admin.slash(w.channel, "referee ban", member=cheat)
    await evening.round(3, [*regulars, late, ghost])
    await forget(w, ghost)
    await evening.round(4, [*regulars, late], kill)
    await evening.round(5, [*regulars, late])

    expected, match = evening.table({cheat}), stored_match(w)
    assert [(each.player.name, each.points) for each in match.standings] == [
        ("Someone" if member is ghost else member.name, points) for member, points in expected
    ]
    places = {
        member.id: place for place, (member, _) in enumerate(expected, 1) if member is not ghost
    }
    stored = w.sql("SELECT user_id, place, points FROM results WHERE kind = 'race' AND place")
    assert sorted(stored) == sorted((id_, n, max(1, 6 - n)) for id_, n in places.items())

    model = PlackettLuce()
    rated = model.rate([[model.rating()] for _ in places], ranks=list(range(len(places))))
    await w.alice.slash(w.channel, "leaderboard")
    mus = {user_id: round(mu, 6) for user_id, mu in w.sql("SELECT user_id, mu FROM ratings")}
    assert mus == {id_: round(team[0].mu, 6) for id_, team in zip(places, rated, strict=True)}
