"""`/mastermind` and its Guess button."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import SystemRandom
from typing import Any

from discord import Interaction, TextStyle, app_commands
from discord.ext import commands

from bot.art.jobs import draw_pegs
from bot.chat.context import ANYWHERE, is_alone
from bot.chat.forms import form, text_field, typed
from bot.chat.pages import Component, Page, button, control_id, main_button
from bot.chat.replies import reply
from bot.coach.solver_game import solver_guesses
from bot.config.options import Config
from bot.engine import MAX_LENGTH, Code, Puzzle
from bot.engine.alphabets import DIGITS
from bot.games.codes import LONGEST_CODE, describe_code, read_code
from bot.games.mastermind import Mastermind, code_puzzle, random_code
from bot.games.modes import Mode
from bot.games.players import Player
from bot.games.times import Time
from bot.play.cog import answered, control
from bot.play.game_cog import Deal, GameCog
from bot.play.records import Record
from bot.runtime.clock import now
from bot.runtime.workers import WorkerTrouble
from bot.text import Refusal, Said, Text
from cogs.mastermind import help, views

PEGS_ON_ONE_LINE = 10
"""How many pegs fit one line of a form on a phone."""
Count = app_commands.Range[int, 1, MAX_LENGTH]
describe_size = app_commands.describe(
    length="How many pegs; 4 unless you say",
    colours="How many colours; 6 unless you say",
    repeats="Whether one can appear twice; yes for colours and no for digits, unless you say",
    digits="Bulls and Cows: the digits 0 to 9 in place of colours",
)
Options = tuple[int, int, bool, bool]
"""The length, the colours, and whether there are repeats and digits."""


def _options(length: int, colours: int | None, repeats: bool | None, digits: bool) -> Options:
    if digits and colours not in (None, DIGITS):
        raise Refusal(Text("A code of digits always has the ten from 0 to 9. Leave out colours."))
    return (
        length,
        DIGITS if digits else colours or 6,
        not digits if repeats is None else repeats,
        digits,
    )


class MastermindCog(GameCog[Mastermind], name=Mastermind.kind):
    """Mastermind, and Bulls and Cows."""

    game = Mastermind
    summary = Text("Break a code of colours or digits.")
    group = app_commands.Group(
        name="mastermind", description="Break a code", allowed_contexts=ANYWHERE
    )

    async def draw(self, record: Record[Mastermind], *, pictures: bool, locale: str) -> Page:
        game, picture = record.game, None
        if pictures and game.picture and game.attempts:
            picture = await self.services.workers.boards.run(draw_pegs, game)
        return views.board(record, picture)

    def recap(self, game: Mastermind, step: int) -> Said:
        return views.scored(game, game.attempts[step - 1])

    def help(self, config: Config, game: Mastermind | None, *, alone: bool) -> Said:
        return help.page(alone=alone)

    def start_buttons(self, config: Config, *, alone: bool) -> list[Component]:
        usual, bulls = _options(4, None, None, False), _options(4, None, None, True)
        return [
            main_button(Text("Play"), "code-start", *usual, alone),
            button(Text("Play Bulls and Cows"), "code-start", *bulls, alone),
            *([] if alone else [button(Text("Play solo"), "code-start", *usual, True)]),
        ]

    def reminder(self, game: Mastermind) -> Said:
        code = views.code(game, game.secret)
        return Text("Your code is {code}, and only you can see this.", code=code)

    async def take_guess(
        self, guild_id: int, game: Mastermind, who: Player, text: str, at: Time
    ) -> Mastermind:
        return game.guess(who, text, at)

    async def deal_race(self, deal: Deal, length: int, rule: str, used: list[Any]) -> Mastermind:
        if rule:
            raise Refusal(Text("Only the word game has a choice of rule. Leave it out."))
        puzzle = code_puzzle(*_options(length or 4, None, None, False))
        while (secret := random_code(puzzle, SystemRandom())) in used:
            pass  # A race's codes have at least three pegs, so there are plenty.
        return await _make(puzzle, secret, False, deal)

    @group.command(name="start", description="Break the bot's code")
    @describe_size
    @app_commands.describe(solo="Play privately, with no waits")
    @answered
    async def start_command(
        self,
        interaction: Interaction,
        length: Count = 4,
        colours: Count | None = None,
        repeats: bool | None = None,
        digits: bool = False,
        solo: bool = False,
    ) -> None:
        await self._play_the_bot(interaction, _options(length, colours, repeats, digits), solo)

    @control("code-start")
    async def start_button(
        self,
        interaction: Interaction,
        length: int,
        colours: int,
        repeats: bool,
        digits: bool,
        solo: bool,
        old: int = 0,
    ) -> None:
        await self._play_the_bot(interaction, (length, colours, repeats, digits), solo, old)

    @group.command(
        name="host", description="Set a code for the channel to break, in a private form"
    )
    @describe_size
    @answered
    async def host_command(
        self,
        interaction: Interaction,
        length: Count = 4,
        colours: Count | None = None,
        repeats: bool | None = None,
        digits: bool = False,
    ) -> None:
        await self._ask_for_secret(interaction, _options(length, colours, repeats, digits))

    @control("code-host")
    async def host_button(
        self, interaction: Interaction, length: int, colours: int, repeats: bool, digits: bool
    ) -> None:
        await self._ask_for_secret(interaction, (length, colours, repeats, digits))

    @control("code-secret")
    async def secret_form(
        self,
        interaction: Interaction,
        length: int,
        colours: int,
        repeats: bool,
        digits: bool = False,
    ) -> None:
        options, text = (length, colours, repeats, digits), typed(interaction, "secret")
        puzzle, mend = code_puzzle(*options), main_button(Text("Edit it"), "code-host", *options)
        async with self.saving_draft(interaction, control_id("code-secret", *options), text, mend):
            secret = puzzle.checked_secret(read_code(text, puzzle))
            make = partial(_make, puzzle, secret, True)
            await self.start(interaction, make, confirm=self.reminder)

    @control("code-guess")
    async def guess_button(self, interaction: Interaction, game_id: int) -> None:
        if not (record := await self.playable(interaction, game_id)):
            return
        game = record.game
        game.require_turn(self.games.player(record, interaction.user), now())
        # Most guesses change a few pegs of the last, which is far quicker than typing fifteen.
        last = game.puzzle.alphabet.show(game.attempts[-1].guess) if game.attempts else ""
        form_id = control_id("code-try", *self.draft_id(record, interaction))
        await self._ask(interaction, Text("Your guess"), form_id, "code", game.puzzle, last)

    @control("code-try")
    async def guess_form(self, interaction: Interaction, game_id: int, guessed: int = 0) -> None:
        text, mend = typed(interaction, "code"), main_button(Text("Edit it"), "code-guess", game_id)
        form_id = control_id("code-try", game_id, guessed)
        async with self.saving_draft(interaction, form_id, text, mend):
            await self.guess(interaction, text, game_id)

    @commands.Cog.listener()
    async def on_game_over(self, record: Record[Mastermind]) -> None:
        """Add the solver's count to a board that has been shown without it."""
        game, solver = record.game, self.services.workers.solver
        if isinstance(game, Mastermind) and not game.mode.private:
            self.services.tasks.adopt()
            with suppress(WorkerTrouble):
                par = await solver.run(solver_guesses, game.puzzle, game.secret)
                async with self.games.turn(record.channel_id):
                    await self.games.move(record, lambda game, _: replace(game, par=par))

    async def _ask_for_secret(self, interaction: Interaction, options: Options) -> None:
        puzzle = code_puzzle(*options)
        await self.admit(interaction)
        await self._ask(
            interaction, Text("Set a code"), control_id("code-secret", *options), "secret", puzzle
        )

    async def _ask(
        self,
        interaction: Interaction,
        title: Said,
        form_id: str,
        field_id: str,
        puzzle: Puzzle[Code],
        start: str = "",
    ) -> None:
        draft = await self.stores.drafts.get(interaction.user.id, form_id)
        field = text_field(
            Text("Your code"),
            field_id,
            describe_code(puzzle),
            default=draft or " ".join(start.split()) or None,
            style=TextStyle.short if puzzle.length <= PEGS_ON_ONE_LINE else TextStyle.paragraph,
            max_length=LONGEST_CODE,
        )
        await reply(interaction).ask(form(title, form_id, field))

    async def _play_the_bot(
        self, interaction: Interaction, options: Options, solo: bool, old: int = 0
    ) -> None:
        puzzle = code_puzzle(*options)
        mode = Mode.SOLO if solo or is_alone(interaction) else Mode.CHANNEL
        make = partial(_make, puzzle, random_code(puzzle, SystemRandom()), False)
        again = ("code-start", *options, mode.private)
        await self.start(interaction, make, mode, again=again, replacing=old)


async def _make(puzzle: Puzzle[Code], secret: Code, hosted: bool, deal: Deal) -> Mastermind:
    game = Mastermind.begin(puzzle, secret, deal.starter, now())
    return replace(game, hosted=hosted, picture=deal.config.look == "picture")
