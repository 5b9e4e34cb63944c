"""Solving a code: of colours, as in Mastermind, or of digits, as in Bulls and Cows."""

from dataclasses import dataclass
from typing import ClassVar, Self

from bot.advisor.readers.code_clues import read_code_clues, split_code
from bot.advisor.readers.text import MAX_TEXT, Notes
from bot.advisor.runs.base import Run
from bot.engine import Code, Puzzle, Score, play
from bot.engine.alphabets import DIGITS
from bot.games.codes import describe_code, read_code, read_names, show_code
from bot.wording import counted

USUAL_COLOURS = 6


@dataclass(frozen=True, kw_only=True)
class CodeRun(Run[Code]):
    noun: ClassVar[str] = "code"
    secret_noun: ClassVar[str] = "code"

    colours: int
    repeats: bool = True
    digits: bool = False
    names: tuple[str, ...] = ()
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
        """Without a number of colours, there are as many as are named."""
        named = read_names(names, colours) if names.strip() else ()
        colours = (len(named) or USUAL_COLOURS) if colours is None else colours
        Puzzle.of_colours(length, colours, repeats)
        return cls(length=length, colours=colours, repeats=repeats, names=named, rows=rows)

    @classmethod
    def of_digits(cls, length: int, repeats: bool = False, rows: int | None = None) -> Self:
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
    def title(self) -> str:
        if self.digits:
            return f"Bulls and Cows: {describe_code(self.puzzle)}"
        size = f"{counted(self.length, 'peg')}, {counted(self.colours, 'colour')}"
        return f"Mastermind: {size}{'' if self.repeats else ', no repeats'}"

    def read_guess(self, text: str) -> Code:
        return read_code(text, self.puzzle, self.names)

    def split_guess(self, text: str) -> tuple[Code, str]:
        guess, rest = split_code(text.strip(" `"), self.puzzle, self.names)
        return guess, rest.lstrip(" ,;=:>→`-")

    def show_guess(self, guess: Code) -> str:
        return show_code(guess, self.puzzle, self.names)

    def as_text(self) -> str:
        """The clues in words or, where those would not fit in a form, in numbers alone."""
        if len(text := super().as_text()) <= MAX_TEXT:
            return text
        return "\n".join(
            f"{show_code(guess, self.puzzle)} = {placed} {common - placed}"
            for guess, (common, placed) in self.clues
        )

    def edited(self, text: str, notes: Notes) -> Self:
        return self.with_clues(read_code_clues(text, self.puzzle, self.names, notes))

    def played_out(self, secret: Code) -> Self:
        """The solver's whole game against a secret. This is heavy work."""
        return self.with_clues(play(self.puzzle, secret, rows=self.rows))
