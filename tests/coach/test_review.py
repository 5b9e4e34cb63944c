from itertools import product
from random import Random
from statistics import fmean

import pytest
from pydantic import TypeAdapter

from bot.coach import judging
from bot.coach.remarks import Finding, Mistake
from bot.coach.review import Review
from bot.coach.solver_game import solver_guesses
from bot.coach.transcript import Transcript
from bot.engine import RULES, Puzzle, play, score
from bot.games.turns import Turn
from bot.text import Amount
from bot.words import ENGLISH, Tier, Vocabulary

entries, words = ENGLISH.entries, ENGLISH.words


def review_game(puzzle, secret, turns, vocabulary=None, rows=None):
    return judging.review(Transcript(puzzle, (secret,), tuple(turns), rows), vocabulary)


def review_terminal(screen, secret, turns, blocked=frozenset()):
    game = Transcript(Puzzle.of_words(4), (secret,), tuple(turns), choices=tuple(screen))
    return judging.review(game, Vocabulary(blocked=blocked))


def review_word(secret, turns, vocabulary=None):
    return review_game(Puzzle.of_words(len(secret)), secret, turns, vocabulary)


ROUND = [
    Turn("BEANS", 0),
    Turn("EATEN", 0),
    Turn("TELLS", 0),
    Turn("BIRTH", 3),
    Turn("TESTY", 3),
    Turn("TEETH", 3),
]


def assert_agrees_with_a_plain_filter(review, candidates, secret, turns):
    def narrowed(pool, guess):
        return [each for each in pool if score(guess, each) == score(guess, secret)]

    pools = [candidates]
    for number, (turn, step) in enumerate(zip(turns, review.steps, strict=True)):
        before = pools[number if turn.public is None else turn.public]
        pools.append(narrowed(pools[-1], turn.guess))
        after = narrowed(before, turn.guess)
        assert step.before == Amount(len(before))
        assert step.after == Amount(len(after))
        assert set(step.named) == set(after if len(after) <= 6 and turn.guess != secret else ())
        assert bool(step.skill) == (len(after) < len(before) or turn.guess == secret)


def test_a_round_is_judged_on_the_scores_that_were_public():
    review = review_word("TEETH", ROUND)
    assert_agrees_with_a_plain_filter(review, [each.word for each in entries(5)], "TEETH", ROUND)
    assert [step.public for step in review.steps] == [0, 0, 0, 3, 3, 3]
    assert review.solver[-1].guess == "TEETH"


def test_the_best_guess_is_the_skilful_one_and_not_the_lucky_one():
    review = review_word("FUZZY", [Turn("TARES", 0), Turn("FUZZY", 0)])
    sound, lucky = review.steps
    assert sound.skill > 90 > lucky.skill > 0
    assert sound.luck < lucky.luck == 100
    assert review.best == 0


def test_the_better_guess_gets_full_marks_and_skill_does_not_depend_on_the_secret():
    [step] = review_word("TEETH", [Turn("MUMMY")]).steps
    assert review_word("TEETH", [Turn(step.better)]).steps[0].skill == 100
    assert review_word("MOIST", [Turn("MUMMY")]).steps[0].skill == step.skill < 70


@pytest.mark.parametrize("rule", RULES)
def test_a_guess_that_teaches_nothing_gets_0_under_every_rule(rule):
    turns = map(Turn, ["JUMPY", "JUMPY", "PUPPY", "MUMMY"])
    steps = review_game(Puzzle.of_words(5, rule), "STARE", turns).steps
    assert [(step.skill, step.luck) for step in steps[1:]] == [(0, 50)] * 3


@pytest.mark.parametrize("rule", RULES)
def test_the_solver_is_skilful_under_every_rule(rule):
    puzzle = Puzzle.of_words(4, rule)
    steps = [
        step
        for secret in Random(1).sample(ENGLISH.secrets(4), 3)
        for step in review_game(puzzle, secret, [Turn(g) for g, _ in play(puzzle, secret)]).steps
    ]
    assert fmean(step.skill for step in steps) >= 95


