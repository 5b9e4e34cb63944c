"""The champion role, which the bot makes itself."""

import discord
import pytest

from db import backups
from db.champions import ChampionStore
from db.database import StorageError
from tests.support.dailies import add_owner, go_to, play_word
from tests.support.world import forget, refusal, said

FEBRUARY, MARCH = "2026-02-01 12:00", "2026-03-01 12:00"


async def set_role(world, member, value):
    told = await member.slash(world.channel, "config set", setting="champion_role", value=value)
    return refusal(told)


@pytest.fixture
async def model(world):
    world.boss = add_owner(world)
    role = world.guild.create_role("Champion", permissions=discord.Permissions(ban_members=True))
    assert "⚠️" not in await set_role(world, world.boss, "Champion")
    return role


def made(world):
    """The roles that the bot has made."""
    roles = world.env.backend.guilds[world.guild.id].roles.values()
    return [role for role in roles if "🏆" in role.name]


def holders(world, *roles):
    members = world.env.backend.guilds[world.guild.id].members
    wanted = {role.id for role in roles or made(world)}
    return {id_ for id_, member in members.items() if wanted & set(member.role_ids)}


async def test_winners_get_a_new_role_with_no_power_and_never_the_model(world, model):
    w = world
    w.env.backend.add_member_role(w.guild.id, w.dave.id, model.id)
    for member in (w.alice, w.bob, w.carol):
        await play_word(w, member)
    w.guild.remove_member(w.alice)
    await go_to(w, FEBRUARY)
    [role] = made(w)
    assert (role.name, role.permissions) == ("Champion 🏆 2026-01", 0)
    assert holders(w) == {w.bob.id, w.carol.id}
    assert holders(w, model) == {w.dave.id}
    await w.restart()
    await go_to(w, "2026-02-03 12:00")
    assert [each.id for each in made(w)] == [role.id]
    await go_to(w, MARCH)
    assert made(w) == []


async def test_a_new_winner_never_gets_a_role_that_existed_before(world, model):
    """It may have been given a power in a channel that the bot cannot view."""
    w = world
    await play_word(w, w.bob)
    await play_word(w, w.carol, 12, win=False)
    await go_to(w, FEBRUARY)
    [first] = made(w)
    await w.admin.slash(w.channel, "referee ban", member=w.bob)
    assert holders(w) == {w.carol.id}
    assert first.id not in [role.id for role in made(w)]
    await w.admin.slash(w.channel, "referee unban", member=w.bob)
    assert holders(w) == {w.bob.id}
    await forget(w, w.bob)
    assert holders(w) == {w.carol.id}
    assert not w.sql("SELECT * FROM champions WHERE user_id = ?", w.bob.id)


async def test_a_role_that_gains_a_power_is_replaced(world, model):
    w = world
    await play_word(w, w.bob)
    await go_to(w, FEBRUARY)
    w.env.backend.edit_role(w.guild.id, made(w)[0].id, {"permissions": 8})
    await w.env.settle()
    assert [role.permissions for role in made(w)] == [0]
    with w.env.time_context():
        role = w.bot.get_guild(w.guild.id).get_role(made(w)[0].id)
        await w.bot.get_channel(w.channel.id).set_permissions(role, manage_threads=True)
    await w.env.settle()
    assert role.id not in [each.id for each in made(w)]
    assert holders(w) == {w.bob.id}


async def test_a_power_given_to_every_new_role_starts_no_endless_loop(world, model):
    w, backend = world, world.env.backend

    def empower(event, payload):
        if event == "GUILD_ROLE_CREATE":
            backend.edit_role(w.guild.id, int(payload["role"]["id"]), {"permissions": 8})

    await play_word(w, w.bob)
    backend.subscribers.append(empower)
    await go_to(w, "2026-02-01 00:30")
    assert made(w) == []
    backend.subscribers.remove(empower)
    await w.wait(3600)
    assert holders(w) == {w.bob.id}


