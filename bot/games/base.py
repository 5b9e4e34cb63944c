"""What every game has in common, in each of its modes."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from bot.engine import Puzzle
from bot.games.contest import Contest
from bot.games.modes import Daily, Heat, Mode
from bot.games.players import Player
from bot.games.results import Result
from bot.games.times import DAY, HOUR, Time
from bot.games.turns import Turn
from bot.text import Amount, Date, Phrase, Refusal, Said, Text, Wait, joined

LONGEST_HEAT = 2 * DAY
"""How long a race's game waits to hear that its round is over."""


class GameOver(Refusal):
    """A move in a game that has ended."""


@dataclass(frozen=True)
class Hint:
    """One step of help: how many secrets fit, a place whose symbol is told, or a guess to try."""

    progress: int
    """The game's `progress` when the hint was taken."""
    fitting: Amount | None = None
    place: int | None = None
    guess: str | None = None


@dataclass(frozen=True, kw_only=True)
class Game(Contest):
    """One play of a puzzle, from start to end. A subclass declares a kind of game."""

    daily_kind: ClassVar[str | None] = None
    """The kind under which its dailies are stored and counted, if it has any."""
    daily_title: ClassVar[Text]
    one_daily_secret: ClassVar[bool] = True
    """Whether a day's players all have the same secret."""
    overtime: ClassVar[float] = HOUR
    """How long after its day a daily that was begun can still be finished."""

    secret: Any
    mode: Mode = Mode.CHANNEL
    daily: Daily | None = None
    heat: Heat | None = None
    ending_unseen: bool = False
    """Whether a private game ran out of time, and its player has yet to be shown that."""
    notes: bool = False
    """Whether a setting allowed Notes in a shared game."""
    hints: tuple[Hint, ...] = ()
    review_shared: int = 0
    """How much of the review has been posted, as the coach's `Sharing` counts."""

    @property
    @abstractmethod
    def puzzle(self) -> Puzzle[Any]:
        """What the secret is made of, and how guesses are scored."""

    @property
    @abstractmethod
    def guessers(self) -> tuple[Player, ...]:
        """Who made each guess, up to the one that won."""

    @property
    @abstractmethod
    def tried(self) -> tuple[Any, ...]:
        """The guesses whose scores are public, up to the one that won."""

    @property
    @abstractmethod
    def winner(self) -> Player | None:
        """Who found the secret, if anyone has."""

    @property
    @abstractmethod
    def timer(self) -> Time | None:
        """When `on_timer` is due. A daily and a race go by their own clocks instead."""

    @abstractmethod
    def on_timer(self, now: Time) -> Self:
        """Do what the game's own timer was set for."""

    @abstractmethod
    def leave_channel(self, player: Player, now: Time) -> Self:
        """Give up the channel to a new game of `player`'s, or refuse."""

    @abstractmethod
    def parts(self) -> tuple[Result, ...]:
        """Each player's part, by the game's own rules."""

    @abstractmethod
    def as_guess(self, text: str) -> str | None:
        """Typed text in its tidy form, if it has the shape of a guess in this game."""

    @property
    def turns(self) -> tuple[Turn, ...]:
        """Each guess with what its player knew, for the coach."""
        return tuple(map(Turn, self.tried))

    @property
    def next_turn(self) -> Turn:
        """What the player of the next guess knows."""
        return Turn()

    @property
    def choices(self) -> tuple[str, ...]:
        """The only words that can be the secret, in a game that shows them."""
        return ()

    @property
    def playable(self) -> tuple[str, ...]:
        """Those of the `choices` that can still be guessed."""
        return ()

    @property
    def takes_words(self) -> bool:
        """Whether guesses are words, and not codes."""
        return self.puzzle.is_word

    @property
    def guess_limit(self) -> int | None:
        """How many guesses the solver's own game may take."""
        return None

    @property
    def clues(self) -> tuple[tuple[Any, Any], ...]:
        """Each scored guess, with its score."""
        return tuple((guess, self.puzzle.score(guess, self.secret)) for guess in self.tried)

    @property
    def allowance(self) -> int:
        """How many guesses it allows, by which a race sets its time limit."""
        return self.guess_limit or self.puzzle.rule.rows

    @property
    def event(self) -> str | None:
        return "heat_move" if self.heat and not self.heat.over else None

    @property
    def stored_kind(self) -> str:
        return (self.daily and self.daily_kind) or self.kind

    @property
    def post_key(self) -> object:
        return self.progress, self.live

    @property
    def ranked(self) -> bool:
        return self.mode.ranks

    @property
    def label(self) -> Phrase:
        """What tells it from a member's other games, as in "Terminal · Solo"."""
        if self.daily:
            return joined(" · ", [self.daily_title, Date(self.daily.date, "MMMd")])
        return joined(" · ", [self.title, self.mode.label])

    @property
    def secret_is_open(self) -> bool:
        """Whether its players may be told the secret."""
        if self.heat:
            return not self.live and (self.heat.over or self.winner is not None)
        if self.daily and self.daily.given_up and self.one_daily_secret:
            return self.daily.past
        return not self.live

    def guards_secret(self, now: Time) -> bool:
        """Whether others can still play this puzzle, so that none of its words may be posted."""
        if self.daily:
            return now < self.daily.ends_at + self.overtime
        return self.live or bool(self.heat and not self.heat.over)

    @property
    def timed_out(self) -> bool:
        """Whether the clock of its day or of its race ended it."""
        return any(each and each.timed_out for each in (self.daily, self.heat))

    @property
    def deadline(self) -> Time | None:
        if self.daily:
            waits = self.live or not self.secret_is_open
            return None if self.daily.past else self.daily.ends_at + (self.overtime if waits else 0)
        if self.heat:
            return (
                None if self.heat.over else self.heat.ends_at + (0 if self.live else LONGEST_HEAT)
            )
        return self.timer

    def tick(self, now: Time) -> Self:
        if self.deadline is None or now < self.deadline:
            return self
        if self.daily:
            daily = replace(self.daily, timed_out=self.live, past=True)
            after = replace(self.stop(now) if self.live else self, daily=daily)
        elif self.heat and self.live:
            heat = replace(self.heat, timed_out=True)
            return replace(self.stop(now), heat=heat, ending_unseen=True)
        elif self.heat:
            return self.with_round_over(now)
        else:
            after = self.on_timer(now)
        newly_told = self.mode.private and after.secret_is_open and not self.secret_is_open
        return replace(after, ending_unseen=True) if newly_told else after

    def paused(self, seconds: float) -> Self:
        heat = self.heat and self.heat.paused(seconds)
        return replace(self, active_at=self.active_at + seconds, heat=heat)

    def with_round_over(self, now: Time) -> Self:
        """Note that nobody can play this round of its race any more."""
        assert self.heat
        return replace(self.stop(now) if self.live else self, heat=replace(self.heat, over=True))

    def results(self) -> tuple[Result, ...]:
        """Each player's part. A daily that was opened counts as played, and as lost unless won."""
        parts = self.parts()
        if self.daily and not self.winner:
            return (replace(parts[0] if parts else Result(self.starter), lost=True),)
        return parts

    def show_guess(self, guess: Any) -> str:
        """A guess for running text, without the padding that lines codes up."""
        return " ".join(self.puzzle.alphabet.show(guess).split())

    def show_score(self, score: Any) -> Said:
        """A score as this game's boards write it."""
        return self.puzzle.score_text(score)

    def answer(self, guess: Any) -> Said:
        """A guess's score, as this game's boards write it."""
        return self.show_score(self.puzzle.score(guess, self.secret))

    def holds_secret(self, member_id: int) -> bool:
        """Whether this member chose the secret."""
        return False

    def require_live(self) -> None:
        """Refuse a move in a game that is over."""
        if not self.live:
            raise GameOver(Text("That game is over, so nothing changed. Start a new one."))

    def may_quit(self, player: Player) -> bool:
        """Whether a member may end it. The starter may, and anyone may where the starter cannot."""
        return player.id == self.starter.id or self.starter.forgotten or self.starter_banned

    def may_leave(self, player: Player) -> bool:
        """Whether /quit would do anything for this member."""
        return self.may_quit(player)

    def quit(self, player: Player, now: Time) -> Self:
        """End the game at a member's wish, or refuse."""
        self.require_live()
        if not self.may_quit(player):
            text = Text("Only {name}, who started this game, can quit it.", name=self.starter.name)
            raise Refusal(text)
        daily = self.daily and replace(self.daily, given_up=True)
        return replace(
            self.stop(now), daily=daily, heat=self.heat and replace(self.heat, given_up=True)
        )

    def make_way(self, player: Player, now: Time) -> Self:
        if self.daily:
            wait = Wait(max(0, self.daily.ends_at - now))
            raise Refusal(Text("You have had today's game. The next comes in {wait}.", wait=wait))
        return self.quit(player, now) if self.mode.private else self.leave_channel(player, now)

    def left_by(self, member_id: int, now: Time) -> Self:
        theirs = self.mode.private or self.holds_secret(member_id)
        return self.stop(now) if self.live and theirs else self

    def share(self) -> Self:
        """Note that a daily's result is being posted, which is done once."""
        if self.live or not self.daily:
            raise Refusal(Text("Only a finished daily can be shared."))
        if self.daily.shared:
            raise Refusal(Text("You have already shared this result."))
        return replace(self, daily=replace(self.daily, shared=True))
