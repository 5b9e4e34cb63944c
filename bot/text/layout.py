"""Arranging whole sentences on a page. Nothing here is translated, so no word belongs here."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.text.values import Phrase, Said, render


@dataclass(frozen=True)
class Layout(Phrase):
    """Parts in a pattern of mark-up and signs."""

    pattern: str
    parts: tuple[Said | int, ...]

    def render(self, locale: str) -> str:
        shown = [part if isinstance(part, str) else render(part, locale) for part in self.parts]
        return self.pattern.format(*shown)

    def __bool__(self) -> bool:
        return bool(self.pattern)


def layout(pattern: str, *parts: Said | int) -> Phrase:
    """Parts in place of each `{}` of a pattern, which must hold no word and no member's text.

    >>> str(layout("**{}** · {}", "CRANE", 1200))
    '**CRANE** · 1,200'
    """
    return Layout(pattern, parts)


def joined(separator: str, parts: Iterable[Said | None]) -> Phrase:
    """The parts that are not blank, with a separator between. With none, it is blank itself."""
    present = tuple(filter(None, parts))
    return Layout(separator.join(["{}"] * len(present)), present)


def lines(*parts: Said | None) -> Phrase:
    """The parts that are not blank, one to a line."""
    return joined("\n", parts)


def sentences(*parts: Said | None) -> Phrase:
    """Whole sentences, one after another on a line."""
    return joined(" ", parts)


def heading(title: Said, level: int = 2) -> Phrase:
    """A line in Discord's large type."""
    return layout(f"{'#' * level} {{}}", title)


def small(note: Said | None) -> Phrase:
    """A line in Discord's small grey type, or a blank if there is no note."""
    return layout("-# {}", note) if note else lines()
