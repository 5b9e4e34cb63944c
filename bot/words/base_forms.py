"""Judging base forms: which are ordinary words, and which are names, foreign words or particles.

The sources have no parts of speech, and do not count capitals apart. So the main evidence is a
word's inflections: an ordinary word's are in use, and a name's or a foreign word's are not.
"""

import re
from collections import Counter
from collections.abc import Set
from enum import Enum, auto
from functools import cache

from bot.words.sources import Sources

# Differences of Zipf values, where 1 is a factor of ten.
NATIVE_LEAD = 1.0
"""A word that is this much commoner here than in unrelated languages is this language's own."""
ENGLISH_LEAD = 0.3
"""One that is this much commoner in English is mostly English."""
LOANWORD_SLACK = 0.5
"""An ordinary English word is a loanword if it is no more than this much rarer here."""
INFLECTION_LAG = 1.5
"""A word that is also a name must have an inflection that is no more than this much rarer."""
PLURAL_LAG = 0.8
"""The same for a loanword in German, where an English word in a title looks like a noun."""
HOMOGRAPH_LAG = 1.2
"""The same for a base form that is spelt like an inflection of another word."""
COMMON_HOMOGRAPH = 4
"""The Zipf value from which that is asked of it."""
NATIVE_LAG = 1.0
"""The same for a word that is common abroad, whose inflection must not be."""

REGULAR_ENDINGS = {
    "ca": ("s",),
    "es": ("s", "es"),
    "fr": ("s", "x"),
    "nl": ("s", "en"),
    "pt": ("s", "es"),
}
"""Plural endings. simplemma gives each form one base, and often gives a plural to a verb."""
MANY_CASES = ("cs", "fi", "hu", "pl", "ru", "tr", "uk")
"""Languages in which simplemma often traces one case of a noun to another, as if to a base."""
NAMES_DECLINE = ("ru", "uk")
"""Languages in which a rare word often owes its frequency to a case of a name."""
INVARIABLE_ENDINGS = {
    "ca": ("s",),
    "es": ("s",),
    "fr": ("s", "x", "z"),
    "it": ("à", "è", "ù"),
    "pt": ("s",),
}
"""Nouns that end so may have no other form."""
TURKISH_ENDINGS = "ler lar i ı u ü si sı su sü in ın un ün nin nın de da te ta dir dır tir tır "
TURKISH_ENDINGS += "leri ları yi yı yu yü ye ya den dan ten tan li lı lu lü"
"""A name takes these after an apostrophe."""
GERMAN_JOINS = ("", "s", "n", "en", "er", "es")
"""What may stand between the parts of a compound."""
FEWEST_COMPOUNDS = 3
SHORTEST_PART, LONGEST_START = 3, 9


class Kind(Enum):
    """What a base form is."""

    ORDINARY = auto()
    """A noun, verb or adjective of this language."""
    MINOR = auto()
    """A word, but one that makes a poor secret: a particle, a pronoun or a foreign word."""
    NAME = auto()


