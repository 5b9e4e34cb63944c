"""The languages. Each has the letters that its own word games have."""

import re
from functools import cache

from bot.text import LOCALES, LanguageName, Listed, Refusal, Text, quoted
from bot.words.languages import Language
from bot.words.sharp_s import SHARP_S, GermanWithSharpS

ENGLISH = Language("en", "English", "English")

UMLAUTS = (("AE", "Ä"), ("OE", "Ö"), ("UE", "Ü"))
GERMAN = Language("de", "German", "Deutsch", "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ", digraphs=UMLAUTS)
GERMAN_WITH_SHARP_S = GermanWithSharpS(
    "de-ß", "German", "Deutsch", GERMAN.letters + SHARP_S, (("ß", SHARP_S),), UMLAUTS, german=GERMAN
)
"""For solving the German Wordles that give ß one tile. The bot's own games do not use it."""

NORDIC = (
    "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ",
    (("ä", "æ"), ("Ä", "Æ"), ("ö", "ø"), ("Ö", "Ø")),
    (("AE", "Æ"), ("OE", "Ø"), ("AA", "Å")),
)
SWEDISH = "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ", (("æ", "ä"), ("Æ", "Ä"), ("ø", "ö"), ("Ø", "Ö"))
CEDILLAS_TO_COMMAS = (("ş", "ș"), ("Ş", "Ș"), ("ţ", "ț"), ("Ţ", "Ț"))
DOTTED_I = (("i", "İ"), ("î", "İ"), ("Î", "İ"))

LANGUAGES = {
    each.code: each
    for each in (
        ENGLISH,
        Language("bg", "Bulgarian", "Български", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ"),
        Language("ca", "Catalan", "Català", "ABCÇDEFGHIJKLMNOPQRSTUVWXYZ", (("·", ""),)),
        Language("cs", "Czech", "Čeština", "AÁBCČDĎEÉĚFGHIÍJKLMNŇOÓPQRŘSŠTŤUÚŮVWXYÝZŽ"),
        Language("da", "Danish", "Dansk", *NORDIC),
        GERMAN,
        Language("el", "Greek", "Ελληνικά", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"),
        Language("es", "Spanish", "Español", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"),
        Language("fi", "Finnish", "Suomi", *SWEDISH),
        Language("fr", "French", "Français"),
        Language("hu", "Hungarian", "Magyar", "AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ"),
        Language("it", "Italian", "Italiano"),
        Language("nb", "Norwegian", "Norsk", *NORDIC),
        Language("nl", "Dutch", "Nederlands"),
        Language("pl", "Polish", "Polski", "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ"),
        Language("pt", "Portuguese", "Português"),
        Language("ro", "Romanian", "Română", "AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ", CEDILLAS_TO_COMMAS),
        Language("ru", "Russian", "Русский", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"),
        Language("sv", "Swedish", "Svenska", *SWEDISH, (("AE", "Ä"), ("OE", "Ö"), ("AA", "Å"))),
        Language("tr", "Turkish", "Türkçe", "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ", DOTTED_I),
        Language("uk", "Ukrainian", "Українська", "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ"),
    )
}

NAMES = {
    ENGLISH.fold(name): each
    for each in LANGUAGES.values()
    for name in (each.code, each.name, each.native_name)
} | {"NO": LANGUAGES["nb"]}


def language(code_or_name: str) -> Language:
    """A language by its code, or by its name in itself or in any of the bot's locales.

    >>> {language(text).code for text in ("pt", "pt-BR", " Portuguese", "portugues")}
    {'pt'}
    """
    if code_or_name in LANGUAGES:
        return LANGUAGES[code_or_name]
    if code_or_name == GERMAN_WITH_SHARP_S.code:
        return GERMAN_WITH_SHARP_S
    name = re.split("[-_(]", ENGLISH.fold(code_or_name))[0].strip()
    if found := NAMES.get(name) or _translated_names().get(name):
        return found
    names = Listed(LanguageName(code) for code in sorted(LANGUAGES, key=_english_name))
    raise Refusal(
        Text(
            "{typed} is not one of the languages: {languages}.",
            typed=quoted(code_or_name),
            languages=names,
        )
    )


def prepare(code: str) -> None:
    """Build and cache a language's words, unless that is done. It takes seconds."""
    language(code).prepare()


@cache
def _translated_names() -> dict[str, Language]:
    """The languages by the names that members are shown, in every locale."""
    return {
        ENGLISH.fold(LanguageName(code).render(locale)): each
        for code, each in LANGUAGES.items()
        for locale in LOCALES
    }


def _english_name(code: str) -> str:
    return LANGUAGES[code].name
