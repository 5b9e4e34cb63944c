"""Advice for a terminal: the best chance of winning, and then the fewest attempts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement

from bot.engine.advice import Advice, Conflict, Correction, likeliest_first
from bot.engine.rules.classic import score
from bot.engine.terminal_search import LOSS, TerminalSearch, mask_of
from bot.text import Refusal, Text

Clue = tuple[str, int]
"""A word that was tried, and its likeness to the password."""

ATTEMPTS = 4
TITLE = "CODEBREAKER LOGIN"
"""What heads the bot's own terminals, and tells a copy of one."""


def likeness(guess: str, password: str) -> int:
    """How many letters are right and in place.

    >>> likeness("MEND", "MIND")
    3
    """
    return score(guess, password).placed


def likenesses(words: Sequence[str]) -> list[list[int]]:
    """The likeness of every pair of words."""
    table = [[0] * len(words) for _ in words]
    for one, other in combinations_with_replacement(range(len(words)), 2):
        table[one][other] = table[other][one] = likeness(words[one], words[other])
    return table


def fitting(words: Iterable[str], clues: Sequence[Clue]) -> tuple[str, ...]:
    """The words that could be the password."""
    return tuple(word for word in words if all(likeness(tried, word) == n for tried, n in clues))


def corrections(words: Sequence[str], clues: Sequence[Clue]) -> tuple[Correction, ...]:
    """Each change to one clue that lets a word fit."""
    support = Counter(
        Correction(number, likeness(tried, word), abs(likeness(tried, word) - given))
        for number, (tried, given) in enumerate(clues)
        for word in fitting(words, [*clues[:number], *clues[number + 1 :]])
        if word != tried
    )
    return likeliest_first(support)


def solve_terminal(
    words: Iterable[str],
    clues: Iterable[Clue] = (),
    attempts: int = ATTEMPTS,
    removed: Iterable[str] = (),
) -> Advice[str]:
    """Choose the next word, with `attempts` still left and the `removed` duds out of play.

    The candidates are complete, in the order of the board, and the chance is exact.
    Raises `Conflict` when no word fits the clues, and `Refusal` for a malformed puzzle.

    >>> solve_terminal(["MIND", "MEND", "BOLT"], [("MEND", 3)], attempts=3).guess
    'MIND'
    """
    duds = {word.upper() for word in removed}
    playable = [word for word in dict.fromkeys(map(str.upper, words)) if word not in duds]
    known = [(tried.upper(), number) for tried, number in clues]
    if not playable:
        raise Refusal(Text("A terminal needs at least one word that can be played."))
    if len({len(word) for word in (*playable, *dict(known))}) > 1:
        raise Refusal(Text("A terminal's words must all have the same length."))
    if attempts < 0:
        raise Refusal(Text("The attempts left cannot be negative."))
    candidates = fitting(playable, known)
    if not candidates:
        raise Conflict(corrections(playable, known), proven=True)

    guess, missed = candidates[0], len(candidates)
    if attempts:
        search = TerminalSearch(likenesses(playable))
        place, cost = search.best(mask_of(map(playable.index, candidates)), attempts)
        guess, missed = playable[place], cost // LOSS
    return Advice(
        guess=guess,
        can_win=guess in candidates,
        remaining=len(candidates),
        exact=True,
        candidates=candidates,
        win_chance=(len(candidates) - missed) / len(candidates),
    )
