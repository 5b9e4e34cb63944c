"""Reading word lists as people type and save them, in any of the languages."""

import re
import unicodedata
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections import defaultdict
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

from bot.text import Refusal, Text, lines, plural, quoted
from bot.words.catalog import ENGLISH, LANGUAGES
from bot.words.entry import LENGTHS
from bot.words.languages import Language
from bot.words.layouts import find_entries
from bot.words.lengths import Lengths
from bot.words.spelling import normalised, unwrapped

MOST_WORDS = 500_000
MOST_CHARACTERS = 6_000_000
MOST_PIECES = 700_000
"""The limit on a list's lines, cells and words together, usable or not."""
PIECE = re.compile(r"[\s,;|\[\]]\s*")
LONGEST_ENTRY = 100
"""In characters, with any accents and quotes."""
MOST_QUOTED = 5


class LeftOut(Enum):
    """Why an entry of a list is not taken. The value is the label for the report."""

    HEADING = Text("headings, labels and comments")
    COLUMN = Text("other columns")
    PHRASE = Text("more than one word")
    SIGNS = Text("a digit, hyphen or other sign")
    ALPHABET = Text("letters that no language here has")
    LENGTH = plural("not {count} letter", "not {count} letters", Lengths(LENGTHS))
    SLUR = Text("slurs")
    REPEAT = Text("listed already")


@dataclass(frozen=True)
class WordList:
    """The words that were read from a list, and the entries that were not taken."""

    words: frozenset[str]
    """In capitals, with their accents, so that each language can fold them in its own way."""
    left_out: dict[LeftOut, list[str]]

    @property
    def notices(self) -> tuple[Text, ...]:
        """What was left out, a line for each reason. They are plain text, and quote the list."""
        return tuple(_notice(reason, entries) for reason, entries in self.left_out.items())


def decode_text(data: bytes) -> str:
    """A text file's contents: UTF-16 if its byte-order mark says so, and else UTF-8."""
    refusal = Refusal(Text("That file is not UTF-8 text. Save it as plain text or CSV, in UTF-8."))
    try:
        text = data.decode("utf-16" if data[:2] in (BOM_UTF16_LE, BOM_UTF16_BE) else "utf-8-sig")
    except UnicodeDecodeError:
        raise refusal from None
    if "\0" in text:
        raise refusal
    return text


def read_word_file(data: bytes, language: Language = ENGLISH, most: int = MOST_WORDS) -> WordList:
    """The playable words of a file, as `read_word_list` reads them."""
    if len(data) > 2 * MOST_CHARACTERS:
        raise too_many_words(most)
    return read_word_list(decode_text(data), language, most)


def read_word_list(text: str, language: Language = ENGLISH, most: int = MOST_WORDS) -> WordList:
    """The playable words of a list: one a line, or separated by punctuation or by spaces.

    `language` is that of the place, which says what a slur is and how to capitalise an i.

    >>> found = read_word_list("1. Vault\\n2. 'niño', ice cream")
    >>> sorted(found.words), str(found.notices[0])
    (['NIÑO', 'VAULT'], 'Left out, more than one word: “ice cream”.')
    """
    text = _visible(text, most)
    entries, casing = find_entries(text), _casing(text, language)
    if len(entries.listed) > 3 * most:
        raise too_many_words(most)
    left_out = defaultdict(
        list, {LeftOut.HEADING: entries.headings, LeftOut.COLUMN: entries.other_columns}
    )
    words: dict[str, str] = {}
    for entry in entries.listed:
        word = _capitals(entry, casing)
        if reason := _fault(word):
            left_out[reason].append(entry)
        elif word in words:
            left_out[LeftOut.REPEAT].append(entry)
        else:
            words[word] = entry
            if len(words) > most:
                raise too_many_words(most)
    slurs = language.slurs
    # The words are folded as one text, which is far quicker.
    for word, folded in zip(list(words), language.fold("\n".join(words)).split("\n"), strict=False):
        if folded in slurs:
            left_out[LeftOut.SLUR].append(words.pop(word))
    found = WordList(frozenset(words), {reason: each for reason, each in left_out.items() if each})
    if not words:
        none_found = plural(
            "No word of {count} letter was found. List them one a line.",
            "No word of {count} letters was found. List them one a line.",
            Lengths(LENGTHS),
        )
        raise Refusal(lines(none_found, *found.notices))
    return found


