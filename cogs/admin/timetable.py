"""The settings that time a server's days and seasons: `timezone`, `announce`, `champion_role`."""

import discord
from discord import Interaction, app_commands

from bot.chat.context import server_and_channel
from bot.chat.markdown import plain, relative
from bot.chat.permissions import lacking_to_post, require_permission, title
from bot.chat.presence import OutOfReach
from bot.chat.roles import why_not_given, why_unfit
from bot.config.clock_values import TimeOfDay
from bot.config.options import OPTIONS, Option
from bot.config.values import Setting
from bot.games.base import MINUTE
from bot.games.round import Round
from bot.play.services import Services
from bot.runtime.clock import now
from bot.text import Refusal
from db.servers import WHOLE_SERVER

NO_MESSAGES = (discord.ChannelType.category, discord.ChannelType.forum, discord.ChannelType.media)


async def change(
    services: Services,
    interaction: Interaction,
    option: Option,
    value: Setting | None,
    channel: app_commands.AppCommandChannel | app_commands.AppCommandThread | None,
) -> str:
    """Set one of them, or with no `value` reset it, and give the confirmation."""
    guild_id, here = server_and_channel(interaction)
    if option.scope == "server" and channel:
        raise Refusal(f"{option.name} holds for the whole server. Leave the channel out.")
    if option.name == "timezone":
        return await set_zone(services, guild_id, None if value is None else str(value))
    number = int(option.default if value is None else value)
    if option.name == "champion_role":
        return await set_champion_role(services, interaction, number)
    if channel and channel.type in NO_MESSAGES:
        raise Refusal("The announcement is a message, so it needs a text channel or a thread.")
    if number != TimeOfDay.OFF:
        await require_reach(services, guild_id, channel or interaction.channel)
    return await set_announce(services, guild_id, channel.id if channel else here, number)


async def require_reach(services: Services, guild_id: int, channel: object = None) -> None:
    if obstacle := await services.presence.obstacle(guild_id, channel):
        raise OutOfReach(obstacle)


async def set_zone(services: Services, guild_id: int, zone: str | None) -> str:
    await services.calendars.set_zone(guild_id, zone)
    services.bot.dispatch("timetable_changed", guild_id)
    calendar = services.calendars.of(guild_id)
    today, clock = calendar.today(now()), calendar.clock(now())
    said = (
        f"`timezone` is **{calendar.zone}** for this server, where it is {clock.hour}:{clock:%M}."
    )
    if today.ends_at == calendar.time_on(today.day + 1):
        return said
    return (
        f"{said} Today's dailies still end {relative(today.ends_at)}; later days turn at midnight."
    )


async def set_announce(services: Services, guild_id: int, channel_id: int, minutes: int) -> str:
    servers, calendar = services.stores.servers, services.calendars.of(guild_id)
    before = await servers.channels_with(guild_id, "announce")
    if minutes == TimeOfDay.OFF:
        for each in before:
            await servers.reset(guild_id, each, "announce")
        return "`announce` is **off** for this server."
    store, today = services.stores.announcements, calendar.today(now()).day
    await store.set(guild_id, channel_id, minutes, today)
    state = await store.get(guild_id)
    services.bot.dispatch("timetable_changed", guild_id)
    due = calendar.time_on(max(today, ((state and state.done_day) or 0) + 1), minutes)
    moved = "".join(f", and no longer for <#{each}>" for each in before if each != channel_id)
    lines = [
        f"`announce` is **{TimeOfDay().show(minutes)}** ({calendar.zone}) for <#{channel_id}>"
        f"{moved}. The next one comes {relative(due) if due > now() else 'now'}."
    ]
    if minutes * MINUTE < Round.overtime:
        lines.append(
            "A daily word can be finished until 1:00, so the post that tells it waits too."
        )
    return "\n".join([*lines, *_cannot_announce(services, guild_id, channel_id)])


async def set_champion_role(services: Services, interaction: Interaction, role_id: int) -> str:
    """The bot must not let an admin hand out a role that they could not give themselves."""
    require_permission(interaction, "manage_roles")
    guild, member = interaction.guild, interaction.user
    if not (guild and guild.me and isinstance(member, discord.Member)):
        raise Refusal("The bot is not a member of this server, so it cannot give roles. Invite it.")
    if role := guild.get_role(role_id):
        if member.id != guild.owner_id and role >= member.top_role:
            raise Refusal("Only someone whose own role is above that one can make it the prize.")
        if why := why_unfit(role):
            raise Refusal(f"{why} Pick a role that is only a name and a colour.")
        await services.stores.servers.set(guild.id, WHOLE_SERVER, "champion_role", role_id)
    else:
        await services.stores.servers.reset(guild.id, WHOLE_SERVER, "champion_role")
    services.bot.dispatch("timetable_changed", guild.id)
    said = f"`champion_role` is **{OPTIONS['champion_role'].type.show(role_id)}** for this server."
    return "\n".join([said, *_cannot_crown(guild, role_id)])


async def problems(services: Services, guild_id: int) -> list[str]:
    """What keeps these settings from working, for `/config show`."""
    guild, config = services.bot.get_guild(guild_id), await services.server_config(guild_id)
    found = _cannot_crown(guild, config.champion_role) if guild else []
    for channel_id in await services.stores.servers.channels_with(guild_id, "announce"):
        found += _cannot_announce(services, guild_id, channel_id)
    return found


def _cannot_crown(guild: discord.Guild, role_id: int) -> list[str]:
    why = role_id and why_not_given(guild, role_id)
    return [f"⚠️ The champion role cannot be given. {plain(why)}"] if why else []


def _cannot_announce(services: Services, guild_id: int, channel_id: int) -> list[str]:
    return [
        f"⚠️ The bot lacks **{title(permission)}** in <#{channel_id}>, so it cannot announce there."
        for permission in lacking_to_post(services.bot, guild_id, channel_id)
    ]
