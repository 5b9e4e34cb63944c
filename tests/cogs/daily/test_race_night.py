"""The `race_night` setting's timetable."""

import discord

from db.database import StorageError
from db.race_nights import RaceNightStore
from tests.support.dailies import DAY, go_to
from tests.support.races import begin, solve
from tests.support.world import labels, refusal, said, text

ZONE = "Europe/Berlin"


def lobbies(world):
    """The channel of each race so far."""
    return [each for (each,) in world.sql("SELECT channel_id FROM games WHERE kind = 'race'")]


def pings(world):
    return [each for each in world.public() if "Race night starts" in text(each)]


async def set_night(world, value, **where):
    options = {"setting": "race_night", "value": value, **where}
    return refusal(await world.admin.slash(world.channel, "config set", **options))


async def test_it_opens_ten_minutes_early_once_and_starts_on_time(world):
    w, role = world, world.guild.create_role("Racers", mentionable=True)
    await w.configure(timezone=ZONE, ping_role=role.mention)
    told = await set_night(w, "Fridays at 8pm")
    await go_to(w, "2026-01-02 19:49:59", ZONE)
    assert "**Friday 20:00** (Europe/Berlin)" in told
    assert f"starts <t:{int(w.env.now().timestamp()) + 601}:R>" in told
    assert lobbies(w) == []
    await w.wait(1)
    assert "Join" in labels(w.board())
    await w.restart()
    await set_night(w, "friday 20:00")
    for member in (w.alice, w.bob):
        await member.click(w.board(), label="Join")
    await go_to(w, "2026-01-02 20:00:01", ZONE)
    assert "Join" not in labels(w.board())[:1]
    await go_to(w, "2026-01-09 19:49", ZONE)
    assert (len(lobbies(w)), len(pings(w))) == (1, 1)
    assert role.mention in text(pings(w)[0])


async def test_it_pauses_when_nobody_comes_and_resumes_after_a_race(world):
    w = world
    await set_night(w, "daily 19:30")
    await w.wait(5 * DAY)
    assert len(lobbies(w)) == 2
    assert "Race night is paused" in said(await w.admin.slash(w.channel, "config show"))
    await begin(w, w.alice, w.bob, rounds=1)
    for member in (w.alice, w.bob):
        await solve(w, member, 1)
    assert "paused" not in said(await w.admin.slash(w.channel, "config show"))
    await w.wait(DAY)
    assert len(lobbies(w)) == 4


async def test_an_outage_opens_it_late_or_leaves_the_night_out(world):
    w = world
    await set_night(w, "daily 20:00")
    async with w.down():
        await go_to(w, "2026-01-02 20:05")
    assert lobbies(w) == []
    async with w.down():
        await go_to(w, "2026-01-03 19:59:30")
    await w.wait(100)
    assert len(lobbies(w)) == 1
    assert "Join" in labels(w.board())


async def test_a_crash_just_after_it_opens_does_not_open_it_again(world, monkeypatch):
    w, role = world, world.guild.create_role("Racers", mentionable=True)
    await w.configure(ping_role=role.mention, race_night="daily 20:00")

    async def fail(*_):
        raise StorageError

    with monkeypatch.context() as patch:
        patch.setattr(RaceNightStore, "note_night", fail)
        await go_to(w, "2026-01-01 19:56")
    await w.restart()
    await go_to(w, "2026-01-01 21:00")
    assert (len(lobbies(w)), len(pings(w))) == (1, 1)


async def test_it_moves_says_what_is_missing_and_goes_off(world):
    w, denied = world, discord.PermissionOverwrite(send_messages=False)
    games = w.guild.create_text_channel("games")
    closed = w.guild.create_text_channel("closed", overwrites={w.bot.user: denied})
    assert "Friday 20:00" in await set_night(w, "someday")
    assert "lacks **Send Messages**" in await set_night(w, "daily 9:00", channel=closed)
    await w.wait(DAY)
    assert f"moved from <#{closed.id}>" in await set_night(w, "daily 9:00", channel=games)
    await w.wait(DAY)
    assert lobbies(w) == [games.id]
    await w.configure(race="off")
    assert "Races are switched off" in await set_night(w, "daily 9:00", channel=games)
    await w.wait(DAY)
    await w.configure(race="on")
    await w.admin.slash(w.channel, "config reset", setting="race_night")
    await w.wait(DAY)
    assert lobbies(w) == [games.id]
