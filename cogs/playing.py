"""The commands that serve every game: `/guess`, `/board`, `/quit` and `/daily`."""

from typing import Any

from cachetools import FIFOCache
from discord import Interaction, app_commands
from discord.ext import commands

from bot.chat.context import anywhere, server_and_channel
from bot.chat.forms import choice, suggest
from bot.chat.replies import reply
from bot.games.base import Game
from bot.games.codes import LONGEST_CODE
from bot.games.modes import Mode
from bot.games.race import Match
from bot.games.race.moves import may_race
from bot.games.round import Round
from bot.games.terminal import Terminal
from bot.games.times import Time
from bot.play import questions
from bot.play.board_cog import GONE, cog_of, visible_game
from bot.play.cog import Cog, answered, control, extension
from bot.play.daily_cog import DailyGameCog
from bot.play.game_cog import game_cog
from bot.play.in_play import (
    TIME_TO_TYPE,
    Candidates,
    in_mode,
    in_play,
    meant_by_guess,
    open_to,
    still_meant,
    without_races_played,
)
from bot.play.races import dealt_game
from bot.play.records import Record
from bot.runtime.clock import now
from bot.text import Refusal, Text, in_context

LAST = "last"
MODES = [choice(mode.label, mode.value) for mode in Mode]
DAILY_GAMES: dict[str, type[Game]] = {"word": Round, "terminal": Terminal}
WHICH = "Which game, if you have more than one in play"
NOTHING_IN_PLAY = Text("No game is in play here. Start one with /daily, or from /help.")
NO_SUCH_GAME = Text("No such game is in play here. Leave out the which option, or see /help.")
NO_ROUND_OPEN = Text(
    "You have no round of the race to play just now, so that guess was not used. For another game, "
    "use the which option."
)


