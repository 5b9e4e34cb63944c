"""Drawing the word of a server's day."""

from collections.abc import Set
from random import Random

from bot.text import Refusal, Text
from bot.words import Vocabulary

LENGTH = 5
NO_REPEAT_DAYS = 366


def draw_word(words: Vocabulary, lengths: range, used: Set[str], rng: Random) -> str:
    """A secret that is not among the `used`, of the usual length until those run out."""
    for length in sorted(lengths, key=lambda each: (abs(each - LENGTH), -each)):
        if fresh := sorted(set(words.language.secrets(length)) - used - words.blocked):
            return rng.choice(fresh)
    raise Refusal(
        Text(
            "Every word of this server's lengths has been the daily word within a year, or is "
            "blocked. An admin can widen min_length or max_length."
        )
    )
