from itertools import combinations, permutations, product
from random import Random

import pytest

from bot.coach import notes
from bot.coach.notes import take_notes
from bot.engine import RULES, Letters, Puzzle
from bot.engine.rules.jotto import Jotto
from bot.engine.rules.quotas import Quota, Quotas
from bot.words import ENGLISH

SMALL = [
    *(Puzzle(Letters("ABCDEFG"), 3, rule=rule) for rule in RULES.values()),
    *(Puzzle(Letters("ÄÖÜX"), 5, rule=rule) for rule in RULES.values()),
    Puzzle.of_colours(4, 6),
    Puzzle.of_colours(6, 2),
    Puzzle.of_colours(1, 3),
    Puzzle.of_colours(3, 1),
    Puzzle.of_colours(5, 5, repeats=False),
    Puzzle.of_digits(3),
]
LARGE = [
    *(Puzzle.of_words(length, rule) for rule in RULES for length in (7, 15)),
    Puzzle.of_colours(15, 15),
    Puzzle.of_colours(12, 15, repeats=False),
]


def every_code(puzzle):
    symbols, length = range(puzzle.alphabet.size), puzzle.length
    return list(
        product(symbols, repeat=length) if puzzle.repeats else permutations(symbols, length)
    )


def claims(found):
    """Each fact, with a test of whether it holds for a code."""
    return [
        *((f, lambda code, f=f: f.symbol not in code) for f in found.out),
        *((f, lambda code, f=f: code.count(f.symbol) >= f.number) for f in found.present),
        *((f, lambda code, f=f: code[f.number] == f.symbol) for f in found.fixed),
    ]


def assert_equals_brute_force(puzzle, codes, clues):
    decode, symbols = puzzle.alphabet.decode, range(puzzle.alphabet.size)
    by_clue = [{code for code in codes if puzzle.fits(decode(code), [clue])} for clue in clues]
    fitting = set(codes).intersection(*by_clue)
    counts = {s: {code.count(s) for code in fitting} for s in symbols}
    columns = [set(column) for column in zip(*fitting, strict=True)]
    present = [s for s in symbols if min(counts[s])]

    found = take_notes(puzzle, clues)
    assert found.complete
    assert [fact.symbol for fact in found.out] == [s for s in symbols if counts[s] == {0}]
    assert {f.symbol: f.number for f in found.present} == {s: min(counts[s]) for s in present}
    assert found.counted == {s for s in present if len(counts[s]) == 1}
    assert [(f.number, {f.symbol}) for f in found.fixed] == [
        (place, column) for place, column in enumerate(columns) if len(column) == 1
    ]
    assert found.places == {
        s: tuple(place for place, column in enumerate(columns) if s in column) for s in present
    }
    few = [proof for size in (1, 2) for proof in combinations(range(len(clues)), size)]
    for fact, holds in claims(found):
        proofs = [p for p in few if all(map(holds, set.intersection(*(by_clue[n] for n in p))))]
        assert fact.proof in proofs if proofs else not fact.proof
        assert len(fact.proof) == min(map(len, proofs), default=0)


@pytest.mark.parametrize("puzzle", SMALL, ids=range(len(SMALL)))
def test_small_puzzles_equal_brute_force(puzzle):
    rng, codes, decode = Random(1), every_code(puzzle), puzzle.alphabet.decode
    for count in [0, 1, 2, 3, 4, 7] * 3:
        secret, *guesses = map(decode, rng.choices(codes, k=1 + count))
        clues = [(guess, puzzle.score(guess, secret)) for guess in guesses if guess != secret]
        assert_equals_brute_force(puzzle, codes, clues)


def test_a_full_score_rules_out_the_letters_never_tried_without_a_dictionary():
    found = take_notes(Puzzle.of_words(3, "jotto"), [("CAT", 3)])
    assert [fact.proof for fact in found.out] == [(0,)] * 23
    assert not found.fixed  # Although ACT is the only other word.


def test_in_jotto_an_anagram_that_missed_is_remembered():
    missed = [(word, 3) for word in ("ACT", "ATC", "TAC", "TCA", "CTA")]
    found = take_notes(Puzzle.of_words(3, "jotto"), missed)
    assert [chr(ord("A") + fact.symbol) for fact in found.fixed] == list("CAT")


@pytest.mark.parametrize("puzzle", SMALL, ids=range(len(SMALL)))
def test_notes_with_hints_equal_brute_force(puzzle):
    rng, codes, decode = Random(3), every_code(puzzle), puzzle.alphabet.decode
    for count in (0, 1, 2, 3):
        secret, *guesses = rng.choices(codes, k=1 + count)
        clues = [
            (decode(g), puzzle.score(decode(g), decode(secret))) for g in guesses if g != secret
        ]
        told = {place: secret[place] for place in rng.choices(range(puzzle.length), k=2)}
        fit = [c for c in codes if all(c[p] == s for p, s in told.items())]
        fit = [code for code in fit if puzzle.fits(decode(code), clues)]
        found = take_notes(puzzle, clues, told)
        assert {f.symbol for f in found.out} == {*range(puzzle.alphabet.size)}.difference(*fit)
        assert [f.number for f in found.fixed] == [
            place for place, column in enumerate(zip(*fit, strict=True)) if len({*column}) == 1
        ]


def assert_true_of(found, code):
    assert all(holds(code) for _, holds in claims(found))
    assert all(code.count(f.symbol) == f.number for f in found.present if f.symbol in found.counted)
    assert all(place in found.places.get(s, [place]) for place, s in enumerate(code))


@pytest.mark.parametrize("puzzle", LARGE, ids=range(len(LARGE)))
def test_large_puzzles_are_never_false_even_when_effort_runs_out(puzzle, monkeypatch):
    rng, size = Random(2), puzzle.alphabet.size
    if isinstance(puzzle.alphabet, Letters):
        secret, *guesses = rng.sample(ENGLISH.secrets(puzzle.length), 13)
    else:
        draw = rng.choices if puzzle.repeats else rng.sample
        secret, *guesses = (tuple(draw(range(size), k=puzzle.length)) for _ in range(13))
    clues = [(guess, puzzle.score(guess, secret)) for guess in guesses]
    found = take_notes(puzzle, clues)
    assert claims(found)
    assert_true_of(found, puzzle.alphabet.encode(secret))

    for stage in ("COPIES_EFFORT", "PLACES_EFFORT", "PROOFS_EFFORT"):
        monkeypatch.setattr(notes, stage, 1000)
    hasty = take_notes(puzzle, clues)
    assert not hasty.complete
    assert_true_of(hasty, puzzle.alphabet.encode(secret))


class Earlier(Jotto):
    """Tells whether the secret's first letter is earlier, so it speaks of letters never guessed."""

    uses_order = True

    def score(self, guess, secret):
        return int(secret[0] < guess[0])

    def quotas(self, claims, guess, score):
        return Quotas([], [Quota([claims.at(0, each) for each in range(guess[0])], score, score)])


def test_notes_follow_a_rule_that_goes_by_the_order_of_the_alphabet():
    puzzle = Puzzle(Letters("AĄBCĆDE"), 3, rule=Earlier())
    clues = [(guess, puzzle.score(guess, "ĆAB")) for guess in ("DDD", "CCC")]
    assert take_notes(puzzle, clues).fixed == ()
    clues.append(("ĆĆĆ", puzzle.score("ĆĆĆ", "ĆAB")))
    assert [(fact.symbol, fact.number) for fact in take_notes(puzzle, clues).fixed] == [(4, 0)]