class PlayingCog(Cog):
    """The commands for any game. Each works out which is meant, and hands over to its cog."""

    async def cog_load(self) -> None:
        self._endings: FIFOCache[int, tuple[int, Time]] = FIFOCache(10_000)
        """By channel: the id of its last shared game to end, and when that was."""

    @commands.Cog.listener()
    async def on_game_over(self, record: Record[Any]) -> None:
        if record.owner_id is None and isinstance(record.game, Game):
            self._endings[record.channel_id] = record.id, now()

    @app_commands.command(name="guess", description="Make a guess in the game that you are playing")
    @app_commands.describe(word="A word, or a code such as 1 1 2 2", which=WHICH)
    @app_commands.choices(which=MODES)
    @anywhere
    @answered
    async def guess_command(
        self,
        interaction: Interaction,
        word: app_commands.Range[str, 1, LONGEST_CODE],
        which: str | None = None,
    ) -> None:
        async with self.games.turn(interaction.channel_id or 0):
            meant = await self._meant_by_guess(interaction, word, which)
            offered, ended = open_to(meant, word), not meant[0].game.live
            overtaken = which is None and await self._was_overtaken(interaction, offered, word)
            record = None
            if ended or not (meant[1:] or overtaken):  # One that has ended is only shown.
                record = await self._store_guess(interaction, meant[0], word)
        if record:
            await game_cog(self.services, record.game).answer_guess(interaction, record)
        if offered and (ended or not record):
            question = questions.which_game(offered, word, too_late=ended or overtaken)
            await reply(interaction).tell(question)
        elif not record:
            raise Refusal(Text("That fits none of the games in play here. See them with /board."))

    @guess_command.autocomplete("word")
    async def complete_word(
        self, interaction: Interaction, current: str
    ) -> list[app_commands.Choice[str]]:
        candidates = await in_play(
            self.games, *server_and_channel(interaction), interaction.user.id
        )
        games = [each.game for each in candidates if isinstance(each.game, Game) and each.game.live]
        return suggest(dict.fromkeys(word for game in games for word in game.playable), current)

    @control("game-guess")
    async def guess_button(self, interaction: Interaction, game_id: int, guess: str) -> None:
        async with self.games.turn(interaction.channel_id or 0):
            record = await self._require(interaction, game_id)
            record = await self._store_guess(interaction, record, guess)
        await game_cog(self.services, record.game).answer_guess(interaction, record)

    @app_commands.command(name="board", description="Bring a game's board back")
    @app_commands.describe(which=WHICH)
    @app_commands.choices(which=[*MODES, choice(in_context("game", "My last finished"), LAST)])
    @anywhere
    @answered
    async def board_command(self, interaction: Interaction, which: str | None = None) -> None:
        async with self.games.turn(interaction.channel_id or 0):
            meant = [] if which == LAST else await self._candidates(interaction, which)
            theirs = [each for each in meant if not _is_others_duel(each, interaction)]
            meant = theirs or meant
            meant = meant or await self._just_ended(interaction, which, boards=True)
        if len(meant) > 1:
            await reply(interaction).tell(questions.which_board(meant))
        else:
            await cog_of(self.services, meant[0].game).repost(interaction, meant[0].id)

    @control("game-show")
    async def show_button(self, interaction: Interaction, game_id: int) -> None:
        record = await self._require(interaction, game_id)
        await cog_of(self.services, record.game).repost(interaction, game_id)

    @app_commands.command(name="quit", description="End your game, or vote to end a shared round")
    @app_commands.describe(which=WHICH)
    @app_commands.choices(which=MODES)
    @anywhere
    @answered
    async def quit_command(self, interaction: Interaction, which: str | None = None) -> None:
        async with self.games.turn(interaction.channel_id or 0):
            candidates = still_meant(await self._candidates(interaction, which))
            candidates = candidates or await self._just_ended(interaction, which)
        theirs = [
            each
            for each in candidates
            if each.game.may_leave(self.games.player(each, interaction.user))
        ]
        if len(theirs) > 1:
            await reply(interaction).tell(questions.which_to_quit(theirs))
        else:  # A game that is not theirs to quit says why.
            await self._quit(interaction, (theirs or candidates)[0], named=which is not None)

    @control("game-choose-quit")
    async def choose_quit_button(self, interaction: Interaction, game_id: int) -> None:
        await self._quit(interaction, await self._require(interaction, game_id), named=True)

    @control("game-quit")
    async def quit_button(self, interaction: Interaction, game_id: int) -> None:
        record = await self._require(interaction, game_id)
        await cog_of(self.services, record.game).quit(interaction, game_id)

    @app_commands.command(name="daily", description="Play today's game, and keep your streak")
    @app_commands.describe(game="Which game; the word unless you say")
    @app_commands.choices(game=[choice(game.daily_title, key) for key, game in DAILY_GAMES.items()])
    @anywhere
    @answered
    async def daily_command(self, interaction: Interaction, game: str = "word") -> None:
        cog = game_cog(self.services, DAILY_GAMES[game])
        assert isinstance(cog, DailyGameCog)
        await cog.start_daily(interaction)

    async def _candidates(self, interaction: Interaction, which: str | None) -> Candidates:
        """What is in play here for this member, in the mode that they named."""
        self.require_unbanned(interaction)
        found = await in_play(self.games, *server_and_channel(interaction), interaction.user.id)
        return without_races_played(in_mode(found, which))

    async def _meant_by_guess(
        self, interaction: Interaction, text: str, which: str | None
    ) -> Candidates:
        """The games that a guess could be for. A race stands as the game that it would open.

        A guess joins a race only if there is nothing else that it could be for.
        """
        games: Candidates = []
        entered: Candidates = []
        others: Candidates = []
        for record in still_meant(await self._candidates(interaction, which)):
            if not isinstance(record.game, Match):
                games.append(record)
                continue
            who = self.games.player(record, interaction.user)
            if (preview := self.services.races.preview(record, who)) and which != Mode.CHANNEL:
                (games if record.game.racer(who.id) else others).append(preview)
            elif record.game.racer(who.id):
                entered.append(record)
        # A late guess for a race must not land on another game, unless that one is named.
        late = any(
            dealt_game(each.game, each.game.closed + 1).as_guess(text)
            for each in entered
            if each.game.started and not each.game.is_duel
        )
        if entered and (not games or (late and which in (None, Mode.RACE))):
            raise Refusal(NO_ROUND_OPEN)
        candidates = games or others or await self._just_ended(interaction, which)
        return meant_by_guess(candidates, interaction.user.id, text)

    async def _was_overtaken(self, interaction: Interaction, others: Candidates, text: str) -> bool:
        """Whether a guess fits a game that somebody else ended here while it was being typed.

        It was not, if one of the `others` that it fits has been played since.
        """
        game_id, ended_at = self._endings.get(interaction.channel_id or 0, (0, 0.0))
        played_since = any(each.game.active_at >= ended_at for each in others)
        if not others or played_since or now() > ended_at + TIME_TO_TYPE:
            return False
        record, member_id = await self.games.read(game_id), interaction.user.id
        if record is None or record.game.holds_secret(member_id):
            return False
        winner = record.game.winner
        return bool(record.game.as_guess(text)) and not (winner and winner.id == member_id)

    async def _just_ended(
        self, interaction: Interaction, which: str | None, *, boards: bool = False
    ) -> Candidates:
        """What a command means with nothing in play: the seat here, or the member's last game."""
        guild_id, channel_id = server_and_channel(interaction)
        if which in (None, Mode.CHANNEL):
            seat = await cog_of(self.services, Round).peek(interaction)
            if seat:
                return [seat]
        for record in await self.games.lately_ended(interaction.user.id, guild_id):
            named = which == record.game.mode or (boards and which in (None, LAST))
            lapsed_here = record.channel_id == channel_id and record.game.timed_out
            if named or (which is None and lapsed_here):
                return [record]
        raise Refusal(NO_SUCH_GAME if which else NOTHING_IN_PLAY)

    async def _require(self, interaction: Interaction, game_id: int) -> Record[Any]:
        self.require_unbanned(interaction)
        if record := await visible_game(self.games, interaction, game_id):
            return record
        raise Refusal(GONE)

    async def _store_guess(
        self, interaction: Interaction, record: Record[Any], text: str
    ) -> Record[Any]:
        """Store a guess. One for a race opens the member's own board of its round first."""
        if record.owner_id is None and (isinstance(record.game, Match) or record.game.heat):
            who = self.games.player(record, interaction.user)
            if not (own := await self.services.races.enter(record, who, interaction.user.id)):
                raise Refusal(NO_ROUND_OPEN)
            record = own
        cog = game_cog(self.services, record.game)
        return await cog.store_guess(interaction, record, text, cog.guess_reposts)

    async def _quit(self, interaction: Interaction, record: Record[Any], *, named: bool) -> None:
        """Quit, but ask first about a daily, and about any private game that was not named."""
        game = record.game
        if record.owner_id is not None and game.live and (game.daily or not named):
            cog = game_cog(self.services, game)
            await cog.ask_to_end(interaction, record, Text("End it"), "game-quit")
        else:
            await cog_of(self.services, game).quit(interaction, record.id)


def _is_others_duel(record: Record[Any], interaction: Interaction) -> bool:
    return isinstance(record.game, Match) and not may_race(record.game, interaction.user.id)


setup = extension(PlayingCog)
