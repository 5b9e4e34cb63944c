from random import Random

import pytest

from bot.engine import RULES, Conflict, Correction, Puzzle, Score, Withheld, score, solve_word
from bot.engine.book import sections
from bot.engine.solving import solver_for
from bot.words import ENGLISH, LENGTHS, Tier, Vocabulary

entries, tier_of, words = ENGLISH.entries, ENGLISH.tier_of, ENGLISH.words


def play(secret):
    clues = []
    while not clues or clues[-1][0] != secret:
        guess = solve_word(len(secret), clues).guess
        assert guess not in dict(clues)
        clues.append((guess, score(guess, secret)))
    return clues


@pytest.mark.parametrize("length", LENGTHS)
def test_familiar_words_are_found_with_known_words(length):
    known = set(words(length, Tier.KNOWN))
    for secret in Random(length).sample(words(length, Tier.FAMILIAR), 3):
        guesses = dict(play(secret))
        assert len(guesses) <= 10
        assert set(guesses) <= known


def test_rare_words_are_found_too():
    rare = sorted(set(words(5, Tier.ACCEPTED)) - set(words(5, Tier.KNOWN)))
    assert all(len(play(secret)) <= 10 for secret in Random(1).sample(rare, 10))


def test_four_letter_words_take_fewer_guesses_than_greedy_entropy():
    lengths = [len(play(secret)) for secret in ENGLISH.secrets(4)]
    assert sum(lengths) / len(lengths) < 5.05
    assert max(lengths) <= 8


def test_counts_and_candidates_agree_with_a_plain_filter():
    clues = [("BEANS", Score(1, 1)), ("XXXTH", Score(2, 2))]
    fitting = [entry for entry in entries(5) if Puzzle.of_words(5).fits(entry.word, clues)]
    advice = solve_word(5, [["beans", [1, 1]], ("xxxTH", (2, 2))])
    assert (advice.remaining, advice.exact) == (len(fitting), True)
    assert set(advice.candidates) == {entry.word for entry in fitting if not entry.offensive}
    assert tier_of(advice.candidates[0]) < tier_of(advice.candidates[-1])
    assert advice.can_win == (advice.guess in advice.candidates)


def test_an_offensive_word_is_never_said():
    word = next(entry.word for entry in entries(5) if entry.offensive)
    with pytest.raises(Withheld) as raised:
        solve_word(5, [(word, (5, 5))])
    assert word not in str(raised.value)
    assert not raised.value.proven


@pytest.mark.parametrize("length", LENGTHS)
def test_the_book_was_built_from_this_word_list(length):
    """If this fails, run `python -m scripts.build_book letters`."""
    current = {solver_for(Puzzle.of_words(length, rule)).book_section for rule in RULES}
    built = {name for name in sections() if name.startswith(f"{length} letters")}
    assert built
    assert {name.replace(" hard", "") for name in built} <= current


def test_a_place_has_its_own_words():
    opening = solve_word(5).guess
    vocabulary = Vocabulary(added=frozenset({"XQZZY"}), blocked=frozenset({opening}))
    assert solve_word(5, vocabulary=vocabulary).guess != opening
    assert solve_word(5, [("XQZZA", (4, 4))], vocabulary=vocabulary).guess == "XQZZY"


def test_a_wrong_clue_is_named():
    clues = [("BEANS", (1, 1)), ("EATEN", (2, 0)), ("TEETH", (5, 5))]
    with pytest.raises(Conflict) as raised:
        solve_word(5, clues)
    assert raised.value.proven
    assert raised.value.corrections[0] == Correction(1, Score(3, 0))


@pytest.mark.parametrize("guess", ["BEAN", "BEAN5", "БОБЫЫ", 12345])
def test_a_guess_must_be_letters_of_the_right_length(guess):
    with pytest.raises(ValueError, match=r"not 5|not a letter|not a word"):
        solve_word(5, [(guess, (0, 0))])


@pytest.mark.parametrize("length", [0, 2, 16])
def test_a_length_without_words_is_refused(length):
    with pytest.raises(ValueError, match="must be 3 to 15"):
        solve_word(length)
