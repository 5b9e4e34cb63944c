"""A tour of the real bot in a simulated Discord, which finds its own way.

It reads the commands from the bot's tree and the controls from the bot's answers, so a new page is
visited without being listed. All that it knows of games is `/guess`, and that they have secrets.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

import discord
import simcord
from discord import AppCommandOptionType, ComponentType, app_commands
from simcord.backend.errors import SetupError
from simcord.components import walk_components
from simcord.results import InteractionResult, ResponseMessage

from bot.app import Codebreaker
from bot.cli.simulation import Simulation
from bot.games.times import DAY, MINUTE

Json = dict[str, Any]
Actor = simcord.MemberActor | simcord.UserHandle
Options = Mapping[str, object]
Command = app_commands.Command[Any, Any, Any]

GUESSES = ("CRANE", "1234", "MOIST")
TEXTS = (
    *GUESSES,
    "BEANS 1::1",
    "CRANE BBYBG, SLATE BBGGG, PLATE GGGGG",
    "1122 = 1 1",
    "TRAPS TODAY PROVE RELAY GLOBE KEEPS",
    "CRANE BYBBG GBBBB",
    "BEANS 1::1, EATEN 3::0, TELLS 0::0",
)
"""Tried in turn wherever text is wanted, until one is taken."""
MOST_CHOICES = 8
"""An option with more, such as the language, is left at its default."""
MOST_VISITS = 6
"""To one way of using a command, while each visit still finds a new kind of page or control."""
MOST_USES = 8
"""Of one handler's buttons or menu lines, on kinds of page where it has already been used."""
MOST_STEPS = 25
MOST_ROUNDS = 20
SEVERAL = 3
MOST_FILES = 3


@dataclass(frozen=True)
class SentPage:
    """A message as the bot sent it to Discord, and what led to it."""

    origin: str
    components: list[Json]
    pictures: Mapping[str, bytes]


@dataclass
class Visit:
    """A new server with two admins, so that no visit's games or settings affect another's."""

    channel: simcord.ChannelHandle
    members: list[simcord.MemberActor]
    used: set[tuple[int, str, str]] = field(default_factory=set)


class Offer(NamedTuple):
    """A button, or one line of a menu, that a member could use."""

    member: simcord.MemberActor
    message: ResponseMessage
    control: Json
    value: str
    kind: frozenset[str]


