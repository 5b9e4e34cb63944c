"""Which other readings of a doubtful word the bot may show."""

from collections.abc import Iterable

from bot.words import ENGLISH, Language

MOST_OTHERS = 3


def other_readings(words: Iterable[str], language: Language) -> tuple[str, ...]:
    """The first few of some words that are fit to offer.

    English judges for a language whose lists are not built, since building takes seconds.
    """
    judge = language if language.ready else ENGLISH
    return tuple(word for word in words if judge.may_offer(word))[:MOST_OTHERS]
