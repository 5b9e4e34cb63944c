"""A solver run as a conversation in a shell."""

import sys
from collections.abc import Sequence
from typing import Any, TypeVar

import typer

from bot.advisor import (
    AnyRun,
    BoardsRun,
    DictionaryRun,
    History,
    ReadingReport,
    TerminalRun,
    Verdict,
    wording,
)
from bot.advisor.readers.scores import is_score
from bot.advisor.readers.text import read_word
from bot.cli.shell import say, shell_refusal, shell_text
from bot.engine import Advice, BoardsAdvice, Conflict
from bot.engine.terminal import likeness
from bot.text import Refusal, Said, layout, sentences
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
TERMINAL_COMMANDS = """\
  dud WORD      a bracket trick removed this word
  restore       a bracket trick restored the attempts
  attempts N    this many attempts are left
  use WORD      the right reading of a doubtful word
  whole         the list has every word of the terminal"""
WORD_COMMANDS = """\
  win           the guess was the word
  reject        the puzzle does not accept the guess
  use N         take the Nth answer to a doubt about the picture"""


class InputEnded(typer.Exit):
    """The end of the input, which ends the conversation as `quit` does."""


def ask(prompt: str) -> str:
    """Read one line of input."""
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


def read_paste(request: str) -> str:
    """Read lines up to one that holds only a full stop: a screen has blank lines of its own."""
    typer.echo(f"{request}, then a line with only a full stop (.):")
    pasted = []
    try:
        while (line := ask("")) != ".":
            pasted.append(line)
    except InputEnded:
        if not pasted:
            raise shell_refusal("Nothing was typed.") from None
    return "\n".join(pasted)


def say_clues(run: AnyRun) -> None:
    """Print a run's clues, numbered."""
    for number, clue in enumerate(run.clues, 1):
        say(layout("{}. {}", f"{number:2}", run.show_clue(*clue)))


def explain_conflict(run: AnyRun, conflict: Conflict) -> str:
    """Say that nothing fits, and list the fixes on offer."""
    board, fixes = run.board(conflict.board), []
    for number, fix in enumerate(conflict.offered, 1):
        guess, given = board.clues[fix.clue]
        clue = f"Clue {wording.clue_number(run, conflict, fix)}, {run.show_guess(guess).strip()}"
        right, wrong = (str(run.puzzle.score_text(score)) for score in (fix.score, given))
        fixes.append(f"  fix {number}: {clue}: {right} instead of {wrong}")
    problem = sentences(wording.no_fit(run, conflict), wording.diagnosis(run, conflict))
    return shell_text(problem, *fixes, wording.other_causes(run, conflict))


def explain_advice(run: AnyRun, advice: Advice[Any] | BoardsAdvice) -> str:
    """Give the next guess, what still fits, and the chance of winning."""
    said: list[Said] = [f"Guess {len(run.clues) + 1}: {run.show_guess(advice.guess)}"]
    if isinstance(advice, BoardsAdvice):
        for number, known in enumerate(advice.boards):
            board = run.board(number)
            state = "solved" if known.solved else str(wording.board_state(board, known))
            letters = wording.known_letters(board)[0]
            said.append(f"Board {number + 1}: {letters} {state.replace(' · ', ', ')}")
        return shell_text(*said, *wording.outlook(run, advice))
    said += [wording.how_many_fit(run, advice), *wording.outlook(run, advice)]
    if few := wording.few_candidates(run, advice):
        said.append(f"Candidates: {(' | ' if ' ' in few[0] else ', ').join(few)}")
    return shell_text(*said)


def explain_doubts(run: AnyRun) -> str:
    """Say what may have been misread, and what to type to settle it."""
    said: list[Said] = [*wording.doubts(run)]
    if isinstance(run, TerminalRun):
        said += ["If the list has every word, type `whole`."] if run.incomplete else []
        for word, others in run.doubts:
            mend = " or ".join(f"`use {other}`" for other in others) or f"`dud {word}`"
            said.append(
                f"I am unsure of {word}. If it is wrong, type {mend}; if not, `use {word}`."
            )
    else:
        said += [layout("  use {}: {}", n, mend.label) for n, mend in enumerate(run.mends(), 1)]
    return shell_text(*said)