class Tour:
    """Uses every command, control and form that it can find, and keeps each kind of page."""

    def __init__(self, env: Simulation, bot: Codebreaker) -> None:
        self._env, self._bot = env, bot
        self._origin = ""
        self._requests_read = len(env.http_requests)
        self._tried: set[tuple[object, str]] = set()
        self._starters: list[tuple[Command, Options]] = []
        self._open_forms: set[str] = set()
        self._channel: simcord.ChannelHandle | None = None
        self.uses: Counter[str] = Counter()
        """How often each command, such as "/help", and each control's handler was used."""
        self.pages: dict[object, SentPage] = {}
        """The first page of each kind."""

    async def take(self) -> None:
        """Take the whole tour."""
        every = self._bot.tree.walk_commands()
        commands = [each for each in every if isinstance(each, app_commands.Command)]
        for command in commands:
            for varied in _variations(command):
                await self._visit_until_known(command, varied)
        await self._visit_busy_server(commands)
        await self._send_pictures(commands)
        await self._use_context_menus()
        await self._use_direct_messages(commands)
        self._origin = "the passing of time"
        await self._wait(2 * DAY)

    async def _visit_until_known(self, command: Command, varied: Options) -> None:
        for number in range(MOST_VISITS):
            known, visit = len(self.pages) + len(self._tried), await self._new_visit()
            await self._use_command(visit, command, varied)
            if number == 0 and _is_plain(command, varied) and await self._secrets(visit):
                self._starters.append((command, varied))
            await self._play(visit, to_the_end=number == 0)
            await self._explore(visit)
            if len(self.pages) + len(self._tried) == known:
                return

    async def _visit_busy_server(self, commands: list[Command]) -> None:
        """Use each command again, where there are results, settings, and several games in play."""
        visit = await self._new_visit()
        for starter in self._starters:
            await self._use_command(visit, *starter)
            await self._play(visit, to_the_end=True)
        for command in commands:
            if len(await self._secrets(visit)) < SEVERAL:
                for starter in self._starters:
                    await self._use_command(visit, *starter)
                await self._guess(visit, GUESSES[:1])
            for text in GUESSES[::2] if command.qualified_name in self._open_forms else [None]:
                await self._use_command(visit, command, {}, typed=text)
            await self._explore(visit, only_new_handlers=True)

    async def _send_pictures(self, commands: list[Command]) -> None:
        """Give the bot's own pictures to each option that takes a file."""
        files = {name: data for page in self.pages.values() for name, data in page.pictures.items()}
        files = dict(islice(files.items(), MOST_FILES))
        for command in commands:
            for option in command.parameters:
                for file in files.items() if option.type is AppCommandOptionType.attachment else ():
                    visit = await self._new_visit()
                    await self._use_command(visit, command, {option.name: file})
                    await self._explore(visit, only_new_handlers=True)

    async def _use_direct_messages(self, commands: list[Command]) -> None:
        """Use each command that works there, and any control that only it offers."""
        user = self._env.create_user("Carol")
        offered = user.available_commands()
        for command in commands:
            name = command.qualified_name
            if name in offered and not any(option.required for option in command.parameters):
                await self._follow(f"/{name}", user, result := await user.slash(name))
                for control in _usable(result.response.components if result.response else []):
                    if not self.uses[_handler(control)]:
                        line = control.get("options", [{"value": ""}])[0]
                        await self._use_control(user, result.response, control, line["value"])

    async def _new_visit(self) -> Visit:
        guild = self._env.create_guild()
        admin = guild.create_role("Admin", permissions=discord.Permissions(administrator=True))
        users = map(self._env.create_user, ("Alice", "Bob"))
        members = [guild.add_member(user, roles=[admin]) for user in users]
        self._channel = guild.create_text_channel("games")
        visit = Visit(self._channel, members)
        await self._env.settle()
        return visit

    async def _use_command(
        self, visit: Visit, command: Command, varied: Options, typed: str | None = None
    ) -> None:
        """Use a command, with one text after another until it answers with a page or a form."""
        member, name = visit.members[0], command.qualified_name
        wanted = [each for each in command.parameters if each.required or each.name in varied]
        for text in TEXTS:
            options = {
                each.name: varied.get(each.name) or _value(each, visit, text) for each in wanted
            }
            with suppress(SetupError):
                result = await member.slash(visit.channel, name, **options)
                taken = await self._follow(f"/{name}", member, result, typed)
                if result.modal:
                    self._open_forms.add(name)
                if taken or text not in options.values():
                    return

    async def _use_context_menus(self) -> None:
        for menu in self._bot.tree.get_commands(type=discord.AppCommandType.message):
            for text in TEXTS[len(GUESSES) :]:
                visit = await self._new_visit()
                member = visit.members[0]
                message = await member.send(visit.channel, text)
                result = await member.context_menu(visit.channel, menu.name, message)
                await self._follow(menu.name, member, result)
                await self._explore(visit)

    async def _play(self, visit: Visit, *, to_the_end: bool) -> None:
        """Make a wrong guess in whatever has begun, and then perhaps play all its rounds out."""
        guessed_wrong = False
        for _ in range(MOST_ROUNDS):
            if not await self._live_games(visit):
                return
            if not (secrets := await self._secrets(visit)):
                await self._leave_lobby(visit)
            elif not guessed_wrong:
                guessed_wrong = True
                await self._guess(visit, GUESSES[:1] if secrets[0].isalpha() else GUESSES[1:2])
            elif to_the_end:
                await self._guess(visit, secrets)
            else:
                return

    async def _leave_lobby(self, visit: Visit) -> None:
        """Have everyone press the main button, or else the first member the one after it."""
        for member in reversed(visit.members):
            shown = (each for each in self._controls(visit, member) if not each[0].ephemeral)
            buttons = list(islice(shown, 2))
            for message, control in buttons[:1]:
                await self._use_control(member, message, control)
        if not await self._secrets(visit):
            for message, control in buttons[1:]:
                await self._use_control(visit.members[0], message, control)
            await self._wait(MINUTE / 4)

    async def _guess(self, visit: Visit, words: Iterable[str]) -> None:
        for word in words:
            for member in visit.members:
                await self._follow(
                    "/guess", member, await member.slash(visit.channel, "guess", word=word)
                )
        await self._wait(MINUTE)

    async def _live_games(self, visit: Visit) -> list[Any]:
        services, guild_id = self._bot.services, visit.members[0].guild.id
        shared = await services.stores.games.holding_channels(guild_id)
        records = [await services.games.read(row["id"]) for row in shared if row["live"]]
        for member in visit.members:
            records += await services.games.owned_by(member.id, guild_id)
        return [record.game for record in records if record]

    async def _secrets(self, visit: Visit) -> list[str]:
        """The secrets of a visit's live games, as a member would type them."""
        found = [
            secret if isinstance(secret, str) else game.puzzle.alphabet.show(secret)
            for game in await self._live_games(visit)
            for secret in getattr(game, "secrets", None) or [getattr(game, "secret", None)]
            if secret
        ]
        return list(dict.fromkeys(found))

    async def _explore(self, visit: Visit, *, only_new_handlers: bool = False) -> None:
        """Use controls that have not been used, the newest message's first, while there are any."""
        for _ in range(MOST_STEPS):
            offers = [
                Offer(member, message, control, line["value"], kind_of(message.components))
                for member in visit.members
                for message, control in self._controls(visit, member)
                for line in control.get("options", [{"value": ""}])
                if (message.id, control["custom_id"], line["value"]) not in visit.used
                and not (only_new_handlers and self.uses[_handler(control)])
            ]
            if not (offer := min(filter(self._is_new, offers), key=self._rank, default=None)):
                return
            member, message, control, value, kind = offer
            self._tried.add((kind, _handler(control)))
            visit.used.add((message.id, control["custom_id"], value))
            taken = await self._use_control(member, message, control, value)
            if not (taken or message.ephemeral):  # It may be meant for the other member.
                await self._use_control(visit.members[1], message, control, value)

    def _is_new(self, offer: Offer) -> bool:
        handler = _handler(offer.control)
        return (offer.kind, handler) not in self._tried or self.uses[handler] < MOST_USES

    def _rank(self, offer: Offer) -> tuple[bool, bool]:
        """Handlers that were never used come first, and then those unused on this kind of page."""
        handler = _handler(offer.control)
        return self.uses[handler] > 0, (offer.kind, handler) in self._tried

    def _controls(
        self, visit: Visit, member: simcord.MemberActor
    ) -> Iterator[tuple[ResponseMessage, Json]]:
        """The buttons and menus that a member can see and use."""
        for stored in reversed([*self._env.backend.messages[visit.channel.id].values()]):
            for control in _usable(stored.components) if stored.visible_to(member.id) else ():
                yield ResponseMessage(self._env, stored), control

    async def _use_control(
        self, member: Actor, message: ResponseMessage, control: Json, value: str = ""
    ) -> bool:
        custom_id = control["custom_id"]
        try:
            if control["type"] == ComponentType.button.value:
                result = await member.click(message, custom_id=custom_id)
            else:
                result = await member.select(message, [value or member], custom_id=custom_id)
        except SetupError:  # The control has just gone, or wants another kind of value.
            return False
        return await self._follow(_handler(control), member, result)

    async def _follow(
        self, origin: str, member: Actor, result: InteractionResult, typed: str | None = None
    ) -> bool:
        """Note an answer, and fill in its form. Say whether it was more than a private remark."""
        self._origin = origin
        self.uses[origin] += 1
        self._note_pages()
        if form := result.modal:
            for text in (typed, *TEXTS) if typed else TEXTS:
                with suppress(SetupError):
                    filled = await member.submit_modal(result, _filled(form, text, self._channel))
                    if await self._follow(_handler(form), member, filled):
                        break
            return True
        answer = (result.followups or [result.response])[-1]  # type: ignore[list-item]
        return (
            not answer or not answer.ephemeral or _has(answer.components, ComponentType.container)
        )

    async def _wait(self, seconds: float) -> None:
        await self._env.advance_time(seconds)
        self._note_pages()

    def _note_pages(self) -> None:
        """Keep any new kind of page among the bot's latest requests."""
        requests = self._env.http_requests
        for request in requests[self._requests_read :]:
            body = request.json if isinstance(request.json, dict) else {}
            body = body.get("data") or body
            if (components := body.get("components")) and "title" not in body:
                kind = kind_of(components) or self._origin
                if kind not in self.pages:
                    pictures = {name: self._latest_file(name) for name in _file_names(components)}
                    self.pages[kind] = SentPage(self._origin, components, pictures)
        self._requests_read = len(requests)

    def _latest_file(self, name: str) -> bytes:
        uploads = self._env.backend.cdn._blobs
        return next(uploads[url] for url in reversed(uploads) if url.endswith(f"/{name}"))


