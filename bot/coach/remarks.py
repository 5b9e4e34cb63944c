"""The one remark that a review makes on each guess: as data, and as a sentence."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from bot.coach.transcript import ShowScore
from bot.engine import Puzzle
from bot.text import Listed, Phrase, Text, plural


class Mistake(StrEnum):
    """A kind of mistake, as the statistics count it. The values are stored."""

    USED_RULED_OUT = auto()
    MOVED_FIXED = auto()
    LEFT_OUT = auto()
    WRONG_PLACE = auto()
    IGNORED_CLUE = auto()
    WEAK_OPENING = auto()
    WEAK_GUESS = auto()

    @property
    def label(self) -> Text:
        """Its name, which stands alone after a colon."""
        return LABELS[self]


LABELS = {
    Mistake.USED_RULED_OUT: Text("Playing what was already ruled out"),
    Mistake.MOVED_FIXED: Text("Changing a place that was already settled"),
    Mistake.LEFT_OUT: Text("Leaving out what was known to be in"),
    Mistake.WRONG_PLACE: Text("Trying a place that was already ruled out"),
    Mistake.IGNORED_CLUE: Text("Guessing what could not win"),
    Mistake.WEAK_OPENING: Text("A weak opening"),
    Mistake.WEAK_GUESS: Text("A guess that told too little"),
}


class Finding(StrEnum):
    """What a remark says. The values are stored."""

    SURE_WIN = auto()
    STRONG_WIN = auto()
    BOLD_WIN = auto()
    HINT_WON = auto()
    HINT = auto()
    SURE_BOARD = auto()
    SOLVED_BOARD = auto()
    BEST_OPENING = auto()
    STRONG_OPENING = auto()
    FAIR_OPENING = auto()
    WEAK_OPENING = auto()
    FAIR_REPEATS = auto()
    REPEATS = auto()
    BEST = auto()
    BEST_PROBE = auto()
    STRONG = auto()
    STRONG_PROBE = auto()
    FAIR = auto()
    WEAK = auto()
    FAIR_PROBE = auto()
    WEAK_PROBE = auto()
    USELESS = auto()
    RULED_OUT = auto()
    MOVED = auto()
    LEFT_OUT = auto()
    WRONG_PLACE = auto()
    CLASH = auto()
    AGAINST_HINT = auto()


SENTENCES = {
    Finding.SURE_WIN: Text("A sure win: nothing else still fitted."),
    Finding.STRONG_WIN: Text("A strong guess, and it won."),
    Finding.BOLD_WIN: Text("A bold try that won."),
    Finding.HINT_WON: Text("This was the hint, and it won."),
    Finding.HINT: Text("This was the hint."),
    Finding.SURE_BOARD: Text("It solved a board on which nothing else still fitted."),
    Finding.SOLVED_BOARD: Text("It solved a board."),
    Finding.BEST_OPENING: Text("No opening was better."),
    Finding.STRONG_OPENING: Text("A strong opening."),
    Finding.FAIR_OPENING: Text("A fair opening: too many answers give it the same score."),
    Finding.WEAK_OPENING: Text("A weak opening: too many answers give it the same score."),
    Finding.BEST: Text("No guess was better, and it could have won."),
    Finding.BEST_PROBE: Text("No guess was better, though it could not win."),
    Finding.STRONG: Text("Close to the best guess, and it could have won."),
    Finding.STRONG_PROBE: Text("Close to the best guess, though it could not win."),
    Finding.FAIR: Text("It could have won, but another guess promised a little more."),
    Finding.WEAK: Text("It could have won, but another guess promised far more."),
    Finding.FAIR_PROBE: Text("It was useful, but another guess promised a little more."),
    Finding.WEAK_PROBE: Text("It was of some use, but another guess promised far more."),
    Finding.USELESS: Text("It could not win, and it did nothing to narrow the search."),
    Finding.AGAINST_HINT: Text("It could not win, as it went against a hint."),
}
"""Of the findings that need no details."""

MISTAKES = {
    Finding.RULED_OUT: Mistake.USED_RULED_OUT,
    Finding.MOVED: Mistake.MOVED_FIXED,
    Finding.LEFT_OUT: Mistake.LEFT_OUT,
    Finding.WRONG_PLACE: Mistake.WRONG_PLACE,
    Finding.CLASH: Mistake.IGNORED_CLUE,
    Finding.AGAINST_HINT: Mistake.IGNORED_CLUE,
    Finding.WEAK_OPENING: Mistake.WEAK_OPENING,
    Finding.REPEATS: Mistake.WEAK_OPENING,
    Finding.WEAK: Mistake.WEAK_GUESS,
    Finding.WEAK_PROBE: Mistake.WEAK_GUESS,
    Finding.USELESS: Mistake.WEAK_GUESS,
}


@dataclass(frozen=True)
class Remark:
    """A finding, and the details that its sentence needs."""

    finding: Finding
    symbols: tuple[int, ...] = ()
    place: int = 0
    """From 0."""
    proof: tuple[int, ...] = ()
    """The guesses, from 0, whose scores show it."""

    @property
    def mistake(self) -> Mistake | None:
        return MISTAKES.get(self.finding)

    def sentence(
        self, puzzle: Puzzle[Any], guesses: Sequence[Any], secret: Any, show_score: ShowScore
    ) -> Phrase:
        """The remark in words. It is on the last of `guesses`."""
        if self.finding in SENTENCES:
            return SENTENCES[self.finding]
        mark = "" if puzzle.is_word else "`"
        symbols = Listed(f"{mark}{puzzle.alphabet.symbols[each]}{mark}" for each in self.symbols)
        by, count = Listed(clue_names(puzzle, guesses, self.proof)), len(self.symbols)
        match self.finding:
            case Finding.REPEATS | Finding.FAIR_REPEATS:
                return Text(
                    "Repeating {letters} tests fewer letters than an opening can.", letters=symbols
                )
            case Finding.RULED_OUT:
                return plural(
                    "{symbols} was already ruled out by {guesses}.",
                    "{symbols} were already ruled out by {guesses}.",
                    count,
                    symbols=symbols,
                    guesses=by,
                )
            case Finding.LEFT_OUT:
                return plural(
                    "{symbols} was left out, though shown to be in by {guesses}.",
                    "{symbols} were left out, though shown to be in by {guesses}.",
                    count,
                    symbols=symbols,
                    guesses=by,
                )
            case Finding.MOVED:
                return Text(
                    "{symbol} was already fixed in place {place} by {guesses}.",
                    symbol=symbols,
                    place=self.place + 1,
                    guesses=by,
                )
            case Finding.WRONG_PLACE:
                return Text(
                    "{symbol} was already ruled out of place {place} by {guesses}.",
                    symbol=symbols,
                    place=self.place + 1,
                    guesses=by,
                )
        earlier = guesses[self.proof[0]]
        return Text(
            "It could not win: {guess} would then have scored {score}, not {real_score}.",
            guess=by,
            score=show_score(puzzle.score(earlier, guesses[-1])),
            real_score=show_score(puzzle.score(earlier, secret)),
        )


def clue_names(puzzle: Puzzle[Any], guesses: Sequence[Any], numbers: Sequence[int]) -> list[str]:
    """What some guesses are called in a sentence: words by themselves, and codes by number."""
    return [guesses[number] if puzzle.is_word else f"#{number + 1}" for number in numbers]
