import subprocess
import sys
from itertools import permutations, product
from random import Random

import pytest
from numpy.random import default_rng

from bot.engine import Conflict, Correction, Puzzle, Score, play, score, solve_code, solver
from bot.engine.candidates import Candidates
from bot.engine.listing import list_palettes
from bot.engine.sampling import sample_codes


def fits(code, clues):
    return all(score(guess, code) == given for guess, given in clues)


def play_code(colours, secret, repeats=True):
    return play(Puzzle.of_colours(len(secret), colours, repeats), secret)


def draw(rng, length, colours, repeats=True):
    pick = rng.choices if repeats else rng.sample
    return tuple(pick(range(colours), k=length))


def random_clues(rng, secret, colours, count):
    guesses = [draw(rng, len(secret), colours) for _ in range(count)]
    return [(guess, score(guess, secret)) for guess in guesses]


def every_code(length, colours, repeats=True):
    return (
        product(range(colours), repeat=length) if repeats else permutations(range(colours), length)
    )


@pytest.mark.parametrize(
    ("length", "colours", "optimum", "worst"),
    [
        (3, 6, 854, 5),
        (4, 4, 905, 4),
        (4, 5, 2463, 5),
        (5, 3, 816, 4),
        (2, 15, 1556, 9),
        (4, 6, 5625, 6),
        (4, 7, 11228, 6),
    ],
)
def test_small_sizes_are_played_optimally(length, colours, optimum, worst):
    games = [len(play_code(colours, code)) for code in every_code(length, colours)]
    assert (sum(games), max(games)) == (optimum, worst)


def test_bulls_and_cows_is_played_optimally():
    puzzle = Puzzle.of_digits()
    assert sum(len(play(puzzle, code)) for code in every_code(4, 10, repeats=False)) == 26_274


@pytest.mark.parametrize("repeats", [True, False])
@pytest.mark.parametrize("length", [1, 2, 5, 9, 11, 15])
def test_games_are_won_without_playing_a_guess_twice(length, repeats):
    rng = Random(length)
    for colours in {1, 2, 4, length, 15}:
        if repeats or length <= colours:
            secret = draw(rng, length, colours, repeats)
            guesses = [guess for guess, _ in play_code(colours, secret, repeats)]
            assert guesses[-1] == secret
            assert len(set(guesses)) == len(guesses) <= length + colours
            assert repeats or all(len(set(guess)) == length for guess in guesses)


@pytest.mark.parametrize("seed", range(40))
def test_advice_after_any_guesses_agrees_with_a_plain_filter(seed):
    rng = Random(seed)
    length, colours = rng.randint(1, 4), rng.randint(1, 7)
    repeats = length > colours or rng.random() < 0.6
    clues = random_clues(rng, draw(rng, length, colours, repeats), colours, rng.randint(0, 4))
    fitting = [code for code in every_code(length, colours, repeats) if fits(code, clues)]

    advice = solve_code(length, colours, clues, repeats)

    assert (advice.remaining, advice.exact) == (len(fitting), True)
    assert set(advice.candidates) <= set(fitting)
    assert len(advice.candidates) == min(len(fitting), 30)
    assert advice.can_win == (advice.guess in fitting)
    if len(fitting) == 1:
        assert advice.guess == fitting[0]
    else:
        assert len({score(advice.guess, code) for code in fitting}) > 1


@pytest.mark.parametrize("repeats", [True, False])
@pytest.mark.parametrize("with_palettes", [True, False])
def test_samples_fit_and_their_estimate_is_near_the_count(repeats, with_palettes):
    rng, size = Random(5), Puzzle.of_colours(6, 8, repeats)
    clues = random_clues(rng, draw(rng, 6, 8, repeats), 8, 2)
    counted = solve_code(6, 8, clues, repeats)
    palettes = list_palettes(size, clues, 10_000, 10**6).rows if with_palettes else None

    rows, estimate, _ = sample_codes(size, clues, palettes, 500, 10_000, default_rng(1))

    assert counted.exact
    assert estimate == pytest.approx(counted.remaining, rel=0.25)
    assert len(rows) > min(counted.remaining, 500) / 2
    assert all(fits(code, clues) for code in Candidates.of(size, rows).first(500))
    assert repeats or all(len(set(code)) == 6 for code in rows.tolist())


@pytest.mark.parametrize("count", [16, 24, 64])
def test_the_largest_size_is_resumed_from_random_guesses(count):
    rng = Random(count)
    secret = draw(rng, 15, 15)
    clues = random_clues(rng, secret, 15, count)
    advice = solve_code(15, 15, clues)
    assert all(fits(code, clues) for code in advice.candidates)
    assert advice.remaining > 1 or advice.guess == secret


def test_advice_does_not_depend_on_what_was_asked_before():
    game = play_code(12, draw(Random(1), 12, 12))
    for played in reversed(range(len(game))):
        solver.advice.cache_clear()
        solver.fitting.cache_clear()
        assert solve_code(12, 12, game[:played]).guess == game[played][0]


def test_lists_and_plain_tuples_are_read_as_clues():
    assert solve_code(4, 6, [[[0, 0, 1, 1], [2, 1]]]) == solve_code(
        4, 6, [((0, 0, 1, 1), Score(2, 1))]
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((0, 6), "length must be 1 to 15"),
        ((16, 6), "length must be 1 to 15"),
        ((4, 16), "colours must be 1 to 15"),
        ((5, 4, (), False), "at most 4, not 5"),
        ((4, 6, [((0, 1, 2), (0, 0))]), "3 pegs, not 4"),
        ((4, 6, [((0, 1, 2, 6), (0, 0))]), "outside 0 to 5"),
        ((4, 6, [("0123", (0, 0))]), "whole numbers"),
        ((4, 6, [((0, 1, 2, 3), (1, 2))]), "impossible"),
        ((4, 6, [((0, 1, 2, 3), 2)]), "not a score"),
        ((4, 6, [((0, 1, 2, 3), (0, 0))] * 65), "at most 64"),
    ],
)
def test_nonsense_is_refused_by_name(arguments, message):
    with pytest.raises(ValueError, match=message):
        solve_code(*arguments)


