"""A race's private pages: every closed round in full, the whole table, and one's own reviews."""

from discord import Interaction

from bot.chat.forms import chosen
from bot.chat.pages import Component, Page, button, control_id, menu, menu_option, pager, row, rows
from bot.chat.replies import reply
from bot.games.race import Match, round_places
from bot.play.cog import Cog, control
from bot.play.records import Record
from bot.text import Phrase, Refusal, Text, heading, lines
from cogs.race import views
from cogs.race.finding import in_this_server

TABLE = 0
"""Stands for a round's number, for the page of the whole table."""
ROOM_ON_A_PAGE = 3000
"""Characters."""


class RaceResults(Cog):
    """Shows what the public board has no room for."""

    @control("race-results")
    async def results_button(
        self, interaction: Interaction, match_id: int, number: int, page: int
    ) -> None:
        await reply(interaction).show(await self._page(interaction, match_id, number, page))

    @control("race-round")
    async def round_menu(self, interaction: Interaction, match_id: int) -> None:
        number = int(chosen(interaction))
        await reply(interaction).show(await self._page(interaction, match_id, number, 0))

    @control("race-review")
    async def review_button(self, interaction: Interaction, match_id: int) -> None:
        record = await self._race(interaction, match_id)
        numbers = range(1, record.game.closed + 1)
        buttons = [self._review(interaction, record, number) for number in numbers]
        if not any(buttons):
            raise Refusal(Text("You made no guess in this race, so you have nothing to review."))
        await reply(interaction).tell(Page(Text("Which of your rounds?"), *rows(*buttons, width=2)))

    async def _race(self, interaction: Interaction, match_id: int) -> Record[Match]:
        return in_this_server(interaction, await self.games.read(match_id))

    async def _page(self, interaction: Interaction, match_id: int, number: int, page: int) -> Page:
        record = await self._race(interaction, match_id)
        match, number = record.game, max(TABLE, min(number, record.game.closed))
        if number == TABLE:
            title = heading(Text("Points"), 3)
            entries = [views.table_line(each) for each in match.standings]
        else:
            title = views.round_heading(match, number)
            entries = list(
                map(views.guesses_line, round_places(match.rounds[number - 1], match.racers))
            )
        pages = _in_pages(entries)
        page = min(page, len(pages) - 1)
        options = [
            menu_option(
                Text("Round {number}", number=each) if each else Text("Points"),
                str(each),
                default=each == number,
            )
            for each in range(match.closed + 1)
        ]
        return Page(
            lines(title, *pages[page]),
            pager("race-results", (record, number), page, len(pages)),
            row(menu(None, control_id("race-round", record), options)),
            row(self._review(interaction, record, number)) if number != TABLE else None,
        )

    def _review(
        self, interaction: Interaction, record: Record[Match], number: int
    ) -> Component | None:
        """The button that reviews this member's own game of a closed round, if they guessed."""
        own = record.game.rounds[number - 1].try_of(interaction.user.id)
        label = Text("Review round {number}", number=number)
        return button(label, "review", own.game_id) if own and own.guesses else None


def _in_pages(entries: list[Phrase]) -> list[list[Phrase]]:
    pages: list[list[Phrase]] = [[]]
    for entry in entries:
        if sum(len(str(each)) for each in [*pages[-1], entry]) > ROOM_ON_A_PAGE:
            pages.append([])
        pages[-1].append(entry)
    return pages
