"""`/help`, and the Rules button on each board."""

from discord import Interaction, app_commands, ui

from bot.chat.context import anywhere, is_alone
from bot.chat.pages import Page, button, rows
from bot.chat.replies import reply
from bot.games.catalog import GAMES
from bot.play.cog import Cog, answered, control, extension
from bot.play.game_cog import visible_game

LABELS = {kind: game.title for kind, game in GAMES.items()} | {"solve": "Solver", "more": "More"}

SOLVER = """\
## The solver
It suggests a guess, you play it and pick the score that you got, and it suggests the next. Only \
you see it.

`/solve terminal` a photo of the screen, or its words
`/solve wordle` the colours that Wordle gave
`/solve mastermind`, `/solve bulls` a code
`/solve word`, `/solve jotto` a round's scores

You can play your own guesses, and undo or correct any clue. If your clues conflict, it offers \
the small corrections that would make them agree, likeliest first. `/solve resume` brings back \
your last run."""

MORE = """\
## More
**Notes** shows what the scores prove: what is out, in, or fixed in place. Solo word and code \
games have it, and shared ones if an admin allows.
**Hint**, in a solo game, says how many answers still fit, then one letter or peg, then a good \
guess. The game is marked as hinted. A daily has neither.
**Review**, on a finished board, marks each guess for skill and luck, says what it missed, and \
shows how the solver would have played. You can share it.

{server}
`/forget-me` deletes what the bot has stored about you."""

IN_A_SERVER = """\
`/leaderboard` ranks the server by this month's points, which `/daily`, `/hack daily` and \
members' rounds earn. `/stats` shows a member's record and titles.
`/config` is for admins, and `/referee` for moderators.
`/config setup` starts a daily announcement."""

ALONE = "Here you play alone, and nothing ranks. Add the bot to a server to play with others."


class HelpCog(Cog):
    @app_commands.command(name="help", description="How to play")
    @app_commands.describe(topic="Which game")
    @app_commands.choices(
        topic=[app_commands.Choice(name=label, value=key) for key, label in LABELS.items()]
    )
    @anywhere
    @answered
    async def help_command(self, interaction: Interaction, topic: str | None = None) -> None:
        await reply(interaction).tell(await self._page(interaction, topic))

    @control("help")
    async def help_button(self, interaction: Interaction, topic: str) -> None:
        await reply(interaction).show(await self._page(interaction, topic))

    @control("rules")
    async def rules_button(self, interaction: Interaction, topic: str, game_id: int = 0) -> None:
        """In a new message, or it would replace a private board."""
        await reply(interaction).tell(await self._page(interaction, topic, game_id))

    async def _page(self, interaction: Interaction, topic: str | None, game_id: int = 0) -> Page:
        """The rules as a live game has them, or else what works here, as the settings have it."""
        cogs, config = self.services.game_cogs, await self.services.config_for(interaction)
        off = config.switched_off | (set() if config.solve else {"solve"})
        record = await visible_game(self.games, interaction, game_id) if game_id else None
        alone, starters = is_alone(interaction), []
        if record and record.game.live:
            text = cogs[record.game.kind].rules(config, record.game, alone=record.game.solo)
        elif topic in off:
            text = f"## {LABELS[topic]}\nAn admin has switched this off here."
        elif topic in GAMES:
            text = cogs[topic].rules(config, None, alone=alone)
            starters = cogs[topic].start_buttons(config, alone=alone)
        elif topic:
            text = (
                SOLVER if topic == "solve" else MORE.format(server=ALONE if alone else IN_A_SERVER)
            )
        else:
            summaries = {kind: cogs[kind].summary for kind in GAMES}
            summaries["solve"] = "The best next guess in these puzzles, and in Wordle."
            lines = (
                f"**{LABELS[key]}.** {line}" for key, line in summaries.items() if key not in off
            )
            text = "\n".join(["## Codebreaker", *lines, "-# Pick one to learn it and to start it."])
        topics = (
            button(label, "help", key, disabled=key == topic)
            for key, label in LABELS.items()
            if key not in off
        )
        return Page(text, *rows(*starters), ui.Separator() if starters else None, *rows(*topics))


setup = extension(HelpCog)
