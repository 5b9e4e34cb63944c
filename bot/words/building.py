"""Make a language's word lists from wordfreq's frequencies and simplemma's word forms."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from statistics import median

import wordfreq
from simplemma.strategies.dictionaries import StreamDictionaryFactory

from bot.words.blocklists import FOLDER, Blocklist
from bot.words.entry import LENGTHS, SLURS_NAME, Entry, Tier, list_name
from bot.words.spelling import Spelling

# Zipf values. wordfreq's smaller lists end at 3.
EVERYDAY = 3.8
FAMILIAR = 3.2
KNOWN = 3.0
IN_USE = 2.6
"""From here up a word is accepted even if simplemma lacks it."""

MET = 1.6
MOST_UNMET = 45_000
"""Forms that are rarer than MET are accepted too, at lengths that have no more than this."""

GERMAN_ENDINGS = ("e", "en", "n", "es", "nen", "se")
"""A noun takes one of these, and a name takes none."""

TURKISH_ENDINGS = "ler lar i ı u ü si sı su sü in ın un ün nin nın de da te ta dir dır tir tır"
"""A name takes these after an apostrophe."""

FAR_APART = ("en", "fi", "tr", "pl", "id", "hu", "it")
"""A word that is about as common in most of these is likely to be a name or a brand."""
NATIVE_LEAD = 1.0

Zipfs = Mapping[str, float]


def zipfs(code: str, wordlist: str = "best", floor: float = 0) -> dict[str, float]:
    """How common each word is, by its case-folded spelling."""
    bands = wordfreq.read_cBpack(wordfreq.available_languages(wordlist)[code])
    values = ((wordfreq.cB_to_zipf(-rank), band) for rank, band in enumerate(bands))
    return {word: zipf for zipf, band in values if zipf >= floor for word in band}


def word_lists(language: Spelling) -> Iterator[tuple[str, str]]:
    """The name and the text of each list."""
    builder = Builder(language)
    slurs = set(builder.blocklist.slurs.words)
    english_slurs = set(language.fold((FOLDER.parent / SLURS_NAME).read_text("utf-8")).split())
    for length, spellings in builder.spellings.items():
        entries = builder.entries(spellings)
        borrowed = (word for word in english_slurs if len(word) == length)
        slurs |= {word for word in borrowed if not builder.is_ordinary(word, builder.zipf(word))}
        slurs |= {w for w, e in entries.items() if e.offensive and builder.blocklist.is_slur(w)}
        yield list_name(length), _lines(entries[word].record for word in entries.keys() - slurs)
    yield SLURS_NAME, _lines(slurs)


class Builder:
    def __init__(self, language: Spelling) -> None:
        self.language = language
        self.lemmas = StreamDictionaryFactory().get_dictionary(language.code)
        self.zipfs = zipfs(language.code, floor=MET)
        self.abroad = {code: zipfs(code, "small") for code in FAR_APART if code != language.code}
        self.blocklist = Blocklist(language, "all", language.code)
        self.english = Blocklist(language, "en")
        self.capitalised: set[str] = set()
        self.spellings: dict[int, list[str]] = {length: [] for length in LENGTHS}
        """What to accept, by the length of the folded word."""
        self._gather()

    def zipf(self, spelling: str) -> float:
        return self.zipfs.get(spelling.casefold(), 0)

    def entries(self, spellings: list[str]) -> dict[str, Entry]:
        """An entry for each word. Of spellings that fold alike, the best known speaks for all."""
        found: dict[str, Entry] = {}
        for spelling, word in self._folded(spellings):
            entry = self._entry(spelling, word)
            if other := found.get(word):
                best = min(entry, other, key=_obscurity)
                entry = best._replace(offensive=entry.offensive or other.offensive)
            found[word] = entry
        return found

    def is_ordinary(self, word: str, zipf: float) -> bool:
        """Whether a word that offends in English is just a word here, as RETARD is in French."""
        in_english = self.abroad["en"].get(word.lower(), KNOWN)
        return zipf >= in_english + 0.5 or word in self.blocklist.harmless

    def _gather(self) -> None:
        """One pass over simplemma's forms, of which a language may have millions."""
        is_german, english = self.language.code == "de", self.abroad["en"]
        met = {w: None for w, z in self.zipfs.items() if z >= max(IN_USE, english.get(w, 0) - 1.5)}
        unmet: defaultdict[int, list[str]] = defaultdict(list)
        longest = LENGTHS[-1]
        for form in self.lemmas:
            if len(form) > longest:
                continue
            # A capital marks a name or an abbreviation, but German gives one to every noun.
            may_be_a_word = form.islower() or (is_german and form.istitle())
            if form.casefold() not in self.zipfs:
                if may_be_a_word and len(forms := unmet[len(form)]) <= MOST_UNMET:
                    forms.append(form)
            elif may_be_a_word:
                met[form] = None
            else:
                self.capitalised.add(form)
        rare = (form for forms in unmet.values() if len(forms) <= MOST_UNMET for form in forms)
        archaic = re.compile("[ſﬅ]" if is_german else "[ſﬅß]").search
        for spelling, word in self._folded([*met, *rare]):
            if len(word) in LENGTHS and self.language.spells(word) and not archaic(spelling):
                self.spellings[len(word)].append(spelling)

    def _folded(self, spellings: list[str]) -> Iterator[tuple[str, str]]:
        """Each with its word. They are folded as one text, which is far quicker."""
        return zip(spellings, self.language.fold("\n".join(spellings)).splitlines(), strict=True)

    def _entry(self, spelling: str, word: str) -> Entry:
        zipf = self.zipf(spelling)
        written = "" if spelling == word.lower() else spelling
        offensive = self.blocklist.is_offensive(word)
        if zipf < KNOWN:
            return Entry(word, Tier.ACCEPTED, offensive, zipf, spelling=written)
        lemma = self.lemmas.get(spelling, "")
        stem = self.language.fold(lemma)
        offensive |= self.blocklist.is_offensive(stem) and word not in self.blocklist.harmless
        offensive |= self.english.is_offensive(word) and not self.is_ordinary(word, zipf)
        inflected = bool(lemma) and stem != word
        unfit = word in self.blocklist.unfit or stem in self.blocklist.unfit
        floor = EVERYDAY if len(word) == LENGTHS[0] else FAMILIAR  # The rest are mostly fragments.
        if unfit or not (lemma.islower() or (lemma and self.language.code == "de")):
            tier = Tier.ACCEPTED
        elif zipf < floor or self._may_be_a_name(lemma) or self._is_foreign(spelling, lemma):
            tier = Tier.KNOWN
        else:
            tier = Tier.EVERYDAY if zipf >= EVERYDAY else Tier.FAMILIAR
        secret = tier <= Tier.FAMILIAR and not inflected
        return Entry(word, tier, offensive, zipf, inflected, secret, written)

    def _may_be_a_name(self, lemma: str) -> bool:
        """simplemma's capitals tell, but for German, and Turkish, whose names it has without."""
        if self.language.code == "de" and not lemma.islower():
            return all(self.lemmas.get(lemma + ending) != lemma for ending in GERMAN_ENDINGS)
        if self.language.code == "tr":
            plain, with_apostrophe = (
                max(self.zipf(lemma + mark + ending) for ending in TURKISH_ENDINGS.split())
                for mark in ("", "'")
            )
            return with_apostrophe >= plain and not lemma.endswith(("mak", "mek"))
        # In Polish, the most ordinary nouns are surnames too.
        return lemma.title() in self.capitalised and self.language.code != "pl"

    def _is_foreign(self, *spellings: str) -> bool:
        """Whether any is nearly as common abroad, or is mostly an English word."""
        for key in map(str.casefold, spellings):
            abroad = median(each.get(key, 0) for each in self.abroad.values())
            if self.zipf(key) < max(abroad + NATIVE_LEAD, self.abroad["en"].get(key, 0) - 0.3):
                return True
        return False


def _obscurity(entry: Entry) -> tuple[bool, Tier, float, bool]:
    return not entry.secret, entry.tier, -entry.zipf, entry.spelling.istitle()


def _lines(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in sorted(lines))
