"""The pages of /solve."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.advisor import (
    KINDS,
    AnyRun,
    BoardsRun,
    CodeRun,
    DictionaryRun,
    TerminalRun,
    Verdict,
    wording,
)
from bot.advisor.readers.terminal_phrases import DUD_SIGN
from bot.chat.markdown import Escaped, plain
from bot.chat.pages import (
    DIVIDER,
    IN_PLAY,
    OVER,
    WON,
    Component,
    Page,
    Part,
    button,
    main_button,
    menu_option,
    row,
    rows,
)
from bot.engine import Advice, BoardsAdvice, Conflict, Correction
from bot.text import Phrase, Said, Text, layout, lines, sentences, small
from cogs.solve import menus
from cogs.solve.clue_lists import CLUE_BUDGET, board_lines, large, title_and_clues
from cogs.solve.forms import EDIT, GUESS, NEW, pack_options
from cogs.solve.saved import Question, Saved, address, pack, stamp

TROUBLE = 0xF0B232
CANDIDATE_BUDGET = 600
REPORT_BUDGET = 400
"""Characters for the secrets that fit, and for each line of a reader's report."""
MOST_COMPONENTS = 40
"""Discord's limit for one message, its container and rows included."""
BUTTONS_A_ROW = 5
MOST_MENDS = 10
MOST_REJECTED_SHOWN = 8
WARMING_UP = Text("The solver is warming up. Your answer will appear here, within a minute or two.")


@dataclass(frozen=True)
class Extras:
    """What one showing of a step holds besides the run."""

    notices: Sequence[Said] = ()
    """Warnings, in plain text."""
    question: Question | None = None
    """The suggested guess, with its score part chosen."""
    resumable: Sequence[str] = ()
    """The other kinds of run that the member has."""
    added: int = 0
    """How many clues a direct message added, which may have been meant for a new puzzle."""


def step_page(saved: Saved, verdict: Verdict, extras: Extras) -> Page:
    """The solver's next guess or, if nothing fits, the likeliest fixes."""
    run, top = saved.game.run, _top(saved, extras)
    bottom = [menus.clue_menu(saved), *_run_buttons(saved, verdict, extras), _resume_row(extras)]
    if isinstance(verdict, Conflict):
        mends = _mend_rows(saved, BUTTONS_A_ROW + 1)
        problem, causes = _conflict(run, verdict)
        above, below = [top, *mends, DIVIDER, problem], [causes, *bottom]
        fixes = [_fix(saved, verdict, fix) for fix in verdict.offered]
        return Page(*above, *_in_rows(fixes, _room([*above, *below])), *below, colour=TROUBLE)
    body = _advice(saved, verdict, extras.question or Question(verdict.guess, own=False))
    if isinstance(run, TerminalRun):
        body += menus.terminal_menus(saved, run)
    mends = _mend_rows(saved, _room([top, DIVIDER, *body, *bottom]))
    return Page(top, *mends, DIVIDER, *body, *bottom, colour=IN_PLAY)


def question_page(saved: Saved, question: Question, extras: Extras) -> Page:
    """Ask for the score of a guess that the member chose, or for a clue's right score."""
    run, guess = saved.game.run, question.guess
    given = dict(run.board(menus.asked_board(run, question)).clues).get(guess)
    back, boards, known = button(Text("Back"), "solve-show", run.kind), None, None
    if given is None:
        ask = lines(Text("You played:"), large(run, guess), Text("What did it score?"))
    else:
        lead = Text("You gave {score} for:", score=run.board(0).show_result(guess, given))
        ask = lines(lead, large(run, guess), Text("What did it really score?"))
    drop = button(Text("Delete this clue"), "solve-drop", *address(saved), pack(guess))
    if isinstance(run, BoardsRun):
        known = board_lines(run)
        if guess == run.half_scored:
            back = button(Text("Undo"), "solve-undo", *address(saved))
        elif guess in dict(run.clues):
            boards = menus.board_menu(saved, run, question)
    return Page(
        lines(*_warnings(extras.notices), title_and_clues(run)),
        DIVIDER,
        ask,
        boards,
        *menus.score_controls(saved, question),
        known,
        row(back, drop if guess in dict(run.clues) else None),
        colour=IN_PLAY,
    )


