"""What a cog needs to run a game in any mode: finding it, starting it, moving and showing it."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, ClassVar, Generic, Literal, TypeVar

from discord import Interaction, ui

from bot.chat.context import is_alone, player, require_server, server_and_channel
from bot.chat.errors import explain
from bot.chat.pages import Argument, Page, button, danger_button, row
from bot.chat.replies import reply
from bot.config.options import Config
from bot.games.base import Daily, Game, Time
from bot.games.players import Player
from bot.play.cog import Cog
from bot.play.games import Games, unchanged
from bot.play.records import Place, Record, channel_key
from bot.runtime.clock import now
from bot.text import Refusal
from bot.wording import counted

G = TypeVar("G", bound=Game)

Mode = Literal["channel", "solo", "daily"]
Where = int | Mode | Literal["only"] | None
"""A game's id, from a control; a mode; the only one in play; or None for the first in play."""
PlayerMove = Callable[[G, Player, Time], G | Awaitable[G]]


class Unconfirmed(Exception):
    """A private game would end, and its owner has not named it."""


async def visible_game(
    games: Games, interaction: Interaction, key: int | str
) -> Record[Any] | None:
    """A game that this member can see from here: not another channel's or member's."""
    guild_id, channel_id = server_and_channel(interaction)
    record = await games.read(key)
    if record is None or record.guild_id != guild_id:
        return None
    if record.owner_id is None:
        return record if record.channel_id == channel_id else None
    return record if record.owner_id == interaction.user.id else None


