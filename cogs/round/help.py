"""The word game's page of /help."""

from bot.config.options import Config
from bot.engine import RULES, Puzzle
from bot.games.round import Round, RoundSettings
from bot.games.round.moves import PAUSE_BETWEEN_GUESSES
from bot.text import Phrase, Span, Text, heading, joined, layout, lines, plural, sentences
from cogs.round.scores import clue, legend

EXAMPLE_SECRET, EXAMPLE_GUESSES = "TEETH", ("EATEN", "TESTY")

GUESSING = Text("**To guess**, press Guess or use `/guess`. To bring the board back, use `/board`.")
QUITTING = Text("**To give up**, use `/quit`.")
TYPING = Text(
    "Where the board says so, just type the word. The bot answers with a reaction:\n"
    "1️⃣ your guess has that slot\n✅ scored\n⏳ no slot for you now\n🔁 already guessed\n"
    "❓ not a word\n💬 taken as chat: send only the word, in capitals"
)
ALONE = Text("The bot holds a secret word, and scores each guess at once.")
SHARED = Text(
    "One member is the host, and sets a secret word with `/round host`. The others "
    "work it out. Whoever finds it gets the **seat**: the right to host next."
)
ENDING = Text("**To end a round**, the host uses `/quit`. From a guesser, that is a vote.")
BOT_HOSTS = Text("`/round start` plays the bot's word, and with `solo` only you see it.")
DAILY = Text(
    "`/daily` is one word a day, the same for everyone here, with limited guesses. You play it in "
    "private, once, and each win adds to your streak. **Share** posts your scores, and no word."
)


def page(config: Config, round: Round | None, *, alone: bool) -> Phrase:
    """The rules. A round in play shows its own scoring rule, and otherwise all are shown."""
    if alone:
        how = [ALONE, sentences(GUESSING, QUITTING)]
    else:
        settings = round.settings if round else config.for_round(in_thread=True)
        at_once = bool(round and round.scores_at_once) or not settings.update_after
        typing = TYPING if settings.typed_guesses else None
        how = [SHARED, lines(GUESSING, typing), _waits(settings, at_once), ENDING, BOT_HOSTS]
    names = [round.rule] if round else sorted(RULES, key=lambda name: name != config.rule)
    return lines(
        heading(Text("The word game")),
        joined("\n\n", [*how, DAILY if not round or round.daily else None]),
        heading(Text("Scores, if the word is {word}", word=EXAMPLE_SECRET), 3),
        joined("\n\n", map(_example, names)),
    )


def _example(rule: str) -> Phrase:
    puzzle = Puzzle.of_words(len(EXAMPLE_SECRET), rule)
    clues = (clue(puzzle, word, EXAMPLE_SECRET) for word in EXAMPLE_GUESSES)
    return lines(layout("**{}**", puzzle.rule.title), *clues, legend(puzzle))


def _waits(settings: RoundSettings, at_once: bool) -> Phrase:
    if at_once:
        return Text(
            "**Waits.** Each guess is scored at once. You wait {time} between your own.",
            time=Span(PAUSE_BETWEEN_GUESSES),
        )
    slots = plural(
        "**Waits.** There is {count} slot, in which a guess waits for its score.",
        "**Waits.** There are {count} slots, in which guesses wait for their scores.",
        settings.guesses_per_update,
    )
    update = Text(
        "The host posts the scores with **Update**, or the bot does after {time}.",
        time=Span(settings.update_after),
    )
    patience = Text(
        "While your guess waits, you cannot guess again for {time}.", time=Span(settings.patience)
    )
    return sentences(slots, update, patience if settings.patience else None)
