"""What a terminal's screen says, for both looks. It holds the password only once that is shown."""

import re
from dataclasses import dataclass

from bot.engine.terminal import ATTEMPTS, TITLE
from bot.games.attempts import Attempt, Outcome
from bot.games.terminal.difficulty import DIFFICULTIES
from bot.games.terminal.rules import Terminal, Trick
from bot.games.terminal.screen import LETTER

PROMPT = "ENTER PASSWORD NOW"
WARNING = "LOCKOUT IMMINENT!"
RUTHLESS = "RUTHLESS: NO SURE WIN"
ENDINGS = {Outcome.WON: "ACCESS GRANTED", Outcome.LOST: "TERMINAL LOCKED"}
FULL_BLOCK, EMPTY_BLOCK = "■", "□"

LogLine = tuple[str, str]
"""What was entered, and the terminal's reply."""


@dataclass(frozen=True)
class Display:
    """Everything that a terminal's screen shows."""

    level: str
    ruthless: bool
    status: str
    urgent: bool
    """Whether the status is the warning or an ending, and so should stand out."""
    attempts_left: int
    addresses: tuple[str, ...]
    rows: tuple[str, ...]
    tried: tuple[str, ...]
    password: str | None
    log: tuple[LogLine, ...]
    verdict: str
    """The log's last line."""

    @property
    def attempts(self) -> str:
        noun = "ATTEMPT" if self.attempts_left == 1 else "ATTEMPTS"
        blocks = (FULL_BLOCK * self.attempts_left).ljust(ATTEMPTS, EMPTY_BLOCK)
        return f"{self.attempts_left} {noun} LEFT: {' '.join(blocks)}"

    @property
    def text(self) -> str:
        """The text look: one column, with the attempts at the foot, beside the buttons."""
        return "\n".join(
            [
                TITLE,
                self.level,
                *([RUTHLESS] if self.ruthless else []),
                "",
                *map(" ".join, zip(self.addresses, self.rows, strict=True)),
                "",
                *(f">{part}" for line in self.log for part in line),
                *([f">{self.verdict}", ""] if self.verdict else []),
                self.status,
                self.attempts,
            ]
        )

    @property
    def alt_text(self) -> str:
        """The picture in words. Like the screen, it is in English."""
        said = [
            TITLE,
            self.level.capitalize(),
            *([RUTHLESS.capitalize()] if self.ruthless else []),
            self.status.strip("! ").capitalize(),
            f"Attempts left: {self.attempts_left}",
            f"Words: {', '.join(re.findall(LETTER + '+', ''.join(self.rows)))}",
            *(f"{entered}: {reply.rstrip('.!')}" for entered, reply in self.log),
            self.verdict,
        ]
        return ". ".join(filter(None, said)) + "."


def display(game: Terminal) -> Display:
    last_chance = game.attempts_left == 1
    level = f"daily {game.daily.date}" if game.daily else DIFFICULTIES[game.difficulty].name
    prompt = WARNING if last_chance else PROMPT
    return Display(
        level=level.upper(),
        ruthless=game.ruthless,
        status=ENDINGS.get(game.outcome, "SESSION ENDED") if game.outcome else prompt,
        urgent=last_chance or not game.live,
        attempts_left=game.attempts_left,
        addresses=game.screen.addresses,
        rows=tuple(game.rows),
        tried=game.tried,
        password=game.secret if game.secret_is_open else None,
        log=tuple(log_line(game, move) for move in game.history),
        verdict=_verdict(game),
    )


def log_line(game: Terminal, move: Attempt[str] | Trick) -> LogLine:
    if isinstance(move, Trick):
        return game.brackets_of(move), "Dud removed." if move.dud else "Attempts restored."
    if move.guess == game.secret:
        return move.guess, "Exact match!"
    return move.guess, f"{game.answer(move.guess)} correct."


def _verdict(game: Terminal) -> str:
    if game.outcome is Outcome.WON:
        return "Entry granted"
    if game.secret_is_open:
        return f"Password: {game.secret}"
    return "Entry denied" if game.history and isinstance(game.history[-1], Attempt) else ""
