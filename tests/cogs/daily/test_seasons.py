"""Points, the season's board, titles and the champion role."""

import discord
import pytest

from db.champions import ChampionStore
from db.database import StorageError
from db.erasure import SERVER_TABLES
from tests.support.dailies import (
    DAY,
    add_owner,
    go_to,
    holders,
    play_terminal,
    play_word,
    round_won_by,
)
from tests.support.rounds import guess
from tests.support.terminals import stored
from tests.support.world import forget, labels, parts, refusal, said, text, void


async def board(world, **options):
    return said(await world.admin.slash(world.channel, "leaderboard", **options))


async def set_role(world, member, value):
    told = await member.slash(world.channel, "config set", setting="champion_role", value=value)
    return refusal(told)


@pytest.fixture
async def prize(world):
    world.boss, role = add_owner(world), world.guild.create_role("Champion")
    assert "⚠️" not in await set_role(world, world.boss, "Champion")
    return role


async def test_farming_stops_at_the_cap_and_only_ranked_games_earn(world):
    w = world
    for _ in range(6):
        await round_won_by(w, w.bob, w.alice, w.carol)
    await w.dave.slash(w.channel, "round start", solo=True)
    await guess(w, w.dave, stored(w).secret)
    await w.dave.slash(w.channel, "daily")
    await play_word(w, w.bob)
    await play_terminal(w, w.carol, win=False)
    await w.wait(2 * DAY)
    await round_won_by(w, w.bob, w.alice, w.carol)
    shown = await board(w)
    assert "🥇 bob · **16 points**\n🥈 alice · **12 points**\n🥉 carol · **8 points**\nYou" in shown
    assert "3 points for winning, 2 for hosting, or 1 for guessing" in shown
    assert "🥇 bob · **3 points**\nYou" in await board(w, game="daily-word")
    assert "🥇 bob · **8 wins**" in await board(w, period="week")


async def test_past_seasons_are_looked_up_and_shared(world):
    w = world
    await w.configure(timezone="New York")
    await go_to(w, "2026-01-31 23:00", "America/New_York")
    await round_won_by(w, w.bob, w.alice, w.carol)
    old_page = (await w.bob.slash(w.channel, "leaderboard")).response
    await w.wait(3600)
    await play_word(w, w.dave)
    assert "## February 2026" in await board(w)
    assert "bob" not in await board(w)
    for season in ("January 2026", "2026-01", "last"):
        assert "final\n🥇 bob · **3 points**" in await board(w, season=season)
    assert "has not begun" in await board(w, season="March 2026")
    assert "not both" in await board(w, season="last", period="week")
    found = await w.bob.autocomplete(w.channel, "leaderboard", "season", "")
    assert [each["value"] for each in found] == ["February 2026", "January 2026"]
    page = (await w.bob.slash(w.channel, "leaderboard")).response
    assert "You are **#1** of 3" in said(await w.bob.select(page, ["2026-01"]))

    assert "Share" not in labels((await w.bob.click(old_page, label="Share")).response)
    shared = w.public()[-1]
    assert text(shared).startswith("## January 2026")
    assert "You are" not in text(shared)
    assert not any("custom_id" in part for part in parts(shared))

    assert "**1 title:** January 2026" in said(await w.bob.slash(w.channel, "stats"))
    assert "No finished" in said(await w.bob.slash(w.channel, "stats", period="season"))
    mine = said(await w.dave.slash(w.channel, "stats", period="season"))
    assert "This season: **3 points**, #1 of 1" in mine
    assert "title" not in mine
    assert "```\n1 ██████████████ 1\n```" in mine


async def test_the_role_follows_a_void_a_ban_and_forgetting(world, prize):
    w = world
    await round_won_by(w, w.bob, w.alice, w.carol)
    await play_word(w, w.dave, 12, win=False)
    await go_to(w, "2026-01-31 23:59")
    assert holders(w, prize) == set()
    await w.wait(60)
    assert holders(w, prize) == {w.bob.id}
    await void(w)
    assert holders(w, prize) == {w.dave.id}
    page = (await w.admin.slash(w.channel, "referee void")).response
    await w.admin.click(page, label="Undo the void")
    assert "🥇 bob" in await board(w, season="January")
    await w.admin.slash(w.channel, "referee ban", member=w.bob)
    assert holders(w, prize) == {w.alice.id}
    assert "title" not in said(await w.bob.slash(w.channel, "stats"))
    await forget(w, w.alice)
    assert holders(w, prize) == {w.carol.id, w.dave.id}
    kept = b"".join(path.read_bytes() for path in w.path.parent.glob("*.sqlite3*"))
    assert w.alice.id.to_bytes(8) not in kept
    await w.admin.slash(w.channel, "referee unban", member=w.bob)
    assert holders(w, prize) == {w.bob.id}
    await go_to(w, "2026-03-01 00:00")
    assert holders(w, prize) == set()


