"""What a cog needs to run a game: finding it, starting it, making a move and showing its board."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, ClassVar, Generic

import discord

from bot.games.base import Game
from bot.games.options import Config
from bot.refusal import Refusal
from bot.service.cog import Cog
from bot.service.errors import explain
from bot.service.pages import Page
from bot.service.permissions import ESSENTIAL, lacking, title
from bot.service.replies import reply
from bot.service.services import now, parent_of, player, whereabouts
from bot.service.table import G, Move, Table
from db.records import Place, Record

Where = int | Sequence[str] | None
"""A game's id, from a control; slots to try in turn; or None for the channel's own game."""


def channel_slot(kind: str, channel_id: int) -> str:
    return f"{kind}:{channel_id}"


def channel_place(kind: str, guild_id: int, channel_id: int) -> Place:
    return Place(guild_id, channel_id, channel_slot(kind, channel_id))


async def find_game(
    table: Table, interaction: discord.Interaction, key: int | str
) -> Record[Any] | None:
    """A game that this member can see from here: not another channel's or member's."""
    guild_id, channel_id = whereabouts(interaction)
    record = await table.read(key)
    if record is None or record.guild_id != guild_id:
        return None
    if record.owner_id is None:
        return record if record.channel_id == channel_id else None
    return record if record.owner_id == interaction.user.id else None


class GameCog(Cog, Generic[G]):
    """A subclass draws its game's board. `start`, `play` and `apply` must be its first await."""

    games: ClassVar[tuple[type[Game], ...]]
    """The kinds that it draws. The first is the channel's own, and names the on/off setting."""
    no_game: ClassVar[str]
    """The refusal when there is none."""

    async def draw(self, record: Record[G], *, pictures: bool) -> Page:
        """The board. `pictures` is false where the bot cannot attach files."""
        raise NotImplementedError

    def recap(self, game: G) -> str:
        """What this state's board is cut down to, once a newer one has been posted, if anything."""
        raise NotImplementedError

    async def cog_load(self) -> None:
        self.table.boards.presenters |= dict.fromkeys((game.kind for game in self.games), self)

    def place(self, interaction: discord.Interaction) -> Place:
        """The channel's own slot for this game."""
        return channel_place(self.games[0].kind, *whereabouts(interaction))

    def require_unbanned(self, interaction: discord.Interaction) -> None:
        if self.stores.servers.is_banned(whereabouts(interaction)[0], interaction.user.id):
            raise Refusal("A referee has banned you from this server's games.")

    async def peek(self, interaction: discord.Interaction, where: Where = None) -> Record[G] | None:
        """Read a game without taking a turn, for a form or for autocomplete."""
        keys: Sequence[int | str] = [where] if isinstance(where, int) else where or ()
        for key in keys or [self.place(interaction).slot]:
            record = await find_game(self.table, interaction, key)
            if record and isinstance(record.game, self.games):
                return record
        return None

    async def require(self, interaction: discord.Interaction, where: Where = None) -> Record[G]:
        if record := await self.peek(interaction, where):
            return record
        raise Refusal(self.no_game)

    async def admit(self, interaction: discord.Interaction, place: Place | None = None) -> Config:
        """Check what a new game needs, short of a free slot, and give the settings for it."""
        self.require_unbanned(interaction)
        config = await self.services.config_for(interaction)
        if not getattr(config, self.games[0].kind):
            raise Refusal("An admin has switched this game off here.")
        in_thread = parent_of(interaction.channel) is not None
        missing = set(lacking(interaction.app_permissions, in_thread=in_thread)) & set(ESSENTIAL)
        if missing and not (place and place.owner_id):
            names = " and ".join(sorted(map(title, missing)))
            raise Refusal(f"The bot needs {names} here to run a game. Ask an admin.")
        return config

    async def admit_early(self, interaction: discord.Interaction) -> Config:
        """Refuse now what `start` would refuse, before a member fills in a form."""
        if record := await self.peek(interaction):
            record.game.make_way(player(interaction.user), now())
        return await self.admit(interaction)

    async def start(
        self,
        interaction: discord.Interaction,
        make: Callable[[Config], Awaitable[G]],
        *,
        place: Place | None = None,
        confirm: Callable[[G], str] | None = None,
    ) -> Record[G]:
        """Start a game. The answer is its board or, privately, what `confirm` says."""
        place, starter = place or self.place(interaction), player(interaction.user)
        async with self.table.turn(place.channel_id):
            config = await self.admit(interaction, place)
            record = await self.table.open(
                place,
                lambda old, time: old.make_way(starter, time),
                lambda: make(config),
                read_to=interaction.id,
            )
        if confirm:
            self.table.draw(record)
            await reply(interaction).tell(confirm(record.game))
        else:
            await self.show(interaction, record, "The game has started.")
        return record

    async def play(
        self,
        interaction: discord.Interaction,
        move: Move[G],
        note: str | Callable[[G], str],
        where: Where = None,
        *,
        repost: bool = False,
    ) -> Record[G]:
        """Make a move. The answer is the board where it can be, and else `note`, privately."""
        record = await self._move(interaction, move, where, repost)
        await self.show(interaction, record, note if isinstance(note, str) else note(record.game))
        return record

    async def apply(
        self,
        interaction: discord.Interaction,
        move: Move[G],
        where: Where = None,
        *,
        repost: bool = False,
    ) -> Record[G]:
        """Make a move and redraw a public board, but leave the answer to the caller."""
        record = await self._move(interaction, move, where, repost)
        self.table.draw(record)
        return record

    async def quit(self, interaction: discord.Interaction, where: Where = None) -> Record[G]:
        """End a game of shared attempts, at its starter's word."""
        quitter = player(interaction.user)

        def move(game: Any, time: float) -> Any:
            return game.quit(quitter, time)

        return await self.play(interaction, move, "You have ended the game.", where, repost=True)

    async def repost(self, interaction: discord.Interaction, where: Where = None) -> Record[G]:
        """Post the board afresh."""
        note = "The board will follow."
        return await self.play(interaction, lambda game, _: game, note, where, repost=True)

    async def show(self, interaction: discord.Interaction, record: Record[G], note: str) -> None:
        """Answer a move that is stored. Whatever fails now, the member must not hear otherwise."""
        answer, boards = reply(interaction), self.table.boards
        pictures = interaction.app_permissions.attach_files
        try:
            if record.owner_id is not None:
                await answer.show(await boards.page(record, pictures=pictures))
                return
            could_be_board = record.needs_post or answer.source
            if could_be_board and await boards.answer_with(record.id, answer, pictures=pictures):
                return
        except Exception as error:
            explain(error)
        self.table.draw(record)
        await answer.tell(note)

    async def _move(
        self, interaction: discord.Interaction, move: Move[G], where: Where, repost: bool
    ) -> Record[G]:
        async with self.table.turn(whereabouts(interaction)[1]):
            self.require_unbanned(interaction)
            record = await self.table.bring_up_to_date(await self.require(interaction, where))
            return await self.table.move(record, move, repost=repost)
