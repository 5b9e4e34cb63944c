"""Changing the settings of a server's timetable.

They are `timezone`, `announce`, `race_night` and `champion_role`.
"""

from dataclasses import replace

import discord
from discord import Interaction, app_commands

from bot.chat.context import server_and_channel
from bot.chat.markdown import Escaped, relative
from bot.chat.permissions import lacking_to_post, permission_label, require_permission
from bot.chat.presence import OutOfReach
from bot.chat.roles import why_unfit
from bot.config.clock_values import TimeOfDay
from bot.config.options import OPTIONS, Option
from bot.config.race_night import RaceNightTime
from bot.config.values import Setting
from bot.games.race import Match
from bot.games.round import Round
from bot.games.times import MINUTE
from bot.play.services import Services
from bot.runtime.clock import now
from bot.text import Phrase, Refusal, Said, Span, Text, lines, sentences
from cogs.seasons.timing import LOBBY_OPENS_EARLY, is_paused, next_announcement, next_race_night
from db.settings import WHOLE_SERVER

NO_MESSAGES = (discord.ChannelType.category, discord.ChannelType.forum, discord.ChannelType.media)


async def change(
    services: Services,
    interaction: Interaction,
    option: Option,
    value: Setting | None,
    channel: app_commands.AppCommandChannel | app_commands.AppCommandThread | None,
) -> Phrase:
    """Set one of the timetable's settings, or with no `value` reset it, and confirm that."""
    guild_id, here = server_and_channel(interaction)
    if option.scope == "server" and channel:
        raise Refusal(
            Text(
                "{setting} holds for the whole server. Leave the channel out.", setting=option.name
            )
        )
    if option.name == "timezone":
        return await set_zone(services, guild_id, None if value is None else str(value))
    value = option.default if value is None else value
    if option.name == "champion_role":
        return await set_champion_role(services, interaction, int(value))
    if channel and channel.type in NO_MESSAGES:
        raise Refusal(
            Text("The bot posts a message for this, so it needs a text channel or a thread.")
        )
    if value != option.default:
        await require_reach(services, guild_id, channel or interaction.channel)
    channel_id = channel.id if channel else here
    if option.name == "race_night":
        return await set_race_night(services, guild_id, channel_id, str(value))
    return await set_announce(services, guild_id, channel_id, int(value))


async def require_reach(services: Services, guild_id: int, channel: object = None) -> None:
    """Refuse a server or a channel in which the bot cannot post by itself."""
    if obstacle := await services.presence.obstacle(guild_id, channel):
        raise OutOfReach(obstacle)


async def set_zone(services: Services, guild_id: int, zone: str | None) -> Phrase:
    await services.calendars.set_zone(guild_id, zone)
    services.bot.dispatch("timetable_changed", guild_id)
    calendar = services.calendars.of(guild_id)
    today, clock = calendar.today(now()), calendar.clock(now())
    told = Text(
        "`timezone` is **{zone}** for this server, where it is {time}.",
        zone=calendar.zone,
        time=TimeOfDay().show(clock.hour * 60 + clock.minute),
    )
    if today.ends_at == calendar.time_on(today.day + 1):
        return told
    later = Text(
        "Today's dailies still end {when}. Later days turn at midnight.",
        when=relative(today.ends_at),
    )
    return sentences(told, later)


async def set_announce(services: Services, guild_id: int, channel_id: int, minutes: int) -> Phrase:
    store, calendar = services.stores.announcements, services.calendars.of(guild_id)
    before = services.stores.settings.channels_with(guild_id, "announce")
    if minutes == TimeOfDay.OFF:
        return await _switch_off(services, guild_id, "announce", before, TimeOfDay().show(minutes))
    time = now()
    today = calendar.today(time).day
    state = await store.set(guild_id, channel_id, minutes, today)
    due = await next_announcement(services, guild_id, state, time)
    coming = Text("The next one comes {when}.", when=relative(due))
    if due <= time:
        due = await next_announcement(services, guild_id, replace(state, done_day=today), time)
        coming = Text("Today's comes now, and the next one {when}.", when=relative(due))
    services.bot.dispatch("timetable_changed", guild_id)
    told = _set_in("announce", TimeOfDay().show(minutes), calendar.zone, channel_id, before)
    waits = Text("A daily word can be finished until 1:00, so the post that tells it waits too.")
    return lines(
        sentences(told, coming),
        waits if minutes * MINUTE < Round.overtime else None,
        *_cannot_post(services, guild_id, channel_id),
    )


