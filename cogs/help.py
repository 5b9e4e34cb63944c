"""`/help`, and the Rules button on each board."""

from discord import Interaction, app_commands

from bot.games.options import OPTIONS, Config
from bot.service.cog import Cog, answered, control
from bot.service.pages import Page, button, row
from bot.service.replies import reply

LABELS = {
    "deduction": "Word game",
    "terminal": "Terminal",
    "mastermind": "Mastermind",
    "solve": "Solver",
    "more": "More",
}

OVERVIEW = """\
## Codebreaker
**Word game.** Work out a member's secret word: `/round host`, or `/round start` to play the bot.
**Terminal.** Find the password in four attempts: `/hack start`, or `/hack daily`.
**Mastermind.** Break a code of colours: `/mastermind start`.
**Solver.** The best next guess in any of these puzzles: `/solve`.
-# Pick one for its rules and an example."""

TOPICS = {
    "deduction": """\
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

`/round host` set a word
`/round start` play the bot
`/round board` show the board
`/round pass` give up your turn
`/round end` end it, or vote to""",
    "terminal": """\
## The terminal
One word on the screen is the password, and the channel shares **four attempts**. A miss says how \
many letters are right *and* in the right place.

If the password is **CROPPERS**:
`MIGRAINE 0/8` rules out any word that matches it anywhere
`PROTRACT 2/8` the password matches it in just two places
`CROPPERS 8/8` you are in

Look for a pair of brackets on one row with no letter between, such as `(#%)` or `<>`. Press \
**Brackets** and pick its row to remove a dud or, with luck, get your attempts back. Pick a row \
with none and you get no more picks.

`/hack start` opens one, for the channel or `solo`. `/hack daily` keeps a streak.""",
    "mastermind": """\
## Mastermind
The code is a row of colours, written as numbers. Each guess earns pegs:
⚫ right colour, right place
⚪ right colour, wrong place

If the code is `3 1 4 1`:
`1 1 2 2` ⚫ 1 ⚪ 1
`1 3 1 4` ⚫ 0 ⚪ 4
`3 1 4 1` ⚫ 4 ⚪ 0 solved

The channel shares the attempts. `/mastermind start` plays the bot's code, up to 15 pegs and 15 \
colours; `/mastermind host` sets your own.""",
    "solve": """\
## The solver
It suggests a guess, you play it and pick the score that you got, and it suggests the next. Only \
you see it, and it works in direct messages too.

`/solve mastermind length:4 colours:6`
`/solve terminal` then paste the words, or the whole screen
`/solve word length:5 clues:BEANS - 1::1`

You can play your own guesses, and undo or correct any clue. If your clues conflict, it names the \
one that is likely wrong. `/solve resume` brings back your last run.""",
    "more": """\
## More
**Review**, on a finished board, shows how each guess narrowed the field, and what the solver \
would have played.
`/stats` shows a member's record, and `/leaderboard` ranks the server.
`/forget-me` deletes what the bot has stored about you.
`/config` is for admins, and `/referee` for moderators.""",
}


def help_page(topic: str | None, config: Config) -> Page:
    """The rules as this channel's settings have them."""
    pace = "Each guess is scored at once."
    if config.update_after:
        wait = OPTIONS["update_after"].form.show(config.update_after)
        pace = (
            f"Up to {config.guesses_per_update} guesses wait at a time. The host posts their "
            f"scores with **Update**, or the bot does after {wait}. When the bot is Mastermind, "
            "it scores at once."
        )
    buttons = [button(label, "help", key, disabled=key == topic) for key, label in LABELS.items()]
    return Page(TOPICS.get(topic or "", OVERVIEW).format(pace=pace), row(*buttons))


class HelpCog(Cog):
    @app_commands.command(name="help", description="How to play")
    @app_commands.describe(topic="Which game")
    @app_commands.choices(
        topic=[app_commands.Choice(name=label, value=key) for key, label in LABELS.items()]
    )
    @answered
    async def help_command(self, interaction: Interaction, topic: str | None = None) -> None:
        await reply(interaction).tell(help_page(topic, await self.services.config_for(interaction)))

    @control("help")
    async def help_button(self, interaction: Interaction, topic: str) -> None:
        await reply(interaction).show(help_page(topic, await self.services.config_for(interaction)))

    @control("rules")
    async def rules_button(self, interaction: Interaction, topic: str) -> None:
        """In a new message, or it would replace a private board."""
        await reply(interaction).tell(help_page(topic, await self.services.config_for(interaction)))
