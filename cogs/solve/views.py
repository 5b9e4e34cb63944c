"""The pages of /solve."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from discord import SelectOption, ui

from bot.advisor import AnyRun, CodeRun, TerminalRun, Verdict, WordRun, wording
from bot.chat.markdown import plain
from bot.chat.pages import IN_PLAY, OVER, WON, Page, Part, button, main_button, row, rows
from bot.engine import Advice, Conflict, Correction
from bot.wording import counted
from cogs.solve import menus
from cogs.solve.forms import EDIT, GUESS, NEW, pack_options
from cogs.solve.menus import Question, Row, Saved, address, pack, stamp

TROUBLE = 0xF0B232
CLUE_BUDGET = 1200
CANDIDATE_BUDGET = 600
NOTES_BUDGET = 400
"""Characters, so that the largest run with the longest colour names fits in one message."""
PEGS_A_LINE = 5
LONGEST_LINE = 8
NARROW = 13
MOST_REJECTED_SHOWN = 8
WARMING_UP = "The solver is warming up. Your answer will appear here, within a minute or two."


@dataclass(frozen=True)
class Extras:
    """What one showing of a step holds besides the run."""

    question: Question | None = None
    """The suggested guess, with its score part chosen."""
    resumable: Sequence[str] = ()
    """The other kinds of run that the member has."""


def step_page(saved: Saved, verdict: Verdict, notices: Sequence[str], extras: Extras) -> Page:
    run, own, reject = saved.game.run, None, None
    if isinstance(verdict, Conflict):
        parts = [*_conflict(saved, verdict), ui.Separator()]
    else:
        question = extras.question or Question(verdict.guess, own=False)
        parts = [*_advice(saved, verdict, question), ui.Separator()]
        if isinstance(run, TerminalRun):
            parts += menus.terminal_menus(saved, run)
        else:
            own = button("I played another", "solve-form", run.kind, GUESS, stamp(saved))
        if isinstance(run, WordRun):
            reject = button("Word not accepted", "solve-reject", *address(saved), verdict.guess)
    spent = isinstance(run, TerminalRun) and run.restored() != run
    restore = button("Restore attempts", "solve-restore", *address(saved)) if spent else None
    return Page(
        _notices(notices),
        *_heading(run),
        *_words_read(saved),
        *parts,
        menus.clue_menu(saved),
        row(own, reject, _undo(saved), _edit(saved), restore),
        _resume_row(extras),
        colour=TROUBLE if isinstance(verdict, Conflict) else IN_PLAY,
    )


def question_page(saved: Saved, question: Question) -> Page:
    """Ask for the score of a guess that the member chose, or for a clue's right score."""
    run = saved.game.run
    given = dict(run.clues).get(question.guess)
    correcting = given is not None
    lead = f"You gave {run.show_result(question.guess, given)} for" if correcting else "You played"
    drop = button("Delete this clue", "solve-drop", *address(saved), pack(question.guess))
    ask = f"What did it {'really ' * correcting}score?"
    return Page(
        *_heading(run),
        f"{lead}\n{_large(run, question.guess)}\n{ask}",
        *menus.score_menus(saved, question),
        row(button("Back", "solve-show", run.kind), drop if correcting else None),
        colour=IN_PLAY,
    )


def solved_page(saved: Saved, notices: Sequence[str], extras: Extras) -> Page:
    run = saved.game.run
    if isinstance(run, TerminalRun):
        again = main_button("New terminal", "solve-form", run.kind, NEW, pack_options(run))
    else:
        again = main_button("Solve another", "solve-again", *address(saved))
    return Page(
        _notices(notices),
        *_heading(run),
        f"{wording.victory(run)} The {run.secret_noun} is\n{_large(run, run.solution)}",
        row(again, _undo(saved)),
        _resume_row(extras),
        colour=WON,
    )


def self_play_page(run: CodeRun) -> Page:
    """A whole game. Where colour names would not leave room for it, numbers and a key stand in."""
    key = None
    if sum(len(run.show_clue(*clue)) for clue in run.clues) > CLUE_BUDGET and run.names:
        key = plain(", ".join(f"{number} = {name}" for number, name in enumerate(run.names, 1)))
        run = replace(run, names=())
    return Page(*_heading(run, budget=2 * CLUE_BUDGET), wording.victory(run), key, colour=WON)


def waiting_page(run: AnyRun) -> Page:
    return Page(*_heading(run), f"⏳ {WARMING_UP}", colour=OVER)


def trouble_page(saved: Saved, message: str, notices: Sequence[str]) -> Page:
    """The run is stored, but the solver could not be asked."""
    run = saved.game.run
    controls = row(main_button("Try again", "solve-show", run.kind), _undo(saved))
    return Page(_notices(notices), *_heading(run), message, controls, colour=TROUBLE)


