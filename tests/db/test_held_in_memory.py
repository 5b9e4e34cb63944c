"""What the stores hold in memory agrees with the database, whichever store wrote to it."""

import asyncio
from random import Random

import pytest

from db.settings import SettingStore
from db.stores import Stores

SERVERS, CHANNELS = (1, 2), (0, 10, 11)


@pytest.fixture
async def stores(tmp_path):
    stores = await Stores.open(tmp_path / "bot.sqlite3", 0)
    yield stores
    await stores.database.close()


async def test_settings_in_memory_are_those_that_a_restart_would_read(stores):
    rng = Random(0)
    changes = [
        lambda server, channel: stores.settings.set(server, channel, "theme", "birds"),
        lambda server, channel: stores.settings.set(server, channel, "patience", rng.randrange(9)),
        lambda server, channel: stores.settings.reset(server, channel, "patience"),
        lambda server, channel: stores.announcements.set(server, channel, rng.randrange(9), 0),
        lambda server, channel: stores.race_nights.set(server, channel, "daily 19:30", 0),
        lambda server, _: stores.calendars.set_zone(server, rng.choice(["UTC", None]), None),
        lambda server, _: stores.themes.remove(server, "birds"),
    ]
    for turn in range(1, 41):
        await asyncio.gather(
            *(
                change(rng.choice(SERVERS), rng.choice(CHANNELS))
                for change in rng.sample(changes, 3)
            )
        )
        if not turn % 10:
            await stores.purge(1)
        afresh = SettingStore(stores.database)
        await afresh.load()
        for place in ((server, channel, None) for server in SERVERS for channel in CHANNELS):
            assert stores.settings.at(*place) == afresh.at(*place)
    assert stores.settings.at(2, 10, 11)


async def test_the_nearest_place_gives_a_setting(stores):
    for place, value in zip(CHANNELS, "abc", strict=True):
        await stores.settings.set(1, place, "theme", value)
    found = [stores.settings.at(1, *place)["theme"] for place in ((11, 10), (12, 10), (12, None))]
    assert found == [("c", 11), ("b", 10), ("a", 0)]
    assert stores.settings.channels_with(1, "theme") == [10, 11]


async def test_words_that_are_read_while_they_change_are_not_held_stale(stores):
    servers = stores.servers
    for number in range(50):
        changing = servers.change_words(1, remove=[str(number - 1)], add=[str(number)])
        await asyncio.gather(changing, servers.words(1))
        assert await servers.words(1) == ({str(number)}, set())
        await servers.load()
    await stores.purge(1)
    assert await servers.words(1) == (set(), set())
