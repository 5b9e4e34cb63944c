import json
from random import Random

import pytest

from db.stores import Stores

NEW_GAME = (
    "INSERT INTO games (guild_id, channel_id, kind, live, updated_at, downtime, state)"
    " VALUES (1, 1, 'any', 0, 0, 0, '[]')"
)
RESULT = (
    "REPLACE INTO results (guild_id, user_id, kind, game_id, finished_at, guesses, won, hosted,"
    " ranked) VALUES (1, ?, 'any', ?, 0, 1, 0, 0, 0)"
)


@pytest.mark.parametrize(("largest", "traces_stay"), [(1000, True), (10**9, False)])
async def test_rewriting_removes_the_copies_that_moved_rows_leave(tmp_path, largest, traces_stay):
    rng, path = Random(1), tmp_path / "db"
    stores = await Stores.open(path, 0)
    members = [rng.randrange(10**17, 10**18) for _ in range(20)]
    states = {game_id: [] for game_id in range(1, 301)}
    moves = [(rng.choice(members), rng.choice(list(states))) for _ in range(3000)]

    def grown():
        for member, game_id in moves:
            states[game_id].append({"id": member, "guess": "x" * rng.randrange(80)})
            yield json.dumps(states[game_id]), game_id

    async with stores.database.transaction() as transaction:
        await transaction.write_each(NEW_GAME, [()] * len(states))
        await transaction.write_each("UPDATE games SET state = ? WHERE id = ?", grown())
        await transaction.write_each(RESULT, moves)
        await transaction.write_each("INSERT INTO members VALUES (?, 1, '')", zip(members))
    for member in members[:10]:
        await stores.erasure.forget(member, lambda _, old, m=member: old.replace(str(m), "-1"))
    await stores.erasure.rewrite_file(largest)
    assert await stores.database.empty_log()
    left = path.read_bytes()
    await stores.database.close()
    found = [
        each for each in members[:10] if str(each).encode() in left or each.to_bytes(8) in left
    ]
    assert bool(found) == traces_stay
