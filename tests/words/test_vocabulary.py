import pickle
from random import Random

import pytest

from bot.text import Refusal
from bot.words import ENGLISH, Vocabulary, language, listed_as


def test_a_blocked_word_is_never_picked():
    spared, *blocked = ENGLISH.secrets(5)
    vocabulary = Vocabulary(blocked=frozenset(blocked))
    assert {vocabulary.pick(5, Random(seed)) for seed in range(20)} == {spared}
    with pytest.raises(Refusal, match="blocked"):
        Vocabulary(blocked=frozenset(ENGLISH.secrets(5))).pick(5, Random(0))


def test_entries_are_the_words_of_the_place():
    added, blocked = frozenset({"ZORBS", "QUUXY", "KIKES", "NUKA"}), frozenset({"WATER", "QUUXY"})
    here = {entry.word for entry in Vocabulary(ENGLISH, added, blocked).entries(5)}
    assert here ^ {entry.word for entry in ENGLISH.entries(5)} == {"ZORBS", "WATER"}


def test_a_vocabulary_can_be_sent_to_a_worker_and_be_a_key():
    vocabulary = Vocabulary.of("en", frozenset({"NUKA"}), frozenset({"ZORBS"}))
    assert {vocabulary: 1}[pickle.loads(pickle.dumps(vocabulary))]
    assert vocabulary.of_length(6) == Vocabulary(language("English"))


def test_did_you_mean_knows_the_words_of_the_place():
    words = Vocabulary(ENGLISH, frozenset({"ZORBS", "KIKES"}), frozenset({"WATER"}))
    with pytest.raises(Refusal, match=r"ZORSB is not in the dictionary. Did you mean ZORBS\?"):
        words.read("zorsb", range(5, 6))
    assert "WATER" not in words.near_spellings("WATRE", 5)
    assert "KIKES" not in words.near_spellings("KIKEZ", 5)


@pytest.mark.parametrize(
    ("typed", "length", "word"),
    [("maeuse", 5, "MÄUSE"), ("Groesse", 6, "GRÖSSE"), ("feuer", 5, "FEUER"), ("zuerk", 4, "ZÜRK")],
)
def test_a_digraph_is_one_letter_where_only_that_has_the_length(typed, length, word):
    german = Vocabulary.of("de", frozenset({"ZÜRK"}))
    assert german.read(typed, range(length, length + 1)) == word


def test_a_digraph_is_not_joined_into_nonsense_or_unasked():
    german = Vocabulary.of("de")
    with pytest.raises(Refusal, match="FEUER has 5"):
        german.read("feuer", range(4, 5))
    with pytest.raises(Refusal, match=r"Did you mean MÄUSE\?"):
        german.read("maeuse", range(4, 8))


def test_some_german_games_give_sharp_s_one_tile():
    german = language("de-ß")
    assert german.plain_word("GRÜßE") == german.plain_word("grüße") == "GRÜẞE"
    assert german.accepts("Grüße")
    assert "GRÖẞE" in german.secrets(5)
    assert "GROSS" not in german.secrets(5)
    assert "KASSE" in german.secrets(5)
    assert german.is_offensive("Scheiße")


def test_a_listed_word_is_found_under_any_spelling_that_folds_alike():
    listed = frozenset({"CAFE", "ANO", "KITAP"})
    assert listed_as(frozenset({"CAFÉ", "AÑO"}), listed, ENGLISH) == {"CAFE", "ANO"}
    assert listed_as(frozenset({"CAFÉ", "AÑO"}), listed, language("es")) == {"CAFE"}
    assert listed_as(frozenset({"KİTAP"}), listed, language("tr")) == {"KITAP"}