def solved_page(saved: Saved, extras: Extras) -> Page:
    """The answer of a run that is won."""
    run = saved.game.run
    if isinstance(run, BoardsRun):
        answer = lines(wording.victory(run), board_lines(run))
    else:
        found = sentences(wording.victory(run), wording.REVEALS[run.sought])
        answer = lines(found, large(run, run.solution))
    return Page(
        _top(saved, extras),
        *_mend_rows(saved, BUTTONS_A_ROW + 1),
        DIVIDER,
        answer,
        row(
            main_button(Text("Review"), "solve-review", *address(saved)),
            _again(saved),
            _undo(saved),
        ),
        _resume_row(extras),
        colour=WON,
    )


def review_notices(saved: Saved, extras: Extras) -> list[Phrase]:
    """What a review says first, when it is the answer to a finished game that was just read."""
    return _warnings([*extras.notices, *wording.doubts(saved.game.run)])


def review_controls(saved: Saved) -> list[Part]:
    """The controls, under such a review, that put its reading right or go on from it."""
    undo = _undo(saved) if len(saved.game.runs) > 1 else None
    return [*_mend_rows(saved, BUTTONS_A_ROW + 1), row(_edit(saved), _again(saved), undo)]


def self_play_page(run: CodeRun) -> Page:
    """A whole game. Where colour names would not leave room for it, numbers and a key stand in."""
    key = None
    if sum(len(str(run.show_clue(*clue))) for clue in run.clues) > CLUE_BUDGET and run.names:
        key = plain(", ".join(f"{number} = {name}" for number, name in enumerate(run.names, 1)))
        run = replace(run, names=())
    game = title_and_clues(run, budget=2 * CLUE_BUDGET)
    return Page(game, DIVIDER, wording.victory(run), key, colour=WON)


def waiting_page(run: AnyRun) -> Page:
    """What stands in for a step until the solver has warmed up."""
    return Page(title_and_clues(run), DIVIDER, layout("⏳ {}", WARMING_UP), colour=OVER)


def trouble_page(saved: Saved, message: Said, extras: Extras) -> Page:
    """Say that the run is stored, but that the solver could not be asked."""
    again = main_button(Text("Try again"), "solve-show", saved.game.run.kind)
    return Page(_top(saved, extras), DIVIDER, message, row(again, _undo(saved)), colour=TROUBLE)


def _warnings(notices: Iterable[Said]) -> list[Phrase]:
    return [layout("⚠️ {}", Escaped(notice)) for notice in notices]


def _top(saved: Saved, extras: Extras) -> Phrase:
    """The warnings, the clues, and what was read from a picture or is in doubt."""
    run, read = saved.game.run, []
    if isinstance(run, TerminalRun) and (run.pictured or run.doubts):
        unsure = Text("I am unsure of those marked with ?. Tap to mend or confirm one.")
        read = [small(wording.words_read(run)), unsure if run.doubts else None]
    doubts = _warnings(wording.doubts(run))
    return lines(*_warnings(extras.notices), title_and_clues(run), *read, *doubts)


def _room(parts: Iterable[Part]) -> int:
    """How many more components a page with these parts may have."""

    def size(part: object) -> int:
        inside = part.children if isinstance(part, Component) else ()
        return 1 + sum(map(size, inside))

    return MOST_COMPONENTS - 1 - sum(size(part) for part in parts if part)


def _in_rows(buttons: Sequence[Component], room: int) -> list[Part]:
    """As many of the buttons as fit, with their rows, in so many components."""
    count = room * BUTTONS_A_ROW // (BUTTONS_A_ROW + 1)
    return [*rows(*buttons[: max(count, 0)])]


def _mend_rows(saved: Saved, room: int) -> list[Part]:
    mends = saved.game.run.mends()[:MOST_MENDS]
    buttons = [
        button(mend.label, "solve-settle", *address(saved), number)
        for number, mend in enumerate(mends)
    ]
    return _in_rows(buttons, room)


