"""How likely each word is to be the secret, from 1 to 200. No weight is set for a single word."""

from bisect import bisect

from bot.words import ENGLISH, Entry, Language, Tier

BY_TIER = (200, 200, 20, 1)
INFLECTED = 2
"""The bot picks no plural or past tense, but a host may. Those are this many times less likely."""

ZIPF_STEPS = (2, 2.5, 3)
BY_TIER_AND_ZIPF = {
    Tier.EVERYDAY: (200, 200, 200, 200),
    Tier.FAMILIAR: (60, 200, 200, 200),
    Tier.KNOWN: (20, 60, 120, 120),
    Tier.ACCEPTED: (1, 4, 20, 20),
}


def in_a_game(entry: Entry) -> int:
    """Where the bot or a member chose the word."""
    return max(BY_TIER[entry.tier] // (INFLECTED if entry.inflected else 1), 1)


def in_a_daily_puzzle(entry: Entry, language: Language) -> int:
    """Where an editor chose it. They reach for rarer words, and shun regular inflections."""
    weight = BY_TIER_AND_ZIPF[entry.tier][bisect(ZIPF_STEPS, entry.zipf)]
    irregular = language == ENGLISH and not entry.word.endswith(("S", "ED"))
    return max(weight // 50, 1) if entry.inflected and not irregular else weight