def test_luck_averages_50_over_every_secret():
    puzzle, turns = Puzzle.of_colours(3, 4), [Turn((0, 0, 1)), Turn((1, 2, 3))]
    reviews = [review_game(puzzle, secret, turns) for secret in product(range(4), repeat=3)]
    for number in (0, 1):
        luck = [each.steps[number].luck for each in reviews if number < len(each.steps)]
        assert fmean(luck) == pytest.approx(50, abs=0.5)


def test_an_obscure_word_is_not_held_up_as_the_better_guess():
    steps = review_word("STORY", map(Turn, ["EMAIL", "TIMES", "SHORT"])).steps
    assert {step.better for step in steps} - {None} <= set(words(5, Tier.KNOWN))


def test_in_jotto_an_anagram_is_not_a_win():
    near, win = review_game(Puzzle.of_words(3, "jotto"), "CAT", map(Turn, ["ACT", "CAT"])).steps
    assert near.named[0] == "CAT"
    assert "ACT" not in near.named
    assert win.skill == 100


def test_on_the_last_attempt_only_a_guess_that_can_win_is_any_use():
    def skill(guess, attempts):
        turns = [Turn((0, 0, 1, 1)), Turn(guess, attempts=attempts)]
        return review_game(Puzzle.of_colours(4, 6), (2, 3, 4, 5), turns).steps[1].skill

    assert skill((0, 2, 3, 3), 2) > skill((5, 5, 5, 5), 2) > 0
    assert (skill((0, 2, 3, 3), 1), skill((5, 5, 5, 5), 1)) == (0, 100)


def test_a_secret_outside_the_dictionary_is_counted_but_not_named():
    review = review_word("XQZZY", [Turn("XQZZA"), Turn("BEANS"), Turn("XQZZY")])
    first, wasted, win = review.steps
    assert first.before == Amount(len(entries(5)) + 1)
    assert (first.after, first.named, wasted.better, win.skill) == (Amount(1), (), None, 100)
    assert "XQZZY" not in [move.guess for move in review.solver]


def said_by(review):
    offered = {word for step in review.steps for word in (step.better, *step.named) if word}
    return frozenset(offered | {move.guess for move in review.solver})


def test_a_blocked_word_is_neither_counted_nor_said():
    usual = review_word("TEETH", ROUND)
    blocked = said_by(usual)
    review = review_word("TEETH", ROUND, Vocabulary(blocked=blocked))
    assert said_by(review)
    assert not blocked & said_by(review)
    assert review.steps[0].before.number == len(entries(5)) - len(blocked - {"TEETH"})


def test_a_round_of_300_guesses():
    guesses = Random(1).sample(words(6, Tier.KNOWN), 300)
    turns = [Turn(guess, number - number % 3) for number, guess in enumerate(guesses)]
    left = [step.before.number for step in review_word("SECRET", turns).steps]
    assert left == sorted(left, reverse=True)
    assert (len(left), left[-1]) == (300, 1)


def test_a_small_code_is_counted_exactly():
    secret = (3, 1, 1, 0)
    turns = [
        Turn(guess) for guess in [(0, 0, 1, 1), (0, 0, 1, 1), (2, 3, 4, 5), (1, 3, 1, 0), secret]
    ]
    review = review_game(Puzzle.of_colours(4, 6), secret, turns)
    assert_agrees_with_a_plain_filter(review, list(product(range(6), repeat=4)), secret, turns)


def test_the_solver_approves_of_its_own_largest_game():
    secret = tuple(Random(4).choices(range(15), k=15))
    puzzle = Puzzle.of_colours(15, 15)
    review = review_game(puzzle, secret, [Turn(guess) for guess, _ in play(puzzle, secret)])
    assert fmean(step.skill for step in review.steps) >= 95
    assert [move.guess for move in review.solver] == [step.guess for step in review.steps]
    assert review.steps[0].before == Amount(15**15)
    assert not review.steps[3].after.exact
    assert review.steps[-1].after == Amount(1)
    assert all(step.after.number <= step.before.number for step in review.steps)
    adapter = TypeAdapter(Review)
    assert adapter.validate_json(adapter.dump_json(review)) == review


