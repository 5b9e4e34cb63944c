"""Rows, hard mode, given lists and rejected words, under every rule."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

from bot.engine import RULES, Conflict, Puzzle, Withheld, play, solve, solve_code, solve_word
from bot.engine.candidates import Candidates
from bot.engine.solving import solver_for
from bot.text import Refusal
from bot.words import ENGLISH, language

WORDLE = Puzzle.of_words(5, "colours")
IGHT = tuple(f"{letter}IGHT" for letter in "EFLMNRSTW")


def most_wins(puzzle, secrets, guesses, rows):
    """How many of the secrets the best strategy finds in time, by trying everything."""

    @cache
    def wins(left, rows):
        if rows == 1 or len(left) == 1:
            return 1
        results = []
        for guess in guesses:
            groups = {}
            for secret in set(left) - {guess}:
                groups.setdefault(puzzle.score(guess, secret), []).append(secret)
            later = sum(wins(tuple(sorted(group)), rows - 1) for group in groups.values())
            results.append((guess in left) + later)
        return max(results)

    return wins(secrets, rows)


def uses_every_hint(word, guess, marks):
    found = Counter(letter for letter, mark in zip(guess, marks, strict=True) if mark != "B")
    in_place = all(word[at] == guess[at] for at, mark in enumerate(marks) if mark == "G")
    return in_place and found <= Counter(word)


@pytest.mark.parametrize(("rule", "length", "rows"), list(product(RULES, (4, 7), (1, 2, 3))))
def test_with_few_rows_the_advice_wins_as_often_as_can_be(rule, length, rows):
    rng, puzzle = Random(f"{rule}{length}{rows}"), Puzzle.of_words(length, rule)
    words = sorted({"".join(rng.choices("ABCDE", k=4)).rjust(length, "A") for _ in range(24)})
    options = {"secrets": tuple(words[::3] + words[1::3]), "guesses": tuple(words), "rows": rows}

    won = sum(len(play(puzzle, secret, **options)) <= rows for secret in options["secrets"])
    advice = solve(puzzle, **options)

    assert won == most_wins(puzzle, options["secrets"], words, rows)
    assert advice.win_chance == pytest.approx(won / len(options["secrets"]))
    assert advice.chance_exact == (rows < 3 or advice.win_chance == 1)


def test_five_rows_are_enough_for_four_pegs_of_six_colours():
    """The strategy with the fewest guesses in all needs a sixth for one code."""
    puzzle = Puzzle.of_colours(4, 6)
    advice = solve(puzzle, rows=5)
    assert (advice.win_chance, advice.chance_exact) == (1, True)
    assert max(len(play(puzzle, code, rows=5)) for code in product(range(6), repeat=4)) == 5


def test_the_last_row_goes_to_a_code_that_can_win():
    clues = [((0, 0, 1, 1, 2, 2, 3, 3), (3, 1))]
    advice = solve_code(8, 12, clues, rows=2)
    assert advice.can_win
    assert advice.win_chance < 0.02


def test_a_chance_that_was_not_counted_is_called_an_estimate():
    slim, fair = (solve_code(15, 15, rows=rows) for rows in (10, 20))
    assert slim.win_chance < 0.1 < 0.9 < fair.win_chance < 1
    assert not slim.chance_exact
    assert not fair.chance_exact


def test_advice_goes_on_when_the_rows_have_run_out():
    advice = solve_word(5, [("CRANE", "BYBBG")], rule="colours", rows=1)
    assert (advice.win_chance, advice.remaining > 1) == (0, True)
    assert solve_word(5, [("CRANE", "GGGGG")], rule="colours", rows=1).win_chance == 1
    assert solve_word(5, [("CRANE", "BYBBG")], rule="colours").win_chance is None


def test_only_hard_mode_must_walk_through_a_family():
    clues, lists = [("EIGHT", "BGGGG")], {"secrets": IGHT, "guesses": ("FORMS", "LAWNS")}
    easy = solve(WORDLE, clues, rows=4, **lists)
    hard = solve(WORDLE, clues, rows=4, hard=True, **lists)
    assert (easy.can_win, easy.win_chance) == (False, 1)
    assert (hard.can_win, hard.win_chance) == (True, 3 / 8)


@pytest.mark.parametrize("length", [4, 5, 8])
def test_hard_mode_uses_every_hint(length):
    for secret in Random(length).sample(ENGLISH.secrets(length), 25):
        game = play(Puzzle.of_words(length, "colours"), secret, hard=True)
        for turn, (word, _) in enumerate(game):
            assert all(uses_every_hint(word, *clue) for clue in game[:turn])


def test_in_jotto_an_anagram_is_a_miss():
    words = ("LEAST", "STEAL", "SLATE", "CRANE")
    advice = solve_word(5, [("STEAL", 5)], rule="jotto", secrets=words)
    assert advice.candidates == ("LEAST", "SLATE")
    games = [play(Puzzle.of_words(5, "jotto"), word, secrets=words) for word in words]
    assert [game[-1][0] for game in games] == list(words)


@pytest.mark.parametrize("rule", RULES)
def test_a_rejected_word_is_neither_suggested_nor_counted(rule):
    puzzle, rejected = Puzzle.of_words(5, rule), []
    for clues in [], [("CRANE", puzzle.score("CRANE", "TEETH"))]:
        for _ in range(2):
            before = solve(puzzle, clues, rejected=rejected)
            rejected.append(before.guess.lower())
            after = solve(puzzle, clues, rejected=rejected)
            assert after.guess.lower() not in rejected
            assert after.remaining == before.remaining - before.can_win


@pytest.mark.parametrize("rule", RULES)
def test_given_lists_may_be_in_any_letters_and_case(rule):
    words = ["1+2=3", "2+1=3", " 3-1=2", "слово", "Слава", "СЛОВО", "too long"]
    puzzle = Puzzle.of_words(5, rule)
    assert solve(puzzle, secrets=words).remaining == 5
    assert play(puzzle, "слава", secrets=words)[-1][0] == "СЛАВА"


def test_with_only_guesses_the_common_words_come_first():
    advice = solve(WORDLE, guesses=("AAHED", "HOUSE", "ZZZZZ"))
    assert (advice.guess, advice.remaining) == ("HOUSE", 3)


@pytest.mark.parametrize("rule", RULES)
def test_another_language_is_solved_in_its_own_words(rule):
    german, puzzle = language("de"), Puzzle.of_words(6, rule, "de")
    game = play(puzzle, "Größe")
    assert game[-1][0] == german.fold("Größe")
    assert all(german.accepts(guess) for guess, _ in game)


def test_a_sensitive_answer_is_named_only_for_a_published_puzzle_and_only_last():
    assert ENGLISH.is_offensive("SLAVE")
    *before, (last, _) = play(WORDLE, "SLAVE", rows=6)
    assert last == "SLAVE"
    assert not any(ENGLISH.is_offensive(guess) for guess, _ in before)
    with pytest.raises(Withheld):
        play(WORDLE, "SLAVE")


@pytest.mark.parametrize(("rule", "wrong"), [("colours", "YBBBY"), ("jotto", 1)])
def test_a_wrong_score_is_found_under_every_rule(rule, wrong):
    puzzle = Puzzle.of_words(5, rule)
    guesses = "TRACE", "BOUND", "THEME", "SIXTH", "TEPEE", "THETA", "TENTH", "SHEET"
    clues = [(guess, puzzle.score(guess, "TEETH")) for guess in guesses]
    right, clues[0] = clues[0][1], ("TRACE", wrong)
    with pytest.raises(Conflict) as raised:
        solve(puzzle, clues)
    assert (0, right) in [(fix.clue, fix.score) for fix in raised.value.offered]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"rows": 0}, "rows must be 1 to 64"),
        ({"hard": True}, "only for scores that mark each letter"),
        ({"secrets": ("CAT",)}, "no word of 5 letters"),
        ({"secrets": ()}, "no word of 5 letters"),
        ({"language": "xx"}, "xx"),
    ],
)
def test_options_that_make_no_sense_are_refused(options, reason):
    with pytest.raises(Refusal, match=reason):
        solve_word(5, **options)


def test_a_given_first_letter_holds_for_the_secret_and_every_guess():
    puzzle = Puzzle.of_words(6, "colours", "fr")
    assert {word[0] for word, _ in play(puzzle, "MAISON", rows=6, starts_with="m")} == {"M"}
    assert {word[0] for word in solve(puzzle, starts_with="é").candidates} == {"E"}
    with pytest.raises(Conflict):
        solve(puzzle, [("MAISON", "BGGGGG")], starts_with="M")
    with pytest.raises(Refusal, match="not one letter"):
        solve(puzzle, starts_with="MA")


def test_only_a_given_list_makes_a_win_certain():
    def after(secret, **lists):
        guesses = "CRANE", "MOIST", "BULKY", "FJORD", "GLYPH", "VIXEN"
        clues = [(guess, WORDLE.score(guess, secret)) for guess in guesses]
        advice = solve(WORDLE, clues, rows=7, **lists)
        assert advice.candidates == (secret,)
        return advice.win_chance, advice.chance_exact

    assert after("FIGHT", secrets=IGHT) == (1, True)
    (common, exact), (rare, _) = after("FIGHT"), after("FYRDS")
    assert 0.5 < rare <= common < 1
    assert not exact


@pytest.mark.parametrize(("rows", "won"), [(5, 0.21), (6, 0.47), (7, 0.86)])
def test_the_first_chance_in_jotto_is_near_the_share_of_games_won(rows, won):
    assert solve_word(5, rule="jotto", rows=rows).win_chance == pytest.approx(won, abs=0.1)


def test_a_rare_form_is_not_advised_while_a_far_likelier_word_fits():
    puzzle = Puzzle.of_words(5, "colours", "de")
    solver = solver_for(puzzle, published=True)
    probes = set(Candidates.of(puzzle, solver.probes).first(len(solver.probes)))
    for secret in Random(5).sample(language("de").secrets(5), 12):
        game = play(puzzle, secret, rows=6)
        for turn, (guess, _) in enumerate(game):
            likely = solver.find(game[:turn]).candidates.likely(solver.words.caution)
            assert guess in probes or guess in likely.first(len(likely))
