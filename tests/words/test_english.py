import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.words import ENGLISH, LENGTHS, Tier, Vocabulary
from bot.words.storage import DATA
from scripts import build_words

ENABLE = Path(__file__).parents[3] / "shared/data/enable1.txt"


entries, is_slur, tier_of = ENGLISH.entries, ENGLISH.is_slur, ENGLISH.tier_of
near_spellings, words = Vocabulary().near_spellings, ENGLISH.words


@pytest.mark.parametrize("length", LENGTHS)
def test_each_list_is_sorted_and_of_one_length(length):
    listed = [entry.word for entry in entries(length)]
    assert listed == sorted(set(listed))
    assert re.fullmatch(f"([A-Z]{{{length}}} )+", " ".join(listed) + " ")
    assert set((DATA / "slurs.txt").read_text().split()).isdisjoint(listed)
    assert len(words(length, Tier.KNOWN)) > 200


@pytest.mark.parametrize("length", range(4, 8))
def test_secrets_are_common_base_forms(length):
    secrets = [ENGLISH.entry(word) for word in ENGLISH.secrets(length)]
    assert len(secrets) >= 1000
    assert min(entry.zipf for entry in secrets) >= 2.7
    plurals = [e for e in secrets if e.word.endswith("S") and ENGLISH.accepts(e.word[:-1])]
    assert len(plurals) < 0.02 * len(secrets)


def test_odd_forms_and_names_are_accepted_but_never_picked():
    for word in ["APTER", "HAYED", "YESSING", "BEANS", "TEETH", "TAKEN", "PETER", "JAPAN", "HARRY"]:
        assert ENGLISH.accepts(word)
        assert word not in ENGLISH.secrets(len(word))


def test_words_in_use_today_are_accepted_and_their_misspellings_are_not():
    assert all(
        map(ENGLISH.accepts, ["app", "apps", "admin", "bot", "intro", "tech", "wifi", "vlog"])
    )
    assert all(
        map(ENGLISH.accepts, ["speedrun", "upvote", "downvoted", "merch", "loadout", "nerf"])
    )
    assert not any(map(ENGLISH.accepts, ["recieve", "seperate", "didnt", "xviii", "obama"]))


def test_difficulty_goes_by_how_common_a_word_is():
    easy, hard = ([ENGLISH.entry(w) for w in ENGLISH.secrets(5, d)] for d in ("easy", "hard"))
    assert min(entry.zipf for entry in easy) > max(entry.zipf for entry in hard)
    assert min(len(easy), len(hard)) > 500
    assert all(entry.secret for entry in easy + hard)


@pytest.mark.parametrize("length", [3, 15])
def test_every_way_in_agrees(length):
    listed = entries(length)
    for tier in Tier:
        clean = [
            entry.word for entry in listed if entry.tier <= tier and ENGLISH.may_offer(entry.word)
        ]
        assert list(words(length, tier)) == sorted(clean)
    assert all(tier_of(entry.word) is entry.tier for entry in listed)


@pytest.mark.parametrize(
    ("word", "tier"),
    [
        ("water", Tier.EVERYDAY),
        ("TEETHE", Tier.FAMILIAR),
        ("COLOUR", Tier.ACCEPTED),
        ("CAFE", Tier.EVERYDAY),
        *((other, None) for other in ["", "AT", "ZZZZZ", "LONDON", "DON'T", "A" * 16, "ÉÉÉ"]),
    ],
)
def test_tiers(word, tier):
    assert tier_of(word) is tier


def test_other_lengths_have_no_words():
    assert words(2, Tier.ACCEPTED) == entries(16) == ()


@pytest.mark.parametrize("word", ["faggots", "KIKES", "RAGHEAD", "Retarded", "WETBACKS"])
def test_slurs_are_refused_whether_or_not_scowl_has_them(word):
    assert is_slur(word)
    assert tier_of(word) is None


@pytest.mark.parametrize("word", ["FUCKED", "SHITTIEST", "RAPISTS", "ORGIES", "WHORING", "DILDOS"])
def test_offensive_words_are_accepted_but_never_picked(word):
    assert tier_of(word) is not None
    assert not is_slur(word)
    assert word not in words(len(word), Tier.ACCEPTED)
    assert word not in near_spellings(word + "X", len(word))


@pytest.mark.parametrize("word", ["RADSHITS", "ORIENTAL", "FUCKZORB", "KIKES", "JIHAD", "GONNA"])
def test_what_may_not_be_offered_is_not_dealt(word):
    assert not ENGLISH.may_offer(word)
    assert word not in words(len(word), Tier.ACCEPTED)


def test_a_harmless_word_may_be_offered_though_no_dictionary_has_it():
    assert all(map(ENGLISH.may_offer, ["RADSTAGS", "CONQUORER", "MISHIT", "water"]))


def test_harmless_words_are_not_blocked():
    harmless = (
        "SPICE SPICY ASSESS CLASSIC COCKTAIL GRAPE RAPIER SNIGGER RACCOON BUTTER TITLE SEXTANT "
        "ANALYST JEWEL GYPSUM WHORL SWANKY SCRAP DEBUGGER RETARDANT BLACK CHURCH KUMQUAT MISHIT"
    )
    assert [w for w in harmless.split() if w not in words(len(w), Tier.ACCEPTED)] == []


def test_no_plural_of_a_blocked_word_can_be_picked():
    blocked = {entry.word for length in LENGTHS for entry in entries(length) if entry.offensive}
    blocked |= set((DATA / "slurs.txt").read_text().split())
    plurals = {word + "S" for word in blocked} | {
        word[:-1] + "IES" for word in blocked if word.endswith("Y")
    }
    known = {word for length in LENGTHS for word in words(length, Tier.KNOWN)}
    assert plurals & known == {"ASSESS"}


@pytest.mark.parametrize(
    ("typed", "length", "meant"),
    [
        ("TEEHT", 5, "TEETH"),
        ("watr", 5, "WATER"),
        ("BEANSS", 5, "BEANS"),
        ("RECIEVE", 7, "RECEIVE"),
    ],
)
def test_near_spellings(typed, length, meant):
    near = near_spellings(typed, length)
    assert meant in near
    assert len(near) <= 3
    assert {len(word) for word in near} == {length}


def test_nothing_is_near_nonsense():
    assert near_spellings("QXQXQXQ", 7) == near_spellings("", 5) == near_spellings("AT", 2) == ()


def test_looking_words_up_loads_nothing_heavy():
    code = "import sys, bot.words as w; w.Vocabulary().near_spellings('TEEHT', 5)"
    code += "; exit(any(heavy in sys.modules for heavy in ('numpy', 'wordfreq', 'simplemma')))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_notices_are_shipped():
    assert "Kevin Atkinson" in (DATA / "LICENSE-scowl").read_text("utf-8")
    assert "Titus Wormer" in (DATA / "LICENSE-cuss").read_text("utf-8")
    assert "Shutterstock" in (DATA / "LICENSE-naughty-words").read_text("utf-8")


@pytest.mark.skipif(not build_words.SCOWL_NOTICES.exists(), reason="needs the scowl package")
def test_the_shipped_data_is_what_the_script_builds():
    stale = [path for path, text in build_words.build().items() if path.read_text("utf-8") != text]
    assert stale == []


@pytest.mark.skipif(not ENABLE.exists(), reason="needs the ENABLE list")
def test_nearly_all_of_enable_is_accepted():
    listed = {word.upper() for word in ENABLE.read_text().split() if len(word) in LENGTHS}
    accepted = {entry.word for length in LENGTHS for entry in entries(length)}
    assert len(listed & accepted) / len(listed) > 0.998
