"""The terminal's page of /help."""

from bot.text import Phrase, Text, heading, joined, layout, lines

GOAL = Text(
    "One word on the screen is the password, and there are **four attempts**. A miss says how many "
    "letters are right *and* in the right place."
)
EXAMPLE = lines(
    Text("If the password is **{word}**:", word="CROPPERS"),
    layout("`MIGRAINE 0/8` {}", Text("No letter is in its right place.")),
    layout("`PROTRACT 2/8` {}", Text("Just two letters are in their right places.")),
    layout("`CROPPERS 8/8` {}", Text("You are in.")),
)
COMMANDS = Text(
    "**To guess**, press a word or use `/guess`. Whoever started the terminal can `/quit` it. "
    "`/board` brings the board back."
)
WAITS = Text(
    "**Waits.** The channel shares the attempts, so all but the starter wait a minute between "
    "their own."
)
BRACKETS = Text(
    "**Brackets.** Look for a pair on one row with no letter between, such as `(#%)` or `<>`. "
    "Press Brackets and pick its row. That removes a **dud**, which is one of the wrong words, or "
    "with luck gives the attempts back. Pick a row with no pair, and you get no more picks."
)
DAILY = Text(
    "**The daily terminal**, in `/daily`, is one private terminal a day, played once. Everyone has "
    "the same words and a password of their own. Wins on days in a row make a streak."
)


def page(*, alone: bool) -> Phrase:
    """The rules, with an example."""
    parts = [GOAL, EXAMPLE, COMMANDS, None if alone else WAITS, BRACKETS, DAILY]
    return lines(heading(Text("The terminal")), joined("\n\n", parts))
