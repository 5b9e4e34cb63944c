"""What Notes and Hint put on a board of any game."""

from typing import Any

from bot.chat.markdown import amount
from bot.chat.pages import Part, button, row
from bot.coach import hints
from bot.coach.hints import HintStep
from bot.games.base import Game
from bot.play.records import Record
from bot.wording import counted


def coaching(record: Record[Any]) -> list[Part]:
    """The hints so far and the two buttons, or a finished game's mark. Any of them may be blank."""
    game = record.game
    notes = button("Notes", "notes", record) if hints.has_notes(game) else None
    if not hints.has_hints(game):
        return [hinted(game), row(notes)]
    step, unit = hints.next_step(game), game.puzzle.alphabet.unit
    label = ("Hint", f"Hint: a {unit}", "Hint: a guess", "Hint")[step]
    hint = button(label, "hint", record, len(game.hints), disabled=step is HintStep.NO_MORE)
    return [_hints(game), row(notes, hint)]


def hinted(game: Game) -> str | None:
    return f"-# 💡 Played with {counted(len(game.hints), 'hint')}" if game.hints else None


def _hints(game: Game) -> str | None:
    """A symbol stays true, and so stays on the board. The others hold until the next move."""
    alphabet, lines = game.puzzle.alphabet, []
    kind = "word" if alphabet.noun == "letter" else "code"
    for hint in hints.current(game):
        if hint.fitting:
            fit = f"{kind} still fits" if hint.fitting.number == 1 else f"{kind}s still fit"
            lines.append(f"💡 **{amount(hint.fitting)}** {fit}.")
    if places := hints.told_places(game):
        secret = [alphabet.symbols[symbol] for symbol in alphabet.encode(game.secret)]
        told = ", ".join(f"{alphabet.unit} {place + 1} is **{secret[place]}**" for place in places)
        lines.append(f"💡 {told[0].upper()}{told[1:]}.")
    for hint in hints.current(game):
        if hint.guess is not None:
            lines.append(f"💡 Try `{hint.guess}`." if hint.guess else "💡 I have no word to offer.")
    return "\n".join(filter(None, [*lines, hinted(game)]))
