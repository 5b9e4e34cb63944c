"""Putting text into Discord's markdown so that it stays text."""

import re
import unicodedata
from dataclasses import dataclass

from bot.games.players import Player
from bot.games.times import Time
from bot.text import LanguageName, Phrase, Said, Text, in_context, layout, render, small
from bot.words import ENGLISH, language

BREAK = "\N{ZERO WIDTH SPACE}"
MARKUP = re.compile(r"[\\*_~`|\[<]|^[ \t]*[#>-]", re.MULTILINE)
MENTION_OR_LINK = re.compile(r"@|:(?=//)|(?<=discord)\.|(?<=www)\.", re.IGNORECASE)
UNPRINTED = ("Cc", "Cf", "Zl", "Zp")
"""Unicode's categories for line breaks, direction overrides and the like."""
NAME_WIDTH = 20
SOMEONE = in_context("in place of the name of a member who has been forgotten", "Someone")


def plain(text: str) -> str:
    """Text that neither formats, links nor mentions.

    >>> print(plain("# a_b <t:1>"))
    \\# a\\_b \\<t:1>
    """
    escaped = MARKUP.sub(lambda match: f"{match[0][:-1]}\\{match[0][-1]}", text)
    return MENTION_OR_LINK.sub(lambda match: match[0] + BREAK, escaped)


@dataclass(frozen=True)
class Escaped(Phrase):
    """Plain text, such as a refusal that quotes a member, cut to a width and made `plain`."""

    text: Said
    width: int = 900

    def render(self, locale: str) -> str:
        return plain(shorten(render(self.text, locale), self.width))


def shorten(text: str, width: int) -> str:
    return text if len(text) <= width else f"{text[: width - 1]}…"


def label(player: Player, width: int = NAME_WIDTH) -> Said:
    """A member's name, on one short line, for a place where markdown is not read."""
    if player.forgotten:
        return SOMEONE
    text = player.name
    if not text.isprintable():
        text = "".join(char for char in text if unicodedata.category(char) not in UNPRINTED)
    return shorten(text.strip(), width) or "?"


def name(player: Player, width: int = NAME_WIDTH) -> Said:
    """A member's name, safe in markdown."""
    shown = label(player, width)
    return plain(shown) if isinstance(shown, str) else shown


def relative(time: Time) -> str:
    """A time that each reader's client counts down to: "in 40 seconds"."""
    return f"<t:{int(time)}:R>"


def look_up(code: str, word: str) -> Phrase | None:
    """A link to a word's meaning. A board never waits for a language's words to be built."""
    spoken = language(code)
    address = spoken.ready and spoken.wiktionary(word)
    label = Text("{word} in Wiktionary", word=word)
    return small(layout("[{}]({})", label, address)) if address else None


def foreign(code: str) -> Phrase | None:
    """A language's name, where a board needs to give it: for any but English."""
    return None if code == ENGLISH.code else LanguageName(code)
