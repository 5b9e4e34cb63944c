"""Points that were earned under format 2 stay as they are."""

from tests.db.test_formats import sample
from tests.support.dailies import go_to, play_word, points_in
from tests.support.rounds import guess, host
from tests.support.world import World, said

DECEMBER_31 = 20_453
OLD_RESULTS = f"""
    CREATE TEMP TABLE own AS SELECT guild_id, user_id FROM members WHERE name = 'bob' AND guild_id;
    WITH n (n) AS (VALUES (1), (2), (3), (4), (5))
    INSERT INTO results (guild_id, user_id, kind, game_id, finished_at, guesses, won, hosted,
        ranked, finished_day, variant)
    SELECT guild_id, user_id, 'deduction', -n, {DECEMBER_31} * 86400 + n, 2, 1, 0, n < 5,
        {DECEMBER_31}, iif(n < 5, '', 'jotto, with hints') FROM own, n;
    INSERT INTO standings SELECT guild_id, '2025-12', user_id, 'deduction', 10 FROM own;
    PRAGMA journal_mode = WAL;  -- Or it would be taken for a restored backup.
"""


async def test_standings_and_titles_outlast_the_upgrade(tmp_path, workers, errors):
    async with World.running(sample(tmp_path, 2, OLD_RESULTS), workers) as w:

        async def points(season):
            return points_in(said(await w.bob.slash(w.channel, "leaderboard", season=season)))

        summed = w.sql(
            "SELECT strftime('%Y-%m', finished_day * 86400, 'unixepoch'), user_id, kind,"
            " sum(points) FROM results WHERE points GROUP BY 1, 2, 3"
        )
        stored = w.sql("SELECT season, user_id, kind, points FROM standings WHERE points")
        assert sorted(summed) == sorted(stored)
        assert await points("2025-12") == {"bob": 10}
        shown = said(await w.bob.slash(w.channel, "stats"))
        assert "**1 title:** December 2025" in shown
        assert "Word game · Jotto · With hints" in shown

        await go_to(w, "2026-01-20 12:00")
        before = await points("2026-01")
        await host(w, "TIGRE")
        for member, word in ((w.carol, "BESOS"), (w.bob, "TIGRE")):
            await guess(w, member, word)
        await w.alice.slash(w.channel, "round update")
        await play_word(w, w.bob)
        assert (await points("2026-01"))["bob"] == before["bob"] + 3 + 8
        assert await points("2025-12") == {"bob": 10}


async def test_a_daily_left_open_changes_no_season_that_had_ended(tmp_path, workers, errors):
    reopened = f"""
        DELETE FROM results WHERE kind = 'daily-word';
        DELETE FROM standings WHERE kind = 'daily-word';
        UPDATE games SET live = 1, finished_at = NULL, finished_day = NULL, state = json_set(
            json_remove(state, '$.guesses[1]', '$.ending'), '$.updates', 1,
            '$.daily.day', {DECEMBER_31}, '$.daily.ends_at', {DECEMBER_31 + 1} * 86400
        ) WHERE kind = 'daily-word';
    """
    async with World.running(sample(tmp_path, 2, reopened + OLD_RESULTS), workers) as w:
        assert "**1 title:** December 2025" in said(await w.bob.slash(w.channel, "stats"))
        assert "You earned" in said(
            await w.alice.slash(w.channel, "guess", word="ORBIT", which="daily")
        )
        shown = said(await w.bob.slash(w.channel, "leaderboard", season="2025-12"))
        assert points_in(shown) == {"bob": 10}
