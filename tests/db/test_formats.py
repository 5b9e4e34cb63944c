"""A database of every released format opens whole, and its games go on."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.play.records import json_of
from db.files import migrations
from tests.db.make_format import FORMATS, add_racers, race_guess
from tests.support.rounds import guess
from tests.support.world import World, labels, refusal, said, text


def keeps(new, old):
    """Whether JSON still holds all that it held. It may have gained fields."""
    if isinstance(old, dict):
        return all(name in new and keeps(new[name], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(keeps, new, old))
    return new == old


def sample(folder, version, changes=""):
    path = folder / "old.sqlite3"
    script = (FORMATS / f"{version}.sql").read_text(encoding="utf-8")
    if version == 1:  # Its ids are 100 below those that the simulation now hands out.
        script = script.replace("14560744439808000", "14560744439808001")
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script + changes)
        connection.executescript(  # The sample plays in Spanish, but its tests read English.
            "INSERT INTO config SELECT guild_id, 0, 'translate', 'false' FROM config"
            " WHERE name = 'language'"
        )
    return path


@pytest.mark.parametrize("version", range(1, len(migrations()) + 1))
async def test_a_database_of_each_format_opens(version, tmp_path, workers, errors):
    path = sample(tmp_path, version)
    async with World.running(path, workers) as w:  # The simulation hands out the same ids again.
        games = w.sql("SELECT id, state FROM games WHERE guild_id")
        assert len(games) >= 5
        for game_id, state in games:
            game = (await w.bot.services.games.read(game_id)).game
            assert keeps(json.loads(json_of(type(game)).dump_json(game)), json.loads(state))
        assert "BEANS" in await w.bot.services.stores.reviews.get(1)
        assert "Streak: 1 day" in said(await w.carol.slash(w.channel, "daily", game="terminal"))

        assert "bob · **1 win**" in said(await w.bob.slash(w.channel, "leaderboard", period="all"))
        assert "**10 sec** (server)" in said(await w.admin.slash(w.channel, "config show"))
        assert "banned" in refusal(await guess(w, w.dave, "TEETH"))
        assert "slot 2" in refusal(await guess(w, w.alice, "ZORBA"))
        await w.bob.slash(w.channel, "round update")
        assert "EATEN - 3::0" in text(w.board())
        await w.carol.slash(w.channel, "guess", word="3141")
        assert "carol broke it on guess 2" in text(w.board())
        asked = (await w.alice.slash(w.channel, "board")).response
        [terminal] = [label for label in labels(asked) if label.startswith("Terminal · Channel")]
        await w.alice.click(asked, label=terminal)
        assert "CODEBREAKER LOGIN" in text(w.board())
        for kind, expected in (("mastermind", "red"), ("word", "BEANS"), ("terminal", "BOLT")):
            assert expected in said(await w.bob.slash(w.channel, "solve resume", kind=kind))


async def test_what_format_1_kept_of_a_forgotten_member_goes(tmp_path, workers, errors):
    left_behind = """
        UPDATE games SET recap = 'Zeldaqx tried `SHOCKED`' WHERE kind = 'terminal';
        UPDATE games SET owner_id = 0, slot = 'daily:20454:1:777000777' WHERE kind = 'daily';
    """
    path = sample(tmp_path, 1, left_behind)
    async with World.running(path, workers) as w:
        await w.alice.slash(w.channel, "board")
        assert "Zeldaqx" not in str([request.json for request in w.env.http_requests])
        kept = b"".join(path.with_name(path.name + end).read_bytes() for end in ("", "-wal"))
        assert b"Zeldaqx" not in kept
        assert b"777000777" not in kept


async def test_a_void_of_format_1_stands_and_can_be_undone(tmp_path, workers, errors):
    voided = """
        UPDATE games SET voided = 1 WHERE id = 1;
        UPDATE results SET guesses = 0, won = 0, hosted = 0, ranked = 0 WHERE game_id = 1;
    """
    async with World.running(sample(tmp_path, 1, voided), workers) as w:
        assert "No finished games" in said(await w.bob.slash(w.channel, "stats"))
        page = (await w.admin.slash(w.channel, "referee void")).response
        await w.admin.click(page, label="Undo the void")
        assert "bob · **1 win**" in said(await w.bob.slash(w.channel, "leaderboard", period="all"))


async def test_format_1_results_gain_their_losses_and_ranks(tmp_path, workers, errors):
    async with World.running(sample(tmp_path, 1), workers) as w:
        rows = w.sql("SELECT won, lost, hosted, ranked, day FROM results ORDER BY game_id, user_id")
    assert rows == [(0, 0, 1, 1, None), (1, 0, 0, 1, None), (0, 1, 0, 1, None), (1, 0, 0, 1, 20454)]


async def test_format_1_results_earn_their_points(tmp_path, workers, errors):
    async with World.running(sample(tmp_path, 1), workers) as w:
        board = said(await w.bob.slash(w.channel, "leaderboard"))
        migrated = w.sql("SELECT * FROM standings")
        page = (await w.admin.slash(w.channel, "referee void")).response
        page = (await w.admin.click(page, label="Void it")).response
        await w.admin.click(page, label="Undo the void")
        assert w.sql("SELECT * FROM standings") == migrated
    assert "🥇 carol · **4 points**\n🥈 bob · **3 points**\n🥉 alice · **2 points**" in board


async def test_format_2_keeps_its_standings_and_its_theme(tmp_path, workers, errors):
    async with World.running(sample(tmp_path, 2), workers) as w:
        board = said(await w.bob.slash(w.channel, "leaderboard"))
        assert "🥇 alice · **5 points**\n🥈 carol · **4 points**\n🥉 bob · **3 points**" in board
        themes = said(await w.admin.slash(w.channel, "config words themes"))
        assert "**Fallout** has 2 words. It is in use here." in themes


async def test_format_3_keeps_its_races_and_preferences(tmp_path, workers, errors):
    async with World.running(sample(tmp_path, 3), workers) as w:
        add_racers(w)
        preferences = w.bot.services.stores.preferences
        assert (preferences.locale(w.erin.id), await preferences.language(w.erin.id)) == (
            "de",
            "fr",
        )
        assert "Friday 20:00" in said(await w.admin.slash(w.channel, "config show"))
        assert w.sql("SELECT user_id FROM results WHERE place = 1") == [(w.erin.id,)]
        for member in (w.erin, w.frank):
            assert "🏆" in said(await race_guess(w, member, right=True))
        assert w.sql("SELECT user_id FROM results WHERE place = 1 ORDER BY race_number") == [
            (w.erin.id,),
            (w.frank.id,),
        ]
        duel = (await w.heidi.slash(w.channel, "board", which="race")).response
        assert "grace: ⏳\nheidi: ⏳" in text(duel)
        assert "Guess" in labels((await w.heidi.click(duel, label="Play")).response)