def _words_read(saved: Saved) -> list[Part]:
    run = saved.game.run
    if not isinstance(run, TerminalRun) or not (run.pictured or run.doubts):
        return []
    unsure = "\nI am unsure of those marked ?. If one is wrong, tap to mend it:" * bool(run.doubts)
    return [
        f"-# {wording.words_read(run)}{unsure}",
        *menus.reading_buttons(saved, run),
        ui.Separator(),
    ]


def _notices(notices: Sequence[str]) -> str:
    return "\n".join(f"⚠️ {plain(notice)}" for notice in notices)


def _heading(run: AnyRun, budget: int = CLUE_BUDGET) -> list[Part]:
    """The puzzle, and as many of its latest clues as fit."""
    lines = [
        f"{number}. `{run.show_guess(guess)}` {_unbroken(run, guess, score)}"
        for number, (guess, score) in enumerate(run.clues, 1)
    ]
    while len("\n".join(lines)) > budget:
        del lines[0]
    if hidden := len(run.clues) - len(lines):
        lines.insert(0, f"-# {counted(hidden, 'earlier clue')}: press Edit clues to see them")
    return ["\n".join([f"**{run.title}**", *lines]), ui.Separator()]


def _unbroken(run: AnyRun, guess: Any, score: Any) -> str:
    """A score that stays in one piece where its guess is long enough to wrap on a phone."""
    shown = run.show_result(guess, score)
    return (
        shown.replace(" ", "\N{NO-BREAK SPACE}") if len(run.show_guess(guess)) > NARROW else shown
    )


def _large(run: AnyRun, guess: Any) -> str:
    """A guess as a heading. A long code goes five pegs to a line, for keeping one's place."""
    if not isinstance(run, CodeRun):
        return f"## {guess}"
    width = PEGS_A_LINE if run.length > LONGEST_LINE else run.length
    lines = (run.show_guess(guess[at : at + width]) for at in range(0, run.length, width))
    return "\n".join(f"### {plain(line)}" if run.names else f"## `{line}`" for line in lines)


def _advice(saved: Saved, advice: Advice[Any], question: Question) -> list[Part]:
    run = saved.game.run
    facts = wording.outlook(run, advice)
    few = [f"`{candidate}`" for candidate in wording.few_candidates(run, advice)]
    if few and len(listed := ", ".join(few)) <= CANDIDATE_BUDGET:
        facts[0] = f"{facts[0].removesuffix('.')}: {listed}"
    if not run.clues:
        facts.append(f"-# {wording.legend(run)}")
    if isinstance(run, TerminalRun) and run.duds:
        facts.append(f"-# Removed as duds: {', '.join(run.duds)}")
    if isinstance(run, WordRun) and run.rejected:
        facts.append(f"-# Not accepted: {', '.join(run.rejected[-MOST_REJECTED_SHOWN:])}")
    return [
        f"For guess {len(run.clues) + 1}, play\n{_large(run, advice.guess)}",
        *menus.score_menus(saved, question),
        "\n".join(facts),
    ]


def _conflict(saved: Saved, conflict: Conflict) -> list[Part]:
    run, fixes = (
        saved.game.run,
        [_fix(saved, fix, likeliest=not rank) for rank, fix in enumerate(conflict.offered)],
    )
    terminal = run if isinstance(run, TerminalRun) else None
    return [
        f"**{plain(wording.no_fit(run, conflict))}**\n{plain(wording.diagnosis(run, conflict))}",
        *rows(*fixes[: menus.MOST_READINGS if terminal and terminal.doubts else None]),
        wording.other_causes(run),
        f"-# The words: {', '.join(terminal.words)}"
        if terminal and not terminal.pictured
        else None,
    ]


def _fix(saved: Saved, fix: Correction, likeliest: bool) -> ui.Button[Any]:
    run = saved.game.run
    guess, score = run.clues[fix.clue][0], run.puzzle.show_score(fix.score)
    label = f"Clue {fix.clue + 1} was {score}"
    make = main_button if likeliest else button
    return make(label, "solve-fix", *address(saved), pack(guess), score.replace("::", " "))


def _undo(saved: Saved) -> ui.Button[Any] | None:
    return button("Undo", "solve-undo", *address(saved)) if saved.game.can_undo else None


def _edit(saved: Saved) -> ui.Button[Any]:
    run = saved.game.run
    clues = "Edit clues" if run.clues else "Paste clues"
    label = "Edit words" if isinstance(run, TerminalRun) else clues
    return button(label, "solve-form", run.kind, EDIT, stamp(saved))


def _resume_row(extras: Extras) -> Row:
    options = (SelectOption(label=kind.title(), value=kind) for kind in extras.resumable)
    return menus.menu("Resume another run", options, "solve-resume")
