"""What the solver says, in plain text, for Discord and the shell alike."""

from dataclasses import dataclass
from typing import Any

from babel.numbers import format_percent

from bot.advisor.runs.base import AnyRun, Sought
from bot.advisor.runs.boards import BoardsRun
from bot.advisor.runs.code import CodeRun
from bot.advisor.runs.dictionary import DictionaryRun
from bot.advisor.runs.terminal import TerminalRun
from bot.engine import Advice, BoardKnowledge, BoardsAdvice, Conflict, Correction, Withheld
from bot.engine.rules.colours import ELSEWHERE, PLACED
from bot.text import Amount, Formatted, Listed, Phrase, Text, joined, plural, sentences

FEW = {Sought.CODE: 8, Sought.WORD: 20, Sought.PASSWORD: 25}
"""Up to how many candidates are listed."""
FEW_ON_A_BOARD = 3
UNKNOWN_LETTER = "_"

PROBES = {
    Sought.WORD: Text("This guess cannot be the word, and that is on purpose."),
    Sought.CODE: Text("This guess cannot be the code, and that is on purpose."),
    Sought.PASSWORD: Text("This guess cannot be the password, and that is on purpose."),
}
REVEALS = {
    Sought.WORD: Text("The word is:"),
    Sought.CODE: Text("The code is:"),
    Sought.PASSWORD: Text("The password is:"),
}


@dataclass(frozen=True)
class ShownChance(Formatted):
    """A chance from 0 to 1. It shows as 100% or 0% only if it is exactly so, and certain.

    >>> [str(ShownChance(each)) for each in (2 / 3, 0.99999, 1)], str(ShownChance(1, certain=False))
    (['66.7%', '99.9%', '100%'], '99%')
    """

    share: float
    certain: bool = True

    def write(self, locale: str) -> str:
        steps = 1000 if self.certain else 100
        count = round(self.share * steps)
        if not (self.certain and self.share in (0, 1)):
            count = min(max(count, 1), steps - 1)
        return format_percent(count / steps, locale=locale, decimal_quantization=False)


def how_many_fit(run: AnyRun, advice: Advice[Any]) -> Phrase:
    """How many secrets fit the clues."""
    count, code = advice.remaining, run.sought is Sought.CODE
    if not advice.exact:
        rough = Amount(count, exact=False)
        if code:
            return plural(
                "{count} code fits (an estimate).", "{count} codes fit (an estimate).", rough
            )
        return plural("{count} word fits (an estimate).", "{count} words fit (an estimate).", rough)
    if count == 1 and advice.can_win:
        if code:
            return Text("It is the only code that fits.")
        return Text("It is the only word that fits.")
    if code:
        return plural("{count} code fits.", "{count} codes fit.", count)
    return plural("{count} word fits.", "{count} words fit.", count)


def few_candidates(run: AnyRun, advice: Advice[Any]) -> list[str]:
    """The secrets that fit, if they are few and there is more to say than the guess itself."""
    complete = advice.exact and advice.remaining == len(advice.candidates)
    if complete and advice.remaining <= FEW[run.sought] and advice.candidates != (advice.guess,):
        return [run.show_guess(candidate) for candidate in advice.candidates]
    return []


def outlook(run: AnyRun, advice: Advice[Any] | BoardsAdvice) -> list[Phrase]:
    """The chance of winning, and why a guess that cannot win is chosen."""
    said = []
    if run.attempts_left is not None and advice.win_chance is not None:
        certain = advice.chance_exact and not run.in_doubt
        said.append(_odds(run, run.attempts_left, ShownChance(advice.win_chance, certain)))
    if not advice.can_win:
        probe = PROBES[run.sought]
        if isinstance(run, BoardsRun):
            probe = Text("This guess cannot solve a board, and that is on purpose.")
        said.append(sentences(probe, Text("Its score will narrow the search the most.")))
    return said