async def test_the_role_follows_the_setting(world, model):
    w = world
    await play_word(w, w.bob)
    await go_to(w, FEBRUARY)
    assert "will delete it" in await set_role(w, w.boss, f"<@&{made(w)[0].id}>")
    await set_role(w, w.boss, w.guild.create_role("Victor").mention)
    assert [role.name for role in made(w)] == ["Victor 🏆 2026-01"]
    await w.boss.slash(w.channel, "config reset", setting="champion_role")
    assert made(w) == []


async def test_who_may_set_the_role(world):
    w, high = world, world.guild.create_role("High")
    boss = add_owner(w)
    w.guild.create_role("Champion")
    assert "Manage Roles" in await set_role(w, w.admin, "Champion")
    assert "above that one" in await set_role(w, boss, high.mention)
    assert "gives out that role itself" in await set_role(w, boss, "@everyone")
    assert not w.sql("SELECT * FROM config")


async def test_a_role_that_an_older_version_gave_is_exchanged(world, model):
    w = world
    await play_word(w, w.bob)
    async with w.down():
        await go_to(w, FEBRUARY)
        w.env.backend.add_member_role(w.guild.id, w.bob.id, model.id)
        w.sql("INSERT INTO champions VALUES (?, ?, ?, 1)", w.guild.id, w.bob.id, model.id)
    assert (holders(w, model), holders(w)) == (set(), {w.bob.id})


@pytest.mark.parametrize("won_before_the_backup", [True, False])
async def test_a_restore_puts_the_role_right(world, model, tmp_path, won_before_the_backup):
    w, backup = world, tmp_path / "backup"
    admins_own = w.guild.create_role("Legend 🏆 2025-12", permissions=discord.Permissions.none())
    await w.wait(3600)
    if won_before_the_backup:
        await play_word(w, w.bob)
    async with w.down():
        backups.back_up(w.path, backup)
    if not won_before_the_backup:
        await play_word(w, w.bob)
    await go_to(w, FEBRUARY)
    async with w.down():
        backups.restore(backup, w.path)
    assert holders(w) == ({w.bob.id} if won_before_the_backup else set())
    await forget(w, w.bob)
    assert [role.id for role in made(w)] == [admins_own.id]


@pytest.mark.parametrize("step", ["note_role", "note"])
async def test_a_crash_while_giving_leaves_no_stray_role(world, model, monkeypatch, step):
    w, real = world, getattr(ChampionStore, step)

    async def fail_afterwards(store, *arguments, **options):
        if options.get("given") or getattr(arguments[-1], "role_id", 0):
            raise StorageError
        return await real(store, *arguments, **options)

    await play_word(w, w.bob)
    with monkeypatch.context() as patch:
        patch.setattr(ChampionStore, step, fail_afterwards)
        await go_to(w, "2026-02-01 01:05")
    await w.restart()
    assert (len(made(w)), holders(w)) == (1, {w.bob.id})


async def test_a_winner_forgotten_as_the_month_turns_leaves_no_record(world, model, monkeypatch):
    w, fetch = world, discord.Guild.fetch_member

    async def forget_meanwhile(guild, member_id):
        await w.bot.services.games.forget(member_id)
        return await fetch(guild, member_id)

    await play_word(w, w.bob)
    monkeypatch.setattr(discord.Guild, "fetch_member", forget_meanwhile)
    await go_to(w, FEBRUARY)
    assert holders(w) == set()
    assert not w.sql("SELECT * FROM champions")


async def test_config_show_says_why_the_role_is_not_given(world, model):
    w, backend = world, world.env.backend

    async def shown():
        return said(await w.admin.slash(w.channel, "config show"))

    await play_word(w, w.bob)
    w.env.inject_error("POST", "/guilds/*/roles", status=403, code=60003, times=1)
    await go_to(w, "2026-02-01 00:00")
    assert "two-factor" in await shown()
    await w.wait(3600)
    assert holders(w) == {w.bob.id}
    assert "two-factor" not in await shown()
    backend.edit_role(w.guild.id, w.guild.me.top_role.id, {"permissions": 0})
    assert "lacks Manage Roles" in await shown()
    backend.delete_role(w.guild.id, model.id)
    assert "has been deleted" in await shown()