def _advice(saved: Saved, advice: Advice[Any] | BoardsAdvice, question: Question) -> list[Part]:
    run = saved.game.run
    facts: list[Said | None] = [_what_fits(run, advice), *wording.outlook(run, advice)]
    if not run.clues:
        facts.append(small(wording.legend(run)))
    if isinstance(run, TerminalRun) and run.duds:
        duds = Text("Removed as duds: {words}", words=f"{DUD_SIGN} {', '.join(run.duds)}")
        facts.append(small(duds))
    if isinstance(run, DictionaryRun) and run.rejected:
        rejected = ", ".join(run.rejected[-MOST_REJECTED_SHOWN:])
        facts.append(small(Text("Not accepted: {words}", words=rejected)))
    number = len(run.clues) + 1 + (run.rows_without_clues if isinstance(run, DictionaryRun) else 0)
    play = lines(Text("For guess {number}, play:", number=number), large(run, advice.guess))
    return [play, *menus.score_controls(saved, question), lines(*facts)]


def _what_fits(run: AnyRun, advice: Advice[Any] | BoardsAdvice) -> Phrase | None:
    if isinstance(advice, BoardsAdvice):
        return board_lines(run, advice.boards) if isinstance(run, BoardsRun) else None
    few = ", ".join(f"`{candidate}`" for candidate in wording.few_candidates(run, advice))
    return sentences(wording.how_many_fit(run, advice), few if len(few) <= CANDIDATE_BUDGET else "")


def _conflict(run: AnyRun, conflict: Conflict) -> tuple[Phrase, Phrase]:
    """What is said above the buttons that would fix a conflict, and what is said below."""
    typed = run.words if isinstance(run, TerminalRun) and not run.pictured else ()
    words = small(Text("The words: {words}", words=", ".join(typed))) if typed else None
    problem = layout("**{}**", Escaped(wording.no_fit(run, conflict)))
    return (
        lines(problem, Escaped(wording.diagnosis(run, conflict))),
        lines(wording.other_causes(run, conflict), words),
    )


def _fix(saved: Saved, conflict: Conflict, fix: Correction) -> Component:
    run = saved.game.run
    guess, _ = run.board(conflict.board).clues[fix.clue]
    label = Text(
        "Clue {number} was {score}",
        number=wording.clue_number(run, conflict, fix),
        score=run.puzzle.score_text(fix.score),
    )
    score = run.puzzle.write_score(fix.score).replace("::", " ")  # A colon would end the argument.
    make = main_button if fix == conflict.offered[0] else button
    return make(label, "solve-fix", *address(saved), pack(guess), score, conflict.board)


def _run_buttons(saved: Saved, verdict: Verdict, extras: Extras) -> list[Part]:
    """The buttons at the foot of a step."""
    run, at, buttons = saved.game.run, address(saved), []
    advised = None if isinstance(verdict, Conflict) else verdict.guess
    if advised is not None and run.finished:
        buttons.append(main_button(Text("Review"), "solve-review", *at))
    if advised is not None and not isinstance(run, TerminalRun):
        buttons.append(
            button(Text("I played another"), "solve-form", run.kind, GUESS, stamp(saved))
        )
    if advised is not None and isinstance(run, DictionaryRun):
        buttons.append(button(Text("Word not accepted"), "solve-reject", *at, advised))
    if isinstance(run, TerminalRun) and run.incomplete:
        buttons.append(button(Text("The list is whole"), "solve-whole", *at))
    if isinstance(run, TerminalRun) and run.restored() != run:
        buttons.append(button(Text("Restore attempts"), "solve-restore", *at))
    if extras.added:
        buttons.append(button(Text("That is a new puzzle"), "solve-again", *at, extras.added))
    return [*rows(*buttons, _undo(saved), _edit(saved))]


def _again(saved: Saved) -> Component:
    run = saved.game.run
    if isinstance(run, TerminalRun):
        return button(Text("New terminal"), "solve-form", run.kind, NEW, pack_options(run))
    return button(Text("Solve another"), "solve-again", *address(saved))


def _undo(saved: Saved) -> Component | None:
    return button(Text("Undo"), "solve-undo", *address(saved)) if saved.game.can_undo else None


def _edit(saved: Saved) -> Component:
    run = saved.game.run
    clues = Text("Edit clues") if run.clues else Text("Paste clues")
    label = Text("Edit words") if isinstance(run, TerminalRun) else clues
    return button(label, "solve-form", run.kind, EDIT, stamp(saved))


def _resume_row(extras: Extras) -> Component | None:
    options = (menu_option(KINDS[kind], kind) for kind in extras.resumable)
    return menus.menu_row(Text("Resume another run"), options, "solve-resume")