def _odds(run: AnyRun, left: int, chance: ShownChance) -> Phrase:
    terminal = isinstance(run, TerminalRun)
    if not left and terminal:
        return Text("By my count no attempts are left. If the terminal has some, restore them.")
    if not left:
        return Text("By my count no rows are left. This is the best guess if you can play on.")
    figure = chance if chance.certain else Text("{chance} (an estimate)", chance=chance)
    if terminal:
        return plural(
            "Chance of winning with {count} attempt left: {chance}.",
            "Chance of winning with {count} attempts left: {chance}.",
            left,
            chance=figure,
        )
    return plural(
        "Chance of winning with {count} row left: {chance}.",
        "Chance of winning with {count} rows left: {chance}.",
        left,
        chance=figure,
    )


def known_letters(run: AnyRun) -> tuple[str, str]:
    """A Wordle board's green letters in their places, and the yellow ones that have no place yet.

    >>> from bot.advisor import WordRun
    >>> known_letters(WordRun(length=5, rule="colours", clues=(("CRANE", "BYBBG"),)))
    ('____E', 'R')
    """
    placed = [UNKNOWN_LETTER] * run.length
    copies: dict[str, int] = {}
    for word, marks in run.clues:
        hits = [each for each, mark in zip(word, marks, strict=True) if mark in (PLACED, ELSEWHERE)]
        copies |= {letter: max(copies.get(letter, 0), hits.count(letter)) for letter in hits}
        placed = [word[at] if mark == PLACED else placed[at] for at, mark in enumerate(marks)]
    loose = (letter * (count - placed.count(letter)) for letter, count in sorted(copies.items()))
    return "".join(placed), "".join(loose)


def board_state(board: AnyRun, knowledge: BoardKnowledge | None) -> Phrase:
    """What is known of an unsolved board besides its green letters."""
    _, loose = known_letters(board)
    letters = Text("has {letters}", letters=" ".join(loose)) if loose else None
    if knowledge is None:
        return joined(" · ", [letters])
    if knowledge.remaining == len(knowledge.candidates) <= FEW_ON_A_BOARD:
        return Listed(knowledge.candidates, "or")
    return joined(" · ", [letters, plural("{count} word", "{count} words", knowledge.remaining)])


def doubts(run: AnyRun) -> list[Phrase]:
    """What may have been misread or missed in a run's picture or paste."""
    if isinstance(run, TerminalRun):
        return _terminal_doubts(run)
    if not isinstance(run, DictionaryRun):
        return []
    said: list[Phrase] = []
    if rows := [run.row_name(doubt) for doubt in run.open_doubts]:
        shown = [*rows[: FEW[Sought.CODE]], "…" if rows[FEW[Sought.CODE] :] else None]
        said.append(Text("I may have misread: {rows}.", rows=joined(", ", shown)))
    if run.colours_doubtful:
        said.append(Text("I am unsure which of the picture's colours is green, and which yellow."))
    if run.unread:
        said.append(
            Text(
                "I could not read: {rows}. Add it by editing the clues.", rows=", ".join(run.unread)
            )
        )
    return said


def _terminal_doubts(run: TerminalRun) -> list[Phrase]:
    said: list[Phrase] = []
    if run.incomplete:
        said.append(Text("The list may lack a word, so no win is certain."))
    if run.unlogged:
        said.append(
            plural(
                "The screen shows {count} more attempt as spent. If you add the word that you "
                "tried, it costs no further attempt.",
                "The screen shows {count} more attempts as spent. If you add the words that you "
                "tried, they cost no further attempts.",
                run.unlogged,
            )
        )
    if run.attempts_guessed:
        said.append(Text("The picture does not show the attempts left, so my count is a guess."))
    return said


def words_read(run: TerminalRun) -> Phrase:
    """The words of a terminal's picture, with ? after each that is in doubt."""
    marked = (f"{word}?" if word in dict(run.doubts) else word for word in run.words)
    return Text("Words read: {words}", words=", ".join(marked))


