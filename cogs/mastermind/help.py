"""Mastermind's page of /help."""

RULES = """\
## Mastermind
The code is a row of colours, written as numbers. Each guess earns pegs:
**Black:** right colour, right place
**White:** right colour, wrong place

If the code is `3 1 4 1`:
`1 1 2 2` 1 black, 1 white
`1 3 1 4` 0 black, 4 white
`3 1 4 1` 4 black, 0 white: solved

**Bulls and Cows** is the same game with the digits 0 to 9 and no repeats. A bull is a black peg, \
and a cow a white one.

**To guess**, press Guess or use `/mastermind guess`. **To quit**, {quitter} `/mastermind quit`. \
`/mastermind start` takes up to 15 pegs and 15 colours.{shared}"""

SHARED = """ `/mastermind host` sets your own code.

**Waits.** The channel shares the attempts. All but the starter wait 10 s between their own."""


def rules(*, alone: bool) -> str:
    if alone:
        return RULES.format(quitter="use", shared="")
    return RULES.format(quitter="the starter uses", shared=SHARED)
