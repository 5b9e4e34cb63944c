"""The page of Notes."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from bot.chat.pages import IN_PLAY, Page, button, row
from bot.coach.remarks import clue_names
from bot.engine.notes import Deductions, Fact
from bot.games.base import Game
from bot.play.records import Record
from bot.wording import counted, listed

UNKNOWN = "_"
COPIES = {1: "", 2: " twice"}


def notes_page(record: Record[Any], notes: Deductions) -> Page:
    game: Game = record.game
    alphabet, clues = game.puzzle.alphabet, len(game.tried)
    settled = {fact.symbol for fact in (*notes.out, *notes.present)}
    undecided = [symbol for symbol in range(alphabet.size) if symbol not in settled]
    sections = {
        "Fixed in place": _fixed(game, notes),
        "In": [_present(game, notes, fact) for fact in notes.present],
        "Out": [
            f"{_symbols(game, (f.symbol for f in fs))}{_by(game, p)}"
            for p, fs in _proofs(notes.out)
        ],
        "Still open": [_symbols(game, undecided)] if settled and undecided else [],
    }
    body = [f"**{title}**\n" + "\n".join(lines) for title, lines in sections.items() if lines]
    dictionary = ", with no dictionary" if alphabet.noun == "letter" else ""
    footer = f"-# From {counted(clues, 'score')} by logic alone{dictionary}."
    if not notes.complete:
        footer += " This one is too large to work out in full, so more may follow."
    return Page(
        f"## Notes{_pattern(game, notes)}",
        *body or ["Nothing is certain yet. Make a guess, then press Refresh."],
        footer if clues else None,
        row(button("Refresh", "notes", record, True)),
        colour=IN_PLAY,
    )


def _pattern(game: Game, notes: Deductions) -> str:
    fixed = {fact.number: game.puzzle.alphabet.symbols[fact.symbol] for fact in notes.fixed}
    cells = (fixed.get(place, UNKNOWN) for place in range(game.puzzle.length))
    return f"\n`{' '.join(cells)}`" if fixed else ""


def _fixed(game: Game, notes: Deductions) -> list[str]:
    return [
        ", ".join(f"{_symbols(game, [fact.symbol])} in place {fact.number + 1}" for fact in facts)
        + _by(game, proof)
        for proof, facts in _proofs(notes.fixed)
    ]


def _present(game: Game, notes: Deductions, fact: Fact) -> str:
    """The proof is that the symbol is in so many times. What follows it may take more clues."""
    line = _symbols(game, [fact.symbol]) + COPIES.get(fact.number, f" {fact.number} times")
    more = []
    if game.puzzle.repeats and fact.symbol in notes.counted:
        more.append("only once" if fact.number == 1 else "no more than that")
    places, length = notes.places[fact.symbol], game.puzzle.length
    fixed = {each.number for each in notes.fixed}
    barred = [place for place in range(length) if place not in (*places, *fixed)]
    if barred and not fixed.issuperset(places):
        where, shown = ("in", places) if len(places) <= len(barred) else ("not in", barred)
        more.append(f"{where} place {listed([str(place + 1) for place in shown], 'or')}")
    detail = f"\n-# {', and '.join(more).capitalize()}" if more else ""
    return f"{line}{_by(game, fact.proof)}{detail}"


def _proofs(facts: Iterable[Fact]) -> list[tuple[tuple[int, ...], list[Fact]]]:
    """Facts by their proof, the simplest first."""
    ordered = sorted(facts, key=lambda fact: (not fact.proof, len(fact.proof), fact.proof))
    return [(proof, list(alike)) for proof, alike in groupby(ordered, lambda fact: fact.proof)]


def _symbols(game: Game, symbols: Iterable[int]) -> str:
    return f"`{' '.join(game.puzzle.alphabet.symbols[symbol] for symbol in symbols)}`"


def _by(game: Game, proof: tuple[int, ...]) -> str:
    return f" · by {clue_names(game.puzzle, game.tried, proof) if proof else 'the scores together'}"
