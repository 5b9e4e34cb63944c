"""The words of a language that the bot keeps away from, as `data/blocked` lists them."""

import fnmatch
import re
from collections.abc import Iterable
from pathlib import Path

from bot.words.spelling import Spelling

FOLDER = Path(__file__).with_name("data") / "blocked"
SECTIONS = ("slurs", "offensive", "harmless", "unfit")


class Patterns:
    """A set of words, given as words and as patterns such as `DAMN*`, `*PORN*` or `NUD[OA]`."""

    def __init__(self, listed: Iterable[str]) -> None:
        listed = set(listed)
        self.words = {entry for entry in listed if entry.isalpha()}
        starts = (fnmatch.translate(entry) for entry in listed - self.words if entry[0] != "*")
        within = (fnmatch.translate(entry[1:]) for entry in listed if entry[0] == "*")
        self._starts = re.compile("|".join(starts) or "(?!)")
        self._within = re.compile("|".join(within) or "(?!)")

    def __contains__(self, word: str) -> bool:
        return word in self.words or bool(self._starts.match(word) or self._within.search(word))


class Blocklist:
    """The entries of some blocklist files, in a language's letters.

    Slurs are refused from players. Offensive words, and unfit ones such as names, are accepted,
    but the bot does not offer them.
    """

    def __init__(self, language: Spelling, *names: str) -> None:
        listed: dict[str, list[str]] = {section: [] for section in SECTIONS}
        for name in names:
            text = re.sub("#.*", "", (FOLDER / f"{name}.txt").read_text("utf-8"))
            for section, body in re.findall(r"(?ms)^\[(\w+)\]$(.*?)(?=^\[\w+\]$|\Z)", text):
                listed[section] += language.fold(body).split()
        listed["offensive"] += listed["slurs"]
        self.slurs, self.offensive, self.harmless, self.unfit = map(Patterns, listed.values())

    def is_slur(self, word: str) -> bool:
        return word in self.slurs and word not in self.harmless

    def is_offensive(self, word: str) -> bool:
        return word in self.offensive and word not in self.harmless
