"""A database of every released format opens whole, and its games go on."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.games.review import GameReview
from db.files import migrations
from db.records import to_json
from tests.db.make_format import FORMATS
from tests.support.rounds import guess
from tests.support.world import World, refusal, said, text


def keeps(new, old):
    """Whether JSON still holds all that it held. It may have gained fields."""
    if isinstance(old, dict):
        return all(name in new and keeps(new[name], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(keeps, new, old))
    return new == old


@pytest.mark.parametrize("version", range(1, len(migrations()) + 1))
async def test_a_database_of_each_format_opens(version, tmp_path, workers, errors):
    path = tmp_path / "old.sqlite3"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((FORMATS / f"{version}.sql").read_text(encoding="utf-8"))

    async with World.running(path, workers) as w:  # The simulation hands out the same ids again.
        stores = w.bot.services.stores
        games = w.sql("SELECT id, state FROM games")
        assert len(games) == 5
        for game_id, state in games:
            record = await stores.games.get(game_id)
            assert keeps(json.loads(to_json(record.game)), json.loads(state))
        assert (await stores.reviews.get(1, GameReview)).verdicts[0].guess == "BEANS"

        assert "bob · **1 win**" in said(await w.bob.slash(w.channel, "leaderboard"))
        assert "**10 s** (server)" in said(await w.admin.slash(w.channel, "config show"))
        assert "banned" in refusal(await guess(w, w.dave, "TEETH"))
        assert "slot 2" in refusal(await guess(w, w.alice, "ZORBA"))
        await w.bob.slash(w.channel, "round update")
        assert "EATEN - 3::0" in text(w.board())
        await w.carol.slash(w.channel, "mastermind guess", code="3141")
        assert "carol broke it on guess 2" in text(w.board())
        assert not (await w.alice.slash(w.channel, "hack board")).ephemeral
        for kind, expected in (("mastermind", "red"), ("word", "BEANS"), ("terminal", "BOLT")):
            assert expected in said(await w.bob.slash(w.channel, "solve resume", kind=kind))
