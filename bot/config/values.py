"""The types of value that a setting can take: how each is typed, and how it is shown."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any, Protocol

from bot.text import (
    ENGLISH_LOCALE,
    LanguageName,
    Listed,
    Phrase,
    Said,
    Text,
    in_context,
    layout,
    render,
)
from bot.words import LANGUAGES, language
from bot.words.themes import NO_THEME

Setting = bool | int | str

ON, OFF = in_context("a setting's value", "on"), in_context("a setting's value", "off")
NONE = in_context("a setting's value", "none")
WORDS_FOR_ON = in_context("typed words", "on, yes, true, enable, enabled")
WORDS_FOR_OFF = in_context("typed words", "off, no, false, disable, disabled, none, never")
PLAIN_LETTERS = str.maketrans("ıł", "il")
"""Letters that Unicode does not split into a plain one and an accent."""


def typed_words(words: Text, locale: str) -> set[str]:
    """The words of a translatable list, in English and in a member's language."""
    listed = f"{words.render(ENGLISH_LOCALE)},{words.render(locale)}"
    return {word.strip().lower() for word in listed.split(",")}


def simplified(text: str) -> str:
    """Text as it is compared: in lower case, without accents or the punctuation of its words.

    >>> simplified("De l’Après-Midi")
    'de l apres midi'
    """
    letters = unicodedata.normalize("NFKD", text.lower()).translate(PLAIN_LETTERS)
    bare = "".join(each for each in letters if not unicodedata.combining(each))
    return " ".join(re.sub(r"['’\u02bc]|(?<=[^\W\d])[._-]", " ", bare).split())


def simplified_words(locale: str, *lists: Text) -> set[str]:
    """The words of translatable lists, as `simplified` text is compared with them."""
    return {simplified(word) for words in lists for word in typed_words(words, locale)}


def says_off(text: str, locale: str) -> bool:
    """Whether a member has typed a word for "off" or "none"."""
    return simplified(text) in simplified_words(locale, WORDS_FOR_OFF, OFF, NONE)


class ValueType(Protocol):
    """What a setting takes."""

    @property
    def allowed(self) -> Phrase:
        """The values that it takes, in a few words that follow a colon."""

    @property
    def examples(self) -> tuple[str, ...]:
        """Values as they can be typed in any language, for autocomplete."""

    def read(self, text: str, locale: str = ENGLISH_LOCALE) -> Setting | None:
        """The value that tidy, lower-case text stands for, if any. English is always understood."""

    def show(self, value: Any) -> Said:
        """A value as members read it."""


@dataclass(frozen=True)
class Switch:
    """On or off."""

    allowed = Listed([ON, OFF], "or")
    examples = ("on", "off")

    def read(self, text: str, locale: str = ENGLISH_LOCALE) -> bool | None:
        if text == "1" or simplified(text) in simplified_words(locale, WORDS_FOR_ON, ON):
            return True
        return False if text == "0" or says_off(text, locale) else None

    def show(self, value: bool) -> Said:
        return ON if value else OFF


@dataclass(frozen=True)
class OneOf:
    """One of a few names, which are the same in every language."""

    examples: tuple[str, ...]

    @property
    def allowed(self) -> Phrase:
        return Listed(self.examples, "or")

    def read(self, text: str, locale: str = ENGLISH_LOCALE) -> str | None:
        name = "off" if says_off(text, locale) else text
        return name if name in self.examples else None

    def show(self, value: str) -> Said:
        return value


@dataclass(frozen=True)
class Number:
    """A whole number in a range."""

    least: int
    most: int

    @property
    def allowed(self) -> Phrase:
        return Text("{least} to {most}", least=self.show(self.least), most=self.show(self.most))

    @property
    def examples(self) -> tuple[str, ...]:
        return tuple(map(str, range(self.least, self.most + 1)))

    def read(self, text: str, locale: str = ENGLISH_LOCALE) -> int | None:
        return int(text) if text in self.examples else None

    def show(self, value: int) -> Said:
        return str(value)


@dataclass(frozen=True)
class Role:
    """A role's id, or 0 for none. Only the cog can look a role up, so only "none" is read here."""

    allowed = Text("one of this server's roles, or none")
    examples = ("none",)

    def read(self, text: str, locale: str = ENGLISH_LOCALE) -> int | None:
        return 0 if says_off(text, locale) else None

    def show(self, value: int) -> Said:
        return f"<@&{value}>" if value else NONE


@dataclass(frozen=True)
class LanguageCode:
    """One of the languages whose words the bot has."""

    allowed = Text("a language's name or code")

    @property
    def examples(self) -> tuple[str, ...]:
        return tuple(sorted(map(_with_own_name, LANGUAGES)))

    def read(self, text: str, locale: str = ENGLISH_LOCALE) -> str:
        codes = {
            simplified(render(name, locale)): code
            for code in LANGUAGES
            for name in (LanguageName(code), self.show(code))
        }
        return codes.get(simplified(text)) or language(text).code

    def show(self, value: str) -> Said:
        return layout("{} ({})", LanguageName(value), value)


def _with_own_name(code: str) -> str:
    english, own = str(LanguageName(code)), language(code).native_name
    return f"{english} ({code})" if own == english else f"{english} ({code}, {own})"


@dataclass(frozen=True)
class ThemeName:
    """A theme's name, or blank. Only the cog can look a theme up, so only "none" is read here."""

    allowed = Text("one of this server's themes, or none")
    examples = ("none",)

    def read(self, text: str, locale: str = ENGLISH_LOCALE) -> str | None:
        return "" if text in NO_THEME or says_off(text, locale) else None

    def show(self, value: str) -> Said:
        return value or NONE
