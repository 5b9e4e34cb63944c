"""What people read, as values: sentences, lists, numbers and dates. None has a language yet.

Pages and replies choose the language, with `render`. The shell and the log use `str`, for English.
"""

from bot.text.formats import (
    Amount,
    Date,
    Figure,
    Formatted,
    LanguageName,
    Listed,
    Percent,
    Span,
    Wait,
    quoted,
)
from bot.text.layout import heading, joined, layout, lines, sentences, small
from bot.text.refusal import Refusal
from bot.text.translations import ENGLISH_LOCALE, LOCALES
from bot.text.values import Phrase, Said, Text, in_context, plural, render

__all__ = [
    "ENGLISH_LOCALE", "LOCALES", "Amount", "Date", "Figure", "Formatted", "LanguageName", "Listed",
    "Percent", "Phrase", "Refusal", "Said", "Span", "Text", "Wait", "heading", "in_context",
    "joined", "layout", "lines", "plural", "quoted", "render", "sentences", "small",
]  # fmt: skip
