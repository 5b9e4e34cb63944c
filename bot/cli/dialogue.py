"""A solver run as a conversation in a shell."""

import sys
from collections.abc import Sequence
from typing import Any, TypeVar

import typer

from bot.advisor import AnyRun, History, Notes, TerminalRun, Verdict, WordRun, wording
from bot.advisor.readers.scores import is_score
from bot.advisor.readers.text import read_word
from bot.engine import Advice, Conflict
from bot.engine.terminal import likeness
from bot.text import Refusal
from bot.words import ENGLISH

Value = TypeVar("Value")

COMMANDS = """\
  GUESS SCORE   you played another guess; `play` asks for the two in turn
  undo          take back the last change
  fix N         take the Nth correction on offer
  correct N     give clue N another score
  drop N        delete clue N
  edit          type or paste everything again
  show          list the clues
  quit"""
OWN_COMMANDS: dict[type[AnyRun], list[str]] = {
    TerminalRun: [
        "  dud WORD      a bracket trick removed this word",
        "  restore       a bracket trick restored the attempts",
        "  use WORD      the right reading of a doubtful word",
    ],
    WordRun: [
        "  win           the guess was the word",
        "  reject        the puzzle does not accept the guess",
    ],
}


class InputEnded(typer.Exit):
    """There is no more input, which ends the conversation as `quit` does."""


def ask(prompt: str) -> str:
    typer.echo(prompt, nl=False)
    try:
        line = sys.stdin.readline()
    except (UnicodeDecodeError, KeyboardInterrupt):
        raise typer.Abort from None
    if prompt and not (line and sys.stdin.isatty()):
        typer.echo()
    if not line:
        raise InputEnded
    return line.strip()


def say_notes(notes: Notes) -> None:
    for line in notes.lines():
        typer.echo(line, err=True)


def read_paste(request: str) -> str:
    """Read lines up to one that holds only a full stop: a screen has blank lines of its own."""
    typer.echo(f"{request}, then a line with only a full stop (.):")
    lines = []
    try:
        while (line := ask("")) != ".":
            lines.append(line)
    except InputEnded:
        if not lines:
            raise Refusal("Nothing was typed.") from None
    return "\n".join(lines)


def say_clues(run: AnyRun) -> None:
    for number, clue in enumerate(run.clues, 1):
        typer.echo(f"{number:2}. {run.show_clue(*clue)}")


def explain_conflict(run: AnyRun, conflict: Conflict) -> list[str]:
    fixes = enumerate(conflict.offered, 1)
    return [
        f"{wording.no_fit(run, conflict)} {wording.diagnosis(run, conflict)}",
        *(f"  fix {number}: {wording.show_fix(run, fix)}" for number, fix in fixes),
        *filter(None, [wording.other_causes(run)]),
    ]


def explain_advice(run: AnyRun, advice: Advice[Any]) -> list[str]:
    lines = [f"Guess {len(run.clues) + 1}: {run.show_guess(advice.guess)}"]
    lines += wording.outlook(run, advice)
    if few := wording.few_candidates(run, advice):
        lines.append(f"Candidates: {(' | ' if ' ' in few[0] else ', ').join(few)}")
    return lines


