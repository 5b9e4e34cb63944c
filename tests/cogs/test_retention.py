"""What `/forget-me` costs, its races, and the data that expires by itself."""

import asyncio

from db.database import Database
from tests.support.rounds import host
from tests.support.world import forget, said

DAY = 86400


async def test_no_rewrite_without_a_deletion_and_many_requests_share_one(world, monkeypatch):
    w, rewrites, rewrite = world, [], Database.rewrite

    async def counted(database):
        rewrites.append(1)
        await rewrite(database)

    monkeypatch.setattr(Database, "rewrite", counted)
    for _ in range(3):
        await forget(w, w.alice)
    await w.wait(120)
    assert len(rewrites) == 0
    for member in (w.alice, w.bob, w.carol, w.dave):
        await member.slash(w.channel, "daily")
        await forget(w, member)
    assert len(rewrites) == 1
    await w.wait(600)
    assert len(rewrites) == 2
    kept = b"".join(path.read_bytes() for path in w.path.parent.glob("*.sqlite3*"))
    assert str(w.dave.id).encode() not in kept


async def test_moves_sent_before_forgetting_do_not_outlast_it(world, monkeypatch):
    w, other = world, await world.thread()
    await host(w)
    words = type(w.bot.services).words

    async def slowly(*arguments, **options):
        await asyncio.to_thread(sum, range(10**6))
        return await words(*arguments, **options)

    monkeypatch.setattr(type(w.bot.services), "words", slowly)
    page = (await w.bob.slash(w.channel, "forget-me")).response
    *_, answer = await w.together(
        w.bob.slash(w.channel, "guess", word="BEANS"),
        w.bob.slash(other, "round start"),
        w.bob.slash(other, "hack start"),
        w.bob.slash(other, "daily"),
        w.bob.click(page, label="Forget me"),
    )
    assert "forgotten" in said(answer)
    assert w.sql("SELECT count(*) FROM games WHERE instr(state, 'BEANS')") == [(1,)]
    assert str(w.bob.id) not in str(w.sql("SELECT * FROM games"))


async def test_refused_text_runs_and_games_outside_servers_expire(world):
    w = world

    def kept():
        outside = ("games", "results", "members", "standings")
        tables = [table for table in outside if w.sql(f"SELECT 1 FROM {table} WHERE guild_id = 0")]
        runs = w.sql("SELECT 1 FROM games WHERE kind LIKE 'solve-%'")
        return {*tables, *["run"][: len(runs)], *["draft"][: len(w.sql("SELECT 1 FROM drafts"))]}

    await w.bot.services.stores.drafts.save(w.bob.id, "solve-word", "xyzzy")
    await w.bob.slash(w.channel, "solve mastermind")
    await w.bob.slash(w.channel, "daily")
    await w.bob.slash(w.channel, "guess", word="BEANS")
    await w.bob.user.slash("daily")
    await w.bob.user.slash("guess", word="BEANS")
    await w.wait(6 * DAY)
    assert kept() >= {"draft", "run", "games", "results", "members"}
    await w.wait(3 * DAY)
    assert kept() & {"draft", "run"} == {"run"}
    await w.wait(23 * DAY)
    assert kept() & {"run", "results"} == {"results"}
    await w.wait(62 * DAY)
    assert kept() == set()
    assert w.sql("SELECT guild_id FROM results") == [(w.guild.id,)]
