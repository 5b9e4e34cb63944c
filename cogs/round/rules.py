"""The word game's page of /help."""

from bot.games.options import OPTIONS, Config
from bot.games.round import Round
from bot.wording import counted

RULES = """\
## The word game
The Mastermind holds a secret word. Each guess gets two numbers: how many of its letters are in \
the word, and how many of those are in the right place.

If the word is **TEETH**:
`BEANS - 1::1` E, in place
`EATEN - 3::0` E T E, misplaced
`TESTY - 3::3` T E T, in place
`TEETH - 5::5` solved

{pace} Whoever solves the word hosts next.

Guess with the **Guess** button or `/guess`. Where the board says so, just type the word:
1️⃣ took that slot · ✅ scored
⏳ no slot for you now
🔁 already guessed · ❓ not a word
💬 taken as chat: use capitals

`/round host` set a word
`/round start` play the bot
`/round board` show the board
`/round pass` give up your turn
`/round end` end it, or vote to"""


def rules(config: Config, round: Round | None) -> str:
    settings = round.settings if round else config
    if not settings.update_after or (round and round.scores_at_once):
        return RULES.format(pace="Each guess is scored at once.")
    wait = OPTIONS["update_after"].type.show(settings.update_after)
    return RULES.format(
        pace=f"Up to {counted(settings.guesses_per_update, 'guess')} can wait at a time. The host "
        f"posts the scores with **Update**, or the bot does after {wait}. When the bot is "
        "Mastermind, it scores at once."
    )