def kind_of(components: list[Json]) -> frozenset[str]:
    """What tells kinds of page apart: their controls' handlers, and their pictures' names."""
    controls = (_handler(part) for part in walk_components(components) if "custom_id" in part)
    return frozenset((*controls, *_file_names(components)))


def _usable(components: list[Json]) -> list[Json]:
    parts = walk_components(components)
    return [part for part in parts if "custom_id" in part and not part.get("disabled")]


def _handler(control: Json) -> str:
    return str(control["custom_id"].partition(":")[0])


def _has(components: list[Json], kind: ComponentType) -> bool:
    return any(part["type"] == kind.value for part in walk_components(components))


def media_in(components: list[Json]) -> list[Json]:
    """The part that holds the address of each picture and file."""
    parts = list(walk_components(components))
    holders = [*parts, *(item for part in parts for item in part.get("items", ()))]
    return [media for each in holders if (media := each.get("media") or each.get("file"))]


def _file_names(components: list[Json]) -> list[str]:
    return [each["url"].rpartition("/")[2] for each in media_in(components)]


def _variations(command: Command) -> Iterator[Options]:
    """The command as it is, and then with each option and choice in turn. None means any value."""
    yield {}
    for option in command.parameters:
        if 0 < len(option.choices) <= MOST_CHOICES:
            yield from ({option.name: choice.value} for choice in option.choices)
        elif not (
            option.required or option.choices or option.type is AppCommandOptionType.attachment
        ):
            yield {option.name: None}


