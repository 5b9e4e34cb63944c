"""Build the English lists in bot/words/data from SCOWL, wordfreq and simplemma.

SCOWL is read where Debian's `scowl` package installs it. Run as `python -m scripts.build_words`.
See docs/words.md.
"""

import re
from collections.abc import Iterator
from math import inf
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from bot.words import ENGLISH, LENGTHS, Entry, Tier
from bot.words.blocklists import Blocklist
from bot.words.entry import SLURS_NAME, list_name
from bot.words.sources import zipfs
from bot.words.storage import DATA

SCOWL = Path("/usr/share/dict/scowl")
SCOWL_NOTICES = Path("/usr/share/doc/scowl/copyright")

TOP_LEVELS = {Tier.EVERYDAY: 20, Tier.FAMILIAR: 35, Tier.KNOWN: 50, Tier.ACCEPTED: 80}
MAIN_SPELLINGS = ("english", "american")

# Zipf values
SECRET = 2.7
IN_USE = 2.3
"""From here up, a word that SCOWL's word lists lack may be added."""
MET = 1.5
"""From here up, it is added if simplemma has it, or if it is a compound that has a plural."""
CLIPPING = 2.9
"""From here up, it is added if it is the start of a long familiar word, and SCOWL has met it."""
NAME_LEAD = 1.5
"""A word that is also a name, and this much commoner than its own inflections, is mostly a name."""


def listed(pattern: str, top_level: int = 95) -> Iterator[str]:
    """The entries of SCOWL's files, such as `english-words.35`, up to a level of obscurity."""
    for path in SCOWL.glob(pattern):
        if int(path.suffix[1:]) <= top_level:
            yield from path.read_text("utf-8").split()


def is_playable(word: str) -> bool:
    """Whether a word has English letters only, and a length that games use."""
    return ENGLISH.spells(word) and len(word) in LENGTHS


def read_scowl() -> dict[str, Tier]:
    """Each lower-case word, folded, at the commonest tier that has it."""
    tiers: dict[str, Tier] = {}
    for tier, level in TOP_LEVELS.items():
        for spelling in ["*"] if tier is Tier.ACCEPTED else MAIN_SPELLINGS:
            for entry in filter(str.islower, listed(f"{spelling}-words.*", level)):
                tiers.setdefault(ENGLISH.fold(entry), tier)
    return {word: tier for word, tier in tiers.items() if is_playable(word)}


def stems(word: str, ending: str) -> set[str]:
    """What a word may be made from by a regular ending: BAKE, STOP and CRY for -ED."""
    stem = word.removesuffix(ending)
    if stem == word or len(stem) < 2 or (ending == "S" and stem.endswith("S")):
        return set()
    if ending == "S":
        return {stem, re.sub("IE$", "Y", stem), re.sub("(?<=[SXZHO])E$", "", stem)}
    return {stem, stem + "E", re.sub("I$", "Y", stem), re.sub(r"(.)\1$", r"\1", stem)}


