import pickle
from random import Random

import pytest

from bot.text import Refusal
from bot.words import ENGLISH, Vocabulary, language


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
