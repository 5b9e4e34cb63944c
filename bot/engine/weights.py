"""How likely each word is to be the secret, from 1 to 200. No weight is set for a single word."""

from bisect import bisect

from bot.words import ENGLISH, Entry, Language, Tier

SECRET = 200
BY_TIER = (160, 160, 20, 1)
"""Words that the bot would not pick. A host may, and plurals too, so they weigh nearly as much."""

ZIPF_STEPS = (2, 2.5, 3)
BY_TIER_AND_ZIPF = {
    Tier.EVERYDAY: (200, 200, 200, 200),
    Tier.FAMILIAR: (60, 150, 180, 180),
    Tier.KNOWN: (20, 50, 100, 100),
    Tier.ACCEPTED: (1, 3, 12, 24),
}


def in_a_game(entry: Entry) -> int:
    """Where the bot or a member chose the word."""
    return SECRET if entry.secret else BY_TIER[entry.tier]


def in_a_daily_puzzle(entry: Entry, language: Language) -> int:
    """Where an editor chose it. They reach for rarer words, and shun regular inflections."""
    weight = BY_TIER_AND_ZIPF[entry.tier][bisect(ZIPF_STEPS, entry.zipf)]
    irregular = language == ENGLISH and not entry.word.endswith(("S", "ED"))
    return max(weight // 50, 1) if entry.inflected and not irregular else weight
