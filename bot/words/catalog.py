"""The languages. Each has the letters that its own word games have."""

import re

from bot.text import Refusal, quoted
from bot.words.languages import Language

ENGLISH = Language("en", "English", "English")

NORDIC = "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ", (("ä", "æ"), ("Ä", "Æ"), ("ö", "ø"), ("Ö", "Ø"))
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
        Language("de", "German", "Deutsch", "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ"),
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
        Language("sv", "Swedish", "Svenska", *SWEDISH),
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
    """A language by its code, or by its name in English or in itself.

    >>> {language(text).code for text in ("pt", "pt-BR", " Portuguese", "portugues")}
    {'pt'}
    """
    name = re.split("[-_(]", ENGLISH.fold(code_or_name))[0].strip()
    if name not in NAMES:
        names = ", ".join(sorted(each.name for each in LANGUAGES.values()))
        raise Refusal(f"{quoted(code_or_name)} is not one of the languages: {names}.")
    return NAMES[name]


def prepare(code: str) -> None:
    """Build and cache a language's words, unless that is done. It takes seconds."""
    language(code).prepare()
