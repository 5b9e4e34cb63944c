"""Lists of words that a player gives in place of the dictionary."""

from dataclasses import dataclass, replace
from functools import lru_cache

from bot.engine.alphabets import Letters
from bot.engine.puzzle import Puzzle
from bot.text import Refusal, Text, plural
from bot.words import ENGLISH, Language, language
from bot.words.reading import too_many_words
from bot.words.spelling import normalised

MOST_LETTERS = 200
MOST_WORDS = 100_000


@dataclass(frozen=True)
class WordLists:
    """The possible secrets and the allowed guesses. Either may be None. Secrets may be guessed."""

    secrets: tuple[str, ...] | None
    guesses: tuple[str, ...] | None
    language: Language = ENGLISH
    """The language whose frequencies say which guesses are common words."""

    def __hash__(self) -> int:
        """A hash of the first words only, since every move looks the lists up in a cache."""
        return hash(tuple(words and words[:8] for words in (self.secrets, self.guesses)))


@lru_cache(maxsize=4)
def with_lists(puzzle: Puzzle[str], given: WordLists) -> tuple[Puzzle[str], WordLists]:
    """The puzzle with the lists' letters in its alphabet, and their words of its length."""

    if not isinstance(alphabet := puzzle.alphabet, Letters):
        raise Refusal(Text("Lists of secrets and guesses are for puzzles of words."))
    secrets, guesses = _tidied(given.secrets, puzzle.length), _tidied(given.guesses, puzzle.length)
    if secrets == ():
        raise Refusal(
            plural(
                "The list of secrets has no word of {count} letter.",
                "The list of secrets has no word of {count} letters.",
                puzzle.length,
            )
        )
    if guesses == ():
        raise Refusal(
            plural(
                "The list of guesses has no word of {count} letter.",
                "The list of guesses has no word of {count} letters.",
                puzzle.length,
            )
        )
    lists = WordLists(secrets, guesses, language(alphabet.language))
    used = set("".join((secrets or ()) + (guesses or ())))
    letters = alphabet.letters + "".join(sorted(used - set(alphabet.letters)))
    if len(letters) > MOST_LETTERS:
        raise Refusal(
            plural(
                "The lists are over the limit of {count} different letter.",
                "The lists are over the limit of {count} different letters.",
                MOST_LETTERS,
            )
        )
    return replace(puzzle, alphabet=replace(alphabet, letters=letters)), lists


def _tidied(words: tuple[str, ...] | None, length: int) -> tuple[str, ...] | None:
    """A list's words of one length, in capitals and sorted."""
    if words is None:
        return None
    capitals = (normalised(word.strip().upper()) for word in words)
    kept = tuple(sorted({word for word in capitals if len(word) == length}))
    if len(kept) > MOST_WORDS:
        raise too_many_words(MOST_WORDS)
    return kept
