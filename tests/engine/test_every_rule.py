"""What every rule in `RULES` must get right, so that a new one is tested as soon as it is added."""

from itertools import product
from random import Random

import pytest

from bot.engine import RULES, Letters, Puzzle
from bot.engine.candidates import Candidates, as_rows
from bot.text import Phrase
from bot.words import LANGUAGES

pytestmark = pytest.mark.parametrize("rule", RULES.values(), ids=RULES)


class Truth:
    """Claims about a known secret: 1 if one holds, and else -1."""

    def __init__(self, secret):
        self.secret = secret

    def at(self, place, symbol):
        return 1 if self.secret[place] == symbol else -1

    def has(self, symbol, copies=1):
        return 1 if self.secret.count(symbol) >= copies else -1

    def meets(self, quota):
        return quota.least <= list(quota.claims).count(1) <= quota.most


def test_quotas_say_exactly_what_a_clue_says(rule):
    puzzle, codes = Puzzle(Letters("ABC"), 3, rule=rule), list(product(range(3), repeat=3))
    for guess in codes:
        for given in {puzzle.score(guess, secret) for secret in codes if secret != guess}:
            for truth in map(Truth, codes):
                copies, places = rule.quotas(truth, guess, given)
                met = all(map(truth.meets, [*copies, *places]))
                assert met == puzzle.fits(truth.secret, [(guess, given)])


@pytest.mark.parametrize("length", [4, 11])
def test_the_solvers_tables_agree_with_the_definition_in_every_alphabet(rule, length):
    for language in LANGUAGES.values():
        puzzle, rng = Puzzle(Letters(language.letters), length, rule=rule), Random(1)
        words = sorted({"".join(rng.choices(language.letters, k=length)) for _ in range(20)})
        batch = Candidates.of(puzzle, as_rows(puzzle, words))
        table, searched = batch.table(batch.rows), rule.search_table(batch, batch)
        assert searched.itemsize == 1
        for number, guess in enumerate(words):
            packed = table[number].tolist()
            assert [rule.unpack(each, length) for each in packed] == [
                puzzle.score(guess, secret) for secret in words
            ]
            assert packed.pop(number) == rule.packed_win(length) > max(packed)
            pairs = set(zip(table[number], searched[:, number], strict=True))
            assert len(pairs) == len(set(table[number])) == len(set(searched[:, number]))


def test_the_rules_that_it_implies_follow_from_its_scores(rule):
    codes = list(product(range(3), repeat=4))
    for other, guess in product(map(RULES.get, rule.implies), codes):
        pairs = {(rule.score(guess, each), other.score(guess, each)) for each in codes}
        assert len(pairs) == len(dict(pairs))


@pytest.mark.parametrize("length", [4, 11])
def test_scores_on_a_board_stand_in_a_column(rule, length):
    puzzle, secret = Puzzle.of_words(length, rule.name), "ABCDEFGHIJK"[:length]
    guesses = secret, secret[::-1], "Z" * length, "A" * length
    assert len({len(puzzle.board_score(puzzle.score(each, secret))) for each in guesses}) == 1
    assert "?" in puzzle.board_score(None)


def test_all_that_members_read_can_be_translated(rule):
    puzzle = Puzzle.of_words(5, rule.name)
    legends = puzzle.legend(), puzzle.legend(on_board=True)
    for text in rule.title, rule.description, puzzle.how_to_score, *legends:
        assert isinstance(text, Phrase)
        assert str(text)


def test_a_good_player_has_rows_to_spare(rule):
    assert 1 < rule.par < rule.rows
