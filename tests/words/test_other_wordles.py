import pytest

from bot.engine import Puzzle, solve_word
from bot.engine.word_arrays import word_arrays
from bot.words import Vocabulary, language


def advice(code, *clues):
    return solve_word(5, clues, rule="colours", language=code, rows=6)


@pytest.mark.parametrize("code", ["de", "ru", "tr"])
def test_the_opener_and_every_probe_are_common_base_forms(code):
    secrets = language(code).secrets(5)
    words = word_arrays(Puzzle.of_words(5, "colours", code), Vocabulary.of(code))
    assert len(words.guesses) == len(secrets)
    assert advice(code).guess in secrets


def test_a_rare_word_is_preferred_to_a_name():
    found = advice("de", ("RATEN", "BYBBB"), ("ALMAS", "GYBBB"), ("ABDUL", "GBYBY"))
    assert found.guess == "ADLIG"
    assert found.win_chance < 1


def test_a_word_that_no_dictionary_has_is_found_when_nothing_else_fits():
    found = advice("it", ("SORTE", "BYYBB"), ("UMIDA", "BBGBB"), ("PRIVO", "BYGBG"))
    assert found.guess == "GHIRO"


def test_the_bots_own_games_are_not_advised_a_word_that_they_refuse():
    german = language("de")
    puzzle = Puzzle.of_words(5, "colours", "de")
    assert len(word_arrays(puzzle, Vocabulary(german)).secrets) == len(german.entries(5))


def test_a_blocked_word_is_not_in_the_reserve():
    reserve = Vocabulary.of("de", blocked=frozenset({"ADLIG"})).reserve(5)
    assert reserve
    assert "ADLIG" not in [entry.word for entry in reserve]


def test_sharp_s_can_be_one_tile():
    assert advice("de-ß", ("GRÜẞE", "GGBGG")).guess in ("GRÖẞE", "GROẞE")
