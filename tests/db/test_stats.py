import pytest

from bot.games.times import DAY
from db.stats import Streak
from db.stores import Stores

TODAY = 20_000


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ("", (0, 0)),
        ("www", (3, 3)),
        ("ww.", (2, 2)),  # Today is still to play.
        ("wwl", (0, 2)),
        ("ww..", (0, 2)),
        ("www.w", (1, 3)),
        ("wwlw.", (1, 2)),
    ],
)
async def test_a_daily_streak_is_of_consecutive_days(tmp_path, days, streak):
    """`days` ends today: w is a win, l a loss, and a dot a day not played."""
    stores = await Stores.open(tmp_path / "db", 0)
    for day, outcome in enumerate(days, TODAY - len(days) + 1):
        if outcome != ".":
            await stores.database.write(
                "INSERT INTO results (guild_id, user_id, kind, game_id, finished_at, guesses, won,"
                " hosted, ranked, lost, day, variant)"
                " VALUES (1, 2, 'daily', ?1, ?2, 1, ?3, 0, 1, NOT ?3, ?1, '')",
                (day, day * DAY + 5, outcome == "w"),
            )
    assert await stores.stats.daily_streak(1, 2, "daily", TODAY) == Streak(*streak)
    await stores.database.close()