class Dialogue:
    """Advise, read a score or a command, and go round again until the puzzle is solved."""

    def __init__(self, run: AnyRun, **lists: Any) -> None:
        self._lists = lists
        self.history = History.of(run)

    @property
    def run(self) -> AnyRun:
        """The run as it now stands."""
        return self.history.run

    def hold(self) -> None:
        """Hold the conversation. A game that is already over gets its review."""
        run = self.run
        say(layout("{}. {} {}", run.title, run.puzzle.how_to_score, "? lists the commands."))
        say(wording.legend(run))
        if isinstance(run, TerminalRun) and run.pictured:
            say(wording.words_read(run))
        say_clues(run)
        lost = run.finished and isinstance(run, DictionaryRun) and not run.in_doubt
        if run.won or (lost and not isinstance(run.verdict(**self._lists), Conflict)):
            say(*wording.doubts(run))
            _print_review(run)
            if not run.won:
                return
        while not self.run.won:
            self._take_turn()
        say(sentences(wording.victory(self.run), self._answer()))

    def _answer(self) -> str:
        run = self.run
        if isinstance(run, BoardsRun):
            return f"The words are {', '.join(map(str, run.solutions))}."
        return f"The {run.sought.name.lower()} is {run.show_guess(run.solution).strip()}."

    def _take_turn(self) -> None:
        run, step, prompt = self.run, None, "Score? "
        if isinstance(run, BoardsRun) and run.half_scored:
            prompt = f"{run.half_scored} on board {run.next_board(run.half_scored) + 1}? "
        else:
            step = run.verdict(**self._lists)
            typer.echo()
            if isinstance(step, Conflict):
                say(explain_doubts(run), explain_conflict(run, step))
                prompt = "Command? "
            else:
                say(explain_doubts(run), explain_advice(run, step))
        before = self.history
        while self.history is before:
            try:
                self._obey(ask(prompt), step)
            except Refusal as refusal:
                say(refusal.text)

    def _obey(self, line: str, step: Verdict | None) -> None:
        run = self.run
        command, _, rest = line.lower().partition(" ")
        match command:
            case "quit" | "q" | "exit" if not rest:
                raise typer.Exit
            case "?" | "help" | "" if not rest:
                say(
                    sentences(run.puzzle.how_to_score, "Or:"),
                    TERMINAL_COMMANDS if isinstance(run, TerminalRun) else None,
                    WORD_COMMANDS if isinstance(run, DictionaryRun) else None,
                    COMMANDS,
                )
            case "show" if not rest:
                say(run.as_text() or "There are no clues yet.")
            case "undo" | "u" if not rest:
                self.history = self.history.undone()
            case _:
                edited = self._edit(command, rest, step) or self._answered(line, step)
                self.history = self.history.then(edited)

    def _edit(self, command: str, rest: str, step: Verdict | None) -> AnyRun | None:
        """The run after a command that changes it, or None if this is no such command."""
        run = self.run
        match command:
            case "play":
                return self._scored(*run.split_guess(rest or ask("Guess? ")))
            case "correct" if rest:
                return self._scored(_nth(rest, run.clues, "clue")[0])
            case "drop":
                return run.without_clue(_nth(rest, run.clues, "clue")[0])
            case "fix":
                conflict = step if isinstance(step, Conflict) else Conflict((), proven=False)
                fix = _nth(rest or "1", conflict.offered, "correction")
                guess, _ = run.board(conflict.board).clues[fix.clue]
                return run.scored(guess, run.puzzle.write_score(fix.score), conflict.board)
            case "edit" if not rest:
                say(run.as_text())
                report = ReadingReport()
                run = run.edited(read_paste("Type or paste it as it should be"), report)
                say(*report.lines(), err=True)
                return run
            case "reject" if isinstance(run, DictionaryRun) and isinstance(
                step, Advice | BoardsAdvice
            ):
                return run.rejecting(run.read_guess(rest) if rest else step.guess)
            case "use" if isinstance(run, DictionaryRun) and run.in_doubt:
                return _nth(rest, run.mends(), "reading").run
        return _edit_terminal(run, command, rest) if isinstance(run, TerminalRun) else None

    def _answered(self, line: str, step: Verdict | None) -> AnyRun:
        """Take a line as the score of the guess in hand or, failing that, as a whole clue."""
        run = self.run
        if not is_score(line, run.puzzle) and sum(map(str.isalnum, line)) >= run.length - 1:
            return self._scored(*run.split_guess(line))
        if isinstance(run, BoardsRun) and run.half_scored:
            return run.scored(run.half_scored, line)
        if step is None or isinstance(step, Conflict):
            raise shell_refusal("First mend the clues: fix N, correct N, drop N, edit or undo.")
        return run.after_playing(step.guess, line)

    def _scored(self, guess: object, score: str = "") -> AnyRun:
        return self.run.scored(guess, score or ask(f"Score of {self.run.show_guess(guess)}? "))


def _edit_terminal(run: TerminalRun, command: str, rest: str) -> TerminalRun | None:
    match command:
        case "use" if run.doubts:
            spelling = read_word(rest, run.length, ENGLISH)
            nearest = max(dict(run.doubts), key=lambda word: likeness(word, spelling))
            return run.respelt(nearest, spelling)
        case "dud":
            return run.without_dud(run.read_guess(rest or ask("Word? ")))
        case "restore" if not rest:
            return run.restored()
        case "attempts" if rest.isdecimal() and "ATTEMPTS" not in run.words:
            return run.with_attempts_left(int(rest))
        case "whole" if not rest and run.incomplete:
            return run.complete()
    return None


def _nth(text: str, items: Sequence[Value], noun: str) -> Value:
    numbered = {str(number): item for number, item in enumerate(items, 1)}
    if text.strip() not in numbered:
        raise shell_refusal(
            f"Give a {noun}'s number, 1 to {len(items)}." if items else f"No {noun}s."
        )
    return numbered[text.strip()]


def _print_review(run: AnyRun) -> None:
    """The coach is imported only now, so that a step does not wait for it."""
    from bot.advisor.reviewing import game_of
    from bot.cli.review import print_review

    print_review(game_of(run))
