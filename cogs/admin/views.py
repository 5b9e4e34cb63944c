"""What `/config` shows of a server's settings."""

from collections.abc import Mapping, Sequence

import discord

from bot.chat.pages import DIVIDER, Page, button, page_count, pager, row
from bot.chat.permissions import NEEDED, permission_label
from bot.config.options import OPTIONS, Config, Option
from bot.config.values import Setting
from bot.text import Listed, Phrase, Said, Text, heading, joined, layout, lines, sentences, small
from db.settings import WHOLE_SERVER

SETTINGS_ON_A_PAGE = 7
MOST_CHANNELS_NAMED = 40
AT_ONCE = Text("That applies at once.")
SET_THE_TIMINGS = ("pace", "update_after")
"""The settings that other timings follow."""
NO_CONTENT = Text("Typed guesses are off: whoever runs this bot has not enabled Message Content.")
Values = Mapping[str, tuple[Setting, int]]
"""Each setting that has been set, with the channel for which it was."""


def warning(text: Said | None) -> Phrase:
    """A line that draws the eye to a problem, or a blank if there is none."""
    return layout("⚠️ {}", text) if text else lines()


def lacks(permission: str) -> Phrase:
    """The warning for a permission that the bot needs in a channel."""
    missing = Text("The bot lacks **{name}** here.", name=permission_label(permission))
    return warning(sentences(missing, NEEDED[permission]))


def overview(channel_id: int, values: Values, problems: Sequence[Said], parent_id: int) -> Page:
    """A page of what is missing, and then of only the settings that make a difference."""
    names = [name for name in OPTIONS if name in values and _makes_a_difference(name, values)]
    changed = [_entry(OPTIONS[name], channel_id, *values[name]) for name in names]
    if any(name in SET_THE_TIMINGS for name in names):
        changed.append(timings(_config(values)))
    return Page(
        heading(Text("Settings in {channel}", channel=f"<#{channel_id}>"), 3),
        lines(*problems) or Text("✅ The bot has every permission that it needs here."),
        DIVIDER,
        lines(*changed, small(Text("Every other setting has its default.")))
        if changed
        else Text("Every setting has its default."),
        row(button(Text("All settings"), "config-page", channel_id, parent_id, 0)),
    )


def _config(values: Values, without: str = "") -> Config:
    return Config.of({name: value for name, (value, _) in values.items() if name != without})


def _makes_a_difference(name: str, values: Values) -> bool:
    """Whether a value is not the default, or is a channel's, which may undo the server's."""
    value, source = values[name]
    return source != WHOLE_SERVER or value != _config(values, without=name).value(name)


def all_settings(channel_id: int, parent_id: int, values: Values, number: int) -> Page:
    """One page of every setting, with its value and its meaning."""
    config = _config(values)
    shown = list(OPTIONS.values())[number * SETTINGS_ON_A_PAGE :][:SETTINGS_ON_A_PAGE]
    entries = (
        lines(
            _entry(option, channel_id, *values.get(option.name, (config.value(option.name), None))),
            small(option.help),
        )
        for option in shown
    )
    return Page(
        heading(Text("Settings in {channel}", channel=f"<#{channel_id}>"), 3),
        lines(*entries),
        pager(
            "config-page",
            (channel_id, parent_id),
            number,
            page_count(len(OPTIONS), SETTINGS_ON_A_PAGE),
        ),
    )


def _entry(option: Option, channel_id: int, value: Setting, source: int | None) -> Phrase:
    """A setting's line: its name, its value, and where that was set."""
    where = f"<#{source}>"
    origin: Said = where if option.scope == "channel" else Text("from {channel}", channel=where)
    if source is None:
        origin = Text("default")
    elif source == WHOLE_SERVER:
        origin = Text("server")
    elif source == channel_id:
        origin = Text("this channel")
    return layout("`{}` **{}** ({})", option.name, option.type.show(value), origin)


def changed(option: Option, value: Setting, scope: int, overriding: list[int]) -> Phrase:
    """The confirmation of a change, with the channels in which it does not hold."""
    facts: dict[str, Said] = {"setting": option.name, "value": option.type.show(value)}
    channels = Listed(f"<#{channel_id}>" for channel_id in overriding[:MOST_CHANNELS_NAMED])
    overridden = Text("Its own value overrides that in {channels}.", channels=channels)
    return lines(
        sentences(
            Text("`{setting}` is **{value}** for this server.", **facts)
            if scope == WHOLE_SERVER
            else Text("`{setting}` is **{value}** for {channel}.", **facts, channel=f"<#{scope}>"),
            AT_ONCE if option.at_once else Text("That applies from the next game."),
        ),
        warning(overridden if overriding else None),
    )


def timings(config: Config) -> Phrase:
    """The timing settings as they now stand, since they follow one another."""
    names = ("patience", "update_after", "seat_time", "idle_time")
    shown = (layout("`{}` {}", name, OPTIONS[name].type.show(config.value(name))) for name in names)
    return small(joined(" · ", shown))


def caveat(
    interaction: discord.Interaction, option: Option, value: Setting, reads_messages: bool
) -> Phrase:
    """Why a setting that has been taken would have no effect yet, or a blank."""
    if option.name == "typed_guesses" and value != "off" and not reads_messages:
        return warning(NO_CONTENT)
    guild = interaction.guild if option.name == "ping_role" else None
    role = guild and guild.get_role(int(value))
    silent = role and not (role.mentionable or interaction.app_permissions.mention_everyone)
    nobody = Text("Nobody will be pinged until that role's settings allow anyone to mention it.")
    return warning(nobody if silent else None)
