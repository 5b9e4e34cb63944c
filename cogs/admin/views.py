"""What `/config` shows."""

import discord
from discord import ui

from bot.chat.pages import Page, page_count, pager
from bot.chat.permissions import NEEDED, title
from bot.config.options import OPTIONS, Option
from bot.config.values import Setting
from db.servers import WHOLE_SERVER

WORDS_ON_A_PAGE = 150
MOST_CHANNELS_NAMED = 40
NO_CONTENT = "Typed guesses are off: whoever runs this bot has not enabled Message Content."


def settings(
    channel_id: int,
    values: dict[str, tuple[Setting, int]],
    missing: list[str],
    obstacle: str | None,
    stuck: list[str],
    reads_messages: bool,
) -> Page:
    def entry(option: Option) -> str:
        value, source = values.get(option.name, (option.default, None))
        origin = {None: "default", WHOLE_SERVER: "server", channel_id: "this channel"}.get(
            source, f"{'in' if option.scope == 'channel' else 'inherited from'} <#{source}>"
        )
        return f"`{option.name}` **{option.type.show(value)}** ({origin})\n-# {option.help}"

    problems = [
        f"⚠️ The bot lacks **{title(permission)}** here, which it needs {NEEDED[permission]}."
        for permission in missing
    ]
    return Page(
        f"## Settings in <#{channel_id}>",
        f"⚠️ {obstacle}"
        if obstacle
        else "\n".join([*problems, *stuck])
        or "✅ The bot has every permission that it needs here.",
        None if reads_messages else f"⚠️ {NO_CONTENT}",
        ui.Separator(),
        "\n".join(map(entry, OPTIONS.values())),
    )


def changed(option: Option, value: Setting, scope: int, overriding: list[int]) -> str:
    place = "this server" if scope == WHOLE_SERVER else f"<#{scope}>"
    when = "at once" if option.at_once else "from the next game"
    said = f"`{option.name}` is **{option.type.show(value)}** for {place}, {when}."
    channels = ", ".join(f"<#{channel_id}>" for channel_id in overriding[:MOST_CHANNELS_NAMED])
    return f"{said}\n⚠️ Its own value overrides that in {channels}." if channels else said


def caveat(
    interaction: discord.Interaction, option: Option, value: Setting, reads_messages: bool
) -> str:
    """Why a setting that has been taken would have no effect yet."""
    if option.name == "typed_guesses" and value != "off" and not reads_messages:
        return f"\n⚠️ {NO_CONTENT}"
    role = (
        option.name == "ping_role" and interaction.guild and interaction.guild.get_role(int(value))
    )
    if role and not (role.mentionable or interaction.app_permissions.mention_everyone):
        return "\n⚠️ Nobody will be pinged until that role's settings allow anyone to mention it."
    return ""


def word_lists(allowed: frozenset[str], blocked: frozenset[str], number: int) -> Page:
    listed = [*sorted(allowed), *sorted(blocked)]
    pages = page_count(len(listed), WORDS_ON_A_PAGE)
    number = min(number, pages - 1)
    shown = listed[number * WORDS_ON_A_PAGE : (number + 1) * WORDS_ON_A_PAGE]

    def section(heading: str, among: frozenset[str]) -> str:
        here = ", ".join(word for word in shown if word in among)
        return f"**{heading}** ({len(among)})\n{here}"

    return Page(
        section("Allowed", allowed),
        section("Blocked", blocked),
        pager("words-page", (), number, pages),
    )
