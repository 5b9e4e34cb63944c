"""The terminal's page of /help."""

RULES = """\
## The terminal
One word on the screen is the password, and {attempts}. A miss says how many letters are right \
*and* in the right place.

If the password is **CROPPERS**:
`MIGRAINE 0/8` rules out any word that matches it anywhere
`PROTRACT 2/8` the password matches it in just two places
`CROPPERS 8/8` you are in

**To guess**, press a word or use `/hack guess`. **To quit**, {quitter} `/hack quit`. \
`/hack board` brings the board back.{waits}

**Brackets.** Look for a pair on one row with no letter between, such as `(#%)` or `<>`. Press \
Brackets and pick its row. That removes a **dud**, which is one of the wrong words, or with luck \
gives the attempts back. Pick a row with no pair, and you get no more picks.

**The daily**, `/hack daily`, is one private terminal a day, played once. Everyone has the same \
words and a password of their own. Wins on days in a row make a streak."""

WAITS = "\n\n**Waits.** Everyone but the starter waits a minute between their own attempts."


def rules(*, alone: bool) -> str:
    if alone:
        return RULES.format(attempts="you have **four attempts**", quitter="use", waits="")
    shared = "the channel shares **four attempts**"
    return RULES.format(attempts=shared, quitter="the starter uses", waits=WAITS)
