"""Themes: a server's own lists of secrets, each under a name."""

import re
from collections.abc import Set
from random import Random

from bot.text import LanguageName, Refusal, Text, plural, quoted
from bot.words.lengths import Lengths
from bot.words.spelling import normalised
from bot.words.vocabulary import Vocabulary, folded

MOST_THEMES = 20
MOST_THEME_WORDS = 5000
LONGEST_THEME_NAME = 40
NO_THEME = ("none", "off", "no")


def read_theme_name(text: str) -> str:
    """A theme's name from what was typed. It needs no escaping in a message or a control's id."""
    name = " ".join(normalised(text).split()).strip('"“”')
    if len(name) > LONGEST_THEME_NAME or not re.fullmatch(r"[^\W_]([^\W_]|[ '’&-])*", name):
        raise Refusal(
            Text(
                "{typed} cannot be a theme's name. Use up to {most} letters, digits, spaces and "
                "hyphens.",
                typed=quoted(text),
                most=LONGEST_THEME_NAME,
            )
        )
    if name.lower() in NO_THEME:
        raise Refusal(
            Text("{typed} switches themes off, so it cannot be a theme's name.", typed=quoted(name))
        )
    return name


def playable_secrets(theme: frozenset[str], words: Vocabulary, lengths: range) -> set[str]:
    """Those of a theme's words that a place can have as secrets, in its language's letters."""
    fitting = {word for word in folded(words.language, theme) if len(word) in lengths}
    return fitting - words.blocked - words.language.slurs


def draw_secret(
    theme: frozenset[str], words: Vocabulary, lengths: range, drawn: Set[str], rng: Random
) -> tuple[str, set[str]]:
    """Draw a theme's word that has not been drawn yet.

    Returns it with the words to count as undrawn again: none, until all have been drawn.
    """
    secrets = playable_secrets(theme, words, lengths)
    if not secrets:
        raise Refusal(
            plural(
                "This channel's theme has no word of {count} letter that can be played here "
                "(language: {language}). Try another length, or tell an admin.",
                "This channel's theme has no word of {count} letters that can be played here "
                "(language: {language}). Try another length, or tell an admin.",
                Lengths(lengths),
                language=LanguageName(words.language.code),
            )
        )
    fresh = secrets - drawn
    return rng.choice(sorted(fresh or secrets)), set() if fresh else secrets
