"""The form of `/config setup`, which takes a server from nothing to daily games."""

from dataclasses import dataclass
from functools import cache

import discord
from discord import Interaction, ui

from bot.chat.context import server_and_channel
from bot.chat.forms import form, labelled, text_field, typed
from bot.chat.pages import DIVIDER, Component, Page, main_button, menu, menu_option
from bot.chat.permissions import require_permission
from bot.chat.replies import reply
from bot.config.clock_values import TimeOfDay
from bot.config.options import OPTIONS, Config
from bot.config.race_night import RaceNightTime
from bot.play.cog import Cog, control
from bot.play.records import json_of
from bot.play.services import Services
from bot.text import LanguageName, Phrase, Text, heading, joined, render, sentences, small
from bot.words import LANGUAGES
from cogs.admin import timetable
from db.settings import WHOLE_SERVER

USUAL_TIME = "9:00"
LONGEST_ENTRY = 60
CHANNELS = [discord.ChannelType.text, discord.ChannelType.news]
NEXT = Text(
    "Members play with `/daily` and `/race`, and `/leaderboard` shows the season. To give its "
    "winners a role, set `champion_role` with `/config set`."
)


@dataclass(frozen=True)
class SetupAnswers:
    """What is in the form's fields."""

    channel_id: int
    language: str
    time: str
    zone: str
    race_night: str = ""


async def ask(services: Services, interaction: Interaction) -> None:
    """Open the form, filled in with what was refused last time, or else with what is set."""
    require_permission(interaction, "manage_guild")
    (guild_id, here), stores = server_and_channel(interaction), services.stores
    await timetable.require_reach(services, guild_id)
    if draft := await stores.drafts.get(interaction.user.id, _form_id(guild_id)):
        answers: SetupAnswers = json_of(SetupAnswers).validate_json(draft)
    else:
        answers = _as_set(services, guild_id, here, reply(interaction).locale)
    channel = interaction.guild and interaction.guild.get_channel(answers.channel_id)
    channels = Component(
        ui.ChannelSelect,
        custom_id="channel",
        channel_types=CHANNELS,
        required=True,
        default_values=[channel] if channel and channel.type in CHANNELS else [],
    )
    short = {"max_length": LONGEST_ENTRY}
    fields = (
        labelled(Text("Channel"), Text("For the daily announcement"), channels),
        labelled(
            Text("Language"),
            Text("Of this server's words and messages"),
            menu(None, "language", _languages(answers.language)),
        ),
        text_field(
            Text("Time"), "time", Text("Such as 9:00 or 18:30"), default=answers.time, **short
        ),
        text_field(
            Text("Time zone"),
            "zone",
            Text("A name or its city, such as Europe/Berlin or New York"),
            default=answers.zone,
            **short,
        ),
        text_field(
            Text("Race night"),
            "night",
            Text("Such as Friday 20:00 or daily 19:30. Leave it empty for none"),
            default=answers.race_night or None,
            required=False,
            **short,
        ),
    )
    await reply(interaction).ask(form(Text("Set up the daily games"), _form_id(guild_id), *fields))


def _as_set(services: Services, guild_id: int, here: int, locale: str) -> SetupAnswers:
    """The answers that would change nothing, or else the usual ones."""

    def config_with(name: str) -> tuple[int, Config]:
        [channel_id] = services.stores.settings.channels_with(guild_id, name) or [here]
        return channel_id, services.config(guild_id, channel_id, None)

    (channel_id, daily), (_, weekly) = config_with("announce"), config_with("race_night")
    time = USUAL_TIME if daily.announce == TimeOfDay.OFF else str(TimeOfDay().show(daily.announce))
    when = weekly.race_night and render(RaceNightTime().show(weekly.race_night), locale)
    server = services.server_config(guild_id)
    return SetupAnswers(channel_id, server.language, time, server.timezone, when)


@cache
def _languages(chosen: str) -> list[Component]:
    return [
        menu_option(LanguageName(code), code, each.native_name, default=code == chosen)
        for code, each in sorted(LANGUAGES.items())
    ]


class FirstSteps(Cog):
    """Takes the form's answers."""

    @control("setup-open")
    async def open_button(self, interaction: Interaction) -> None:
        await ask(self.services, interaction)

    @control("setup")
    async def setup_form(self, interaction: Interaction) -> None:
        require_permission(interaction, "manage_guild")
        services, guild_id = self.services, server_and_channel(interaction)[0]
        channel, *rest = (
            typed(interaction, key) for key in ("channel", "language", "time", "zone", "night")
        )
        answers = SetupAnswers(int(channel), *rest)
        draft = json_of(SetupAnswers).dump_json(answers).decode()
        mend = main_button(Text("Edit it"), "setup-open")
        locale = reply(interaction).locale
        async with self.saving_draft(interaction, _form_id(guild_id), draft, mend):
            minutes, zone = (
                OPTIONS["announce"].read(answers.time, locale),
                OPTIONS["timezone"].read(answers.zone, locale),
            )
            night = OPTIONS["race_night"].read(answers.race_night or "off", locale)
            code = str(OPTIONS["language"].read(answers.language))
            said = (
                await self._set_language(guild_id, code),
                await timetable.set_zone(services, guild_id, str(zone)),
                await timetable.set_announce(services, guild_id, answers.channel_id, int(minutes)),
                await self._set_race_night(guild_id, answers.channel_id, str(night)),
            )
            page = Page(heading(Text("All set")), joined("\n\n", said), DIVIDER, small(NEXT))
            await reply(interaction).show(page)

    async def _set_race_night(self, guild_id: int, channel_id: int, when: str) -> Phrase | None:
        """Set or clear the race night. One that is unchanged stays in its own channel."""
        before = await self.stores.race_nights.get(guild_id)
        if when == (before.when if before else ""):
            return None
        return await timetable.set_race_night(self.services, guild_id, channel_id, when)

    async def _set_language(self, guild_id: int, code: str) -> Phrase:
        """Set the language. Its words are built now, so that the first game does not wait."""
        await self.services.words(guild_id, code)
        await self.stores.settings.set(guild_id, WHOLE_SERVER, "language", code)
        said = Text(
            "`{setting}` is **{value}** for this server.",
            setting="language",
            value=LanguageName(code),
        )
        word = await self.stores.dailies.word(guild_id, (await self.services.today(guild_id)).day)
        kept = Text("Today's word has been drawn, so it stays as it is.")
        begun = word and word.language != code
        return sentences(said, kept if begun else None)


def _form_id(guild_id: int) -> str:
    return f"setup:{guild_id}"
