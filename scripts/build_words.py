"""Build bot/words/data from SCOWL, as Debian's `scowl` package installs it.

Run as `python -m scripts.build_words`. See docs/words.md.
"""

import fnmatch
import re
from collections.abc import Iterator
from pathlib import Path

from bot.words import LENGTHS, Entry, Tier, fold
from bot.words.dictionary import DATA, data_file

SCOWL = Path("/usr/share/dict/scowl")
SCOWL_NOTICES = Path("/usr/share/doc/scowl/copyright")
BLOCKLISTS = Path(__file__).with_name("blocklists")

TOP_LEVELS = {Tier.EVERYDAY: 20, Tier.FAMILIAR: 35, Tier.KNOWN: 50, Tier.ACCEPTED: 80}
MAIN_SPELLINGS = ("english", "american")


def tier_of_file(path: Path) -> Tier | None:
    """The tier of the words in a file such as `english-words.35`; None if they are too obscure."""
    level = int(path.suffix[1:])
    tiers = Tier if path.name.startswith(MAIN_SPELLINGS) else [Tier.ACCEPTED]
    return next((tier for tier in tiers if level <= TOP_LEVELS[tier]), None)


def playable_words(path: Path) -> Iterator[str]:
    """A file's lower-case entries of a playable length, in capitals and without accents."""
    for entry in path.read_text("utf-8").split():
        word = fold(entry)
        if entry.islower() and re.fullmatch("[A-Z]+", word) and len(word) in LENGTHS:
            yield word


def read_scowl() -> dict[str, Tier]:
    """Each word at the commonest tier that has it."""
    tiers: dict[str, Tier] = {}
    for path in SCOWL.glob("*-words.*"):
        if (tier := tier_of_file(path)) is not None:
            for word in playable_words(path):
                tiers[word] = min(tier, tiers.get(word, tier))
    return tiers


def read_blocklist(name: str, dictionary: list[str]) -> set[str]:
    """The words that a list names. An entry with `*` names each dictionary word that it matches."""
    listed = re.sub("#.*", "", (BLOCKLISTS / name).read_text("utf-8")).upper().split()
    stems = {entry: entry.strip("*") for entry in listed if "*" in entry}
    suspects = list(filter(re.compile("|".join(stems.values())).search, dictionary))
    matches = (fnmatch.filter(suspects, entry) if entry in stems else [entry] for entry in listed)
    return set().union(*matches)


def build() -> dict[Path, str]:
    """The text of every data file."""
    tiers = read_scowl()
    dictionary = list(tiers)
    harmless = read_blocklist("harmless.txt", dictionary)
    slurs = read_blocklist("slurs.txt", dictionary) - harmless
    offensive = read_blocklist("offensive.txt", dictionary) - harmless
    accepted = [Entry(word, tiers[word], word in offensive) for word in tiers.keys() - slurs]
    files = {
        data_file(length): "".join(
            sorted(
                f"{'+-'[e.offensive]}{e.tier:d} {e.word}\n"
                for e in accepted
                if len(e.word) == length
            )
        )
        for length in LENGTHS
    }
    files[DATA / "slurs.txt"] = "".join(f"{slur}\n" for slur in sorted(slurs))
    files[DATA / "LICENSE-scowl"] = SCOWL_NOTICES.read_text("utf-8")
    return files


if __name__ == "__main__":
    if not SCOWL.is_dir():
        raise SystemExit(f"{SCOWL} is missing: install the `scowl` package.")
    for path, text in build().items():
        path.write_text(text, "utf-8", newline="\n")
