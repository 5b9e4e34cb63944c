"""The pages of /solve."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from discord import ui

from bot.advisor import AnyRun, CodeRun, History, TerminalRun, Verdict, wording
from bot.engine import Advice, Conflict, Correction
from bot.service import style
from bot.service.pages import Page, Part, button, main_button, row
from bot.service.text import plain
from bot.wording import counted
from cogs.solve.controls import (
    Question,
    Row,
    address,
    clue_menu,
    dud_menu,
    pack,
    score_menus,
    stamp,
    word_menu,
)
from cogs.solve.forms import EDIT, GUESS, NEW

TROUBLE = 0xF0B232
CLUE_BUDGET = 1500
CANDIDATE_BUDGET = 800
"""Characters, so that the largest run with the longest colour names fits in one message."""
PEGS_A_LINE = 5
LONGEST_LINE = 8
NARROW = 13
WARMING_UP = "The solver is warming up. Your answer will appear here, within a minute or two."


def step_page(
    history: History,
    step: Verdict,
    question: Question | None,
    notice: str | None,
    others: Sequence[str],
) -> Page:
    """The solver's answer. `others` are further kinds of run to offer for resuming."""
    run = history.run
    if isinstance(step, Conflict):
        parts, colour = _conflict(run, step), TROUBLE
    else:
        parts, colour = _advice(run, step, question or Question(step.guess)), style.IN_PLAY
    tried = duds = own = None
    if isinstance(step, Advice) and isinstance(run, TerminalRun):
        tried, duds = word_menu(run), dud_menu(run)
    elif isinstance(step, Advice):
        own = button("I played another", "solve-form", run.kind, GUESS, stamp(run))
    return Page(
        _notice(notice),
        *_heading(run),
        *parts,
        ui.Separator(),
        tried,
        duds,
        clue_menu(run),
        row(own, _undo(history), _edit(run), _restore(run)),
        _resume_row(others),
        colour=colour,
    )


def question_page(run: AnyRun, question: Question) -> Page:
    """Ask for the score of a guess that the member chose, or for a clue's right score."""
    given = dict(run.clues).get(question.guess)
    correcting = given is not None
    lead = f"You gave {run.show_score(given)} for" if correcting else "You played"
    drop = button("Delete this clue", "solve-drop", *address(run), pack(question.guess))
    return Page(
        *_heading(run),
        f"{lead}\n{_large(run, question.guess)}\nWhat did it {'really ' * correcting}score?",
        *score_menus(run, question),
        row(_back(run.kind), drop if correcting else None),
        colour=style.IN_PLAY,
    )


def solved_page(history: History, notice: str | None, others: Sequence[str]) -> Page:
    run = history.run
    if isinstance(run, TerminalRun):
        again = main_button("New terminal", "solve-form", run.kind, NEW, 0)
    else:
        again = main_button("Solve another", "solve-again", *address(run))
    return Page(
        _notice(notice),
        *_heading(run),
        f"{wording.victory(run)} The {run.secret_noun} is\n{_large(run, run.solution)}",
        row(again, _undo(history)),
        _resume_row(others),
        colour=style.WON,
    )


def self_play_page(run: CodeRun) -> Page:
    """A whole game. Where colour names would not leave room for all of it, numbers stand in."""
    if sum(len(run.show_clue(*clue)) for clue in run.clues) > CLUE_BUDGET:
        run = replace(run, names=())
    return Page(*_heading(run, budget=2 * CLUE_BUDGET), wording.victory(run), colour=style.WON)


def waiting_page(run: AnyRun) -> Page:
    return Page(*_heading(run), f"⏳ {WARMING_UP}", colour=style.OVER)


def trouble_page(history: History, message: str) -> Page:
    """The run is stored, but the solver could not be asked."""
    run = history.run
    retry = main_button("Try again", "solve-show", run.kind)
    return Page(*_heading(run), message, row(retry, _undo(history)), colour=TROUBLE)


def refused_page(message: str, kind: str, purpose: str, target: int | str) -> Page:
    """Why an entry was refused, and the way back into its form."""
    mend = main_button("Edit what I typed", "solve-mend", kind, purpose, target)
    return Page(
        f"### That was not taken\n{message}\n-# What you typed is kept.",
        row(mend, None if purpose == NEW else _back(kind)),
        colour=TROUBLE,
    )


def _notice(text: str | None) -> str | None:
    return f"⚠️ {text}" if text else None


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
    shown = run.show_score(score)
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


def _advice(run: AnyRun, advice: Advice[Any], question: Question) -> list[Part]:
    facts = wording.outlook(run, advice)
    few = [f"`{candidate}`" for candidate in wording.few_candidates(run, advice)]
    if few and len(listed := ", ".join(few)) <= CANDIDATE_BUDGET:
        facts[0] = f"{facts[0].removesuffix('.')}: {listed}"
    if not run.clues:
        facts.append(f"-# {wording.legend(run)}")
    if isinstance(run, TerminalRun) and run.duds:
        facts.append(f"-# Removed as duds: {', '.join(run.duds)}")
    return [
        f"For guess {len(run.clues) + 1}, play\n{_large(run, advice.guess)}",
        *score_menus(run, question),
        "\n".join(facts),
    ]


def _conflict(run: AnyRun, conflict: Conflict) -> list[Part]:
    fixes = [
        row(*(_fix(run, fix) for fix in conflict.offered[at : at + 4])) for at in range(0, 20, 4)
    ]
    return [
        f"**{plain(wording.no_fit(run, conflict))}**\n{plain(wording.diagnosis(run, conflict))}",
        *fixes,
        wording.other_causes(run),
        f"-# The words: {', '.join(run.words)}" if isinstance(run, TerminalRun) else None,
    ]


def _fix(run: AnyRun, fix: Correction) -> ui.Button[Any]:
    guess, _ = run.clues[fix.clue]
    label = f"Clue {fix.clue + 1} was {run.show_score(fix.score)}"
    place = run.scores(guess).index(fix.score)
    return main_button(label, "solve-fix", *address(run), pack(guess), place)


def _undo(history: History) -> ui.Button[Any] | None:
    return button("Undo", "solve-undo", *address(history.run)) if history.can_undo else None


def _edit(run: AnyRun) -> ui.Button[Any]:
    if isinstance(run, TerminalRun):
        label = "Edit words"
    else:
        label = "Edit clues" if run.clues else "Paste clues"
    return button(label, "solve-form", run.kind, EDIT, stamp(run))


def _restore(run: AnyRun) -> ui.Button[Any] | None:
    spent = isinstance(run, TerminalRun) and run.restored() != run
    return button("Restore attempts", "solve-restore", *address(run)) if spent else None


def _back(kind: str) -> ui.Button[Any]:
    return button("Back", "solve-show", kind)


def _resume_row(kinds: Sequence[str]) -> Row:
    return row(*(button(f"Resume {kind}", "solve-show", kind) for kind in kinds))
