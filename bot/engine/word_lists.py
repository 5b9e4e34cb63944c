"""Lists of words that a player gives in place of the dictionary."""

import unicodedata
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.engine.alphabets import Letters
from bot.engine.puzzle import Puzzle
from bot.text import Refusal
from bot.words import ENGLISH, Language, language

MOST_LETTERS = 200
MOST_WORDS = 100_000


@dataclass(frozen=True)
class WordLists:
    """Either list may be None. Every secret may be guessed."""

    secrets: tuple[str, ...] | None
    guesses: tuple[str, ...] | None
    language: Language = ENGLISH
    """It tells which guesses are common words."""

    def __hash__(self) -> int:
        """Of the first words only, since every move looks the lists up in a cache."""
        return hash(tuple(words and words[:8] for words in (self.secrets, self.guesses)))


@lru_cache(maxsize=4)
def with_lists(puzzle: Puzzle[str], given: WordLists) -> tuple[Puzzle[str], WordLists]:
    """The puzzle with the lists' letters in its alphabet, and their words of its length."""

    def tidied(words: tuple[str, ...] | None, noun: str) -> tuple[str, ...] | None:
        if words is None:
            return None
        capitals = (unicodedata.normalize("NFC", word.strip().upper()) for word in words)
        kept = tuple(sorted({word for word in capitals if len(word) == puzzle.length}))
        if not kept:
            raise Refusal(f"The list of {noun} has no word of {puzzle.length} letters.")
        if len(kept) > MOST_WORDS:
            raise Refusal(f"The list of {noun} is over the limit of {MOST_WORDS:,} words.")
        return kept

    if not isinstance(alphabet := puzzle.alphabet, Letters):
        raise Refusal("Lists of secrets and guesses are for puzzles of words.")
    secrets, guesses = tidied(given.secrets, "secrets"), tidied(given.guesses, "guesses")
    lists = WordLists(secrets, guesses, language(alphabet.language))
    used = set("".join((secrets or ()) + (guesses or ())))
    letters = alphabet.letters + "".join(sorted(used - set(alphabet.letters)))
    if len(letters) > MOST_LETTERS:
        raise Refusal(f"The lists are over the limit of {MOST_LETTERS} different letters.")
    return replace(puzzle, alphabet=replace(alphabet, letters=letters)), lists
