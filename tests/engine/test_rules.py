import pickle
from itertools import permutations, product

import pytest
from pydantic import TypeAdapter

from bot.engine import RULES, AnyScore, Letters, Numbers, Puzzle, Score
from bot.text import Refusal

WORD, COLOURS, JOTTO = (Puzzle.of_words(5, rule) for rule in ("classic", "colours", "jotto"))
PEGS, DIGITS = Puzzle.of_colours(4, 6), Puzzle.of_digits()
GUESSES = {
    WORD: "CRANE",
    COLOURS: "CRANE",
    JOTTO: "CRANE",
    PEGS: (0, 0, 1, 2),
    DIGITS: (0, 1, 2, 3),
}


@pytest.mark.parametrize(
    ("guess", "secret", "marks", "common"),
    [
        ("SPEED", "ABIDE", "BBYBY", 2),
        ("SPEED", "ERASE", "YBYYB", 3),
        ("EERIE", "THEME", "YBBBG", 2),
        ("LOLLY", "HELLO", "BYGGB", 3),
        ("STEAL", "LEAST", "YYYYY", 5),
    ],
)
def test_each_copy_of_a_letter_is_marked_once(guess, secret, marks, common):
    assert (COLOURS.score(guess, secret), JOTTO.score(guess, secret)) == (marks, common)


def test_an_anagram_does_not_win_jotto():
    assert JOTTO.winning_score is None
    assert JOTTO.fits("LEAST", [("STEAL", 5)])
    assert not JOTTO.fits("STEAL", [("STEAL", 5)])


@pytest.mark.parametrize(
    ("puzzle", "expected", "texts"),
    [
        (WORD, Score(3, 1), ["3::1", "3 1", "31", "1 in place, 3 in common"]),
        (PEGS, Score(3, 2), ["2 1", "21", "1 white, 2 black", "bbw", "2B 1W", "⚫⚫⚪", "2A1B"]),
        (PEGS, Score(0, 0), ["0", "none", "no pegs"]),
        (PEGS, Score(4, 4), ["4 0", "won!"]),
        (DIGITS, Score(3, 1), ["1A2B", "1a 2b", "1 bull 2 cows", "2 cows and 1 bull", "1B2C"]),
        (COLOURS, "BYBBG", ["bybbg", "01002", "b y b b g", "-y--g", "b-y-b-b-g", ".y..g"]),
        (
            COLOURS,
            "BYBBG",
            ["⬛🟨⬛⬛🟩", "⬜🟨⬜⬜🟩", "⬛️🟦⬛️⬛️🟧", "grey, yellow, gray, grey, green"],
        ),
        (COLOURS, "BYGGG", [":black_large_square::yellow_square:" + ":green_square:" * 3]),
        (JOTTO, 2, ["2", " 2 jots", "2 letters in common"]),
    ],
)
def test_scores_are_read_as_people_type_them(puzzle, expected, texts):
    assert {puzzle.read_score(text, GUESSES[puzzle]) for text in texts} == {expected}


@pytest.mark.parametrize(
    ("puzzle", "text", "reason"),
    [
        (WORD, "1::3", "those in place included"),
        (WORD, "6::0", "At most 5 can be right"),
        (PEGS, "3 1", "no wrong place"),
        (PEGS, "-1 2", "not a score"),
        (COLOURS, "bybb", "4 marks, and the word needs 5"),
        (COLOURS, "ggggy", "yellow E has no other place"),
        (COLOURS, "bybbq", "not a score"),
        (DIGITS, "2B", "bulls then cows"),
        (JOTTO, "2 1", "not a score"),
        (JOTTO, "6", "At most 5 can be right"),
    ],
)
def test_a_bad_score_is_refused_with_its_reason(puzzle, text, reason):
    with pytest.raises(Refusal, match=reason):
        puzzle.read_score(text, GUESSES[puzzle])


@pytest.mark.parametrize("puzzle", GUESSES)
def test_every_score_reads_back_and_survives_storage(puzzle):
    stored, guess = TypeAdapter(AnyScore), GUESSES[puzzle]
    for score in puzzle.scores(guess):
        assert puzzle.read_score(puzzle.write_score(score), guess) == score
        assert puzzle.read_score(str(puzzle.score_text(score)), guess) == score
        loaded = stored.validate_json(stored.dump_json(score))
        assert (loaded, type(loaded)) == (score, type(score))
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle


@pytest.mark.parametrize("guess", ["ABCD", "AABC", "ABAB", "ABAA", "AAAA"])
def test_the_possible_colours_are_those_that_occur(guess):
    puzzle = Puzzle(Letters("ABCDE"), 4, rule=RULES["colours"])
    occurring = {puzzle.score(guess, secret) for secret in product("ABCDE", repeat=4)}
    assert set(puzzle.scores(guess)) == occurring


@pytest.mark.parametrize(("length", "colours"), list(product(range(1, 5), range(1, 6))))
def test_no_score_that_occurs_is_called_impossible(length, colours):
    every = list(product(range(colours), repeat=length))
    for secrets in filter(None, (every, list(permutations(range(colours), length)))):
        puzzle = Puzzle.of_colours(length, colours, repeats=secrets is every)
        for guess in every[::37]:
            assert {puzzle.score(guess, secret) for secret in secrets} <= set(puzzle.scores(guess))


@pytest.mark.parametrize(
    "make",
    [
        lambda: Puzzle.of_words(2),
        lambda: Puzzle.of_words(5, "chess"),
        lambda: Puzzle.of_colours(16, 6),
        lambda: Puzzle.of_colours(4, 16),
        lambda: Puzzle.of_digits(11),
        lambda: Puzzle(Numbers(6), 4, rule=RULES["jotto"]),
        lambda: DIGITS.checked_secret((0, 0, 1, 2)),
        lambda: WORD.checked_guess("CRAN3"),
    ],
)
def test_what_is_out_of_bounds_is_refused(make):
    with pytest.raises(Refusal):
        make()
