"""Making a language's word lists from wordfreq's frequencies and simplemma's word forms."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from bot.words.base_forms import BaseForms, Kind
from bot.words.blocklists import FOLDER, Blocklist
from bot.words.entry import LENGTHS, SECRET, SLURS_NAME, Entry, Tier, list_name, reserve_name
from bot.words.sources import Sources
from bot.words.spelling import Spelling

# Zipf values
EVERYDAY = 3.8
FAMILIAR = 3.2
KNOWN = 3.0
IN_USE = 2.6
"""From here up a word is accepted even if simplemma lacks it."""
MOSTLY_ENGLISH = 1.5
"""Unless it is this much commoner in English."""

RESERVE_LENGTHS = range(4, 9)
"""The lengths at which the spellings that are not accepted are kept, for the solver."""
ENGLISH_DATA = FOLDER.parent


def word_lists(language: Spelling) -> Iterator[tuple[str, str]]:
    """The name and the text of each list."""
    builder = Builder(language, Sources(language.code))
    slurs = set(builder.blocklist.slurs.words)
    english_slurs = set(language.fold((ENGLISH_DATA / SLURS_NAME).read_text("utf-8")).split())
    for length in LENGTHS:
        entries = builder.entries(builder.accepted[length])
        borrowed = (word for word in english_slurs if len(word) == length)
        slurs |= {w for w in borrowed if not builder.is_innocent(w, builder.sources.zipf(w))}
        slurs |= {w for w, e in entries.items() if e.offensive and builder.blocklist.is_slur(w)}
        yield list_name(length), _lines(entries[word].record for word in entries.keys() - slurs)
        if length in RESERVE_LENGTHS:
            reserve = builder.reserve(length, entries.keys() | slurs)
            yield reserve_name(length), _lines(entry.record for entry in reserve)
    yield SLURS_NAME, _lines(slurs)


class Builder:
    """The maker of one language's entries."""

    def __init__(self, language: Spelling, sources: Sources) -> None:
        self.language, self.sources = language, sources
        self.base_forms = BaseForms(sources, _english_words())
        self.blocklist = Blocklist(language, "all", language.code)
        self.english = Blocklist(language, "en")
        self._has_offensive_base = cache(self._is_offensive_spelling)
        in_use, seldom_met = [], []
        for spelling, zipf in sources.zipfs.items():
            if spelling in sources.bases:
                continue
            if zipf >= IN_USE and zipf >= sources.zipf_in_english(spelling) - MOSTLY_ENGLISH:
                in_use.append(spelling)
            elif len(spelling) in RESERVE_LENGTHS:
                seldom_met.append(spelling)
        self.accepted = self._by_length([*sources.bases, *in_use])
        """Pairs of a spelling and its word, by the word's length."""
        self._seldom_met = self._by_length(seldom_met)

    def entries(self, spellings: list[tuple[str, str]]) -> dict[str, Entry]:
        """An entry for each word. Of spellings that fold alike, the best known speaks for all."""
        found: dict[str, Entry] = {}
        for spelling, word in spellings:
            entry = self._entry(spelling, word)
            if other := found.get(word):
                best = min(entry, other, key=_obscurity)
                entry = best._replace(offensive=entry.offensive or other.offensive)
            found[word] = entry
        return found

    def reserve(self, length: int, taken: set[str]) -> list[Entry]:
        """Clean spellings that are met too seldom to accept, but may be words, and not `taken`."""
        found = {
            word: Entry(word, Tier.ACCEPTED, zipf=self.sources.zipf(spelling), unlisted=True)
            for spelling, word in reversed(self._seldom_met[length])
            if word not in taken
            and spelling not in self.sources.capitalised
            and not self.base_forms.is_foreign(spelling)
            and not (self.blocklist.is_offensive(word) or self.english.is_offensive(word))
        }
        return list(found.values())

    def is_innocent(self, word: str, zipf: float) -> bool:
        """Whether a word that offends in English is just a word here, as RETARD is in French."""
        in_english = self.sources.zipf_in_english(word) or KNOWN
        return zipf >= in_english + 0.5 or word in self.blocklist.harmless

    def _by_length(self, spellings: list[str]) -> dict[int, list[tuple[str, str]]]:
        """Each spelling with its word. They are folded as one text, which is far quicker."""
        found, spells = defaultdict(list), self.language.spells
        words = self.language.fold("\n".join(spellings)).split("\n")
        for pair in zip(spellings, words if spellings else (), strict=True):
            if spells(pair[1]):
                found[len(pair[1])].append(pair)
        return found

    def _entry(self, spelling: str, word: str) -> Entry:
        zipf, base = self.sources.zipf(spelling), self.sources.bases.get(spelling)
        written = "" if spelling == word.lower() else spelling
        offensive = self._is_offensive(word, base, zipf)
        if base is None:
            is_name = spelling in self.sources.capitalised or self.base_forms.is_foreign(spelling)
            return Entry(word, Tier.ACCEPTED, offensive, zipf, False, False, written, is_name, True)
        inflected = not self.base_forms.is_base_form(spelling)
        if inflected and zipf < KNOWN:
            return Entry(word, Tier.ACCEPTED, offensive, zipf, True, False, written)
        kind = self.base_forms.kind(base if inflected else spelling)
        is_name = kind is Kind.NAME or (inflected and self.base_forms.hides_a_name(spelling, base))
        unfit = is_name or any(each in self.blocklist.unfit for each in self._stems(word, base))
        floor = EVERYDAY if len(word) == LENGTHS[0] else FAMILIAR  # The rest are mostly fragments.
        if unfit or zipf < KNOWN:
            tier = Tier.ACCEPTED
        elif kind is Kind.MINOR or (zipf if inflected else self._familiarity(spelling)) < floor:
            tier = Tier.KNOWN
        else:
            tier = Tier.EVERYDAY if zipf >= EVERYDAY else Tier.FAMILIAR
        secret = tier <= Tier.FAMILIAR and not inflected
        return Entry(word, tier, offensive, zipf, inflected, secret, written, unfit)

    def _stems(self, word: str, base: str) -> set[str]:
        """A word, and its base form folded."""
        return {word, self.language.fold(base)}

    def _is_offensive(self, word: str, base: str | None, zipf: float) -> bool:
        """Whether a word offends in itself, by its base form, or as the English word does."""
        if self.blocklist.is_offensive(word):
            return True
        if base and self._has_offensive_base(base) and word not in self.blocklist.harmless:
            return True
        return (
            zipf >= KNOWN and self.english.is_offensive(word) and not self.is_innocent(word, zipf)
        )

    def _is_offensive_spelling(self, spelling: str) -> bool:
        return self.blocklist.is_offensive(self.language.fold(spelling))

    def _familiarity(self, base: str) -> float:
        """The Zipf value of a word's commonest form, which need not be its base form."""
        if len(base) == LENGTHS[0]:
            return self.sources.zipf(base)
        return max(map(self.sources.zipf, [base, *self.sources.inflections.get(base, ())]))


def _english_words() -> set[str]:
    """The English secrets, in lower case. They are common, and none is mostly a name."""
    text = "".join((ENGLISH_DATA / list_name(length)).read_text("utf-8") for length in LENGTHS)
    return set(map(str.lower, re.findall(rf"(?m)^(\w+) {SECRET}", text)))


def _obscurity(entry: Entry) -> tuple[bool, Tier, bool, bool, bool, float, bool]:
    """The order in which spellings of one word are preferred."""
    facts = entry.unlisted, entry.unfit, entry.inflected
    return not entry.secret, entry.tier, *facts, -entry.zipf, entry.spelling.istitle()


def _lines(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in sorted(lines))
