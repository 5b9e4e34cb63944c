"""Reviews for any cog: each is worked out once, stored, and read back after that."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, suppress
from typing import Any, NamedTuple

from discord import Interaction
from pydantic import ValidationError

from bot.art.jobs import draw_chart
from bot.art.labels import ChartLabels
from bot.chat.context import NO_SERVER
from bot.chat.pages import Page, Part, Picture
from bot.chat.replies import reply
from bot.coach import judging
from bot.coach.figures import Figures
from bot.coach.outside import OutsideGame
from bot.coach.remarks import Mistake
from bot.coach.review import Review
from bot.coach.transcript import Transcript
from bot.games.base import Game
from bot.play.coaching import pages
from bot.play.records import Record, json_of
from bot.runtime import pacing
from bot.runtime.clock import now
from bot.runtime.locks import KeyedLocks
from bot.runtime.workers import Workers, WorkerTrouble
from bot.text import Refusal, Text, render
from bot.words import Vocabulary
from db.database import Row
from db.stores import Stores


class StoredOutsideGame(NamedTuple):
    """A game from elsewhere, its review, and how much of that has been shared."""

    game: OutsideGame
    review: Review
    shared: int


class Reviews:
    """The reviews of finished games, the bot's own and those from elsewhere."""

    def __init__(
        self,
        stores: Stores,
        workers: Workers,
        words: Callable[[int, str], Awaitable[Vocabulary]],
        words_for: Callable[[Record[Any]], Awaitable[Vocabulary]],
    ) -> None:
        self._stores, self._workers = stores, workers
        self._words, self._words_for = words, words_for
        self._locks = KeyedLocks()
        self._background = asyncio.Lock()

    async def of(self, record: Record[Game], *, background: bool = False) -> Review:
        """The review of a finished game that has a guess. It may raise `WorkerTrouble`.

        Reviews in the `background` are made one at a time, and after every job of a member's.
        """
        async with AsyncExitStack() as stack:
            if background:
                await stack.enter_async_context(self._background)
                stack.enter_context(pacing.background())
            await stack.enter_async_context(self._locks(record.id))
            game, words = Transcript.of(record.game), await self._words_for(record)
            review = _parsed(await self._stores.reviews.get(record.id))
            if review is None or review.digest != judging.digest(game, words):
                own = words.of_length(game.puzzle.length)
                review = await self._workers.solver.run(judging.review, game, own)
                await self._stores.reviews.save(record.id, _json(review), _skills(record, review))
            return review

    async def figures(self, records: Sequence[Record[Game]]) -> dict[int, Figures]:
        """The figures of finished one-player games, by id. Any that cannot be had are left out."""
        rows = await self._stores.reviews.skills_in([record.id for record in records])
        found = {row["game_id"]: _figures(row) for row in rows}
        for record in records:
            if record.id not in found and record.game.turns and not record.game.live:
                with suppress(WorkerTrouble):
                    found[record.id] = Figures.of((await self.of(record, background=True)).steps)
        return found

    async def history(self, guild_id: int, member_id: int, limit: int = 100) -> list[Figures]:
        """A member's figures in their latest reviewed games that are not void, oldest first."""
        rows = await self._stores.reviews.skills_of(guild_id, member_id, limit)
        return list(map(_figures, reversed(rows)))

    async def outside_page(
        self,
        member_id: int,
        game: OutsideGame,
        locale: str,
        *,
        pictures: bool = True,
        notices: Sequence[Part] = (),
        controls: Sequence[Part] = (),
    ) -> Page:
        """Review and store a game from elsewhere, and give its first page."""
        words = await self._words(NO_SERVER, game.language)
        review = await self._workers.solver.run(game.review, words.of_length(game.puzzle.length))
        game_id = await self._stores.reviews.add_outside(
            member_id, _json(game), _json(review), now()
        )
        chart = await self.chart(review, locale) if pictures else None
        return pages.outside_page(game_id, game, review, 0, chart, 0, notices, controls)

    async def tell(
        self,
        interaction: Interaction,
        game: OutsideGame,
        notices: Sequence[Part] = (),
        controls: Sequence[Part] = (),
    ) -> None:
        """Answer an interaction privately with the review of a game from elsewhere."""
        answer = reply(interaction)
        answer.expect_a_wait(new_message=True)
        page = await self.outside_page(
            interaction.user.id,
            game,
            answer.locale,
            pictures=interaction.app_permissions.attach_files,
            notices=notices,
            controls=controls,
        )
        await answer.tell(page)

    async def outside(self, member_id: int, game_id: int) -> StoredOutsideGame:
        """One of a member's games from elsewhere, or a refusal if it is no longer kept."""
        row = await self._stores.reviews.outside(member_id, game_id, now())
        if row is None or (review := _parsed(row["review"])) is None:
            raise Refusal(Text("That review is no longer kept. Give the game to /review again."))
        game = json_of(OutsideGame).validate_json(row["game"])
        return StoredOutsideGame(game, review, row["shared"])

    async def chart(self, review: Review, locale: str) -> Picture:
        """The chart of the candidates before and after each guess."""
        first, last = review.steps[0].before, review.steps[-1].after
        labels = ChartLabels(
            title=render(Text("Answers left"), locale),
            guesses=render(Text("Guesses"), locale),
            solver=render(Text("Solver"), locale),
            best=render(Text("Best guess"), locale),
            locale=locale,
        )
        data = await self._workers.boards.run(
            draw_chart,
            [(int(step.before), int(step.after)) for step in review.steps],
            review.best,
            [min(int(move.left), int(first)) for move in review.solver or ()],
            labels,
        )
        alt_text = Text(
            "A chart. The possible answers went from {first} to {last}.", first=first, last=last
        )
        return Picture("review.png", data, alt_text)


def _json(value: Review | OutsideGame) -> str:
    return json_of(type(value)).dump_json(value).decode()


def _parsed(stored: str | None) -> Review | None:
    """A stored review, unless there is none or an earlier version wrote it."""
    with suppress(ValidationError):
        review: Review = json_of(Review).validate_json(stored or "null")
        return review
    return None


def _figures(row: Row) -> Figures:
    return Figures(row["skill"], row["luck"], tuple(map(Mistake, json.loads(row["mistakes"]))))


def _skills(record: Record[Game], review: Review) -> Iterable[dict[str, object]]:
    """Each player's figures, as they are stored."""
    played = list(zip(record.game.guessers, review.steps, strict=False))
    for member_id in {player.id for player, _ in played}:
        figures = Figures.of([step for player, step in played if player.id == member_id])
        yield {**vars(figures), "mistakes": json.dumps(figures.mistakes), "user_id": member_id}