def _is_plain(command: Command, varied: Options) -> bool:
    """Whether a command is used as it is, or with only a switch."""
    given = (option for option in command.parameters if option.name in varied)
    return all(option.type is AppCommandOptionType.boolean for option in given)


def _value(option: app_commands.Parameter, visit: Visit, text: str) -> object:
    if option.choices:
        return option.choices[0].value
    return {
        AppCommandOptionType.boolean: option.default is not True,
        AppCommandOptionType.integer: max(option.min_value or 0, min(option.max_value or 4, 4)),
        AppCommandOptionType.user: visit.members[1],
        AppCommandOptionType.channel: visit.channel,
    }.get(option.type, text)


def _filled(form: Json, text: str, channel: object) -> dict[str, object]:
    """A form's values. The text goes in its only box, or in each required one that is empty."""
    fields = [label.get("component", {}) for label in form["components"]]
    boxes = [each for each in fields if each.get("type") == ComponentType.text_input.value]
    values: dict[str, object] = {}
    for each in fields:
        if "options" in each:
            lines = sorted(each["options"], key=lambda line: not line.get("default"))
            values[each["custom_id"]] = lines[0]["value"]
        elif each.get("type") == ComponentType.channel_select.value:
            values[each["custom_id"]] = [channel]
        elif boxes == [each]:
            values[each["custom_id"]] = text
        elif each in boxes and each.get("required"):
            values[each["custom_id"]] = each.get("value") or text
    return values
