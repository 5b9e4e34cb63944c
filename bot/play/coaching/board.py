"""What Notes and Hint put on a board of any game."""

from typing import Any

from bot.chat.pages import Part, button, row
from bot.coach import hints
from bot.coach.hints import HintStage
from bot.engine import SymbolKind
from bot.games.base import Game
from bot.play.records import Record
from bot.text import Amount, Phrase, Text, layout, lines, plural, sentences, small

HINT = Text("Hint")
SYMBOL_HINTS = {
    SymbolKind.LETTERS: Text("Hint: a letter"),
    SymbolKind.COLOURS: Text("Hint: a peg"),
    SymbolKind.DIGITS: Text("Hint: a digit"),
}


def coaching(record: Record[Any]) -> list[Part]:
    """The hints so far and the two buttons, or a finished game's mark. Any of them may be blank."""
    game = record.game
    notes = button(Text("Notes"), "notes", record) if hints.has_notes(game) else None
    if not hints.has_hints(game):
        return [hinted(game), row(notes)]
    stage = hints.next_stage(game)
    label = (HINT, SYMBOL_HINTS[game.puzzle.alphabet.kind], Text("Hint: a guess"), HINT)[stage]
    hint = button(label, "hint", record, len(game.hints), disabled=stage is HintStage.NO_MORE)
    return [_hints(game), row(notes, hint)]


def hinted(game: Game) -> Phrase | None:
    """The mark of a game in which hints were taken."""
    mark = plural("Played with {count} hint", "Played with {count} hints", len(game.hints))
    return small(layout("💡 {}", mark)) if game.hints else None


def _hints(game: Game) -> Phrase:
    """The hints that still hold: every symbol, and whatever else came since the last move."""
    alphabet, current = game.puzzle.alphabet, hints.current(game)
    told = hints.told_symbols(game).items()
    said = [
        *(_still_fit(game, hint.fitting) for hint in current if hint.fitting),
        sentences(*(_told(alphabet.kind, at + 1, alphabet.symbols[each]) for at, each in told)),
        *(_try(hint.guess) for hint in current if hint.guess is not None),
    ]
    return lines(*(layout("💡 {}", each) for each in said if each), hinted(game))


def _still_fit(game: Game, count: Amount) -> Text:
    if game.puzzle.is_word:
        return plural("**{count}** word still fits.", "**{count}** words still fit.", count)
    return plural("**{count}** code still fits.", "**{count}** codes still fit.", count)


def _told(kind: SymbolKind, place: int, symbol: str) -> Text:
    if kind is SymbolKind.LETTERS:
        return Text("Letter {place} is **{symbol}**.", place=place, symbol=symbol)
    if kind is SymbolKind.COLOURS:
        return Text("Peg {place} is **{symbol}**.", place=place, symbol=symbol)
    return Text("Digit {place} is **{symbol}**.", place=place, symbol=symbol)


def _try(guess: str) -> Text:
    return Text("Try `{guess}`.", guess=guess) if guess else Text("I have no word to offer.")
