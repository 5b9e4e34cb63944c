"""A race's state, and what time, its private games and referees do to it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import ClassVar, Self

from bot.games.base import Game
from bot.games.contest import Contest
from bot.games.players import Player
from bot.games.race.standings import TablePlace, table
from bot.games.race.tries import Racer, RaceRound, Try
from bot.games.results import Result
from bot.games.times import DAY, MINUTE, Time
from bot.text import Phrase, Refusal, Text, in_context, joined

DUEL_TIME = DAY
"""To accept a duel, and then again to play it."""
READING_TIME = 20
"""Seconds added to each round after the first, for reading the last one's results."""
RETRY_AFTER = MINUTE
"""How soon a finished race is looked at again, if its last jobs were cut short."""


class Finish(StrEnum):
    """How a race ended."""

    PLAYED = "played"
    ABANDONED = "abandoned"
    """Nobody joined, accepted or guessed."""
    STOPPED = "stopped"
    DECLINED = "declined"


class Notice(StrEnum):
    """What racers who may not be watching have yet to be told."""

    CHALLENGE = "challenge"
    START = "start"
    RESULT = "result"


@dataclass(frozen=True)
class Award:
    """The racer with the best mean of one of Review's figures."""

    player: Player
    figure: int


@dataclass(frozen=True, kw_only=True)
class Match(Contest):
    """A race or a duel: a lobby, then its rounds, then its podium.

    In a race all play one round at a time, against one clock. In a duel each of the two goes
    through the rounds when they like, and a round's clock starts when they open it.
    """

    kind: ClassVar[str] = "race"
    title: ClassVar[Text] = in_context("a contest", "Race")

    game_kind: str
    length: int = 0
    """As its starter asked, or 0 for the usual."""
    rule: str = ""
    """As its starter asked, or blank for the usual."""
    rounds: tuple[RaceRound, ...]
    time_limit: int
    """Seconds for one round."""
    due_at: Time
    """When the lobby closes, the open round or the duel ends, or the last jobs are tried again."""
    racers: tuple[Racer, ...] = ()
    opponent: Player | None = None
    """Whom its starter challenged, if it is a duel."""
    scheduled: bool = False
    """Whether the bot opened it for a race night. Then it has no starter, and starts on time."""
    picture: bool = True
    started: bool = False
    finish: Finish | None = None
    notice: Notice | None = None
    swept: int = 0
    """How many rounds' private games have been told that their round is over."""
    most_skilful: Award | None = None
    luckiest: Award | None = None
    settled: bool = False
    """Whether all is done that follows its end."""

    @property
    def live(self) -> bool:
        return self.finish is None

    @property
    def is_duel(self) -> bool:
        return self.opponent is not None

    @property
    def label(self) -> Phrase:
        if self.opponent:
            return joined(
                " · ", [Text("Duel"), f"{self.starter.name[:16]} – {self.opponent.name[:16]}"]
            )
        return self.title

    @property
    def closed(self) -> int:
        """How many rounds have closed. They close in order."""
        return sum(round.closed for round in self.rounds)

    @property
    def progress(self) -> int:
        return 0 if self.is_duel else self.closed

    @property
    def post_key(self) -> object:
        """A race is posted afresh for each round, and a duel only for its result."""
        return self.live if self.is_duel else (self.started, self.closed, self.live)

    @property
    def event(self) -> str | None:
        unswept = self.swept < (self.closed if self.live else len(self.rounds))
        return "race_move" if unswept or self.notice or not (self.live or self.settled) else None

    @property
    def was_played(self) -> bool:
        return bool(self.standings)

    @cached_property
    def standings(self) -> list[TablePlace]:
        """The running table."""
        return table(self.rounds, self.racers)

    @property
    def ranked(self) -> bool:
        return len(self.standings) >= 2

    @property
    def rated(self) -> bool:
        """Whether it counts for ratings. A theme's few words can be learnt, so that does not."""
        return self.ranked and not self.theme

    @property
    def deadline(self) -> Time | None:
        return None if self.settled else self.due_at

    def racer(self, member_id: int) -> Racer | None:
        return next((each for each in self.racers if each.player.id == member_id), None)

    def may_leave(self, player: Player) -> bool:
        """Whether /quit would do anything for this member."""
        racer = self.racer(player.id)
        return not racer.away if racer else bool(self.opponent and player.id == self.opponent.id)

    def round_for(self, member_id: int) -> int | None:
        """The number of the round that a member is in or would open next, if there is one."""
        if not (self.live and self.started):
            return None
        if not self.is_duel:
            return self.closed + 1
        for number, round in enumerate(self.rounds, 1):
            own = round.try_of(member_id)
            if not (round.closed or (own and own.finished)):
                return number
        return None

    def awaited(self, round: RaceRound) -> list[Racer]:
        """The racers for whom a round is still waiting."""

        def is_awaited(racer: Racer) -> bool:
            own = round.try_of(racer.player.id)
            return not (racer.banned or racer.away or (own and own.finished))

        return list(filter(is_awaited, self.racers))

    def tick(self, now: Time) -> Self:
        if self.deadline is None or now < self.deadline:
            return self
        if not self.live:
            return replace(self, due_at=now + RETRY_AFTER)
        if not self.started:
            playable = not self.is_duel and any(not racer.banned for racer in self.racers)
            return self.begun(now) if playable else self.ended(Finish.ABANDONED, now)
        after = self.with_round_closed(now)
        while after.is_duel and after.live:
            after = after.with_round_closed(now)
        return after

    def paused(self, seconds: float) -> Self:
        rounds = tuple(round.paused(seconds) for round in self.rounds)
        return replace(self, due_at=self.due_at + seconds, rounds=rounds)

    def begun(self, now: Time) -> Self:
        """Close the lobby, and open the first round."""
        return replace(
            self,
            started=True,
            active_at=now,
            due_at=now + (DUEL_TIME if self.is_duel else self.time_limit),
            notice=Notice.START if self.is_duel or self.scheduled else None,
        )

    def ended(self, finish: Finish, now: Time) -> Self:
        """End it. Only the rounds that have closed count."""
        told = self.is_duel and self.started
        return replace(
            self,
            finish=finish,
            active_at=now,
            due_at=now + RETRY_AFTER,
            notice=Notice.RESULT if told else None,
        )

    def with_racer(self, racer: Racer) -> Self:
        """Add a racer, or replace what is known of them."""
        if self.racer(racer.player.id) is None:
            return replace(self, racers=(*self.racers, racer))
        same = (racer if each.player.id == racer.player.id else each for each in self.racers)
        return replace(self, racers=tuple(same))

    def with_game(self, game_id: int, game: Game, now: Time) -> Self:
        """Take in the state of a racer's private game, and close any round that this completes.

        A guess that was made in time counts even if it is heard of after its round has closed.
        A solve after that does not, since the secret may have been read from the board.
        """
        assert game.heat
        index, round = game.heat.number - 1, self.rounds[game.heat.number - 1]
        known = next((each for each in round.tries if each.game_id == game_id), None)
        racer = self.racer(known.player.id if known else game.starter.id)
        if racer is None or (known is None and round.try_of(racer.player.id)):
            return self
        before = known or Try.opened(racer.player, game_id, game.heat)
        latest = before.of(game)
        too_late = round.closed_at is not None and game.active_at >= round.closed_at
        if latest == known or (too_late and latest.solved):
            return self
        tries = [latest if each is known else each for each in round.tries]
        round = replace(round, tries=tuple(tries if known else [*tries, latest]))
        after = replace(self, rounds=(*self.rounds[:index], round, *self.rounds[index + 1 :]))
        if game.live and index < self.swept:  # It was opened just as its round closed.
            after = replace(after, swept=index)
        played = not round.closed and (known is None or latest.guesses != before.guesses)
        gave_up = latest.given_up and not before.given_up
        if (played or gave_up) and racer.away != gave_up:
            after = after.with_racer(replace(racer, away=gave_up))
        return after.moved_on(now)

    def moved_on(self, now: Time) -> Self:
        """Close each round that waits for nobody. A race's round needs somebody to have played."""
        after = self
        while (
            after.live and after.started and not after.awaited(round := after.rounds[after.closed])
        ):
            if not (after.is_duel or round.tries):
                break
            after = after.with_round_closed(now)
        return after

    def stop(self, now: Time) -> Self:
        if not self.live:
            raise Refusal(Text("That race is over. Press Rematch to play again."))
        return self.ended(Finish.STOPPED, now)

    def make_way(self, player: Player, now: Time) -> Self:
        if self.live and self.is_duel:
            raise Refusal(Text("You two have a duel going here already. See it with /board."))
        if self.live:
            raise Refusal(
                Text("A race is on here already, and you can join it. See it with /board.")
            )
        return self

    def left_by(self, member_id: int, now: Time) -> Self:
        """Go on without a member. A duel that has not begun is off."""
        if not self.live:
            return self
        if self.opponent and not self.started and member_id in (self.starter.id, self.opponent.id):
            return self.ended(
                Finish.DECLINED if member_id == self.opponent.id else Finish.STOPPED, now
            )
        if (racer := self.racer(member_id)) is None:
            return self
        if not self.started:
            return replace(self, racers=tuple(each for each in self.racers if each is not racer))
        return self.with_racer(replace(racer, away=True)).moved_on(now)

    def with_ban(self, member_id: int, banned: bool, now: Time) -> Self:
        after = super().with_ban(member_id, banned, now)
        if banned and not self.started:
            return after.left_by(member_id, now)
        if self.live and (racer := self.racer(member_id)):
            return after.with_racer(replace(racer, banned=banned, away=True)).moved_on(now)
        return after

    def results(self) -> tuple[Result, ...]:
        return tuple(
            Result(
                each.player,
                each.guesses,
                won=(won := each.place == 1 and each.points > 0),
                lost=not won,
                place=each.place,
            )
            for each in self.standings
        )

    def with_round_closed(self, now: Time) -> Self:
        """Close the first open round. A race then stops waiting for those who were not there."""
        index, round = self.closed, self.rounds[self.closed]
        rounds = (*self.rounds[:index], replace(round, closed_at=now), *self.rounds[index + 1 :])
        after = replace(self, rounds=rounds, active_at=now)
        if not self.is_duel:
            racers = tuple(
                replace(racer, away=racer.away or own is None or own.walked_away)
                for racer in self.racers
                for own in [round.try_of(racer.player.id)]
            )
            after = replace(after, racers=racers, due_at=now + self.time_limit + READING_TIME)
        deserted = not self.is_duel and not any(each.guesses for each in round.tries)
        if deserted or index + 1 == len(rounds):
            return after.ended(Finish.PLAYED if after.standings else Finish.ABANDONED, now)
        return after
