"""Getting the words worker ready before anyone is waiting for it."""

from bot.advisor.readers.kinds import kinds_of
from bot.advisor.starting import blank_word_run, start
from bot.games.terminal import generating
from bot.words import ENGLISH


def warm_up() -> None:
    """Make a few terminals and read a clue, which loads the words and compiles the patterns."""
    generating.warm_up()
    kinds_of("CRANE bybbg", ENGLISH)
    start(blank_word_run("word", ENGLISH.code), "BEANS 1::1")