async def set_race_night(services: Services, guild_id: int, channel_id: int, when: str) -> Phrase:
    """Set race night to a value of `RaceNightTime`, which is empty for off."""
    calendar, shown = services.calendars.of(guild_id), RaceNightTime().show(when)
    before = services.stores.settings.channels_with(guild_id, "race_night")
    if not when:
        return await _switch_off(services, guild_id, "race_night", before, shown)
    plan = await services.stores.race_nights.set(guild_id, channel_id, when, now())
    coming = Text(
        "The next race starts {when}, and its lobby opens {span} earlier.",
        when=relative(next_race_night(plan, calendar, now())),
        span=Span(LOBBY_OPENS_EARLY),
    )
    services.bot.dispatch("timetable_changed", guild_id)
    return lines(
        sentences(_set_in("race_night", shown, calendar.zone, channel_id, before), coming),
        *await _cannot_race(services, guild_id, channel_id),
    )


async def set_champion_role(services: Services, interaction: Interaction, role_id: int) -> Phrase:
    """Set the model of the champion role. An admin can pick only a role below their own."""
    require_permission(interaction, "manage_roles")
    guild, member = interaction.guild, interaction.user
    if not (guild and guild.me and isinstance(member, discord.Member)):
        raise Refusal(
            Text("The bot is not a member of this server, so it cannot give roles. Invite it.")
        )
    if role := guild.get_role(role_id):
        if member.id != guild.owner_id and role >= member.top_role:
            raise Refusal(
                Text("Only someone whose own role is above that one can make it the prize.")
            )
        if why := why_unfit(role):
            raise Refusal(why)
        await services.stores.settings.set(guild.id, WHOLE_SERVER, "champion_role", role_id)
    else:
        await services.stores.settings.reset(guild.id, WHOLE_SERVER, "champion_role")
    services.bot.dispatch("timetable_changed", guild.id)
    copied = Text("Each season's winners get a copy of it, which has no permissions.")
    return lines(
        _set_for_the_server("champion_role", OPTIONS["champion_role"].type.show(role_id)),
        copied if role else None,
        *_cannot_crown(services, guild, role_id),
    )


async def problems(services: Services, guild_id: int) -> list[Phrase]:
    """What keeps the timetable's settings from working, for `/config show`."""
    guild, config = services.bot.get_guild(guild_id), services.server_config(guild_id)
    found = _cannot_crown(services, guild, config.champion_role) if guild else []
    for channel_id in services.stores.settings.channels_with(guild_id, "announce"):
        found += _cannot_post(services, guild_id, channel_id)
    if plan := await services.stores.race_nights.get(guild_id):
        found += await _cannot_race(services, guild_id, plan.channel_id)
        if is_paused(plan):
            found.append(Text("⚠️ Race night is paused, as nobody came. It resumes after any race."))
    return list(dict.fromkeys(found))


async def _switch_off(
    services: Services, guild_id: int, setting: str, channel_ids: list[int], off: Said
) -> Phrase:
    for channel_id in channel_ids:
        await services.stores.settings.reset(guild_id, channel_id, setting)
    return _set_for_the_server(setting, off)


def _set_for_the_server(setting: str, value: Said) -> Phrase:
    return Text("`{setting}` is **{value}** for this server.", setting=setting, value=value)


def _set_in(setting: str, value: Said, zone: str, channel_id: int, before: list[int]) -> Phrase:
    """Confirm a setting that one channel holds. `before` has the channel that held it, if any."""
    told = Text(
        "`{setting}` is **{value}** ({zone}) for {channel}.",
        setting=setting,
        value=value,
        zone=zone,
        channel=f"<#{channel_id}>",
    )
    moved = (each for each in before if each != channel_id)
    return sentences(
        told, *(Text("It has moved from {channel}.", channel=f"<#{each}>") for each in moved)
    )


def _cannot_crown(services: Services, guild: discord.Guild, role_id: int) -> list[Phrase]:
    why = services.champions.problem(guild, role_id)
    return [sentences(Text("⚠️ The champion role cannot be given."), Escaped(why))] if why else []


def _cannot_post(services: Services, guild_id: int, channel_id: int) -> list[Phrase]:
    return [
        Text(
            "⚠️ The bot lacks **{permission}** in {channel}, so it cannot post there.",
            permission=permission_label(permission),
            channel=f"<#{channel_id}>",
        )
        for permission in lacking_to_post(services.bot, guild_id, channel_id)
    ]


async def _cannot_race(services: Services, guild_id: int, channel_id: int) -> list[Phrase]:
    found = _cannot_post(services, guild_id, channel_id)
    if Match.kind in services.config(guild_id, channel_id, None).switched_off:
        off = Text("⚠️ Races are switched off in {channel}.", channel=f"<#{channel_id}>")
        found.append(off)
    return found
