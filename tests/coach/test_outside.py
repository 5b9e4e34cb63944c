"""Reviews of games from elsewhere, as pure functions."""

import pytest
from pydantic import TypeAdapter

from bot.coach.outside import OutsideGame
from bot.coach.remarks import Finding
from bot.coach.report import ReviewReport
from bot.engine import RULES, Puzzle, boards_after
from bot.text import Refusal
from bot.words import Vocabulary

WORDLE = Puzzle.of_words(5, "colours")
WORDS = Vocabulary()


def clues(puzzle, secret, *guesses):
    return [(guess, puzzle.score(guess, secret)) for guess in guesses]


def stored(game):
    adapter = TypeAdapter(OutsideGame)
    return adapter.validate_json(adapter.dump_json(game))


@pytest.mark.parametrize("rule", RULES)
def test_a_lost_game_gets_the_same_marks_with_or_without_its_answer(rule):
    puzzle = Puzzle.of_words(5, rule)
    board = clues(puzzle, "SPORE", "CRANE", "ROUTE", "SHORE")
    known = stored(OutsideGame.of(puzzle, [board], ["SPORE"])).review(WORDS)
    unknown = stored(OutsideGame.of(puzzle, [board])).review(WORDS)
    assert known.steps == unknown.steps
    assert (known.solver_won, unknown.solver, unknown.won) == (True, None, False)


def test_scores_that_cannot_be_true_are_refused():
    with pytest.raises(Refusal, match="If the answer is SPORE, then CRANE scores"):
        OutsideGame.of(WORDLE, [[("CRANE", "GBBBB"), ("SPORE", "GGGGG")]])
    with pytest.raises(Refusal, match="No answer that I know"):
        OutsideGame.of(WORDLE, [[("CRANE", "GBBBB"), ("CRONY", "BBBBB")]]).review(WORDS)
    with pytest.raises(Refusal, match="no guesses"):
        OutsideGame.of(WORDLE, [[]])


def test_in_hard_mode_the_better_guess_is_a_legal_one():
    board = clues(WORDLE, "NIGHT", "LIGHT", "WIGHT", "NIGHT")
    free, hard = (OutsideGame.of(WORDLE, [board], hard=h).review(WORDS) for h in (False, True))
    assert not free.steps[1].better.endswith("IGHT")
    assert (hard.steps[1].better or "IGHT").endswith("IGHT")
    assert hard.steps[1].skill > free.steps[1].skill


def test_a_code_survives_storage():
    puzzle = Puzzle.of_digits()
    game = OutsideGame.of(puzzle, [clues(puzzle, (0, 1, 2, 3), (4, 5, 6, 0), (0, 1, 2, 3))])
    assert stored(game).puzzle == puzzle
    assert stored(game).review(WORDS).won


def test_a_terminal_goes_by_likeness():
    screen = ["MIND", "MEND", "MAND", "BOLT", "BOLD"]
    won = stored(OutsideGame.of_terminal(screen, [("BOLT", 0), ("MIND", 4)])).review(WORDS)
    assert [(s.before.number, s.after.number) for s in won.steps] == [(5, 3), (3, 1)]
    assert won.won
    assert OutsideGame.of_terminal(screen, [("BOLT", 0)], attempts=1).review(WORDS).solver is None


def test_several_boards_are_judged_together():
    secrets = ["SPORE", "TIGER", "HAVOC", "MUMMY"]
    guesses = ["CRANE", "FUZZY", "MOIST", *secrets]
    game = stored(OutsideGame.of(WORDLE, boards_after(WORDLE, guesses, secrets), rows=9))
    review = game.review(WORDS)
    opening, poor, *_ = review.steps
    alone = [OutsideGame.of_guesses(WORDLE, ["CRANE"], s).review(WORDS).steps[0] for s in secrets]
    assert opening.after.number == sum(step.after.number for step in alone)
    assert opening.skill == alone[0].skill > poor.skill
    assert {s.remark.finding for s in review.steps[3:]} <= {
        Finding.SURE_BOARD,
        Finding.SOLVED_BOARD,
    }
    assert review.won
    assert review.solver_won
    last = str(ReviewReport(review, WORDLE, game.show_score).entry(6))
    assert last.startswith("**#7** `MUMMY`\n`4` 🟩🟩🟩🟩🟩\n")