class Dialogue:
    """Advise, read a score or a command, and go round again until the puzzle is solved."""

    def __init__(self, run: AnyRun, **lists: Any) -> None:
        self._lists = lists
        self.history = History.of(run)

    @property
    def run(self) -> AnyRun:
        return self.history.run

    def hold(self) -> None:
        typer.echo(
            f"{self.run.title}. Answer with {self.run.puzzle.score_hint}; ? lists the commands."
        )
        typer.echo(wording.legend(self.run))
        if isinstance(self.run, TerminalRun) and self.run.pictured:
            typer.echo(wording.words_read(self.run))
            for word, others in self.run.doubts:
                mend = " or ".join(f"`use {other}`" for other in others) or f"`dud {word}`"
                typer.echo(f"I am unsure of {word}. If it is wrong, type {mend}.")
        say_clues(self.run)
        while (solution := self.run.solution) is None:
            step = self.run.verdict(**self._lists)
            if isinstance(step, Conflict):
                lines = explain_conflict(self.run, step)
            else:
                lines = explain_advice(self.run, step)
            typer.echo("\n".join(["", *lines]))
            before = self.history
            while self.history is before:
                try:
                    self._obey(ask("Command? " if isinstance(step, Conflict) else "Score? "), step)
                except Refusal as refusal:
                    typer.echo(refusal)
        found = f"The {self.run.secret_noun} is {self.run.show_guess(solution).strip()}."
        typer.echo(f"{wording.victory(self.run)} {found}")

    def _obey(self, line: str, step: Verdict) -> None:
        run = self.run
        command, _, rest = line.lower().partition(" ")
        match command:
            case "quit" | "q" | "exit" if not rest:
                raise typer.Exit
            case "?" | "help" | "" if not rest:
                extra = OWN_COMMANDS.get(type(run), [])
                typer.echo("\n".join([f"Give {run.puzzle.score_hint}, or:", *extra, COMMANDS]))
            case "show" if not rest:
                typer.echo(run.as_text() or "There are no clues yet.")
            case "undo" | "u" if not rest:
                self.history = self.history.undone()
            case _:
                self.history = self.history.then(self._edit(command, rest, line, step))

    def _edit(self, command: str, rest: str, line: str, step: Verdict) -> AnyRun:
        run = self.run
        match command:
            case "play":
                return self._scored(*run.split_guess(rest or ask("Guess? ")))
            case "correct" if rest:
                return self._scored(_nth(rest, run.clues, "clue")[0])
            case "drop":
                return run.without_clue(_nth(rest, run.clues, "clue")[0])
            case "fix":
                offered = step.offered if isinstance(step, Conflict) else []
                fix = _nth(rest or "1", offered, "correction")
                return run.with_clue(run.clues[fix.clue][0], fix.score)
            case "edit" if not rest:
                typer.echo(run.as_text())
                run = run.edited(read_paste("Type or paste it as it should be"), notes := Notes())
                say_notes(notes)
                return run
            case "reject" if isinstance(run, WordRun) and isinstance(step, Advice):
                return run.rejecting(run.read_guess(rest) if rest else step.guess)
            case "use" if isinstance(run, TerminalRun) and run.doubts:
                spelling = read_word(rest, run.length, ENGLISH)
                nearest = min(dict(run.doubts), key=lambda word: -likeness(word, spelling))
                return run.respelt(nearest, spelling)
            case "dud" if isinstance(run, TerminalRun):
                return run.without_dud(run.read_guess(rest or ask("Word? ")))
            case "restore" if isinstance(run, TerminalRun) and not rest:
                return run.restored()
        return self._answered(line, step)

    def _answered(self, line: str, step: Verdict) -> AnyRun:
        """Take a line as the score of the suggestion or, failing that, as a whole clue."""
        run = self.run
        if is_score(line, run.puzzle) or sum(map(str.isalnum, line)) < run.length - 1:
            if isinstance(step, Conflict):
                raise Refusal("First mend the clues: fix N, correct N, drop N, edit or undo.")
            return run.scored(step.guess, line)
        return self._scored(*run.split_guess(line))

    def _scored(self, guess: object, score: str = "") -> AnyRun:
        return self.run.scored(guess, score or ask(f"Score of {self.run.show_guess(guess)}? "))


def _nth(text: str, items: Sequence[Value], noun: str) -> Value:
    numbered = {str(number): item for number, item in enumerate(items, 1)}
    if text.strip() not in numbered:
        raise Refusal(f"Give a {noun}'s number, 1 to {len(items)}." if items else f"No {noun}s.")
    return numbered[text.strip()]
