"""Several boards at once."""

import pickle
from functools import cache
from itertools import product
from random import Random

import pytest

from bot.engine import Conflict, Puzzle, boards_after, solve_boards, solve_word, usual_rows
from bot.text import Refusal
from bot.words import ENGLISH, language

WORDLE = Puzzle.of_words(5, "colours")
IGHT = tuple(f"{letter}IGHT" for letter in "EFLMNRSTW")
MISS, WIN = ("CRANE", "BYBBG"), ("CRANE", "GGGGG")


def game(puzzle, dealt, played=(), **options):
    """The guesses of a game that follows the advice."""
    played, options = list(played), options | {"language": puzzle.alphabet.language}
    while not set(dealt) <= set(played):
        boards = boards_after(puzzle, played, dealt)
        played.append(solve_boards(puzzle.length, boards, **options).guess)
    return played


@pytest.mark.parametrize(
    ("boards", "length", "code"),
    [(2, 5, "en"), (3, 4, "en"), (4, 7, "en"), (16, 5, "en"), (4, 5, "de")],
)
def test_a_game_is_won_in_the_usual_rows(boards, length, code):
    secrets = Random(boards).sample(language(code).secrets(length), boards)
    played = game(Puzzle.of_words(length, "colours", code), secrets)
    assert len(played) <= usual_rows(boards)
    assert all(language(code).accepts(word) for word in played)


@pytest.mark.parametrize("clues", [[], [MISS], [MISS, ("SHIRE", "BBBYG")]])
def test_one_board_is_an_ordinary_wordle(clues):
    one, many = solve_word(5, clues, rule="colours", rows=6), solve_boards(5, [clues])
    assert (many.guess, many.win_chance, many.can_win) == (one.guess, one.win_chance, one.can_win)
    assert (many.boards[0].remaining, many.boards[0].candidates) == (one.remaining, one.candidates)


def test_a_known_word_is_played_at_once_and_each_board_says_what_is_known():
    words = (*IGHT, "CRANE", "CRATE")
    boards = boards_after(WORDLE, ["CRANE"], ["CRANE", "LIGHT", "CRATE"])
    advice = solve_boards(5, boards, secrets=words)
    assert (advice.guess, advice.can_win, advice.solved) == ("CRATE", True, False)
    assert [(b.solved, b.remaining, b.hit_chance) for b in advice.boards] == [
        (True, 1, 0),
        (False, 6, 0),
        (False, 1, 1),
    ]
    assert advice.boards[1].candidates == ("FIGHT", "LIGHT", "MIGHT", "SIGHT", "TIGHT", "WIGHT")


@pytest.mark.parametrize("rows", [3, 4, 5])
def test_an_endgame_is_won_about_as_often_as_can_be_and_as_often_as_is_said(rows):
    families = IGHT[1:6], ("BATCH", "CATCH", "LATCH", "MATCH", "PATCH")
    words = (*families[0], *families[1], "CLAMP", "FORMS")

    @cache
    def most_wins(deals, left):
        """By trying everything. A solved board's secret is None."""
        if deals == {(None, None)} or not left:
            return int(deals == {(None, None)})
        results = []
        for guess in words:
            groups = {}
            for deal in deals:
                scores = tuple(secret and WORDLE.score(guess, secret) for secret in deal)
                unsolved = tuple(None if secret == guess else secret for secret in deal)
                groups.setdefault(scores, set()).add(unsolved)
            results.append(sum(most_wins(frozenset(each), left - 1) for each in groups.values()))
        return max(results)

    deals = list(product(*families))
    options = {"secrets": words[:10], "guesses": words, "rows": rows}
    won = sum(len(game(WORDLE, deal, ["ZIZZZ"], **options)) <= rows for deal in deals)
    advice = solve_boards(5, boards_after(WORDLE, ["ZIZZZ"], deals[0]), **options)

    assert won == most_wins(frozenset(deals), rows - 1)
    assert advice.win_chance == pytest.approx(won / len(deals), abs=0.05)
    assert advice.chance_exact == (won == len(deals))


def test_the_chance_follows_the_rows_and_the_advice_goes_on_without_any():
    boards = boards_after(WORDLE, ["CRANE"], ["MOIST", "BUILD", "FUZZY", "TEETH"])
    advice = [solve_boards(5, boards, rows=rows) for rows in (1, 3, 6, 7, 9)]
    none, too_few, tight, fair, usual = (each.win_chance for each in advice)
    assert 0 == none == too_few < tight < fair < usual < 1
    assert all(ENGLISH.accepts(each.guess) for each in advice)


@pytest.mark.parametrize(("rows", "chance"), [(2, 1), (1, 0)])
def test_a_finished_game_is_won_only_within_its_rows(rows, chance):
    boards = boards_after(WORDLE, ["CRANE", "TEETH"], ["TEETH", "CRANE"])
    advice = solve_boards(5, boards, rows=rows)
    assert (advice.solved, advice.guess, advice.win_chance) == (True, "TEETH", chance)


def test_a_row_that_one_board_lacks_is_still_used_up():
    seen, unseen = boards_after(WORDLE, ["CRANE", "MOIST"], ["MOIST", "FUZZY"])
    assert solve_boards(5, [seen, unseen[:1]], rows=2).win_chance == 0


@pytest.mark.parametrize("board", range(3))
def test_a_mistyped_clue_is_found_on_any_board(board):
    guesses = ["TRACE", "BOUND", "THEME", "SIXTH", "TEPEE", "FILMY", "GAWKS"]
    boards = [list(clues) for clues in boards_after(WORDLE, guesses, ["TEETH", "LIGHT", "WOMAN"])]
    right = boards[board][1][1]
    boards[board][1] = "BOUND", "Y" + right[1:]
    with pytest.raises(Conflict) as raised:
        solve_boards(5, boards)
    conflict = pickle.loads(pickle.dumps(raised.value))
    assert conflict.board == board
    assert (1, right) in [(fix.clue, fix.score) for fix in conflict.offered]


def test_rejected_words_and_a_first_letter_hold_on_every_board():
    refused = solve_boards(5, [[], []]).guess
    assert solve_boards(5, [[], []], rejected=[refused]).guess != refused
    assert {word[0] for word in game(WORDLE, ["MATCH", "MOIST"], starts_with="m")} == {"M"}


@pytest.mark.parametrize(
    ("boards", "reason"),
    [
        ([], "1 to 16, not 0"),
        ([[]] * 17, "1 to 16, not 17"),
        ([[MISS], [("CRANE", "BYB")]], "3 marks.*board 2"),
        ([[WIN, MISS], [MISS]], "Board 1 has a clue after its win"),
        ([MISS, MISS], "not a guess and its score"),
    ],
)
def test_boards_that_make_no_sense_are_refused(boards, reason):
    with pytest.raises(Refusal, match=reason):
        solve_boards(5, boards)
