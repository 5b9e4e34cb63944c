"""Scores in words, in any catalogue's language, put into the words that the rules read."""

import re
from functools import cache
from typing import Any

from bot.engine import Puzzle
from bot.games.codes import AND
from bot.text import Text, in_context
from bot.text.typed import accepted_words
from bot.words import ENGLISH

# Translators: each "typed words" entry lists what people type in a score, with commas between.
# Give every form in use: plurals, genders and cases. Case and accents do not matter.
WIN = in_context("typed words", "win, won, solved")
BLACK = in_context("typed words", "black, blacks")
WHITE = in_context("typed words", "white, whites")
RIGHT = in_context("typed words", "right, in common")
IN_PLACE = in_context("typed words", "in place, placed")
NOTHING = in_context("typed words", "none, nothing")
UNITS = in_context("typed words", "letter, letters, peg, pegs, digit, digits, of them")
NUMBERS = (
    in_context("typed words", "zero"),
    in_context("typed words", "one"),
    in_context("typed words", "two"),
    in_context("typed words", "three"),
    in_context("typed words", "four"),
    in_context("typed words", "five"),
    in_context("typed words", "six"),
)

Meanings = tuple[tuple[Text, str], ...]
"""Lists of typed words, each with what the rules read in their place."""

COUNTS: Meanings = (
    (WIN, "WIN"),
    (UNITS, ""),
    (AND, ""),
    (NOTHING, "0"),
    *((words, str(number)) for number, words in enumerate(NUMBERS)),
)
MARKS: Meanings = (
    (WIN, "WIN"),
    (in_context("typed words", "green"), "GREEN"),
    (in_context("typed words", "yellow"), "YELLOW"),
    (in_context("typed words", "grey, gray"), "GREY"),
    (in_context("typed words", "orange"), "ORANGE"),
    (in_context("typed words", "blue"), "BLUE"),
    (BLACK, "BLACK"),
    (WHITE, "WHITE"),
)
LETTERS: Meanings = (*COUNTS, (RIGHT, "COMMON"), (IN_PLACE, "PLACED"))
PEGS: Meanings = (
    *COUNTS,
    (BLACK, "BLACK"),
    (WHITE, "WHITE"),
    (IN_PLACE, "BLACK"),
    (in_context("typed words", "misplaced"), "WHITE"),
    (in_context("typed words", "bull, bulls"), "BULLS"),
    (in_context("typed words", "cow, cows"), "COWS"),
)


def in_rule_words(text: str, puzzle: Puzzle[Any]) -> str:
    """A typed score in capitals, with the rule's own word for each that a catalogue lists.

    >>> in_rule_words("two blacks and one misplaced", Puzzle.of_colours(4, 6)).split()
    ['2', 'BLACK', '1', 'WHITE']
    """
    meanings = MARKS if puzzle.rule.marks_letters else LETTERS if puzzle.is_word else PEGS
    pattern, replacements = _lookup(meanings)
    return pattern.sub(lambda word: replacements[word[0]], ENGLISH.fold(text))


def any_of(*lists: Text) -> str:
    """A regular expression for the words of some lists, as they stand in folded text."""
    return _lookup(tuple((words, "") for words in lists))[0].pattern


@cache
def _lookup(meanings: Meanings) -> tuple[re.Pattern[str], dict[str, str]]:
    replacements = {
        ENGLISH.fold(word): meant for words, meant in meanings for word in accepted_words(words)
    }
    longest_first = "|".join(map(re.escape, sorted(replacements, key=len, reverse=True)))
    return re.compile(rf"(?<![^\W\d])(?:{longest_first})(?![^\W\d])"), replacements
