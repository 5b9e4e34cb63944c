"""Members' stored runs: starting one, changing it, and making the page that it calls for."""

import asyncio
from collections.abc import Awaitable
from dataclasses import replace
from typing import Any

from cachetools import LRUCache
from discord import Attachment

from bot.advisor import AnyRun, BoardsRun, DictionaryRun, History, TerminalRun, Verdict
from bot.advisor.pictures import PictureReading, from_picture, kind_of
from bot.advisor.reviewing import game_of
from bot.advisor.starting import Started, carries_on, start
from bot.chat.errors import explain
from bot.chat.pages import Page
from bot.engine import Conflict
from bot.play.puzzles import AttachmentReader, require_not_own_game
from bot.play.records import Record
from bot.play.services import Services
from bot.runtime.clock import now
from bot.runtime.workers import WorkerTrouble
from bot.text import Refusal, Text
from bot.words import Vocabulary
from cogs.solve import views
from cogs.solve.asker import Asker
from cogs.solve.saved import Question, Saved, place_of
from cogs.solve.views import Extras

REPLACED = Text("This replaces the run that you had going. Undo brings that back.")
JOINED = Text(
    "I kept your earlier clues, which this picture does not show. If it is another terminal, "
    "press Undo."
)

Opened = tuple[Saved, Extras]
"""A run that was just started, and what its first page says besides."""


