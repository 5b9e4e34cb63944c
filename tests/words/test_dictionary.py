import re
import subprocess
import sys
from pathlib import Path

import pytest
from bot.words.dictionary import DATA, data_file

from bot.words import LENGTHS, Tier, entries, is_slur, near_spellings, tier_of, words
from scripts import build_words

ENABLE = Path(__file__).parents[3] / "shared/data/enable1.txt"


@pytest.mark.parametrize("length", LENGTHS)
def test_records_are_sorted_and_of_one_width(length):
    records = data_file(length).read_bytes().decode().splitlines(keepends=True)
    assert records == sorted(records)
    assert all(re.fullmatch(f"[-+][0-3] [A-Z]{{{length}}}\n", record) for record in records)
    assert len({record[3:] for record in records}) == len(records)
    assert not any(is_slur(record[3:-1]) for record in records)
    assert len(words(length, Tier.KNOWN)) > 200


@pytest.mark.parametrize("length", [3, 4, 15])
def test_every_way_in_agrees(length):
    listed = entries(length)
    for tier in Tier:
        clean = [entry.word for entry in listed if entry.tier <= tier and not entry.offensive]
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


def test_looking_words_up_does_not_load_numpy():
    code = "import sys, bot.words as w; w.near_spellings('TEEHT', 5); exit('numpy' in sys.modules)"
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
