"""Finding the catalogues' words in what people type or paste, whichever language it is in.

A pasted board may be in another language than its reader's, so every catalogue is consulted.
"""

import re
from functools import cache
from io import StringIO
from string import Formatter

from babel.messages.pofile import escape, read_po

from bot.text import translations
from bot.text.values import Text


def accepted_words(text: Text) -> list[str]:
    """The words of a comma-separated list, in English and in every translation.

    Such a list has the context "typed words". A translation gives each form that people type.

    >>> accepted_words(Text("one, two"))
    ['one', 'two']
    """
    return [word.strip() for listed in _forms(text) for word in listed.split(",") if word.strip()]


def pattern_in_any_language(text: Text, value: str = "[0-9]{1,2}") -> str:
    """A regular expression for a sentence in any language. `value` matches each placeholder.

    >>> pattern = pattern_in_any_language(Text("{count} pegs", count=0))
    >>> bool(re.fullmatch(pattern, "12 pegs"))
    True
    """

    def pattern(form: str) -> str:
        return "".join(
            r"\s+".join(map(re.escape, re.split(r"\s+", words))) + (f"(?:{value})" if name else "")
            for words, name, _, _ in Formatter().parse(form)
        )

    return f"(?:{'|'.join(map(pattern, sorted(_forms(text), key=len, reverse=True)))})"


def _forms(text: Text) -> list[str]:
    """Every way in which a sentence is written, with its placeholders unfilled."""
    translated = (
        form
        for locale in translations.LOCALES
        if locale != translations.ENGLISH_LOCALE
        for form in _translations(locale, text.message, text.context)
    )
    return list(dict.fromkeys(filter(None, [text.message, text.plural, *translated])))


@cache
def _translations(locale: str, message: str, context: str | None) -> tuple[str, ...]:
    """One message's forms in one catalogue. Only its entry is parsed, since all of them is slow."""
    header, *entries = _entries(locale)
    wanted = f"msgid {escape(message)}\n"
    excerpt = "\n\n".join([header, *(entry for entry in entries if wanted in entry)])
    found = read_po(StringIO(excerpt)).get(message, context)
    if found is None or found.fuzzy or not found.string:
        return ()
    return (found.string,) if isinstance(found.string, str) else tuple(found.string)


@cache
def _entries(locale: str) -> list[str]:
    """A catalogue's entries, header first, each with its strings on one line."""
    source = (translations.FOLDER / f"{locale}.po").read_text(encoding="utf-8")
    return source.replace('"\n"', "").split("\n\n")
