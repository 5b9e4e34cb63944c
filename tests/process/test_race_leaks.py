"""The check that nothing sent to a racer tells a live secret or a rival's guess can fail."""

import pytest

from bot.play.races import dealt_game
from tests.support.loopback.race_leaks import everyday_words, strings, token, told
from tests.support.loopback.stored import Stored
from tests.support.races import begin, secret, stored_match, wrong_guesses


@pytest.mark.parametrize("options", [{}, {"game": "mastermind", "length": 6}, {"game": "terminal"}])
async def test_real_boards_pass_and_a_planted_word_does_not(world, options):
    w = world
    await begin(w, w.alice, w.bob, rounds=1, **options)
    match = stored_match(w)
    dealt = dealt_game(match, 1)
    misses = wrong_guesses(w, 1) if dealt.takes_words else ["1 2 3 4 5 6", "6 5 4 3 2 1"]
    rivals, own = [each for each in misses if each not in everyday_words()][:2]
    await w.alice.slash(w.channel, "guess", word=rivals)
    board = (await w.bob.slash(w.channel, "guess", word=own)).response

    def leaks(message, reader, planted=""):
        text = "\n".join([*strings(message.components), planted])
        return told(text, reader and reader.id, [stored_match(w)], Stored(w.path).records())

    assert leaks(board, w.bob) == []
    assert leaks(board, None) != []
    assert leaks(board, w.alice) != []
    assert leaks(board, w.bob, f"`{rivals}`") == [token(rivals)]
    assert leaks(board, None, secret(w, 1)).count(token(secret(w, 1))) == 1