class BaseForms:
    """The judge of one language's base forms."""

    def __init__(self, sources: Sources, english_words: Set[str]) -> None:
        """`english_words` are common English words that are not names, in lower case."""
        self.sources, self.english_words = sources, english_words
        self.compounds = _german_compounds(sources) if sources.code == "de" else Counter()
        self.kind = cache(self._kind)

    def is_base_form(self, spelling: str) -> bool:
        """Whether a spelling is a base form, though simplemma may also trace it to another."""
        base = self.sources.bases.get(spelling)
        if base is None or base.casefold() == spelling.casefold():
            return base is not None
        own = spelling in self.sources.inflections
        is_common = self.sources.zipf(spelling) >= COMMON_HOMOGRAPH
        return own and not (is_common and self._lag(spelling) > HOMOGRAPH_LAG)

    def is_foreign(self, spelling: str) -> bool:
        """Whether a spelling is nearly as common in unrelated languages, or commoner in English."""
        abroad, english = self.sources.zipf_abroad(spelling), self.sources.zipf_in_english(spelling)
        zipf = self.sources.zipf(spelling)
        return bool(abroad and zipf < abroad + NATIVE_LEAD) or zipf < english - ENGLISH_LEAD

    def hides_a_name(self, inflection: str, base: str) -> bool:
        """Whether a name happens to be spelt like an inflection, as KAREN is in Turkish."""
        is_english = inflection.lower() in self.english_words
        return self.is_foreign(inflection) and not (is_english or self.is_foreign(base))

    def _kind(self, base: str) -> Kind:
        if self.sources.code == "de":
            return self._german_kind(base)
        if not base.islower():
            return Kind.NAME
        is_homograph = self.sources.bases.get(base, base).casefold() != base.casefold()
        if is_homograph and self.sources.code in MANY_CASES:
            return Kind.MINOR
        if self.sources.code == "tr" and (kind := self._turkish_kind(base)) is not Kind.ORDINARY:
            return kind
        has_twin = base.casefold() in self.sources.capitalised
        if self.is_foreign(base):
            if self._is_loanword(base) or self._is_inflected_natively(base):
                return Kind.ORDINARY
            return Kind.MINOR if base in self.english_words else Kind.NAME
        if has_twin and self._lag(base) > INFLECTION_LAG and not self._is_invariable(base):
            return Kind.MINOR
        if base in self.sources.declined_names and self.sources.code in NAMES_DECLINE:
            return Kind.MINOR
        is_inflected = self._inflections(base) or self._is_invariable(base)
        return Kind.ORDINARY if is_inflected else Kind.MINOR

    def _german_kind(self, base: str) -> Kind:
        """A noun has more than a name's genitive -s, or ends compounds. Adjectives take an -e."""
        forms = self.sources.inflections.get(base, [])
        if base.islower():
            stem = re.sub("e(?=[lr]$)|e$", "", base)
            declines = not {base + "en", stem + "en"}.isdisjoint(forms) and base + "s" not in forms
            is_pronoun = base.endswith("er") and base[:-2] + "em" in forms
            conjugates = base.endswith("n") and any(form.endswith("t") for form in forms)
            is_ordinary = (declines or conjugates) and not is_pronoun
            return Kind.ORDINARY if is_ordinary else Kind.MINOR
        compounds = self.compounds[base.lower()]
        if self._is_loanword(base.lower()) and (compounds or self._lag(base) <= PLURAL_LAG):
            return Kind.ORDINARY
        if self._is_declined_adjective(base.lower()) and not compounds:
            return Kind.MINOR
        declined = [form for form in forms if form != base + "s" and form.istitle()]
        in_use = [form for form in declined if not self.is_foreign(form)]
        lag = self.sources.zipf(base) - max(map(self.sources.zipf, in_use), default=0)
        ends_compounds = compounds >= FEWEST_COMPOUNDS
        if self.is_foreign(base):
            is_noun = lag <= INFLECTION_LAG or (ends_compounds and lag <= 2 * INFLECTION_LAG)
            is_noun |= compounds >= 3 * FEWEST_COMPOUNDS
            return Kind.ORDINARY if is_noun else Kind.NAME
        return Kind.ORDINARY if declined or ends_compounds else Kind.NAME

    def _is_declined_adjective(self, spelling: str) -> bool:
        """Whether it is a German adjective with an ending. Any of those can serve as a noun."""
        base = self.sources.bases.get(spelling) or spelling
        return spelling in (base + "e", base + "er", base + "en", base + "es")

    def _lag(self, base: str) -> float:
        """How much rarer a base form's commonest inflection is than itself."""
        commonest = max(map(self.sources.zipf, self._inflections(base)), default=0)
        return self.sources.zipf(base) - commonest

    def _inflections(self, base: str) -> list[str]:
        """A base form's other forms in simplemma, and its regular plurals that are in use."""
        plurals = (base + ending for ending in REGULAR_ENDINGS.get(self.sources.code, ()))
        return [*self.sources.inflections.get(base, ()), *filter(self.sources.zipf, plurals)]

    def _is_loanword(self, base: str) -> bool:
        """Whether it is an ordinary word in English and as much at home here, as HOTEL is."""
        least = self.sources.zipf_in_english(base) - LOANWORD_SLACK
        return base in self.english_words and self.sources.zipf(base) >= least

    def _is_inflected_natively(self, base: str) -> bool:
        """Whether it has an inflection that is in use here, and not abroad."""
        least = max(self.sources.zipf(base) - NATIVE_LAG, 1)
        return any(
            self.sources.zipf(form) >= least and not self.is_foreign(form)
            for form in self.sources.inflections.get(base, ())
        )

    def _is_invariable(self, base: str) -> bool:
        return base.endswith(INVARIABLE_ENDINGS.get(self.sources.code, ()))

    def _turkish_kind(self, base: str) -> Kind:
        """A name takes its endings after an apostrophe. simplemma has it without its capital."""
        if base.endswith(("mak", "mek")):
            return Kind.ORDINARY
        if not self.sources.zipf(base):
            return Kind.MINOR
        infinitive, plural = (
            max(self.sources.zipf(base + ending) for ending in endings)
            for endings in (("mak", "mek"), ("lar", "ler", "ları", "leri"))
        )
        if infinitive > plural:  # A verb's bare stem, which is its imperative.
            return Kind.MINOR
        plain, with_apostrophe = (
            max(self.sources.zipf(base + mark + ending) for ending in TURKISH_ENDINGS.split())
            for mark in ("", "'")
        )
        softened = (form for form in self._inflections(base) if not form.startswith(base))
        if max([plain, *map(self.sources.zipf, softened)]) > with_apostrophe:
            return Kind.ORDINARY
        return Kind.NAME if with_apostrophe or self.is_foreign(base) else Kind.MINOR


def _german_compounds(sources: Sources) -> Counter[str]:
    """For each noun, in lower case, how many compounds of two nouns end in it."""
    nouns = {form.lower() for form, base in sources.bases.items() if form == base != base.lower()}
    starts = {noun + join for noun in nouns if len(noun) <= LONGEST_START for join in GERMAN_JOINS}
    return Counter(
        noun[at:]
        for noun in nouns
        for at in range(SHORTEST_PART, len(noun) - SHORTEST_PART + 1)
        if noun[at:] in nouns and noun[:at] in starts
    )