class GameCog(Cog, Generic[G]):
    """A subclass draws one game's boards. `start` and `play` must be a handler's first await."""

    game: type[G]
    no_game: ClassVar[str]
    """The refusal when there is none."""
    guess_with: ClassVar[str]
    """The command."""
    summary: ClassVar[str]
    """Its line in /help."""

    async def draw(self, record: Record[G], *, pictures: bool, locale: str) -> Page:
        """The board. `pictures` is false where the bot cannot attach files."""
        raise NotImplementedError

    def recap(self, game: G, step: int) -> str:
        """What the board of one step, from 1, is cut down to once a newer one has been posted."""
        raise NotImplementedError

    def rules(self, config: Config, game: G | None, *, alone: bool) -> str:
        """Its page of /help: for a game in play, or for one that would be started here."""
        raise NotImplementedError

    def start_buttons(self, config: Config, *, alone: bool) -> list[ui.Button[Any]]:
        """Those under its page of /help."""
        raise NotImplementedError

    def reminder(self, game: G) -> str:
        """Its secret, for its host alone."""
        raise NotImplementedError

    async def cog_load(self) -> None:
        self.services.game_cogs[self.game.kind] = self

    def place(
        self, interaction: Interaction, solo: bool = False, day: Daily | None = None
    ) -> Place:
        (guild_id, channel_id), member_id = server_and_channel(interaction), interaction.user.id
        if day:  # This place outlasts /forget-me, so it must not name its member.
            kind = self.game.daily_kind
            key = self.stores.meta.hashed(f"{kind}:{day.day}:{guild_id}:{member_id}")
            return Place(guild_id, channel_id, f"{kind}:{key}", member_id)
        if solo:
            key = f"solo:{self.game.kind}:{guild_id}:{member_id}"
            return Place(guild_id, channel_id, key, member_id)
        return Place.shared(self.game.kind, guild_id, channel_id)

    async def in_play(self, interaction: Interaction) -> list[Record[G]]:
        """The live ones: the channel's, the member's solo one, then their dailies, newest first."""
        shared = await self.peek(interaction, "channel")
        owned = await self.games.owned_by(interaction.user.id, server_and_channel(interaction)[0])
        own = [record for record in owned if isinstance(record.game, self.game)]
        own.sort(key=lambda record: (bool(record.game.daily), -record.id))
        return [shared, *own] if shared and shared.game.live else own

    async def peek(self, interaction: Interaction, where: Where = None) -> Record[G] | None:
        """Read a game without taking a turn, for a form or for autocomplete."""
        if where in (None, "only", "daily"):
            live = await self.in_play(interaction)
            if where == "only" and len(live) > 1:
                names = " and a ".join(each.game.name for each in live)
                raise Refusal(f"You have a {names} in play here. Pick one with the which option.")
            for each in live:
                if where != "daily" or each.game.daily:
                    return each
        today = (
            await self.services.today(server_and_channel(interaction)[0])
            if where == "daily"
            else None
        )
        key = (
            where if isinstance(where, int) else self.place(interaction, where == "solo", today).key
        )
        record = await visible_game(self.games, interaction, key)
        return record if record and isinstance(record.game, self.game) else None

    async def require(self, interaction: Interaction, where: Where = None) -> Record[G]:
        """Like `peek`, for a member who is to play."""
        self.require_unbanned(interaction)
        if record := await self.peek(interaction, where):
            return record
        for cog in self.services.game_cogs.values():
            key = channel_key(cog.game.kind, server_and_channel(interaction)[1])
            if where in (None, "only") and key in self.stores.games.live:
                other = f"a {cog.game.noun} is. Guess in that with {cog.guess_with}"
                raise Refusal(f"No {self.game.noun} is in play here, but {other}.")
        if is_alone(interaction):
            raise Refusal(f"You have no {self.game.noun} in play. Start one from /help.")
        raise Refusal(self.no_game)

    def require_unbanned(self, interaction: Interaction) -> None:
        if (server_and_channel(interaction)[0], interaction.user.id) in self.stores.servers.bans:
            raise Refusal("A referee has banned you from this server's games.")

    async def admit(self, interaction: Interaction, *, solo: bool = False) -> Config:
        """Refuse now what `start` would refuse, before a member fills in a form."""
        if not solo and (record := await self.peek(interaction, "channel")):
            record.game.make_way(self.games.player(record, interaction.user), now())
        return await self._config(interaction, solo)

    async def start(
        self,
        interaction: Interaction,
        make: Callable[[Config], Awaitable[G]],
        *,
        solo: bool = False,
        daily: Daily | None = None,
        confirm: Callable[[G], str] | None = None,
        again: tuple[Argument, ...] = (),
        replacing: int = 0,
    ) -> Record[G] | None:
        """Start a game. The answer is its board or, privately, what `confirm` says.

        A solo game in play is ended only if it is the one named in `replacing`. Otherwise its
        owner is asked, with a button whose id is `again` and then that game.
        """
        place, starter = self.place(interaction, solo, daily), player(interaction.user)

        async def make_in_mode() -> G:
            private = place.owner_id is not None
            return replace(await make(config), solo=private, daily=daily, notes=config.notes)

        async with self.games.turn(place.channel_id):
            config = await self._config(interaction, place.owner_id is not None)
            old = await self.games.find(place.key) if solo else None
            if old and old.id != replacing:
                await self._ask_to_end(interaction, old, "End it and start anew", *again)
                return None
            record = await self.games.open(
                place,
                lambda game, at: game.make_way(starter, at),
                make_in_mode,
                read_to=interaction.id,
            )
        if confirm:
            self.games.redraw(record)
            await reply(interaction).tell(confirm(record.game))
        else:
            await self.show(interaction, record, "The game has started.")
        return record

    async def play(
        self,
        interaction: Interaction,
        move: PlayerMove[G],
        note: str | Callable[[G], str] | None,
        where: Where = None,
        *,
        repost: bool = False,
    ) -> Record[G]:
        """Make a move. The answer is the board where it can be, and else `note`, privately.

        With no note, the caller answers.
        """
        async with self.games.turn(interaction.channel_id or 0):
            record = await self.games.up_to_date(await self.require(interaction, where))
            who = self.games.player(record, interaction.user)
            record = await self.games.move(
                record, lambda game, at: move(game, who, at), repost=repost, draw=note is None
            )
        if note is not None:
            await self.show(interaction, record, note)
        return record

    async def quit(
        self,
        interaction: Interaction,
        where: Where = None,
        move: PlayerMove[G] = lambda game, who, at: game.quit(who, at),
        note: str | Callable[[G], str] = "You have ended the game.",
        repost: bool = True,
    ) -> None:
        """End a game. A daily is asked about first, and so is a solo game that was not named."""

        def if_meant(game: G, who: Player, at: Time) -> G | Awaitable[G]:
            named = isinstance(where, int) or where == "solo"
            if game.live and game.solo and not named:
                raise Unconfirmed
            return move(game, who, at)

        try:
            await self.play(interaction, if_meant, note, where, repost=repost)
        except Unconfirmed:
            record = await self.require(interaction, where)
            await self._ask_to_end(interaction, record, "End it", "game-quit")

    async def repost(self, interaction: Interaction, where: Where = None) -> None:
        """Post the board afresh, and remind its host of the secret."""
        note = "The board will follow."
        game = (await self.play(interaction, unchanged, note, where, repost=True)).game
        if game.live and game.holds_secret(interaction.user.id):
            await reply(interaction).tell(self.reminder(game))

    async def show(
        self, interaction: Interaction, record: Record[G], note: str | Callable[[G], str]
    ) -> None:
        """Answer a move that is stored. Whatever fails now, the member must not hear otherwise."""
        try:
            if await self.services.boards.answer_with(interaction, record):
                return
        except Exception as error:
            explain(error)
        self.games.redraw(record)
        await reply(interaction).tell(note if isinstance(note, str) else note(record.game))

    async def _config(self, interaction: Interaction, solo: bool) -> Config:
        """Check what a new game needs, short of a free place, and give the settings for it."""
        self.require_unbanned(interaction)
        config = await self.services.config_for(interaction)
        if self.game.kind in config.switched_off:
            raise Refusal("An admin has switched this game off here.")
        if not solo:
            require_server(interaction)
            await self.services.presence.require_boards_possible(interaction)
        return config

    async def _ask_to_end(
        self, interaction: Interaction, record: Record[G], label: str, *control: Any
    ) -> None:
        game = record.game
        cost = " It cannot be played again, and your streak ends." if game.daily else ""
        moves = counted(len(game.guessers), "guess")
        question = f"**End your {game.name}?** It is in play, after {moves}.{cost}"
        end, back = (
            danger_button(label, *control, record),
            button("Go back to it", "game-show", record),
        )
        await reply(interaction).tell(Page(question, row(back, end)))