class Runs:
    """The way to a member's runs. None is stored or shown if it is their own daily or race."""

    def __init__(self, services: Services) -> None:
        self._services, self._games = services, services.games
        self._files = AttachmentReader(services)
        self._verdicts: LRUCache[tuple[AnyRun, Vocabulary | None], Verdict] = LRUCache(256)
        """So that Back, Undo and half a score do not queue for the solver."""

    async def find(self, asker: Asker, kind: str) -> Saved | None:
        """A member's run of one kind, if they had one as this step began."""
        return next((each for each in await self.all_of(asker) if each.game.run.kind == kind), None)

    async def load(self, asker: Asker, kind: str) -> Saved:
        """What `find` gives, or a refusal."""
        if saved := await self.find(asker, kind):
            return saved
        raise Refusal(Text("You have no such run saved. Start one with /solve {kind}.", kind=kind))

    async def all_of(self, asker: Asker) -> list[Saved]:
        """A member's runs as this step began, the last to change first."""
        return [each for each in await self._owned(asker) if isinstance(each.game, History)]

    async def _owned(self, asker: Asker) -> list[Record[Any]]:
        if asker.owned is None:
            asker.owned = await self._games.owned_by(asker.id, None)
        return asker.owned

    async def save(self, asker: Asker, saved: Saved, history: History) -> Saved:
        """Store a run's next state."""
        await self._prepare(asker, history.run)
        return await self._games.move(saved, lambda _, at: replace(history, changed_at=at))

    async def _prepare(self, asker: Asker, run: AnyRun) -> None:
        """Check a run that is about to be stored, and have the solver start on it meanwhile."""
        await self.require_fair(asker, run)
        needs_more = isinstance(run, BoardsRun) and run.half_scored
        if not (needs_more or self._services.workers.solver.warming):
            self.verdict(asker, run)

    async def require_fair(self, asker: Asker, run: AnyRun) -> None:
        """Refuse a run that is the member's own daily or race."""
        await self.words(asker, run.language)
        require_not_own_game(await self._owned(asker), run)

    async def words(self, asker: Asker, language: str) -> Vocabulary:
        """A place's words in a language, which is then ready to read text."""
        return await self._services.words(asker.guild_id, language, asker.config.theme)

    async def read_text(self, asker: Asker, blank: AnyRun, text: str) -> Started:
        """Fill a blank run from a text. Trying a text in several ways is work for a worker."""
        await self.words(asker, blank.language)
        if not text.strip():
            return start(blank, text)
        return await self._services.workers.words.run(start, blank, text)

    async def read_file(
        self, asker: Asker, file: Attachment, language: str | None
    ) -> PictureReading | str:
        """What a picture shows, or the text of a text file."""
        return await self._files.read(file, language, asker.config.language)

    async def open_picture(
        self, asker: Asker, reading: PictureReading, caption: str, blank: AnyRun | None = None
    ) -> Opened:
        """Start a run from a picture, or carry on the run whose puzzle it shows."""
        old = await self.find(asker, kind_of(reading))
        earlier = old.game.run if old else None
        started = await self._files.run_of(reading, caption, blank, earlier)
        if isinstance(started.run, TerminalRun) and old and not caption:
            alone = from_picture(reading).run
            kept = {*dict(started.run.clues)} & {*dict(earlier.clues if earlier else ())}
            if kept - {*dict(alone.clues)}:
                saved = await self.save(asker, old, old.game.then(alone).then(started.run))
                return saved, Extras([*started.report.lines(views.REPORT_BUDGET), JOINED])
        return await self.open(asker, started)

    async def open(self, asker: Asker, started: Started) -> Opened:
        """Store a new run. One that it cuts short stays within reach of Undo."""
        run, notices = started.run, started.report.lines(views.REPORT_BUDGET)
        old = await self.find(asker, run.kind)
        if not (old and old.game.run.under_way):
            await self._prepare(asker, run)
            history = replace(History.of(run), changed_at=now())
            saved = await self._games.put(place_of(run.kind, asker.id), history, old)
            return saved, Extras(notices)
        if run != old.game.run and not carries_on(old.game.run, run):
            notices.append(REPLACED)
        return await self.save(asker, old, old.game.then(run)), Extras(notices)

    def verdict(self, asker: Asker, run: AnyRun) -> Awaitable[Verdict]:
        """What the solver makes of a run. It is asked at once, and only once in a step."""
        if run not in asker.verdicts:
            task = asker.verdicts[run] = asyncio.create_task(self._ask_solver(asker, run))
            # A step that is refused before it has a page has no use for a failure either.
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return asker.verdicts[run]

    async def _ask_solver(self, asker: Asker, run: AnyRun) -> Verdict:
        if run.won or run.plain_conflict:
            return run.verdict()
        words = None
        if isinstance(run, DictionaryRun):
            words = (await self.words(asker, run.language)).of_length(run.length)
        if (verdict := self._verdicts.get((run, words))) is None:
            verdict = await self._services.workers.solver.run(run.verdict, vocabulary=words)
            self._verdicts[run, words] = verdict
        return verdict

    async def page(self, asker: Asker, saved: Saved, extras: Extras) -> Page:
        """The page of a run as it stands."""
        run = saved.game.run
        await self.require_fair(asker, run)
        if run.won:
            return views.solved_page(saved, extras)
        if isinstance(run, BoardsRun) and run.half_scored:
            return views.question_page(saved, Question(run.half_scored), extras)
        try:
            return views.step_page(saved, await self.verdict(asker, run), extras)
        except WorkerTrouble as trouble:
            return views.trouble_page(saved, explain(trouble), extras)

    async def first_page(self, asker: Asker, saved: Saved, extras: Extras) -> Page:
        """The answer to a puzzle that was just read: its review if it is over, or else its step."""
        run = saved.game.run
        lost = run.finished and isinstance(run, DictionaryRun) and not run.unread
        try:
            if run.won or (lost and not isinstance(await self.verdict(asker, run), Conflict)):
                await self.require_fair(asker, run)
                return await self._services.reviews.outside_page(
                    asker.id,
                    game_of(run),
                    asker.locale,
                    pictures=asker.sees_pictures,
                    notices=views.review_notices(saved, extras),
                    controls=views.review_controls(saved),
                )
        except (Refusal, WorkerTrouble) as error:
            extras = replace(extras, notices=[*extras.notices, error.args[0]])
        return await self.page(asker, saved, extras)
