"""`Text`, a sentence that can be translated, and `render`, which gives it a language."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import lru_cache
from typing import NoReturn

from babel.numbers import format_decimal

from bot.text import translations
from bot.text.translations import ENGLISH_LOCALE


class Phrase:
    """Anything that reads differently in each language.

    It is no ABC, since every part of every page is tested for being one, and that would be slow.
    """

    @abstractmethod
    def render(self, locale: str) -> str: ...

    def __str__(self) -> str:
        """The English, for the shell and the log."""
        return self.render(ENGLISH_LOCALE)

    def __format__(self, spec: str) -> NoReturn:
        raise TypeError(f"An f-string would leave this in English: {self!r}")


class Countable(Phrase):
    """A number that is written in its own way, and can still choose a plural form."""

    @abstractmethod
    def __int__(self) -> int: ...


Said = Phrase | str
"""A phrase, or data that is the same in every language, such as a guess or a member's name."""


@dataclass(frozen=True, init=False)
class Text(Phrase):
    """A whole sentence or label, with the values for its placeholders.

    The message must be a string literal, so that it can be found for the catalogues.

    >>> str(Text("{name} has {points} of them.", name="Ann", points=1200))
    'Ann has 1,200 of them.'
    """

    message: str
    arguments: tuple[tuple[str, Said | int], ...]
    plural: str | None = None
    context: str | None = None

    def __init__(self, message: str, /, **arguments: Said | int) -> None:
        vars(self).update(message=message, arguments=tuple(arguments.items()))

    def render(self, locale: str) -> str:
        """Many sentences are constants, so each keeps its latest rendering."""
        latest: tuple[str, str] | None = vars(self).get("latest")
        if latest is None or latest[0] != locale:
            latest = vars(self)["latest"] = locale, self._filled(locale)
        return latest[1]

    def _filled(self, locale: str) -> str:
        if not self.arguments:
            return self.template(locale).format()
        values, count, abbreviated = {}, 1, []
        for name, value in self.arguments:
            values[name] = shown = render(value, locale)
            if self.plural and name == "count":
                assert isinstance(value, int | Countable)
                count = int(value)
            if shown.endswith(".") and isinstance(value, Phrase):  # As "30 Min." does.
                abbreviated.append(name)
        template = self.template(locale, count)
        for name in abbreviated:
            template = template.replace(f"{{{name}}}.", f"{{{name}}}")
        return template.format_map(values)

    def template(self, locale: str, count: int = 1) -> str:
        """The sentence in a locale, with its placeholders unfilled."""
        catalogue = translations.catalogue(locale)
        if self.plural:
            return catalogue.ngettext(self.message, self.plural, count)
        if self.context:
            return catalogue.pgettext(self.context, self.message)
        return catalogue.gettext(self.message)


def plural(one: str, many: str, count: int | Countable, /, **arguments: Said | int) -> Text:
    """A sentence whose form depends on a number, which fills `{count}`.

    >>> [str(plural("{count} guess left.", "{count} guesses left.", n)) for n in (1, 2)]
    ['1 guess left.', '2 guesses left.']
    """
    text = Text(one, count=count, **arguments)
    vars(text)["plural"] = many
    return text


def in_context(context: str, message: str, /, **arguments: Said | int) -> Text:
    """A short label that English also uses in another sense. `context` tells translators which."""
    text = Text(message, **arguments)
    vars(text)["context"] = context
    return text


def render(value: Said | int, locale: str) -> str:
    """A value as a reader in this locale sees it. A number gets its thousands separators."""
    if isinstance(value, str):
        return value
    return _whole_number(value, locale) if isinstance(value, int) else value.render(locale)


@lru_cache(4096)
def _whole_number(number: int, locale: str) -> str:
    return format_decimal(number, locale=locale)