def test_a_terminal_goes_by_likeness_and_leaves_out_removed_duds():
    screen = ["MIND", "MEND", "DNIM", "BOLT", "BOLD"]
    turns = [Turn("BOLT"), Turn("MEND", attempts=3, removed=("DNIM",)), Turn("MIND", attempts=2)]
    review = review_terminal(screen, "MIND", turns)
    counts = [(step.before.number, step.after.number) for step in review.steps]
    assert counts == [(5, 3), (2, 1), (1, 1)]
    assert [step.skill for step in review.steps[1:]] == [100, 100]
    assert (review.steps[1].luck, review.steps[1].named) == (25, ("MIND",))
    assert review.solver[-1].guess == "MIND"


def test_a_terminals_useless_guess_gets_0_and_its_blocked_words_are_not_said():
    screen, turns = ["MIND", "MEND", "MAND", "BOLT", "BOLD"], [Turn("BOLD"), Turn("BOLT", None, 3)]
    review = review_terminal(screen, "MIND", turns, frozenset({"MEND"}))
    assert review.steps[1].skill == 0
    assert said_by(review) <= set(screen) - {"MEND"}


def test_a_game_without_guesses_has_no_best():
    assert review_word("TEETH", []).best is None


def test_a_guess_cannot_have_seen_its_own_score():
    with pytest.raises(ValueError, match="cannot have followed"):
        review_word("TEETH", [Turn("BEANS", 1)])


def test_the_star_is_on_a_real_choice():
    review = review_word("TEETH", ROUND)
    assert review.steps[-1].skill == 100
    assert review.steps[review.best].guess in ("BEANS", "EATEN", "TELLS")


def test_guesses_after_the_winning_one_are_not_reviewed():
    review = review_word("TEETH", [Turn("BEANS", 0), Turn("TEETH", 0), Turn("TESTY", 0)])
    assert [step.guess for step in review.steps] == ["BEANS", "TEETH"]


@pytest.mark.parametrize("rule", RULES)
def test_the_solvers_count_is_the_one_that_review_shows(rule):
    puzzle, rows = Puzzle.of_words(5, rule), RULES[rule].rows
    for secret in ("TIGER", "HAVOC"):
        review = review_game(puzzle, secret, [Turn(secret)], rows=rows)
        assert review.solver_won
        assert solver_guesses(puzzle, secret, None, rows) == len(review.solver)


def test_the_solver_has_no_count_for_a_word_that_it_lacks():
    assert solver_guesses(Puzzle.of_words(5), "XQZZY") is None


@pytest.mark.parametrize("rule", RULES)
def test_the_better_guess_is_free_of_the_fault_that_the_remark_finds(rule):
    puzzle, rng, faulted = Puzzle.of_words(5, rule), Random(5), 0
    games = [["HAVOC", "SASSY", "CLOUD"], *(rng.sample(ENGLISH.secrets(5), 5) for _ in range(5))]
    for secret, *guesses in games:
        game = Transcript(puzzle, (secret,), tuple(map(Turn, guesses)))
        for number, step in enumerate(judging.review(game, with_solver=False).steps):
            clues = [(each, puzzle.score(each, secret)) for each in guesses[:number]]
            if step.remark.mistake not in (None, Mistake.WEAK_OPENING, Mistake.WEAK_GUESS):
                faulted += 1
                assert not puzzle.fits(step.guess, clues)
                assert puzzle.fits(step.better, clues)
            if step.remark.finding is Finding.REPEATS:
                assert len(set(step.better)) == 5
            assert not (step.better and step.skill == 100)
    assert faulted