def legend(run: AnyRun) -> Phrase:
    """What the scores mean, for somebody who has not yet given one."""
    numbered = isinstance(run, CodeRun) and not (run.names or run.digits)
    numbering = Text("Number your colours 1 to {last}.", last=run.puzzle.alphabet.size)
    return sentences(numbering if numbered else None, run.puzzle.legend())


def victory(run: AnyRun) -> Phrase:
    """How many guesses a solved run took."""
    secrets = run.solutions if isinstance(run, BoardsRun) else (run.solution,)
    guesses = max(map([guess for guess, _ in run.clues].index, secrets)) + 1
    if isinstance(run, DictionaryRun):
        guesses += run.rows_without_clues
    return plural("Solved in {count} guess.", "Solved in {count} guesses.", guesses)


def no_fit(run: AnyRun, conflict: Conflict) -> Phrase:
    """That nothing fits, said as firmly as the search allows."""
    board = run.board(conflict.board)
    if board.claimed is not None:
        said = Text(
            "{guess} cannot be the answer if every clue is right.",
            guess=board.show_guess(board.claimed).strip(),
        )
    elif isinstance(conflict, Withheld):
        said = conflict.text
    elif run.sought is not Sought.CODE:
        said = Text("No word fits all of these clues.")
    elif conflict.proven:
        said = Text("No code fits all of these clues.")
    else:
        said = Text(
            "I found no code that fits all of these clues, though I could not try every one."
        )
    if isinstance(run, BoardsRun):
        return Text("Board {number}: {problem}", number=conflict.board + 1, problem=said)
    return said


def clue_number(run: AnyRun, conflict: Conflict, fix: Correction) -> int:
    """The number, from 1, that the run's list gives to the clue which a correction changes."""
    guess, _ = run.board(conflict.board).clues[fix.clue]
    return [*dict(run.clues)].index(guess) + 1


def diagnosis(run: AnyRun, conflict: Conflict) -> Phrase:
    """Which clues are suspect. It leads in to the fixes on offer, if there are any."""
    numbers = list(dict.fromkeys(clue_number(run, conflict, fix) for fix in conflict.offered))
    if run.board(conflict.board).claimed is not None:
        return Text("If it did win, these are the true scores:")
    if not numbers:
        if isinstance(conflict, Withheld):
            return Text("If that is a surprise, check each guess and its score.")
        if conflict.proven:
            return Text("No change to one score is enough, so check each guess and its score.")
        return Text("I found no single fix, so check each guess and its score.")
    first, *others = numbers
    if isinstance(run, CodeRun):
        likeliest = Text("The likeliest slip is in clue {number}.", number=first)
    else:
        likeliest = Text(
            "The likeliest slip is in clue {number} ({word}).",
            number=first,
            word=run.clues[first - 1][0],
        )
    return sentences(
        likeliest,
        Text("It could also be in clue {numbers}.", numbers=Listed(others, "or"))
        if others
        else None,
        Text("Possible fixes, likeliest first:")
        if conflict.offered[1:]
        else Text("One fix would do:"),
    )


def other_causes(run: AnyRun, conflict: Conflict) -> Phrase | None:
    """What else than a wrong score could be why nothing fits."""
    if run.board(conflict.board).claimed is not None:
        return Text("If it did not win after all, undo that or correct its score.")
    if isinstance(run, TerminalRun):
        dud = Text("So can a word that was wrongly removed as a dud.") if run.duds else None
        return sentences(Text("A misspelt or missing word can also be the cause."), dud)
    if run.kind == "jotto" and run.length in dict(run.clues).values():
        return Text(
            "A score of {score} means an anagram. If it was the word, score it as a win.",
            score=run.length,
        )
    if isinstance(run, DictionaryRun):
        return Text("The secret may also be a word that my dictionary lacks.")
    return None
