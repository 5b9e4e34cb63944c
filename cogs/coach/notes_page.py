"""The page of Notes."""

from collections.abc import Iterable
from itertools import groupby

from bot.chat.pages import IN_PLAY, Page, button, row
from bot.coach.hints import told_symbols
from bot.coach.notes import Deductions, Fact
from bot.coach.remarks import clue_names
from bot.games.base import Game
from bot.play.records import Record
from bot.text import (
    Listed,
    Phrase,
    Said,
    Text,
    heading,
    joined,
    layout,
    lines,
    plural,
    sentences,
    small,
)

UNKNOWN = "_"


def notes_page(record: Record[Game], notes: Deductions) -> Page:
    """What is certain about the secret, with the guesses that prove each fact."""
    game = record.game
    settled = {fact.symbol for fact in (*notes.out, *notes.present)}
    undecided = [symbol for symbol in range(game.puzzle.alphabet.size) if symbol not in settled]
    sections: dict[Text, list[Said]] = {
        Text("Fixed in place"): [
            _proved(game, joined(", ", (_in_place(game, fact) for fact in facts)), proof)
            for proof, facts in _by_proof(notes.fixed)
        ],
        Text("In the secret"): [_present(game, notes, fact) for fact in notes.present],
        Text("Ruled out"): [
            _proved(game, _symbols(game, (fact.symbol for fact in facts)), proof)
            for proof, facts in _by_proof(notes.out)
        ],
        Text("Still open"): [_symbols(game, undecided)] if settled and undecided else [],
    }
    body = [lines(layout("**{}**", title), *said) for title, said in sections.items() if said]
    return Page(
        lines(heading(Text("Notes")), _pattern(game, notes)),
        *body or [Text("Nothing is certain yet. Make a guess, then press Refresh.")],
        _footer(game, notes) if game.tried else None,
        row(button(Text("Refresh"), "notes", record, True)),
        colour=IN_PLAY,
    )


def _footer(game: Game, notes: Deductions) -> Phrase:
    source = plural(
        "From {count} score, by logic alone.",
        "From {count} scores, by logic alone.",
        len(game.tried),
    )
    dictionary = Text("No dictionary was used.") if game.puzzle.is_word else None
    large = Text("This one is too large to work out in full, so more may follow.")
    return small(sentences(source, dictionary, None if notes.complete else large))


def _pattern(game: Game, notes: Deductions) -> str | None:
    """The secret with a blank for each place that is not fixed."""
    fixed = {fact.number: game.puzzle.alphabet.symbols[fact.symbol] for fact in notes.fixed}
    cells = (fixed.get(place, UNKNOWN) for place in range(game.puzzle.length))
    return f"`{' '.join(cells)}`" if fixed else None


def _in_place(game: Game, fact: Fact) -> Text:
    symbol = _symbols(game, [fact.symbol])
    return Text("{symbol} in place {place}", symbol=symbol, place=fact.number + 1)


def _present(game: Game, notes: Deductions, fact: Fact) -> Phrase:
    """A symbol that is in, and where it can be. The proof covers only its number of copies."""
    symbol, more = _symbols(game, [fact.symbol]), []
    if game.puzzle.repeats and fact.symbol in notes.counted:
        more.append(Text("Only once.") if fact.number == 1 else Text("No more than that."))
    places, fixed = notes.places[fact.symbol], {each.number for each in notes.fixed}
    barred = [place for place in range(game.puzzle.length) if place not in (*places, *fixed)]
    if barred and not fixed.issuperset(places):
        if len(places) <= len(barred):
            more.append(Text("In place {places}.", places=_either(places)))
        else:
            more.append(Text("Not in place {places}.", places=_either(barred)))
    copies = symbol if fact.number == 1 else f"{symbol} \N{MULTIPLICATION SIGN}{fact.number}"
    return lines(_proved(game, copies, fact.proof), small(sentences(*more)))


def _either(places: Iterable[int]) -> Listed:
    return Listed((place + 1 for place in places), "or")


def _by_proof(facts: Iterable[Fact]) -> list[tuple[tuple[int, ...], list[Fact]]]:
    """Facts grouped by their proof, the simplest first."""
    ordered = sorted(facts, key=lambda fact: (not fact.proof, len(fact.proof), fact.proof))
    return [(proof, list(alike)) for proof, alike in groupby(ordered, lambda fact: fact.proof)]


def _symbols(game: Game, symbols: Iterable[int]) -> str:
    return f"`{' '.join(game.puzzle.alphabet.symbols[symbol] for symbol in symbols)}`"


def _proved(game: Game, facts: Said, proof: tuple[int, ...]) -> Phrase:
    """Some facts, and what proves them."""
    scored = [number for number in proof if number < len(game.tried)]
    guesses = Listed(clue_names(game.puzzle, game.tried, scored))
    if not proof:
        hinted = told_symbols(game)
        by = Text("by the scores and hints together") if hinted else Text("by the scores together")
    elif not scored:
        by = Text("by a hint")
    elif len(scored) < len(proof):
        by = Text("by {guess} and a hint", guess=guesses)
    else:
        by = Text("by {guesses}", guesses=guesses)
    return layout("{} · {}", facts, by)