def read_words(
    text: str, language: Language = ENGLISH, *, to_allow: bool = False
) -> frozenset[str]:
    """The words that an admin typed on one line: all of them, or a refusal."""
    found, text = set(), _visible(text, MOST_WORDS)
    casing = _casing(text, language)
    for piece in re.findall(r"[^\s,;/\[\]]+", text):
        word = _capitals(piece, casing)
        if fault := _fault(word):
            raise Refusal(
                Text(
                    "{typed} is not a word ({reason}), so nothing was changed.",
                    typed=quoted(piece),
                    reason=fault.value,
                )
            )
        if to_allow and language.is_slur(word):
            raise Refusal(
                Text(
                    "{typed} is refused in every server, so nothing was changed.",
                    typed=quoted(piece),
                )
            )
        found.add(word)
    if not found:
        raise Refusal(Text("Give one or more words, with spaces or commas between."))
    return frozenset(found)


def too_many_words(most: int) -> Refusal:
    """The refusal of a list that is too long."""
    return Refusal(
        plural(
            "That list is over the limit of {count} word. Leave some out.",
            "That list is over the limit of {count} words. Leave some out.",
            most,
        )
    )


def _visible(text: str, most: int) -> str:
    """A list in plain characters, without invisible ones. One that is far too long is refused."""
    size = len(text)
    if size <= MOST_CHARACTERS and not text.isascii():
        characters = set(text)
        hidden = [each for each in characters if unicodedata.category(each) == "Cf"]
        text = text.translate(dict.fromkeys(map(ord, hidden))) if hidden else text
        # One sign can stand for a whole phrase, so the text may grow many times over.
        growing = [each for each in characters if len(unicodedata.normalize("NFKC", each)) > 2]
        size += sum(len(normalised(each)) * text.count(each) for each in growing)
    if size > MOST_CHARACTERS:
        raise too_many_words(most)
    text = normalised(text)
    if PIECE.subn("", text, count=MOST_PIECES)[1] == MOST_PIECES:
        raise too_many_words(most)
    return text


def _casing(text: str, language: Language) -> Language:
    """Turkish if that is the place's language, or if the text is written as only Turkish is."""
    turkish = 20 * sum(map(text.count, "ıİğĞ")) > text.count("i")
    return LANGUAGES["tr"] if turkish else language


def _capitals(entry: str, casing: Language) -> str:
    """An entry in capitals, without the quotes or the mark-up around it."""
    if len(entry) > LONGEST_ENTRY:
        return entry
    text = entry if entry.isalpha() else unwrapped(entry) or entry
    dotted = text.replace("i", "İ") if casing.code == "tr" else text
    return unicodedata.normalize("NFC", dotted.upper())


def _fault(word: str) -> LeftOut | None:
    """Why no game could use an entry, or None if one could."""
    if " " in word:
        return LeftOut.PHRASE
    if len(word) > LONGEST_ENTRY:
        return LeftOut.LENGTH
    if word.isascii() and word.isalpha():
        return None if len(word) in LENGTHS else LeftOut.LENGTH
    if codes := frozenset.intersection(*map(_languages_with, word)):
        code = next(code for code in LANGUAGES if code in codes)
        length = sum(_letters_in(code, character) for character in word)
        return None if length in LENGTHS else LeftOut.LENGTH
    return LeftOut.ALPHABET if word.isalpha() else LeftOut.SIGNS


@lru_cache(maxsize=4096)
def _languages_with(character: str) -> frozenset[str]:
    """The codes of the languages that can spell a character, or that drop it as an accent."""
    if unicodedata.category(character) in ("Lo", "Cn", "Co", "So"):  # Most of Unicode, quickly.
        return frozenset()
    return frozenset(
        code for code, each in LANGUAGES.items() if not each.fold(character).strip(each.letters)
    )


@lru_cache(maxsize=4096)
def _letters_in(code: str, character: str) -> int:
    """How many letters a character makes in a language: none for an accent, and two for Œ."""
    return len(LANGUAGES[code].fold(character))


def _notice(reason: LeftOut, entries: list[str]) -> Text:
    """One line of the report. Slurs are counted, and not quoted."""
    shown = ", ".join(quoted(entry[: 2 * LONGEST_ENTRY]) for entry in entries[:MOST_QUOTED])
    if reason is LeftOut.SLUR or len(entries) <= MOST_QUOTED:
        what = len(entries) if reason is LeftOut.SLUR else shown
        return Text("Left out, {reason}: {entries}.", reason=reason.value, entries=what)
    return Text(
        "Left out, {reason}: {entries} and {more} more.",
        reason=reason.value,
        entries=shown,
        more=len(entries) - MOST_QUOTED,
    )
