"""The word game's page of /help."""

from bot.config.options import OPTIONS, Config
from bot.engine import RULES, Puzzle
from bot.games.round import Round, RoundSettings
from bot.games.round.moves import PAUSE_BETWEEN_GUESSES
from bot.wording import counted
from cogs.round.scores import clue, legend

EXAMPLE_SECRET, EXAMPLE_GUESSES = "TEETH", ("EATEN", "TESTY")

TYPING = """\
Where the board says so, just type the word:
1️⃣ took that slot · ✅ scored
⏳ no slot for you now
🔁 already guessed · ❓ not a word
💬 taken as chat: use capitals"""

ALONE = """\
The bot holds a secret word, and scores each guess at once.
**To guess**, press Guess or use `/guess`. **To quit**, use `/round end`. \
`/round board` brings the board back."""

SHARED = """\
One member, the host, sets a secret word, and the others work it out. Boards call the host the \
Mastermind, which has nothing to do with the game of that name.

**To guess**, press Guess or use `/guess`. {typing}

**Waits.** {pace}

**To quit**, the host uses `/round end`; from a guesser, that is a vote. Whoever solves a member's \
word hosts next, or can `/round pass`. `/round board` brings the board back.

`/round start` plays the bot's word, and with `solo` only you see it."""

DAILY = """\
`/daily` is one word a day, the same for everyone here, with limited guesses. You play it in \
private, once, and each win adds to your streak. **Share** posts your scores, and no word."""


def rules(config: Config, round: Round | None, *, alone: bool) -> str:
    """A round in play has one rule. Otherwise all are shown, the channel's own first."""
    names = [round.rule] if round else sorted(RULES, key=lambda name: name != config.rule)
    scores = "\n\n".join(map(_example, names))
    if alone:
        how = ALONE
    else:
        settings = round.settings if round else config.for_round(in_thread=True)
        at_once = bool(round and round.scores_at_once) or not settings.update_after
        how = SHARED.format(
            typing=TYPING if settings.typed_guesses else "", pace=_pace(settings, at_once)
        )
    if not round or round.daily:
        how += f"\n\n{DAILY}"
    return f"## The word game\n{how}\n### Scores, if the word is {EXAMPLE_SECRET}\n{scores}"


def _example(rule: str) -> str:
    puzzle = Puzzle.of_words(len(EXAMPLE_SECRET), rule)
    clues = (clue(puzzle, word, EXAMPLE_SECRET) for word in EXAMPLE_GUESSES)
    return "\n".join([f"**{rule.capitalize()}**", *clues, legend(rule)])


def _pace(settings: RoundSettings, at_once: bool) -> str:
    if at_once:
        return f"Each guess is scored at once. You wait {PAUSE_BETWEEN_GUESSES} s between your own."
    show = OPTIONS["update_after"].type.show
    patience = f" While yours waits, you cannot guess again for {show(settings.patience)}."
    return (
        f"Up to {counted(settings.guesses_per_update, 'guess')} can wait at a time. The host posts "
        f"the scores with **Update**, or the bot does after {show(settings.update_after)}."
        f"{patience if settings.patience else ''}"
    )
