"""What a reader tells the member about a text: what it changed, left out or is unsure of."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.text import Phrase, Said, Text, joined, plural, quoted, sentences

LONGEST_QUOTE = 100
USUAL_ROOM = 8000


@dataclass
class ReadingReport:
    """What a reader changed or left out. Every part of a typed text is used, or is in here."""

    remarks: list[Phrase] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)

    def skip(self, text: str) -> None:
        """Record text as left out. Punctuation alone is not worth a mention."""
        if any(map(str.isalnum, text)):
            self.unused.append(text.strip(" \t\n,;:.`*#|>-"))

    def change(self, typed: str, read: Said) -> None:
        """Record that a piece of text was taken for something else."""
        self.remarks.append(Text("I read {typed} as {read}.", typed=quoted(typed), read=read))

    def lines(self, room: int = USUAL_ROOM) -> list[Phrase]:
        """The report as up to two lines of plain text, of about `room` characters each."""
        quotes = _within([quoted(text, LONGEST_QUOTE) for text in self.unused], room)
        unused = Text("Not used: {pieces}", pieces=joined(", ", quotes)) if quotes else None
        return [line for line in (sentences(*_within(self.remarks, room)), unused) if line]


def more(count: int) -> Text | None:
    """A note that a list was cut short by so many, if it was."""
    return plural("({count} more)", "({count} more)", count) if count else None


def _within(pieces: Sequence[Said], room: int) -> list[Said]:
    """The distinct pieces that fit in the room, and then a count of the others."""
    distinct = list(dict.fromkeys(pieces))
    shown = [piece for piece in distinct if (room := room - len(str(piece)) - 2) >= 0]
    hidden = more(len(distinct) - len(shown))
    return [*shown, hidden] if hidden else shown
