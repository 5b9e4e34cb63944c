import asyncio
import json
from collections import defaultdict
from pathlib import Path
from random import Random

import pytest

from db.database import StorageError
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

    def fill(transaction):
        transaction.write_each(NEW_GAME, [()] * len(states))
        transaction.write_each("UPDATE games SET state = ? WHERE id = ?", grown())
        transaction.write_each(RESULT, moves)
        transaction.write_each("INSERT INTO members VALUES (?, 1, '')", zip(members))

    await stores.database.transact(fill)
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


NOT_PEOPLE = {"channel", "game", "message", "role", "model", "form", "tried_channel", "match"}
"""What a column named `..._id` may refer to, without `forget` or `purge` having to find it."""
PRIVACY = Path(__file__).parents[2] / "docs/privacy.md"


@pytest.fixture
async def stores(tmp_path):
    stores = await Stores.open(tmp_path / "db", 0)
    yield stores
    await stores.database.close()


async def columns(stores):
    return await stores.database.read(
        "SELECT t.name, c.name, c.type FROM sqlite_schema t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'"
    )


async def fill_every_table(stores, number):
    """Add a row to each table in which every id, and every other value, is `number`."""
    tables = defaultdict(list)
    for table, _, kind in await columns(stores):
        tables[table].append(str(number) if kind == "TEXT" else number)

    def fill(transaction):
        transaction.write("PRAGMA defer_foreign_keys = ON")
        transaction.write("PRAGMA ignore_check_constraints = ON")
        for table, row in tables.items():
            transaction.write(
                f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(row))})", row
            )

    await stores.database.transact(fill)


async def tables_naming(stores, number, *names):
    return {
        table
        for table, column, _ in await columns(stores)
        if column in names
        and await stores.database.read(f"SELECT 1 FROM {table} WHERE {column} = ?", (number,))
    }


async def test_members_and_servers_are_named_only_in_columns_that_erasure_looks_for(stores):
    found = {
        f"{table}.{column}"
        for table, column, _ in await columns(stores)
        if column.endswith("_id") and column[:-3] not in {*NOT_PEOPLE, "user", "guild"}
    }
    assert found == {"games.owner_id"}


async def test_forgetting_reaches_every_table_and_no_other_member(stores):
    for number in (7, 8):
        await fill_every_table(stores, number)
    everywhere = await tables_naming(stores, 7, "user_id", "owner_id")
    await stores.erasure.forget(7, lambda _, state: state)
    assert await tables_naming(stores, 7, "user_id", "owner_id") == {"bans", "champions"}
    assert await tables_naming(stores, 8, "user_id", "owner_id") == everywhere


async def test_a_purge_reaches_every_table_and_no_other_server(stores):
    for number in (7, 8):
        await fill_every_table(stores, number)
    everywhere = await tables_naming(stores, 7, "guild_id")
    await stores.erasure.purge(7)
    assert await tables_naming(stores, 7, "guild_id") == set()
    assert await tables_naming(stores, 8, "guild_id") == everywhere


async def test_the_privacy_page_lists_every_table_that_names_a_member_or_a_server(stores):
    tables = {t for t, column, _ in await columns(stores) if column in ("user_id", "guild_id")}
    page = PRIVACY.read_text(encoding="utf-8")
    assert {table for table in tables if f"`{table}`" not in page} == set()


async def test_a_game_that_finishes_during_forgetting_leaves_no_result_out_of_reach(stores):
    async def finish_a_game():

        def finish(transaction):
            [(game_id,)] = transaction.write(f"{NEW_GAME} RETURNING id")
            transaction.write(RESULT, (7, game_id))
            transaction.write("REPLACE INTO members VALUES (7, 1, '')")

        await stores.database.transact(finish)

    async def finish_games():
        for _ in range(20):
            await finish_a_game()

    def results():
        return stores.database.value("SELECT count(*) FROM results")

    await finish_a_game()
    await asyncio.gather(stores.erasure.forget(7, lambda _, state: state), finish_games())
    await stores.erasure.forget(7, lambda _, state: state)
    assert await results() == 0


async def test_only_one_connection_can_write_and_a_note_leaves_it_syncing(stores, tmp_path):
    database = stores.database
    for read in (database.read, database.report):
        with pytest.raises(StorageError, match="readonly"):
            await read("DELETE FROM meta")
    await database.write("CREATE TEMP TABLE syncing (level)")  # Only its own connection sees it.
    record = "INSERT INTO syncing SELECT * FROM pragma_synchronous"
    await asyncio.gather(database.write(record), database.note(record), database.write(record))
    assert [level for (level,) in await database.write("SELECT * FROM syncing")] == [2, 1, 2]
    assert await database.value("PRAGMA temp_store_directory") == str(tmp_path.resolve())
