"""The daily word: what is drawn once for a server's day, and how the solver does at it."""

from collections.abc import Set
from random import Random

from bot.engine import Puzzle, play
from bot.text import Refusal
from bot.words import Vocabulary

LENGTH = 5
ROWS = {"classic": 12, "colours": 6, "jotto": 18}
"""By rule. The less a score tells, the more guesses it takes."""
NO_REPEAT_DAYS = 366


def draw_word(words: Vocabulary, lengths: range, used: Set[str], rng: Random) -> str:
    """A secret that is not among the `used`, of the usual length until those run out."""
    for length in sorted(lengths, key=lambda each: (abs(each - LENGTH), -each)):
        if fresh := sorted(set(words.language.secrets(length)) - used - words.blocked):
            return rng.choice(fresh)
    raise Refusal(
        "Every word of this server's lengths has been the daily word within a year, or is blocked. "
        "An admin can widen min_length or max_length."
    )


def solver_guesses(word: str, rule: str, words: Vocabulary) -> int:
    """This runs the solver, so it belongs in a worker."""
    puzzle = Puzzle.of_words(len(word), rule, words.language.code)
    searched = Vocabulary(words.language, words.added, words.blocked - {word})
    return len(play(puzzle, word, vocabulary=searched.of_length(len(word))))
