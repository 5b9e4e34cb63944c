"""The base of each cog that has boards: finding a game, making a move in it, and showing it."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, ClassVar, Generic, TypeVar

from discord import Interaction

from bot.chat.context import NO_SERVER, require_server, server_and_channel
from bot.chat.errors import explain
from bot.chat.pages import Component, Page
from bot.chat.replies import reply
from bot.config.options import Config
from bot.games.base import Game, GameOver
from bot.games.contest import Contest
from bot.games.players import Player
from bot.games.times import Time
from bot.play.cog import Cog
from bot.play.games import Games, unchanged
from bot.play.records import Record, channel_key
from bot.play.services import Services
from bot.text import Refusal, Said, Text

C = TypeVar("C", bound=Contest)
PlayerMove = Callable[[C, Player, Time], C | Awaitable[C]]
Note = Said | Callable[[C], Said]
"""The private answer to a move, for when the board itself cannot be the answer."""

GONE = Text("That game no longer exists.")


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


class BoardCog(Cog, Generic[C]):
    """Runs one kind of game, or races. The cog's name must be that kind, by which it is found.

    `play` must be a handler's first await, to keep the order in which moves arrived.
    """

    game: type[C]
    summary: ClassVar[Text]
    """Its line in /help."""

    async def draw(self, record: Record[C], *, pictures: bool, locale: str) -> Page:
        """The board. `pictures` is false where the bot cannot attach files."""
        raise NotImplementedError

    def recap(self, game: C, step: int) -> Said:
        """What the board of one step, from 1, is cut down to once a newer one has been posted."""
        raise NotImplementedError

    def help(self, config: Config, game: C | None, *, alone: bool) -> Said:
        """Its page of /help: for a game in play, or for one that would be started here."""
        raise NotImplementedError

    def start_buttons(self, config: Config, *, alone: bool) -> list[Component]:
        """The buttons under its page of /help."""
        raise NotImplementedError

    async def quit(self, interaction: Interaction, game_id: int) -> None:
        """End a game, or this member's part in it, as they have asked."""
        raise NotImplementedError

    async def peek(self, interaction: Interaction, game_id: int | None = None) -> Record[C] | None:
        """Read a game by its id, or else the channel's, without joining the channel's queue."""
        key = game_id or channel_key(self.game.kind, server_and_channel(interaction)[1])
        record = await visible_game(self.games, interaction, key)
        return record if record and isinstance(record.game, self.game) else None

    async def require(self, interaction: Interaction, game_id: int | None = None) -> Record[C]:
        """Read a game as `peek` does, but refuse a banned member, and a game that is not there."""
        self.require_unbanned(interaction)
        if record := await self.peek(interaction, game_id):
            return record
        raise Refusal(GONE if game_id else Text("No such game is in play here. See /help."))

    async def play(
        self,
        interaction: Interaction,
        move: PlayerMove[C],
        note: Note[C] | None,
        game_id: int | None = None,
        *,
        repost: bool = False,
    ) -> Record[C]:
        """Make a move, and answer with the board or the note. With no note, the caller answers."""
        async with self.games.turn(interaction.channel_id or 0):
            record = await self.require(interaction, game_id)
            record = await self.store_move(interaction, record, move, repost, draw=note is None)
        if note is not None:
            await self.show(interaction, record, note)
        return record

    async def store_move(
        self,
        interaction: Interaction,
        record: Record[C],
        move: PlayerMove[C],
        repost: bool = False,
        *,
        draw: bool = False,
    ) -> Record[C]:
        """Store a member's move. The caller holds the channel's turn, and shows the result.

        A private game that is over comes back as it is, so that its player is shown how it ended.
        """
        record = await self.games.up_to_date(record)
        who = self.games.player(record, interaction.user)
        try:
            return await self.games.move(
                record, lambda game, at: move(game, who, at), repost=repost, draw=draw
            )
        except GameOver:
            if record.owner_id is None:
                raise
            return record

    async def repost(self, interaction: Interaction, game_id: int | None = None) -> Record[C]:
        """Show the board afresh."""
        note = Text("The board will follow.")
        return await self.play(interaction, unchanged, note, game_id, repost=True)

    async def show(
        self,
        interaction: Interaction,
        record: Record[C],
        note: Note[C],
        *,
        new_message: bool = False,
    ) -> None:
        """Answer a move that is stored. Whatever fails now, the member must not hear otherwise."""
        try:
            if record.owner_id is not None:
                await self._show_private(interaction, record, new_message)
                return
            if await self.services.boards.answer_with(interaction, record):
                return
        except Exception as error:
            explain(error)
        self.games.redraw(record)
        await reply(interaction).tell(note(record.game) if callable(note) else note)

    async def note_seen(self, record: Record[Any]) -> None:
        """Store that a private game's player has now been shown how it ended."""
        if isinstance(record.game, Game) and record.game.ending_unseen:
            await self.games.move(record, lambda game, _: replace(game, ending_unseen=False))

    async def config_to_start(self, interaction: Interaction, *, shared: bool) -> Config:
        """Check what a new game needs, short of a free place, and give the settings for it."""
        self.require_unbanned(interaction)
        config = await self.services.config_for(interaction)
        config.require_on(self.game.kind)
        if shared:
            require_server(interaction)
            await self.services.presence.require_boards_possible(interaction)
        return config

    async def _show_private(
        self, interaction: Interaction, record: Record[C], new_message: bool
    ) -> None:
        answer, pictures = reply(interaction), interaction.app_permissions.attach_files
        answer.expect_a_wait(new_message=new_message or not answer.shows_in_place)
        page = await self.draw(record, pictures=pictures, locale=answer.locale)
        await (answer.tell if new_message else answer.show)(page)
        await self.note_seen(record)
        game = record.game
        if isinstance(game, Game) and game.heat and not game.live and record.guild_id == NO_SERVER:
            self.services.bot.dispatch("duel_board_shown", interaction, game.heat.match_id)


def cog_of(services: Services, game: Contest | type[Contest]) -> BoardCog[Any]:
    """The cog that runs this kind of game."""
    cog = services.game_cogs[game.kind]
    assert isinstance(cog, BoardCog)
    return cog
