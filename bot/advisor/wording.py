"""What the solver says, in plain text, for Discord and the shell alike."""

from math import floor, log10
from typing import Any

from bot.advisor.runs.base import AnyRun
from bot.advisor.runs.code import CodeRun
from bot.advisor.runs.terminal import TerminalRun
from bot.advisor.runs.word import WordRun
from bot.engine import Advice, Conflict, Correction, Withheld
from bot.wording import counted

FEW = {CodeRun: 8, WordRun: 20, TerminalRun: 25}
"""Up to how many candidates are listed."""
LEGENDS = {
    "mastermind": "Black: right colour, right place. White: right colour, wrong place.",
    "bulls": "A bull is a right digit in its place. A cow is a right digit elsewhere.",
    "terminal": "Likeness is how many letters are right and in place.",
    "word": "3::1 means 3 right letters, 1 of them in place.",
    "wordle": "🟩 in place, 🟨 elsewhere in the word, ⬛ not in it.",
    "jotto": "The score is how many letters are in the word, in any place.",
}
LARGE_NUMBERS = {10**15: "quadrillion", 10**12: "trillion", 10**9: "billion", 10**6: "million"}


def roughly(count: int) -> str:
    """An estimate, to two figures.

    >>> roughly(7), roughly(12_345), roughly(4_380_000_000)
    ('7', '12,000', '4.4 billion')
    """
    rounded = round(count, 1 - floor(log10(max(count, 1))))
    for unit, name in LARGE_NUMBERS.items():
        if rounded >= unit:
            return f"{rounded / unit:g} {name}"
    return f"{rounded:,}"


def percent(chance: float) -> str:
    """A chance, never rounded to look certain or hopeless.

    >>> percent(2 / 3), percent(0.99999), percent(1)
    ('66.7%', 'over 99.9%', '100%')
    """
    shown = f"{round(100 * chance, 1):g}%"
    return {"100%": "over 99.9%", "0%": "under 0.1%"}.get(shown, shown) if chance % 1 else shown


def outlook(run: AnyRun, advice: Advice[Any]) -> list[str]:
    """How many secrets remain, the odds, and why a guess that cannot win is chosen."""
    if not advice.exact:
        noun = run.noun + " fits" if advice.remaining == 1 else run.noun + "s fit"
        lines = [f"About {roughly(advice.remaining)} {noun} (an estimate)."]
    elif advice.remaining == 1:
        lines = [f"It is the only {run.noun} that fits."]
    else:
        lines = [f"{counted(advice.remaining, run.noun)} fit."]
    if run.attempts_left is not None and advice.win_chance is not None:
        lines.append(_odds(run, run.attempts_left, advice.win_chance, advice.chance_exact))
    if isinstance(run, TerminalRun) and run.incomplete:
        lines.append("The picture may lack a word, so no win is certain.")
    if not advice.can_win:
        lines.append(
            f"This guess cannot be the {run.secret_noun}, and that is on purpose: "
            "its score will narrow the search the most."
        )
    return lines


def _odds(run: AnyRun, left: int, chance: float, exact: bool) -> str:
    terminal = isinstance(run, TerminalRun)
    if not left and terminal:
        return "By my count no attempts are left. If the terminal still has some, restore them."
    if not left:
        return "By my count no rows are left. This is the best guess if you can play on."
    proviso = ", if I read the words rightly" if isinstance(run, TerminalRun) and run.doubts else ""
    figure = percent(chance) if exact else f"{percent(min(chance, 0.9999))} (an estimate)"
    tries = counted(left, "attempt" if terminal else "row")
    return f"Chance of winning with {tries} left: {figure}{proviso}."


def words_read(run: TerminalRun) -> str:
    marked = (word + "?" * (word in dict(run.doubts)) for word in run.words)
    return f"Words read: {', '.join(marked)}"


def few_candidates(run: AnyRun, advice: Advice[Any]) -> list[str]:
    """The secrets that fit, if they are few and there is more to say than the guess itself."""
    complete = advice.exact and advice.remaining == len(advice.candidates)
    if complete and 1 < advice.remaining <= FEW[type(run)]:
        return [run.show_guess(candidate) for candidate in advice.candidates]
    return []


def legend(run: AnyRun) -> str:
    """What the numbers mean, for somebody who has not yet given a score."""
    numbered = isinstance(run, CodeRun) and not (run.names or run.digits)
    return f"Number your colours 1 to {run.puzzle.alphabet.size}. " * numbered + LEGENDS[run.kind]


def victory(run: AnyRun) -> str:
    guesses = [guess for guess, _ in run.clues].index(run.solution) + 1
    return f"Solved in {counted(guesses, 'guess')}."


def no_fit(run: AnyRun, conflict: Conflict) -> str:
    """That nothing fits, said as firmly as the search allows."""
    if run.claimed is not None:
        won = run.show_guess(run.claimed).strip()
        return f"{won} cannot be the {run.secret_noun} if every clue is right."
    if isinstance(conflict, Withheld):
        return str(conflict)
    if conflict.proven:
        return f"No {run.noun} fits all of these clues."
    return f"I found no {run.noun} that fits all of these clues, though I could not try every one."


def show_fix(run: AnyRun, fix: Correction) -> str:
    guess, given = run.clues[fix.clue]
    return (
        f"Clue {fix.clue + 1}, {run.show_guess(guess).strip()}: "
        f"{run.puzzle.show_score(fix.score)} instead of {run.puzzle.show_score(given)}"
    )


def diagnosis(run: AnyRun, conflict: Conflict) -> str:
    """Which clues are suspect. It leads in to the fixes on offer, if there are any."""
    numbers = list(dict.fromkeys(str(fix.clue + 1) for fix in conflict.offered))
    listed = " or ".join(filter(None, [", ".join(numbers[1:-1]), *numbers[1:][-1:]]))
    if run.claimed is not None:
        return "If it did win, these are the true scores:"
    if isinstance(conflict, Withheld) and not numbers:
        return "If that is a surprise, check each guess and its score."
    if not numbers:
        found = "No change to one score is enough" if conflict.proven else "I found no single fix"
        return f"{found}, so check each guess and its score."
    word = "" if isinstance(run, CodeRun) else f" ({run.clues[conflict.suspects[0]][0]})"
    others = f", though it could be clue {listed}" if listed else ""
    offer = "Possible fixes, likeliest first" if conflict.corrections[1:] else "One fix would do"
    return f"The likeliest slip is in clue {numbers[0]}{word}{others}. {offer}:"


def other_causes(run: AnyRun) -> str | None:
    if run.claimed is not None:
        return "If it did not win after all, undo that or correct its score."
    if isinstance(run, TerminalRun):
        dud = ", or a word wrongly removed as a dud" if run.duds else ""
        return f"A misspelt or missing word can also be the cause{dud}."
    if run.kind == "jotto" and run.length in dict(run.clues).values():
        return f"A score of {run.length} means an anagram. If it was the word, score it as a win."
    if isinstance(run, WordRun):
        return "The secret may also be a word that my dictionary lacks."
    return None
