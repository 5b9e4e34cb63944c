"""German as some Wordles spell it, with ß as a letter of its own."""

from dataclasses import dataclass, field
from functools import lru_cache

from bot.words.entry import LENGTHS, Entry
from bot.words.languages import Language

SHARP_S = "ẞ"
MOST_IN_A_WORD = 2


@dataclass(frozen=True)
class GermanWithSharpS(Language):
    """German in which GRÜẞE has five letters. Its lists are made from those of plain German."""

    german: Language = field(kw_only=True)

    @property
    def ready(self) -> bool:
        return self.german.ready

    def prepare(self) -> None:
        self.german.prepare()

    @property
    def slurs(self) -> frozenset[str]:
        return self.german.slurs | {slur.replace("SS", SHARP_S) for slur in self.german.slurs}

    def reserve(self, length: int) -> tuple[Entry, ...]:
        return self.german.reserve(length)

    def records(self, length: int) -> str:
        return _records(self, length) if length in LENGTHS else ""


@lru_cache(maxsize=2)
def _records(language: GermanWithSharpS, length: int) -> str:
    kept = [line for line in language.german.records(length).splitlines() if "ß" not in line]
    for longer in range(length + 1, length + MOST_IN_A_WORD + 1):
        for line in language.german.records(longer).splitlines():
            if line.count("ß") == longer - length:
                facts = line.partition(" ")[2]
                kept.append(f"{language.fold(facts[4:])} {facts}")
    return "".join(f"{line}\n" for line in sorted(kept))
