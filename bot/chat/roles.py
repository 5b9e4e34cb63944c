"""Which roles may be a prize, and who may hand one out."""

import discord

from bot.chat.permissions import title

HARMLESS = discord.Permissions(
    **dict.fromkeys(
        """
        add_reactions attach_files change_nickname connect create_instant_invite
        create_private_threads create_public_threads embed_links external_emojis external_stickers
        read_message_history request_to_speak send_messages send_messages_in_threads send_polls
        send_tts_messages send_voice_messages set_voice_channel_status speak stream
        use_application_commands use_embedded_activities use_external_apps use_external_sounds
        use_soundboard use_voice_activation view_channel
        """.split(),  # noqa: SIM905
        True,
    )
)
"""Any other permission, even one that Discord has yet to add, is taken for a moderator's."""
USUAL = discord.Permissions(mention_everyone=True, create_expressions=True, create_events=True)
"""A new server gives these to everyone, and a new role may copy them. Then they add nothing."""


def why_unfit(role: discord.Role) -> str | None:
    """Why winning a game must not earn this role, if that is so."""
    if role.is_default() or role.managed:
        return "Discord gives out that role itself."
    harmless = HARMLESS.value | USUAL.value & role.guild.default_role.permissions.value
    if powers := role.permissions.value & ~harmless:
        return f"That role has a moderating power: {_named(powers)}."
    for channel in role.guild.channels:
        if powers := channel.overwrites_for(role).pair()[0].value & ~HARMLESS.value:
            return f"That role has a moderating power in #{channel.name}: {_named(powers)}."
    return None


def why_bot_cannot_give(role: discord.Role) -> str | None:
    me = role.guild.me
    if not me.guild_permissions.manage_roles:
        return "The bot lacks Manage Roles. Add that permission to the bot's role."
    if role >= me.top_role:
        return "The bot's highest role is not above that role. Move it up in the server's roles."
    return None


def why_not_given(guild: discord.Guild, role_id: int) -> str | None:
    """What keeps the champion role from being given, if anything does."""
    if role := guild.get_role(role_id):
        return why_unfit(role) or why_bot_cannot_give(role)
    return "That role has been deleted."


def _named(powers: int) -> str:
    names = [title(name) for name, granted in discord.Permissions(powers) if granted]
    return ", ".join(names[:3]) or "one that is new to Discord"