class EnglishSources:
    """What SCOWL, wordfreq and simplemma together say of each word."""

    def __init__(self) -> None:
        self.tiers = read_scowl()
        self.zipfs = {word.upper(): zipf for word, zipf in zipfs("en").items()}
        lemmas = DefaultDictionaryFactory().get_dictionary("en").items()
        self.lemmas = {
            form.upper(): lemma.upper() for form, lemma in lemmas if (form + lemma).islower()
        }
        capitalised = [*listed("*-upper.*"), *listed("*-proper-names.*")]
        self.capitalised = {ENGLISH.fold(name) for name in capitalised}
        self.names = {ENGLISH.fold(name) for name in capitalised if name.istitle()}
        self.familiar = [word for word, tier in self.tiers.items() if tier <= Tier.KNOWN]
        self.everyday = {word for word, tier in self.tiers.items() if tier is Tier.EVERYDAY}
        self.obscure = {word.upper() for word in listed("*-words.95") if word.islower()}
        self.tiers |= dict.fromkeys(self._additions(), Tier.ACCEPTED)
        self.inflections: dict[str, dict[str, str]] = {}
        for word in sorted(self.tiers, key=lambda word: (self.zipf(word), word)):
            for ending in ("S", "ED", "ING", "ER", "EST", "LY"):
                for stem in stems(word, ending) & self.tiers.keys():
                    self.inflections.setdefault(stem, {})[ending] = word

    def zipf(self, word: str) -> float:
        return self.zipfs.get(word, 0)

    def _additions(self) -> set[str]:
        """Words in use today that SCOWL's word lists lack, and their regular inflections."""
        contractions = {word.replace("'", "").upper() for word in listed("*-contractions.*")}
        numerals = set(map(str.upper, listed("special-roman-numerals.*")))
        clipped = {word.upper() for word in listed("*-abbreviations.*", 70) if word.islower()}
        new = self.zipfs.keys() - self.tiers.keys() - contractions - numerals
        new = {word for word in new if is_playable(word) and re.search("[AEIOUY]", word)}
        added = {
            word
            for word in new
            if self.zipf(word) >= IN_USE
            and (
                (word in self.lemmas and (word in clipped or word not in self.names))
                or (word in clipped and word not in self.names)
                or (word not in self.capitalised and self._is_inflected_in_use(word))
            )
        }
        stubs = {word.split("'")[0].upper() for word in listed("*-contractions.*")}
        added |= set(filter(self._is_coinage, new - stubs))
        added = {word for word in added if not self._is_misspelt(word)}
        verbs = {word for word in added if len(word) > 3 and word + "ING" in new}
        verbs |= {word for word in added if word.endswith("E") and word + "D" in new}
        return added | {
            word
            for word in new - self.names
            if stems(word, "S") & added or (stems(word, "ED") | stems(word, "ING")) & verbs
        }

    def _is_coinage(self, word: str) -> bool:
        """Whether a word is a recent one: in simplemma, clipped, compounded or used as a verb."""
        zipf = self.zipf(word)
        # Short strings that are seldom met are mostly fragments, or spellings of centuries ago.
        floor = {3: inf, 4: SECRET, 5: MET + 0.5}.get(len(word), MET)
        if zipf < floor or word + "S" in self.tiers:
            return False
        if word in self.capitalised:
            is_verb = min(self.zipf(word + "ING"), self.zipf(word + "ED")) > 0
            return is_verb and self.lemmas.get(word) == word and zipf >= IN_USE
        if self.lemmas.get(word) == word:
            return True
        if zipf >= CLIPPING and word in self.obscure and self._is_clipped(word):
            return True
        plural = self.zipf(word + "S") if word + "S" not in self.capitalised else 0
        if plural >= IN_USE and zipf - 0.5 <= plural <= zipf:
            return True
        halves = ((word[:at], word[at:]) for at in range(3, len(word) - 2))
        return plural > 0 and any(map(self.everyday.issuperset, halves))

    def _is_clipped(self, word: str) -> bool:
        return len(word) > 4 and any(
            other.startswith(word) and len(other) > len(word) + 3 for other in self.familiar
        )

    def _is_inflected_in_use(self, word: str) -> bool:
        """A name is seldom found with an ending nearly as often as without."""
        forms = {word + ending for ending in ("S", "ED", "ING")}
        return (
            len(word) > 4
            and not any(form in self.tiers or form in self.capitalised for form in forms)
            and max(map(self.zipf, forms)) >= self.zipf(word) - 1
        )

    def _is_misspelt(self, word: str) -> bool:
        """Whether a long word is one slip away from a far commoner one, as SEPERATE is."""
        near = process.extract(word, self.familiar, scorer=OSA.distance, score_cutoff=1)
        return len(word) > 5 and any(self.zipf(other) > self.zipf(word) + 1 for other, *_ in near)

    def is_inflected(self, word: str) -> bool:
        """A plural, a verb's form or a comparison. -ED counts only where -ING is a word too."""
        if self.lemmas.get(word, word) != word or stems(word, "S") & self.tiers.keys():
            return True
        return any(
            self.tiers.get(self.inflections.get(stem, {}).get(twin, ""), Tier.ACCEPTED)
            <= Tier.KNOWN
            for ending, twin in (("ED", "ING"), ("ING", "ED"), ("ER", "EST"), ("EST", "ER"))
            for stem in stems(word, ending)
            if len(stem) > 2 and self.zipf(stem) > self.zipf(word) - 1
        )

    def is_mostly_a_name(self, word: str) -> bool:
        if word not in self.names or self.tiers[word] is Tier.EVERYDAY:
            return False
        inflected = max(map(self.zipf, self.inflections.get(word, {}).values()), default=0)
        return self.tiers[word] is Tier.KNOWN or self.zipf(word) - inflected > NAME_LEAD


def build() -> dict[Path, str]:
    """The text of every data file."""
    sources, blocklist = EnglishSources(), Blocklist(ENGLISH, "en")
    slurs = blocklist.slurs.words | set(filter(blocklist.is_slur, sources.tiers))
    records: dict[int, list[str]] = {length: [] for length in LENGTHS}
    for word in sorted(sources.tiers.keys() - slurs):
        tier, zipf, inflected = sources.tiers[word], sources.zipf(word), sources.is_inflected(word)
        common = tier <= Tier.KNOWN and zipf >= SECRET
        unfit, offensive = word in blocklist.unfit, blocklist.is_offensive(word)
        secret = common and not (inflected or unfit or sources.is_mostly_a_name(word))
        entry = Entry(word, tier, offensive, zipf, inflected, secret, unfit=unfit)
        records[len(word)].append(f"{entry.record}\n")
    files = {DATA / list_name(length): "".join(lines) for length, lines in records.items()}
    files[DATA / SLURS_NAME] = "".join(f"{slur}\n" for slur in sorted(slurs))
    files[DATA / "LICENSE-scowl"] = SCOWL_NOTICES.read_text("utf-8")
    return files


if __name__ == "__main__":
    if not SCOWL.is_dir():
        raise SystemExit(f"{SCOWL} is missing: install the `scowl` package.")
    for path, text in build().items():
        path.write_text(text, "utf-8", newline="\n")
