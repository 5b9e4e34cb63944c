"""Runs that start from a message: one sent to the bot, or any that a member points at."""

from collections.abc import Sequence
from contextlib import suppress

from discord import Interaction, Message, app_commands
from discord.ext import commands

from bot.advisor import AnyRun, BoardsRun, History, TerminalRun
from bot.advisor.readers.kinds import Fit, kinds_of
from bot.advisor.readers.text import tidy
from bot.advisor.starting import carry_on, start_as
from bot.chat.context import ANYWHERE
from bot.chat.errors import explain
from bot.chat.pages import Page
from bot.chat.replies import reply
from bot.engine import Conflict
from bot.games.times import HOUR
from bot.play.cog import answered, control
from bot.play.direct import take_typed_guess
from bot.runtime.clock import now
from bot.runtime.discord_errors import best_effort
from bot.runtime.workers import WorkerTrouble
from bot.text import Refusal, Text, sentences
from bot.words import language
from cogs.solve import posts, views
from cogs.solve.asker import Asker
from cogs.solve.base import SolveCog
from cogs.solve.runs import Opened
from cogs.solve.views import Extras

SAME_PUZZLE_WITHIN = 6 * HOUR
"""After so long, a clue is for another day's puzzle: few tell the solver that they have won."""
NO_PUZZLE = sentences(
    Text("I found no puzzle in that."),
    Text(
        "I can read a picture of a Wordle or a Fallout terminal, a terminal's words, or clues such "
        "as BEANS 1::1, CRANE bybbg or 0123 1A2B."
    ),
    Text("/solve starts any puzzle from scratch."),
)
OUR_GAME = Text("I don't solve my own games while they are in play. Afterwards, press Review.")


class SolveMessages(SolveCog):
    """Solve this, and direct messages. The text of a message is never stored."""

    async def cog_load(self) -> None:
        command = app_commands.ContextMenu(
            name="Solve this", callback=self.solve_this, allowed_contexts=ANYWHERE
        )
        self.services.bot.tree.add_command(command)

    @answered
    async def solve_this(self, interaction: Interaction, message: Message) -> None:
        async with self.steps.one_step(interaction) as asker:
            reply(interaction).expect_a_wait()
            found = await self._open(asker, message)
            if isinstance(found, Page):
                await self.steps.show(interaction, found)
            else:
                await self.steps.present_first(interaction, asker, *found)

    @control("solve-as")
    async def kind_button(self, interaction: Interaction, kind: str, code: str) -> None:
        """Read the text that a page asked about as the kind of puzzle that the member chose."""
        async with self.steps.one_step(interaction) as asker:
            assert interaction.message
            text = posts.text_asked_about(interaction.message)
            fits = [fit for fit in await self._kinds(asker, text, code) if fit.kind == kind]
            if not fits:
                raise Refusal(NO_PUZZLE)
            opened = await self._open_as(asker, fits[0], text, code)
            await self.steps.present_first(interaction, asker, *opened)

    @commands.Cog.listener()
    async def on_message(self, message: Message) -> None:
        services, member = self.services, message.author.id
        if (
            message.guild
            or message.author.bot
            or message.is_system()
            or message.id in services.seen
        ):
            return
        services.seen[message.id] = True
        try:
            if services.tasks.closing:
                raise Refusal(
                    Text("The bot is restarting, so that was not taken. Try again shortly.")
                )
            services.tasks.adopt()
            if await take_typed_guess(services, message):
                return
            with services.one_job(member):
                asker = await Asker.in_direct_message(services, member)
                found = await self._carry_on(asker, message) or await self._open(asker, message)
                page = (
                    found if isinstance(found, Page) else await self.runs.first_page(asker, *found)
                )
        except Exception as error:
            page = Page(explain(error), card=False)
        with best_effort("answer a direct message"):
            await message.channel.send(**page.as_new(services.locales.of_member(member)))

    async def _carry_on(self, asker: Asker, message: Message) -> Opened | None:
        """Add a direct message's clues to the member's latest run, if they are for that run."""
        saved = next(iter(await self.runs.all_of(asker)), None)
        if (
            not saved
            or not _awaits_a_reply(saved.game)
            or message.message_snapshots
            or posts.file_of(message)
        ):
            return None
        before = saved.game.run
        await self.runs.words(asker, before.language)
        advised = await self._advised(asker, before)
        read = await self.services.workers.words.run(carry_on, before, message.content, advised)
        if read is None:
            return None
        run, report = read
        saved = await self.runs.save(asker, saved, saved.game.then(run))
        added = len(run.clues) - len(before.clues)
        may_be_new = before.clues and not isinstance(run, TerminalRun)
        return saved, Extras(report.lines(views.REPORT_BUDGET), added=added if may_be_new else 0)

    async def _advised(self, asker: Asker, run: AnyRun) -> object:
        """The guess that a run's page shows, to which a bare score belongs."""
        if isinstance(run, BoardsRun) and run.half_scored:
            return run.half_scored
        with suppress(WorkerTrouble):
            verdict = await self.runs.verdict(asker, run)
            return None if isinstance(verdict, Conflict) else verdict.guess
        return None

    async def _open(self, asker: Asker, message: Message) -> Opened | Page:
        """Start the run that a message holds or, if several kinds fit, ask which it is."""
        await self._require_not_in_play(message)
        text, file, code = posts.text_of(message), posts.file_of(message), asker.config.language
        if file and message.author != self.services.bot.user:
            found = await self.runs.read_file(asker, file, None)
            if not isinstance(found, str):
                return await self.runs.open_picture(asker, found, text)
            text = tidy(f"{found}\n{text}")
        fits = await self._kinds(asker, text, code)
        if not fits:
            raise Refusal(NO_PUZZLE)
        if len({fit.kind for fit in fits}) > 1 and len(text) <= posts.LONGEST_ASKED:
            return posts.which_kind_page(text, fits, code)
        return await self._open_as(asker, fits[0], text, code)

    async def _open_as(self, asker: Asker, fit: Fit, text: str, code: str) -> Opened:
        started = await self.services.workers.words.run(start_as, fit, text, code)
        return await self.runs.open(asker, started)

    async def _kinds(self, asker: Asker, text: str, code: str) -> Sequence[Fit]:
        await self.runs.words(asker, code)
        return await self.services.workers.words.run(kinds_of, text, language(code))

    async def _require_not_in_play(self, message: Message) -> None:
        """Refuse the bot's own messages, forwarded or not, but for a finished game's board."""
        records = [await self.games.read(game_id) for game_id in posts.games_of(message)]
        ours = message.author == self.services.bot.user
        if (ours and not records) or any(record and record.game.live for record in records):
            raise Refusal(OUR_GAME)


def _awaits_a_reply(history: History) -> bool:
    """Whether a direct message may go on with a run. A terminal's own words show what it is for."""
    run = history.run
    if isinstance(run, TerminalRun):
        return not run.won
    return not run.finished and now() - history.changed_at < SAME_PUZZLE_WITHIN