async def test_the_bot_takes_the_role_only_from_those_it_gave_it_to(world, prize):
    w = world
    for member in (w.bob, w.dave):
        w.env.backend.add_member_role(w.guild.id, member.id, prize.id)
    for member in (w.alice, w.bob, w.carol):
        await play_word(w, member)
    w.guild.remove_member(w.alice)
    await go_to(w, "2026-02-02 00:00")
    assert holders(w, prize) == {w.bob.id, w.carol.id, w.dave.id}
    other = w.guild.create_role("Victor")
    await set_role(w, w.boss, other.mention)
    assert holders(w, prize) == {w.bob.id, w.dave.id}
    assert holders(w, other) == {w.bob.id, w.carol.id}
    await w.boss.slash(w.channel, "config reset", setting="champion_role")
    assert holders(w, other) == set()


async def test_a_role_given_just_before_a_crash_is_still_taken_back(world, prize, monkeypatch):
    w, note = world, ChampionStore.note

    async def fail_afterwards(store, *key, given):
        if given:
            raise StorageError
        return await note(store, *key, given=given)

    await play_word(w, w.bob)
    with monkeypatch.context() as patch:
        patch.setattr(ChampionStore, "note", fail_afterwards)
        await go_to(w, "2026-02-01 00:00")
    await w.restart()
    assert holders(w, prize) == {w.bob.id}
    await go_to(w, "2026-03-01 00:00")
    assert holders(w, prize) == set()


async def test_a_winner_who_is_forgotten_as_the_month_turns_leaves_no_record(
    world, prize, monkeypatch
):
    w, fetch = world, discord.Guild.fetch_member

    async def forget_meanwhile(guild, member_id):
        await w.bot.services.games.forget(member_id)
        return await fetch(guild, member_id)

    await play_word(w, w.bob)
    monkeypatch.setattr(discord.Guild, "fetch_member", forget_meanwhile)
    await go_to(w, "2026-02-01 00:00")
    assert holders(w, prize) == set()
    assert not w.sql("SELECT * FROM champions")


async def test_who_may_set_the_role_and_which_roles_are_refused(world):
    w, high = world, world.guild.create_role("High")
    boss = add_owner(w)
    w.guild.create_role("Champion")
    assert "Manage Roles" in await set_role(w, w.admin, "Champion")
    assert "above that one" in await set_role(w, boss, high.mention)
    assert "above that one" in await set_role(w, boss, "Boss")
    assert "gives out that role itself" in await set_role(w, boss, "@everyone")
    for power in ("administrator", "kick_members", "moderate_members", "move_members"):
        role = w.guild.create_role(power, permissions=discord.Permissions(**{power: True}))
        assert "moderating power" in await set_role(w, boss, role.mention)
    local = w.guild.create_role("Local")
    w.guild.create_text_channel(
        "art", overwrites={local: discord.PermissionOverwrite(manage_messages=True)}
    )
    assert "in #art: Manage Messages" in await set_role(w, boss, "Local")
    assert not w.sql("SELECT * FROM config")


async def test_a_role_that_gains_a_power_is_not_given_and_show_says_what_is_missing(world, prize):
    w, backend = world, world.env.backend

    async def change(role_id, **permissions):
        value = discord.Permissions(**permissions).value
        backend.edit_role(w.guild.id, role_id, {"permissions": value})
        return said(await w.admin.slash(w.channel, "config show"))

    await play_word(w, w.bob)
    assert "moderating power: Ban Members" in await change(prize.id, ban_members=True)
    await go_to(w, "2026-02-01 12:00")
    assert holders(w, prize) == set()
    own = w.guild.me.top_role.id
    await change(own)
    assert "lacks Manage Roles" in await change(prize.id)
    assert holders(w, prize) == set()
    assert "champion role cannot" not in await change(own, manage_roles=True)
    assert holders(w, prize) == {w.bob.id}
    await change(prize.id, manage_messages=True)
    assert holders(w, prize) == set()
    await change(prize.id)
    assert holders(w, prize) == {w.bob.id}
    with w.env.time_context():
        role = w.guild.me.guild.get_role(prize.id)
        w.env.backend.edit_role(w.guild.id, own, {"permissions": discord.Permissions.all().value})
        await w.bot.get_channel(w.channel.id).set_permissions(role, manage_threads=True)
    await w.env.settle()
    assert holders(w, prize) == set()
    backend.delete_role(w.guild.id, prize.id)
    assert "has been deleted" in said(await w.admin.slash(w.channel, "config show"))


async def test_a_purge_empties_every_table_that_names_a_server(world, prize):
    w = world
    await w.configure(announce="9:00")
    await play_word(w, w.bob)
    await w.configure(timezone="Tokyo")
    await go_to(w, "2026-02-02 00:00")
    tables = w.sql(
        "SELECT s.name FROM sqlite_schema s, pragma_table_info(s.name) c"
        " WHERE s.type = 'table' AND c.name = 'guild_id'"
    )

    def filled():
        return {name for (name,) in tables if w.sql(f"SELECT 1 FROM {name}")}

    assert {name for (name,) in tables} >= set(SERVER_TABLES)
    assert filled() >= {"standings", "zone_changes", "daily_words", "announcements", "champions"}
    w.env.backend.remove_guild(w.guild.id)
    await w.wait(31 * DAY)
    assert filled() == set()
    assert w.bot.services.calendars.of(w.guild.id).zone == "UTC"
