"""The rules of a terminal: guesses, and bracket tricks."""

from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self

from bot.engine import Puzzle, Score
from bot.engine.terminal import ATTEMPTS
from bot.games.attempts import Attempt, AttemptsGame
from bot.games.players import Player
from bot.games.terminal.brackets import openers, trick_at
from bot.games.terminal.screen import GONE, WIDTH, Screen, rows_of
from bot.games.times import DAY, MINUTE, Time
from bot.games.turns import Turn
from bot.text import Refusal, Text
from bot.words import language

RESTORE_CHANCE = 1 / 4
NO_MORE_PICKS = Text(
    "You picked a row without a trick, so you have no more picks on this terminal. "
    "You can still guess."
)


@dataclass(frozen=True)
class Trick:
    """A bracket trick that was played."""

    player: Player
    opener: int
    """Its place in the dump."""
    dud: str | None
    """The word that it removed. One that removed none restored the attempts."""
    after: int
    """How many guesses came before it."""


@dataclass(frozen=True, kw_only=True)
class Terminal(AttemptsGame[str]):
    """One game of the terminal: a screen of words, of which one is the password."""

    kind: ClassVar[str] = "terminal"
    title: ClassVar[Text] = Text("Terminal")
    daily_title: ClassVar[Text] = Text("Daily terminal")
    one_daily_secret: ClassVar[bool] = False
    daily_kind: ClassVar[str] = "daily"
    overtime: ClassVar[float] = DAY  # Each member has a password of their own, so none can leak.
    cooldown: ClassVar[float] = MINUTE

    secret: str
    attempts: tuple[Attempt[str], ...] = ()
    attempts_left: int = ATTEMPTS
    screen: Screen
    difficulty: int
    ruthless: bool = False
    picture: bool = True
    tricks: tuple[Trick, ...] = ()
    barred: tuple[Player, ...] = ()
    """Those who picked a row without a trick, and so get no more picks."""

    @property
    def puzzle(self) -> Puzzle[str]:
        return Puzzle.of_words(len(self.secret), language=self.language)

    @property
    def progress(self) -> int:
        return len(self.attempts) + len(self.tricks)

    @property
    def post_key(self) -> None:
        """No key: the board is edited in place, so that its buttons stay under players' thumbs."""

    @property
    def words(self) -> tuple[str, ...]:
        return self.screen.words

    @property
    def removed(self) -> tuple[str, ...]:
        return tuple(trick.dud for trick in self.tricks if trick.dud)

    @property
    def playable(self) -> tuple[str, ...]:
        spent = {*self.tried, *self.removed}
        return tuple(word for word in self.words if word not in spent)

    @property
    def rows(self) -> list[str]:
        """The dump as it stands, with dots for removed duds and for openers that were used."""
        cells = list(self.screen.dump)
        for trick in self.tricks:
            cells[trick.opener] = GONE
        dump = "".join(cells)
        for dud in self.removed:
            dump = dump.replace(dud, GONE * len(dud))
        return rows_of(dump)

    @property
    def history(self) -> list[Attempt[str] | Trick]:
        """Guesses and tricks, in the order that they were played."""
        moves: list[Attempt[str] | Trick] = list(self.attempts)
        for trick in reversed(self.tricks):
            moves.insert(trick.after, trick)
        return moves

    def as_guess(self, text: str) -> str | None:
        word = language(self.language).plain_word(text)
        return word if word in self.words else None

    def show_score(self, score: Score) -> str:
        """A word's likeness to the password, such as `2/8`."""
        return f"{score.placed}/{len(self.secret)}"

    def brackets_of(self, trick: Trick) -> str:
        row, opener = divmod(trick.opener, WIDTH)
        return trick_at(rows_of(self.screen.dump)[row], opener)

    def guess(self, player: Player, text: str, now: Time) -> Self:
        """Spend an attempt on a word, as it was typed."""
        self.require_live()
        word = language(self.language).plain_word(text)
        if word is None or word not in self.words:
            raise Refusal(
                Text("That word is not on the screen. Pick one that is: no attempt was used.")
            )
        if word in self.tried:
            raise Refusal(
                Text(
                    "{word} was already tried: {score} correct. Pick another.",
                    word=word,
                    score=self.answer(word),
                )
            )
        if word in self.removed:
            raise Refusal(
                Text("{word} was removed as a dud. Pick another: no attempt was used.", word=word)
            )
        return self.spend(player, word, now)

    def require_pick(self, player: Player) -> None:
        """Refuse a member who may not pick a row."""
        self.require_live()
        if any(barred.id == player.id for barred in self.barred):
            raise Refusal(NO_MORE_PICKS)

    def pick(self, player: Player, row: int, rng: Random, now: Time) -> Self:
        """Play a row's first unused trick. A row that never had one bars the player."""
        self.require_pick(player)
        if row not in self.screen.menu:
            raise Refusal(Text("That row is not on the menu. Pick one that is."))
        if not openers(rows_of(self.screen.dump)[row]):
            return replace(self, barred=(*self.barred, player))
        unused = openers(self.rows[row])
        if not unused:
            raise Refusal(Text("That row's trick has been used. You may pick another row."))
        dud = self._dud_to_remove(rng)
        return replace(
            self,
            tricks=(*self.tricks, Trick(player, row * WIDTH + unused[0], dud, len(self.attempts))),
            attempts_left=self.attempts_left if dud else ATTEMPTS,
            active_at=now,
        )

    def _dud_to_remove(self, rng: Random) -> str | None:
        """An untried wrong word, or None when the trick is to restore the attempts instead."""
        duds = [word for word in self.playable if word != self.secret]
        if not duds:
            raise Refusal(Text("Only one word is left, so there is no dud to remove. Guess it!"))
        may_restore = all(trick.dud for trick in self.tricks)
        return None if may_restore and rng.random() < RESTORE_CHANCE else rng.choice(duds)

    @property
    def turns(self) -> tuple[Turn, ...]:
        turns: list[Turn] = []
        removed: tuple[str, ...] = ()
        attempts = ATTEMPTS
        for step, move in enumerate(self.history):
            if not isinstance(move, Trick):
                turns.append(Turn(move.guess, attempts=attempts, removed=removed, progress=step))
                attempts -= 1
            elif move.dud:
                removed += (move.dud,)
            else:
                attempts = ATTEMPTS
        return tuple(turns)

    @property
    def next_turn(self) -> Turn:
        return Turn(attempts=self.attempts_left, removed=self.removed)

    @property
    def choices(self) -> tuple[str, ...]:
        return self.words
