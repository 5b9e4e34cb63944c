"""Solving a Mastermind code."""

import re
from dataclasses import dataclass
from typing import ClassVar, Self

from bot.advisor.runs import DIVIDER, Run
from bot.advisor.scores import read_pegs, show_pegs, why_impossible
from bot.engine import Advice, Code, Score, legal_scores, play_code, solve_code
from bot.games.codes import read_code, read_names, require_size, show_code
from bot.games.typed import MAX_TEXT, tidy
from bot.refusal import Refusal
from bot.wording import counted, quoted

NUMBERING = re.compile(r"^\s*[0-9]{1,2}[.)]\s")


@dataclass(frozen=True, kw_only=True)
class CodeRun(Run[Code, Score]):
    kind: ClassVar[str] = "mastermind"
    noun: ClassVar[str] = "code"
    secret_noun: ClassVar[str] = "code"
    score_hint: ClassVar[str] = "black then white, such as 1 0"

    colours: int
    repeats: bool = True
    names: tuple[str, ...] = ()
    clues: tuple[tuple[Code, Score], ...] = ()

    @classmethod
    def start(cls, length: int, colours: int, repeats: bool = True, names: str = "") -> Self:
        require_size(length, colours, repeats=repeats)
        named = read_names(names, colours) if names.strip() else ()
        return cls(length=length, colours=colours, repeats=repeats, names=named)

    @property
    def title(self) -> str:
        size = f"{counted(self.length, 'peg')}, {counted(self.colours, 'colour')}"
        return f"Mastermind: {size}{'' if self.repeats else ', no repeats'}"

    @property
    def winning_score(self) -> Score:
        return Score(self.length, self.length)

    def scores(self, guess: Code) -> tuple[Score, ...]:
        return legal_scores(self.length, self.colours, self.repeats or len(set(guess)) < len(guess))

    def read_guess(self, text: str) -> Code:
        """A guess may repeat a colour even where the secret cannot, as many sets allow."""
        return read_code(text, self.length, self.colours, names=self.names)

    def read_secret(self, text: str) -> Code:
        return read_code(text, self.length, self.colours, repeats=self.repeats, names=self.names)

    def read_score(self, text: str, guess: Code) -> Score:
        score = read_pegs(text, self.length)
        if score not in self.scores(guess):
            rules = f"{counted(self.colours, 'colour')}{'' if self.repeats else ' and no repeats'}"
            why = why_impossible(score, self.length, "peg") or f"no code gives it with {rules}"
            raise Refusal(f"{show_pegs(score)} is impossible: {why}.")
        return score

    def _read_clue(self, line: str) -> tuple[Code, Score]:
        if clue := self.clue_in(line):
            return clue
        self.read_guess(DIVIDER.split(line)[0])  # Most often, this says what is wrong.
        raise Refusal(f"The guess has no score. After it, give {self.score_hint}.")

    def show_guess(self, guess: Code) -> str:
        return show_code(guess, self.colours, self.names)

    def show_score(self, score: Score) -> str:
        return show_pegs(score)

    def as_text(self) -> str:
        """The clues in words or, where those would not fit in a form, in numbers alone."""
        text = "\n".join(self.show_clue(*clue) for clue in self.clues)
        if len(text) <= MAX_TEXT:
            return text
        return "\n".join(
            f"{show_code(guess, self.colours)} = {placed} {common - placed}"
            for guess, (common, placed) in self.clues
        )

    def edited(self, text: str) -> Self:
        clues = []
        for line in tidy(text).splitlines():
            try:
                clues.append(self._read_clue(NUMBERING.sub("", line)))
            except Refusal as refusal:
                raise Refusal(f"In {quoted(line)}: {refusal}") from None
        return self.with_clues(clues)

    def advice(self) -> Advice[Code]:
        return solve_code(self.length, self.colours, self.clues, self.repeats)

    def played_out(self, secret: Code) -> Self:
        """The solver's whole game against a secret. This is heavy work."""
        return self.with_clues(play_code(self.colours, secret, self.repeats))
