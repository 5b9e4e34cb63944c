"""The champion role, which the bot makes itself so that it can carry no power.

Discord hides the overwrites of channels that the bot cannot view, so no existing role can be shown
to be harmless. An admin's role is only the model: it lends a new role its name, colour and rank.
"""

import re

import discord

from bot.runtime.discord_errors import ErrorCode, best_effort
from bot.text import Text

LONGEST_NAME = 80
"""Of the 100 characters that Discord allows, which leaves room for the season."""
NAME_OF_A_COPY = re.compile(r".* 🏆 \d{4}-\d\d")

REFUSALS = {
    ErrorCode.TWO_FACTOR_REQUIRED: Text(
        "This server requires two-factor authentication for moderation. "
        "Whoever runs the bot must turn it on for their Discord account."
    ),
    ErrorCode.TOO_MANY_ROLES: Text("This server has as many roles as Discord allows. Delete one."),
}


async def make_copy(model: discord.Role, season: str) -> discord.Role:
    """Make a role with no permissions, which looks like the model and names the season."""
    return await model.guild.create_role(
        name=f"{model.name[:LONGEST_NAME]} 🏆 {season}",
        permissions=discord.Permissions.none(),
        colour=model.colour,
        hoist=model.hoist,
        reason="For the season's winners",
    )


async def rank_beside(role: discord.Role, model: discord.Role) -> None:
    """Move a new role up to its model, or the colours of a member's other roles would hide it."""
    with best_effort("move the champion role up"):
        await role.guild.edit_role_positions({role: model.position})


def looks_like_a_copy(role: discord.Role) -> bool:
    """Whether a role is as `make_copy` makes them."""
    return bool(NAME_OF_A_COPY.fullmatch(role.name)) and not role.permissions.value


def has_a_power(role: discord.Role) -> bool:
    """Whether a role has any permission, in the server or in a channel that the bot can view."""
    allowed = (channel.overwrites_for(role).pair()[0] for channel in role.guild.channels)
    return any(each.value for each in (role.permissions, *allowed))


def why_unfit(role: discord.Role) -> Text | None:
    """Why a role cannot be the model, if that is so."""
    if role.is_default() or role.managed:
        return Text("Discord gives out that role itself.")
    if NAME_OF_A_COPY.fullmatch(role.name):
        return Text("The bot made that role for one season, and will delete it.")
    return None


def why_bot_cannot_give(role: discord.Role) -> Text | None:
    """Why the bot may not manage a role, if that is so."""
    me = role.guild.me
    if not me.guild_permissions.manage_roles:
        return Text("The bot lacks Manage Roles. Add that permission to the bot's role.")
    if role >= me.top_role:
        return Text(
            "The bot's highest role is not above that role. Move it up in the server's roles."
        )
    return None


def why_not_given(guild: discord.Guild, model_id: int) -> Text | None:
    """What keeps the champion role from being given, as far as can be told without trying."""
    if model := guild.get_role(model_id):
        return why_unfit(model) or why_bot_cannot_give(model)
    return Text("That role has been deleted.")


def why_refused(error: discord.HTTPException) -> Text:
    """Discord's refusal to make, give or take the role, in an admin's words."""
    other = Text("Discord refused it, with error {code}.", code=str(error.code))
    return next((text for code, text in REFUSALS.items() if code == error.code), other)
