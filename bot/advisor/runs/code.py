"""Solving a code: of colours, as in Mastermind, or of digits, as in Bulls and Cows."""

from dataclasses import dataclass
from typing import Any, ClassVar, Self

from bot.advisor.readers.code_clues import read_code_clues, split_code
from bot.advisor.readers.replies import Continuation
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.text import MAX_TEXT
from bot.advisor.runs.base import Run, Sought
from bot.engine import Code, Puzzle, Score, play
from bot.engine.alphabets import DIGITS
from bot.games.codes import describe_code, read_code, read_names, show_code
from bot.text import ENGLISH_LOCALE, Phrase, Text

USUAL_COLOURS = 6


@dataclass(frozen=True, kw_only=True)
class CodeRun(Run[Code]):
    """A run whose secret is a code."""

    sought: ClassVar[Sought] = Sought.CODE

    colours: int
    repeats: bool = True
    digits: bool = False
    names: tuple[str, ...] = ()
    """What the member calls the colours. Without names, they are numbered."""
    clues: tuple[tuple[Code, Score], ...] = ()

    @classmethod
    def start(
        cls,
        length: int,
        colours: int | None,
        repeats: bool = True,
        names: str = "",
        rows: int | None = None,
    ) -> Self:
        """Start a Mastermind run. Without a number of colours, there are as many as are named."""
        named = read_names(names, colours) if names.strip() else ()
        colours = (len(named) or USUAL_COLOURS) if colours is None else colours
        Puzzle.of_colours(length, colours, repeats)
        return cls(length=length, colours=colours, repeats=repeats, names=named, rows=rows)

    @classmethod
    def of_digits(cls, length: int, repeats: bool = False, rows: int | None = None) -> Self:
        """Start a Bulls and Cows run."""
        Puzzle.of_digits(length, repeats)
        return cls(length=length, colours=DIGITS, repeats=repeats, digits=True, rows=rows)

    @property
    def kind(self) -> str:
        return "bulls" if self.digits else "mastermind"

    @property
    def puzzle(self) -> Puzzle[Code]:
        if self.digits:
            return Puzzle.of_digits(self.length, self.repeats)
        return Puzzle.of_colours(self.length, self.colours, self.repeats)

    @property
    def title(self) -> Phrase:
        if self.digits:
            return Text("Bulls and Cows: {size}", size=describe_code(self.puzzle))
        return Text("Mastermind: {size}", size=describe_code(self.puzzle))

    def read_guess(self, text: str) -> Code:
        return read_code(text, self.puzzle, self.names)

    def split_guess(self, text: str) -> tuple[Code, str]:
        guess, rest = split_code(text.strip(" `"), self.puzzle, self.names)
        return guess, rest.lstrip(" ,;=:>→`-")

    def show_guess(self, guess: Code) -> str:
        return show_code(guess, self.puzzle, self.names)

    def as_text(self, locale: str = ENGLISH_LOCALE) -> str:
        """The clues in words or, where those would not fit in a form, in numbers alone."""
        if len(text := super().as_text(locale)) <= MAX_TEXT:
            return text
        return "\n".join(
            f"{show_code(guess, self.puzzle)} = {placed} {common - placed}"
            for guess, (common, placed) in self.clues
        )

    def edited(self, text: str, report: ReadingReport) -> Self:
        return self.with_clues(read_code_clues(text, self.puzzle, self.names, report))

    def _read_reply(
        self, text: str, report: ReadingReport, advised: Code | None, **known: Any
    ) -> Continuation | None:
        return super()._read_reply(text, report, advised, names=self.names)

    def played_out(self, secret: Code) -> Self:
        """The solver's whole game against a secret. This is heavy work."""
        return self.with_clues(play(self.puzzle, secret, rows=self.rows))
