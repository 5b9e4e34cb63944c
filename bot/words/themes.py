"""A theme is a server's own list of secrets, under a name."""

import re
import unicodedata
from collections.abc import Set
from random import Random

from bot.text import Refusal, quoted
from bot.words.vocabulary import Vocabulary, describe_lengths, folded

MOST_THEMES = 20
MOST_THEME_WORDS = 5000
LONGEST_THEME_NAME = 40
NO_THEME = ("none", "off", "no")


def read_theme_name(text: str) -> str:
    """A name that needs no escaping, in a message or in a control's id."""
    name = " ".join(unicodedata.normalize("NFC", text).split()).strip('"“”')
    if len(name) > LONGEST_THEME_NAME or not re.fullmatch(r"[^\W_]([^\W_]|[ '’&-])*", name):
        raise Refusal(
            f"A theme's name is up to {LONGEST_THEME_NAME} letters, digits, spaces and hyphens, "
            f"so {quoted(text)} will not do."
        )
    if name.lower() in NO_THEME:
        raise Refusal(f"{quoted(name)} switches themes off, so it cannot be a theme's name.")
    return name


def playable_secrets(theme: frozenset[str], words: Vocabulary, lengths: range) -> set[str]:
    """Those of a theme's words that a place can have as secrets, in its language's letters."""
    fitting = {word for word in folded(words.language, theme) if len(word) in lengths}
    return fitting - words.blocked - words.language.slurs


def draw_secret(
    theme: frozenset[str], words: Vocabulary, lengths: range, drawn: Set[str], rng: Random
) -> tuple[str, set[str]]:
    """A word that has not been drawn. Once all have been, any of them, and those to put back."""
    secrets = playable_secrets(theme, words, lengths)
    if not secrets:
        raise Refusal(
            f"This channel's theme has no word of {describe_lengths(lengths)} letters that can be "
            f"played here, in {words.language.name}. Try another length, or tell an admin."
        )
    fresh = secrets - drawn
    return rng.choice(sorted(fresh or secrets)), set() if fresh else secrets
