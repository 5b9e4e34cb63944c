"""Finding the catalogues' words in what people type or paste, whichever language it is in.

A pasted board may be in another language than its reader's, so every catalogue is consulted.
"""

import re
from string import Formatter

from bot.text import translations
from bot.text.values import Text

PLURAL_COUNTS = (1, 2, 5)
"""Between them they call for each plural form of a whole number."""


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

    # Those that open with a placeholder share it, so that a search tries it once at each place.
    opening = f"(?:{value})"
    patterns = list(map(pattern, sorted(_forms(text), key=len, reverse=True)))
    choices = [each for each in patterns if not each.startswith(opening)]
    if rests := [each.removeprefix(opening) for each in patterns if each not in choices]:
        choices.append(f"{opening}(?:{'|'.join(rests)})")
    return f"(?:{'|'.join(choices)})"


def _forms(text: Text) -> list[str]:
    """Every way in which a sentence is written, with its placeholders unfilled."""
    counts = PLURAL_COUNTS if text.plural else PLURAL_COUNTS[:1]
    forms = (text.template(locale, count) for locale in translations.LOCALES for count in counts)
    return list(dict.fromkeys(forms))
