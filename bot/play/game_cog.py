"""The base of each game's cog: starting the game in any mode, guessing, and quitting."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, TypeVar

from discord import Interaction

from bot.chat.context import parent_of, player, server_and_channel
from bot.chat.pages import GAME_MARK, Argument, Page, button, control_ids, danger_button, row
from bot.chat.replies import reply
from bot.config.options import Config
from bot.games.base import Game
from bot.games.modes import Daily, Mode
from bot.games.players import Player
from bot.games.times import Time
from bot.play.board_cog import BoardCog, cog_of
from bot.play.records import Place, Record
from bot.play.services import Services
from bot.runtime.clock import now
from bot.text import Said, Text, layout, lines, sentences, small

G = TypeVar("G", bound=Game)
STARTED = Text("The game has started.")


@dataclass(frozen=True)
class Deal:
    """Where, for whom and under which settings a game is made."""

    guild_id: int
    channel_id: int
    parent_id: int | None
    """The channel that holds this one, if this is a thread."""
    starter: Player
    config: Config
    mode: Mode


class GameCog(BoardCog[G]):
    """Runs one kind of game. `start` must be a handler's first await, as `play` must."""

    guess_reposts: ClassVar[bool] = False
    """Whether a guess by command posts the board afresh, though the game itself would not."""

    async def deal_race(self, deal: Deal, length: int, rule: str, used: list[Any]) -> G:
        """A game for one round of a race, whose secret is not among the `used`.

        A length of 0 and a blank rule mean the usual. Refuse one that the game cannot have.
        """
        raise NotImplementedError

    async def take_guess(self, guild_id: int, game: G, who: Player, text: str, at: Time) -> G:
        """The game after a guess, as it was typed."""
        raise NotImplementedError

    def guess_note(self, game: G) -> Said:
        """The private answer to a guess, for when the board itself cannot be the answer."""
        return self.recap(game, game.progress)

    async def after_guess(self, record: Record[G]) -> None:
        """Do whatever follows a guess that has been answered."""

    def reminder(self, game: G) -> Said:
        """The sentence that tells a host their own secret."""
        raise NotImplementedError

    def place(self, interaction: Interaction, mode: Mode, day: Daily | None = None) -> Place:
        """Where this member's game would be kept."""
        (guild_id, channel_id), member_id = server_and_channel(interaction), interaction.user.id
        if day:  # This place outlasts /forget-me, so it must not name its member.
            kind = self.game.daily_kind
            key = self.stores.meta.hashed(f"{kind}:{day.day}:{guild_id}:{member_id}")
            return Place(guild_id, channel_id, f"{kind}:{key}", member_id)
        if mode.private:
            key = f"solo:{self.game.kind}:{guild_id}:{member_id}"
            return Place(guild_id, channel_id, key, member_id)
        return Place.shared(self.game.kind, guild_id, channel_id)

    async def admit(self, interaction: Interaction, mode: Mode = Mode.CHANNEL) -> Config:
        """Refuse now what `start` would refuse, before a member fills in a form."""
        if not mode.private and (record := await self.peek(interaction)):
            record.game.make_way(self.games.player(record, interaction.user), now())
        return await self.config_to_start(interaction, shared=not mode.private)

    async def start(
        self,
        interaction: Interaction,
        make: Callable[[Deal], Awaitable[G]],
        mode: Mode = Mode.CHANNEL,
        *,
        confirm: Callable[[G], Said] | None = None,
        again: tuple[Argument, ...] = (),
        replacing: int = 0,
    ) -> Record[G] | None:
        """Start a game. The answer is its board or, privately, what `confirm` says.

        A solo game in play is ended only if it is the one named in `replacing`. Otherwise its
        owner is asked, with a button whose id is `again` and then that game.
        """
        place = self.place(interaction, mode)
        async with self.games.turn(place.channel_id):
            config = await self.config_to_start(interaction, shared=not mode.private)
            old = await self.games.find(place.key) if mode.private else None
            if old and old.id != replacing:
                await self.ask_to_end(interaction, old, Text("End it and start anew"), *again)
                return None
            record = await self.open(interaction, place, make, config, mode)
        if confirm:
            self.games.redraw(record)
            await reply(interaction).tell(confirm(record.game))
        else:
            await self.show_started(interaction, record, keep_source=not replacing)
        return record

    async def open(
        self,
        interaction: Interaction,
        place: Place,
        make: Callable[[Deal], Awaitable[G]],
        config: Config,
        mode: Mode,
    ) -> Record[G]:
        """Store a new game in a place. The caller holds the channel's turn."""
        starter, parent_id = player(interaction.user), parent_of(interaction.channel)
        deal = Deal(place.guild_id, place.channel_id, parent_id, starter, config, mode)

        async def make_in_mode() -> G:
            return replace(await make(deal), mode=mode, notes=config.notes)

        return await self.games.open(
            place, lambda game, at: game.make_way(starter, at), make_in_mode, read_to=interaction.id
        )

    async def show_started(
        self, interaction: Interaction, record: Record[G], *, keep_source: bool = True
    ) -> None:
        """Show a new game, and then any of the member's own that ran out of time unseen.

        A finished board whose Play again was pressed stays, with its Review.
        """
        source = interaction.message
        on_a_board = source is not None and GAME_MARK in "".join(control_ids(source))
        await self.show(interaction, record, STARTED, new_message=keep_source and on_a_board)
        if record.owner_id is not None:
            for ended in await self.games.lately_ended(record.owner_id, record.guild_id):
                game = ended.game
                if isinstance(game, self.game) and game.ending_unseen and not game.heat:
                    cog = cog_of(self.services, game)
                    await cog.show(interaction, ended, STARTED, new_message=True)

    async def playable(self, interaction: Interaction, game_id: int) -> Record[G] | None:
        """The game of a button that opens a form or a menu. A private one that is over is shown."""
        record = await self.require(interaction, game_id)
        lapsed = record.game.deadline is not None and record.game.deadline <= now()
        if record.owner_id is not None and (lapsed or not record.game.live):
            await self.repost(interaction, game_id)
            return None
        return record

    async def guess(self, interaction: Interaction, text: str, game_id: int) -> None:
        """Take a guess from one of a game's own controls."""
        async with self.games.turn(interaction.channel_id or 0):
            record = await self.require(interaction, game_id)
            record = await self.store_guess(interaction, record, text)
        await self.answer_guess(interaction, record)

    async def store_guess(
        self, interaction: Interaction, record: Record[G], text: str, repost: bool = False
    ) -> Record[G]:
        """Store a guess. The caller holds the channel's turn, and then calls `answer_guess`."""
        return await self.store_move(
            interaction,
            record,
            lambda game, who, at: self.take_guess(record.guild_id, game, who, text, at),
            repost,
        )

    async def answer_guess(self, interaction: Interaction, record: Record[G]) -> None:
        await self.show(interaction, record, self.guess_note)
        await self.after_guess(record)

    def draft_id(self, record: Record[G], interaction: Interaction) -> tuple[Argument, ...]:
        """The arguments of a guess's form. They change with each guess that the member makes, so
        that text which was refused before it is not offered again."""
        who = self.games.player(record, interaction.user)
        return record.id, sum(guesser.id == who.id for guesser in record.game.guessers)

    async def quit(self, interaction: Interaction, game_id: int) -> None:
        note = Text("You have ended the game.")
        await self.play(interaction, lambda g, who, at: g.quit(who, at), note, game_id, repost=True)

    async def repost(self, interaction: Interaction, game_id: int | None = None) -> Record[G]:
        """Show the board afresh, and remind its host of the secret."""
        record = await super().repost(interaction, game_id)
        if record.game.live and record.game.holds_secret(interaction.user.id):
            await reply(interaction).tell(self.reminder(record.game))
        return record

    async def ask_to_end(
        self, interaction: Interaction, record: Record[G], label: Said, *control: Any
    ) -> None:
        """Ask before a private game is ended. `control`, and then the game, is the id of Yes."""
        game = record.game
        state = Text("Guesses so far: {number}.", number=len(game.guessers))
        cost = Text("It counts as lost, it cannot be played again, and your streak ends.")
        leaves = (
            Text("You give up this round, and the race stops waiting for you.")
            if game.heat
            else None
        )
        question = lines(
            layout("**{}**", Text("End this game?")),
            small(game.label),
            sentences(state, cost if game.daily else leaves),
        )
        back = button(Text("Go back to it"), "game-show", record)
        await reply(interaction).tell(
            Page(question, row(back, danger_button(label, *control, record)))
        )


def game_cog(services: Services, game: Game | type[Game]) -> GameCog[Any]:
    """The cog that runs this kind of game."""
    cog = cog_of(services, game)
    assert isinstance(cog, GameCog)
    return cog
