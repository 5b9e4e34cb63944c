"""Telling a one-word remark from a guess: greetings, laughter and stretched words."""

import re
from functools import cache

from bot.words.spelling import Spelling
from bot.words.storage import DATA

ENGLISH_SPELLING = Spelling("en", "English", "English")
LAUGHTER = re.compile(
    "(?:BW|MU|MW)?(?=.{4})(?=(?:.*[HJX]){2})(?:[HJX]*+[AEIOÄÖ]{0,2}+[HJX])++[AEIOÄÖ]*"
    "|(?=.{4})(?:[АЕИІО]{0,2}+Х){2,}+[АЕИІО]*|П[ХА]{3,}"
    "|(?=.{4})(?:[ΑΕΙΟ]{0,2}+Χ){2,}+[ΑΕΙΟ]*"
    "|(?:RS){2,}R?|(?:LO){2,}L?|(?:XD+)+|(?:HUE){2,}|S?(?:JS){2,}J?|(?:SJ){2}"
)
"""Such as HAHAH, JEJE, АХАХА, RSRS and XDD."""
RUN = re.compile(r"(.)\1+")
LONG_RUN = re.compile(r"(.)\1\1")
LONGEST_REMARK = 40


@cache
def listed_words(language: Spelling) -> frozenset[str]:
    """A language's greetings and the like, from `data/chat.txt`, folded."""
    lines = re.findall(f"(?m)^{language.code} (.*)", (DATA / "chat.txt").read_text("utf-8"))
    return frozenset(language.fold(" ".join(lines)).split())


def is_listed(language: Spelling, text: str) -> bool:
    """Whether a text is one of the chat words of the language, or of English."""
    return any(each.plain_word(text) in listed_words(each) for each in (language, ENGLISH_SPELLING))


def is_laughter_or_stretched(language: Spelling, text: str) -> bool:
    """Whether a text is one word that looks like laughter, or is drawn out as in `nicee`.

    Some real words look so too, which only the dictionary can tell.
    """
    for each in (language, ENGLISH_SPELLING):
        word = each.plain_word(text)
        if word and len(word) <= LONGEST_REMARK:
            ends_stretched = word[-2:] == word[-1] * 2 and _squeezed(word) in _squeezed_words(each)
            if ends_stretched or LONG_RUN.search(word) or LAUGHTER.fullmatch(word):
                return True
    return False


def _squeezed(word: str) -> str:
    """A word with each run of a letter cut to one."""
    return RUN.sub(r"\1", word)


@cache
def _squeezed_words(language: Spelling) -> frozenset[str]:
    return frozenset(map(_squeezed, listed_words(language)))
