"""The rulings that are easiest to state without Discord."""

from dataclasses import replace

import pytest

from bot.config.options import Config
from bot.games.players import Player
from bot.games.round import Ending, Round, moves
from bot.text import Refusal
from bot.words import NotAWord, Vocabulary
from bot.words.storage import DATA

HOST, BOB, CAROL, DAVE, ERIN = (Player(n, f"member {n}") for n in range(1, 6))
WORDS = Vocabulary()


def new_round(secret="TEETH", bot_hosts=False, **settings):
    settings = Config(**settings).for_round(in_thread=True)
    return Round(settings=settings, secret=secret, starter=HOST, bot_hosts=bot_hosts, active_at=0)


def guessed(round, *guesses):
    for player, word in guesses:
        round = moves.guess(round, player, word, 0, WORDS)
    return round


@pytest.mark.parametrize(
    "typed", ["beans", "  BEANS ", "Béans", '"beans"', "“beans”", "**beans**", "beans?", "beans."]
)
def test_a_guess_is_read_as_the_plain_word(typed):
    assert guessed(new_round(), (BOB, typed)).waiting[0].word == "BEANS"


def test_an_anagram_does_not_win():
    assert guessed(new_round("LEAST"), (BOB, "STEAL")).updated(1).live


def test_a_slur_is_refused_even_with_the_dictionary_off():
    slur = next(word for word in (DATA / "slurs.txt").read_text().split() if len(word) == 5)
    with pytest.raises(NotAWord, match="not allowed") as refused:
        guessed(new_round(dictionary_only=False), (BOB, slur))
    assert slur not in str(refused.value)


def test_patience_ends_with_time_or_with_the_update():
    round = guessed(new_round(), (BOB, "BEANS"))
    with pytest.raises(moves.NoSlot, match="1 s"):
        moves.guess(round, BOB, "EATEN", 29.5, WORDS)
    assert len(moves.guess(round, BOB, "EATEN", 30, WORDS).waiting) == 2
    assert len(moves.guess(round.updated(1), BOB, "EATEN", 1, WORDS).waiting) == 1


def test_a_waiting_guess_keeps_a_round_from_going_idle():
    round = guessed(new_round(update_after=7200, idle_time=60), (BOB, "TEETH"))
    assert round.tick(7199) is round
    assert round.tick(7200).winner == BOB


@pytest.mark.parametrize(("guessers", "needed"), [(2, 2), (3, 2), (4, 3)])
def test_a_vote_needs_more_than_half_and_at_least_two(guessers, needed):
    voters = [BOB, CAROL, DAVE, ERIN][:guessers]
    words = ("BEANS", "EATEN", "TELLS", "BIRTH")
    round = guessed(new_round(update_after=0), *zip(voters, words, strict=False))
    for voter in voters[:needed]:
        assert round.live
        round = moves.end(round, voter, 0)
    assert round.ending is Ending.VOTED


@pytest.mark.parametrize(
    ("bot_hosts", "other", "ranked"),
    [(False, CAROL, True), (False, BOB, False), (True, CAROL, False)],
)
def test_only_a_hosted_round_with_two_guessers_is_ranked(bot_hosts, other, ranked):
    round = guessed(new_round(bot_hosts=bot_hosts, patience=0), (other, "BEANS"))
    round = moves.guess(round, replace(BOB, name="renamed"), "TEETH", 5, WORDS).updated(6)
    [win] = [result for result in round.results() if result.won]
    assert (win.player.id, round.ranked) == (BOB.id, ranked)


def test_the_starter_of_a_bots_round_may_guess_and_end_it_but_not_update():
    round = guessed(new_round(bot_hosts=True), (HOST, "BEANS"))
    with pytest.raises(Refusal, match="at once"):
        moves.update(round, HOST, 0)
    assert moves.end(round, HOST, 0).ending is Ending.ENDED
