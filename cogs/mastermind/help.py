"""Mastermind's page of /help."""

from bot.engine import Puzzle
from bot.games.mastermind import Mastermind
from bot.text import Phrase, Span, Text, heading, joined, layout, lines

EXAMPLE = Puzzle.of_colours(4, 6)
EXAMPLE_SECRET, EXAMPLE_GUESSES = (2, 0, 3, 0), ((0, 0, 1, 1), (0, 2, 0, 3), (2, 0, 3, 0))

GOAL = Text(
    "The code is a row of colours, written as numbers. Each guess earns black and white pegs."
)
BULLS = Text(
    "**Bulls and Cows** is the same game with the digits 0 to 9 and no repeats. A bull is a black "
    "peg, and a cow a white one."
)
COMMANDS = Text(
    "**To guess**, press Guess or use `/guess`. Whoever started the game can `/quit` it. "
    "`/mastermind start` takes up to 15 pegs and 15 colours."
)
HOSTING = Text("`/mastermind host` sets your own code for the channel to break.")
WAITS = Text(
    "**Waits.** The channel shares the attempts, so all but the starter wait {time} between their "
    "own.",
    time=Span(int(Mastermind.cooldown)),
)


def page(*, alone: bool) -> Phrase:
    """The rules, with an example."""
    show = EXAMPLE.alphabet.show
    clues = (
        layout("`{}` {}", show(guess), EXAMPLE.score_text(EXAMPLE.score(guess, EXAMPLE_SECRET)))
        for guess in EXAMPLE_GUESSES
    )
    example = lines(Text("If the code is `{code}`:", code=show(EXAMPLE_SECRET)), *clues)
    parts = [lines(GOAL, EXAMPLE.legend()), example, BULLS, COMMANDS]
    parts += [] if alone else [HOSTING, WAITS]
    return lines(heading(Mastermind.title), joined("\n\n", parts))
