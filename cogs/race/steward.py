"""The work behind a race that no member waits for: noting guesses, telling racers, and awards."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from statistics import fmean
from typing import Any

import discord
from discord.ext import commands

from bot.chat.context import NO_SERVER
from bot.chat.markdown import name, relative
from bot.chat.pages import Page
from bot.games.base import Game
from bot.games.players import Player
from bot.games.race import Award, Match, Notice
from bot.play.cog import Cog
from bot.play.records import Record
from bot.runtime.discord_errors import best_effort
from bot.runtime.locks import KeyedLocks
from bot.text import Phrase, Text, joined, lines, sentences
from cogs.race import views


class Steward(Cog):
    """Follows every race, and takes each up again after a restart."""

    async def cog_load(self) -> None:
        self._attending = KeyedLocks()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        for record in await self.services.races.unsettled():
            self.services.tasks.spawn(self._attend(record.id))

    @commands.Cog.listener()
    async def on_heat_move(self, record: Record[Game]) -> None:
        if not self.services.tasks.closing:
            self.services.tasks.adopt()
            await self.services.races.hear(record)

    @commands.Cog.listener()
    async def on_race_move(self, record: Record[Match]) -> None:
        if not self.services.tasks.closing:
            self.services.tasks.spawn(self._attend(record.id))

    @commands.Cog.listener()
    async def on_duel_board_shown(self, interaction: discord.Interaction, match_id: int) -> None:
        """Outside a server the bot can post only in answer to a member, so post the result now."""
        self.services.tasks.adopt()
        record = await self._attend(match_id)
        if record and not record.game.live and record.needs_post:
            await self.services.boards.answer_with(interaction, record)

    async def _attend(self, match_id: int) -> Record[Match] | None:
        """Do whatever a race is waiting for."""
        async with self._attending(match_id):
            record = await self.services.races.catch_up(match_id)
            if record and (notice := record.game.notice):
                with best_effort("tell a race's players"):
                    await self._tell(record, notice)
                record = await self.games.move(
                    record,
                    lambda match, _: (
                        replace(match, notice=None) if match.notice is notice else match
                    ),
                )
            if record and not (record.game.live or record.game.settled):
                record = await self._settle(record)
            return record

    async def _tell(self, record: Record[Match], notice: Notice) -> None:
        match, services = record.game, self.services
        racers = [racer.player for racer in match.racers if not racer.banned]
        told: dict[Notice, Sequence[Player | None]] = {
            Notice.CHALLENGE: [match.opponent],
            Notice.START: [match.starter] if match.is_duel else racers,
        }
        members = [each.id for each in told.get(notice, racers) if each and not each.forgotten]
        if record.guild_id != NO_SERVER and members:
            await services.ping(
                record, _notice_text(match, notice), members=members, once=notice[:3]
            )
        elif notice is Notice.RESULT:
            for member_id in members:
                with suppress(discord.Forbidden):  # They share no server or app with the bot.
                    direct = await services.bot.create_dm(discord.Object(member_id))
                    page = Page(_notice_text(match, notice), card=False)
                    await direct.send(**page.as_new(services.locales.of_member(member_id)))

    async def _settle(self, record: Record[Match]) -> Record[Match]:
        """Name the most skilful and the luckiest of those who played at least half the rounds."""
        match = record.game
        played: dict[int, list[int]] = {each.player.id: [] for each in match.standings}
        for closed in match.rounds[: match.closed]:
            for each in closed.tries:
                if each.guesses and each.player.id in played and not each.player.forgotten:
                    played[each.player.id].append(each.game_id)
        regulars = {
            member: ids for member, ids in played.items() if ids and 2 * len(ids) >= match.closed
        }
        games = [
            found
            for ids in regulars.values()
            for id_ in ids
            if (found := await self.games.read(id_))
        ]
        figures = await self.services.reviews.figures(games)

        def award(latest: Match, figure: Callable[[Any], float]) -> Award | None:
            means = [
                (fmean(own), each.player)
                for each in latest.standings
                if (
                    own := [
                        figure(figures[id_])
                        for id_ in regulars.get(each.player.id, ())
                        if id_ in figures
                    ]
                )
            ]
            best = max(means, key=lambda mean: mean[0], default=None)
            return best and Award(best[1], round(best[0]))

        return await self.games.move(
            record,
            lambda latest, _: replace(
                latest,
                most_skilful=award(latest, lambda each: each.skill),
                luckiest=award(latest, lambda each: each.luck),
                settled=True,
            ),
        )


def _notice_text(match: Match, notice: Notice) -> Phrase:
    if notice is Notice.CHALLENGE:
        return Text("{name} challenges you to a duel.", name=name(match.starter))
    if notice is Notice.START and match.opponent:
        return Text(
            "{name} has accepted your duel. It ends {time}.",
            name=name(match.opponent),
            time=relative(match.due_at),
        )
    if notice is Notice.START:
        return Text("The race has begun. Press Play.")
    scores = joined(" · ", map(views.table_line, match.standings))
    return lines(sentences(Text("Your duel is over."), views.outcome(match)), scores)
