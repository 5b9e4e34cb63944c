"""What wordfreq and simplemma say of a language: how common each spelling is, and its base form."""

import re
from collections import defaultdict
from statistics import median
from sys import intern

import wordfreq
from simplemma.strategies.dictionaries import DefaultDictionaryFactory, StreamDictionaryFactory

from bot.words.entry import LENGTHS

MET = 1.6
"""The least Zipf value that is read. wordfreq's smaller lists end at 3."""
MOST_UNMET = 45_000
"""Forms that are rarer than MET are kept too, at lengths that have no more than this."""
LONGEST_TRACED = 9
"""Rare forms up to this long are traced to their base forms, which so prove to be words."""
LONGEST_ENDING = 3
"""Forms this much too long to play still show that their base forms are in use."""

HUGE = ("fi", "pl")
"""Languages with too many forms to hold in memory. Looking one up is slow, so fewer are traced."""
LEAST_TRACED_IF_HUGE, LONGEST_TRACED_IF_HUGE = 2.5, 5

FAR_APART = ("en", "fi", "tr", "pl", "id", "hu", "it")
"""A word that is about as common in most of these is a name, a brand or an international word."""


def zipfs(code: str, wordlist: str = "best", floor: float = 0) -> dict[str, float]:
    """How common each word is, by its case-folded spelling."""
    bands = wordfreq.read_cBpack(wordfreq.available_languages(wordlist)[code])
    values = ((wordfreq.cB_to_zipf(-rank), band) for rank, band in enumerate(bands))
    return {word: zipf for zipf, band in values if zipf >= floor for word in band}


class Sources:
    """A language's forms and frequencies, gathered in one pass over simplemma's dictionary."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.zipfs = zipfs(code, floor=MET)
        self.abroad = {other: zipfs(other, "small") for other in FAR_APART if other != code}
        self.bases: dict[str, str] = {}
        """The base form of each form that is kept. It is empty if the form was not traced."""
        self.inflections: defaultdict[str, list[str]] = defaultdict(list)
        """The other forms of each base form: those in use, or else one rare one."""
        self.capitalised: set[str] = set()
        """Names and abbreviations, case-folded."""
        self.declined_names: set[str] = set()
        """Those of them in use that are inflections of other names."""
        self._gather()

    def zipf(self, spelling: str) -> float:
        return self.zipfs.get(spelling.casefold(), 0)

    def zipf_in_english(self, spelling: str) -> float:
        return self.abroad["en"].get(spelling.casefold(), 0)

    def zipf_abroad(self, spelling: str) -> float:
        """The median of a spelling's Zipf values in unrelated languages."""
        key = spelling.casefold()
        if key not in self.abroad["en"] and key not in self.abroad["id"]:
            return 0
        return median(each.get(key, 0) for each in self.abroad.values())

    def _gather(self) -> None:
        is_huge, is_german = self.code in HUGE, self.code == "de"
        factory = (StreamDictionaryFactory if is_huge else DefaultDictionaryFactory)(
            cache_max_size=0
        )
        lemmas = factory.get_dictionary(self.code)
        least, longest = (
            (LEAST_TRACED_IF_HUGE, LONGEST_TRACED_IF_HUGE) if is_huge else (MET, LONGEST_TRACED)
        )
        archaic = re.compile("[ſﬅ]" if is_german else "[ſﬅß]").search
        unmet: defaultdict[int, dict[str, str]] = defaultdict(dict)
        frequency, longest_form = self.zipfs.get, LENGTHS[-1] + LONGEST_ENDING
        for form in lemmas:
            if (length := len(form)) > longest_form:
                continue
            zipf = frequency(form.casefold(), 0)
            if not zipf and length > longest and len(unmet[length]) > MOST_UNMET:
                continue
            # A capital marks a name or an abbreviation, but German gives one to every noun.
            if not (form.islower() or (is_german and form.istitle())):
                self.capitalised.add(form.casefold())
                if zipf >= least and lemmas[form].casefold() != form.casefold():
                    self.declined_names.add(form.casefold())
            elif not archaic(form):
                base = intern(lemmas[form]) if zipf >= least or length <= longest else ""
                if zipf:
                    self.bases[form] = base
                elif len(unmet[length]) <= MOST_UNMET:
                    unmet[length][form] = base
                if base and base != form and (zipf or base not in self.inflections):
                    self.inflections[base].append(form)
        for forms_of_a_length in unmet.values():
            if len(forms_of_a_length) <= MOST_UNMET:
                self.bases |= forms_of_a_length