def test_a_secret_must_keep_the_rule_on_repeats():
    with pytest.raises(ValueError, match="repeats a colour"):
        play_code(6, (1, 1, 2), repeats=False)


@pytest.mark.parametrize("seed", range(8))
def test_corrections_are_exactly_the_changes_that_let_a_code_fit(seed):
    rng = Random(seed)
    every = list(every_code(3, 4))
    clues = []
    while any(fits(code, clues) for code in every):
        guess = rng.choice(every)
        clues.append((guess, rng.choice(Puzzle.of_colours(3, 4).scores(guess)[:-1])))
    expected = {
        Correction(number, score(guess, code))
        for number, (guess, _) in enumerate(clues)
        for code in every
        if code != guess and fits(code, clues[:number] + clues[number + 1 :])
    }
    with pytest.raises(Conflict) as raised:
        solve_code(3, 4, clues)
    assert raised.value.proven
    assert set(raised.value.corrections) == expected


@pytest.mark.parametrize(("length", "colours"), [(8, 12), (15, 15)])
def test_a_wrong_clue_in_a_long_game_is_named(length, colours):
    clues = list(play_code(colours, draw(Random(3), length, colours)))
    guess, right = clues[2]
    clues[2] = guess, Score(right.common + 1, right.placed)
    with pytest.raises(Conflict) as raised:
        solve_code(length, colours, clues)
    assert raised.value.corrections[0] == Correction(2, right)


@pytest.mark.parametrize(("length", "colours"), [(3, 15), (4, 14), (12, 3), (15, 15)])
def test_a_lone_clue_that_no_code_gives_is_corrected(length, colours):
    with pytest.raises(Conflict) as raised:
        solve_code(length, colours, [((0,) * length, (2, 1))])
    assert raised.value.suspects == (0,)


def test_every_slip_of_one_peg_in_mid_game_has_its_fix_on_offer():
    puzzle, rng, conflicts = Puzzle.of_colours(4, 6), Random(1), 0
    for _ in range(150):
        secret = draw(rng, 4, 6)
        clues = list(play(puzzle, secret)[: rng.randint(1, 2)])
        guess, right = clues[-1]
        near = [each for each in puzzle.scores(guess)[:-1] if puzzle.rule.slip(each, right) == 1]
        fix, clues[-1] = Correction(len(clues) - 1, right), (guess, rng.choice(near))
        try:
            while secret not in dict(clues):
                guess = solve_code(4, 6, clues).guess
                clues.append((guess, score(guess, secret)))
        except Conflict as conflict:
            offered, conflicts = conflict.offered, conflicts + 1
            assert fix in offered
            assert puzzle.winning_score not in [each.score for each in offered]
    assert conflicts > 100


def test_the_first_guess_is_easy_to_copy():
    assert solve_code(4, 6).guess == (0, 0, 1, 2)
    assert solve_code(6, 9, repeats=False).guess == (0, 1, 2, 3, 4, 5)


def test_a_search_that_gave_up_does_not_claim_a_proof():
    rng = Random(2)
    clues = random_clues(rng, draw(rng, 15, 15), 15, 22)
    guess, (common, placed) = clues[0]
    with pytest.raises(Conflict) as raised:
        solve_code(15, 15, [*clues, (guess, (common, placed + 1))])
    assert not raised.value.proven
    assert str(raised.value) == "Nothing was found that fits."


def test_importing_the_engine_loads_no_numerical_library():
    program = "import sys, bot.engine; print({'numba', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


def test_warming_up_leaves_no_kernel_to_compile():
    program = """
from bot.coach.judging import review
from bot.coach.transcript import Transcript
from bot.games.turns import Turn
from bot.engine import *
from bot.words import ENGLISH, Vocabulary
from bot.engine.kernels import annealing, listing, lookahead, marking, playouts, splitting
def compiled():
    modules = annealing, listing, lookahead, marking, playouts, splitting
    return sum(len(getattr(each, "signatures", ())) for m in modules for each in vars(m).values())
warm_up()
before = compiled()
for colours, secret in (15, [0]), (1, [0] * 15), (6, range(4)), (15, range(15)):
    play(Puzzle.of_colours(len(secret), colours), secret)
words, wordle = tuple(map(Turn, ["BEANS", "TEETH", "TESTY"])), Puzzle.of_words(5, "colours")
review(Transcript(Puzzle.of_words(5), ("TEETH",), words))
review(Transcript(wordle, ("TESTY",), words, rows=6, hard=True))
review(Transcript(wordle, ("TEETH", "TESTY"), words, rows=7), Vocabulary(ENGLISH))
review(Transcript(Puzzle.of_digits(9), (tuple(range(9)),), (Turn((0,) * 9), Turn(tuple(range(9))))))
for rule in RULES:
    for length in 4, 9:
        options = {"rows": 6, "hard": rule == "colours", "rejected": ["A" * length]}
        solve_word(length, rule=rule, **options)
        play(Puzzle.of_words(length, rule), "TEND" if length == 4 else "CHOCOLATE", **options)
solve_code(4, 6, rows=2)
for length in 4, 9:
    solve_boards(length, [[], [], []])
    solve_boards(length, [[("E" * length, "B" * length)]] * 2, rows=3)
print(compiled() - before)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "0\n"
