"""`/help`, and the Rules button on each board."""

from discord import Interaction, app_commands

from bot.games.catalog import GAMES
from bot.service.cog import Cog, answered, control, extension
from bot.service.game_cog import visible_game
from bot.service.pages import Page, button, row
from bot.service.replies import reply

LABELS = {kind: game.title for kind, game in GAMES.items()} | {"solve": "Solver", "more": "More"}

OVERVIEW = """\
## Codebreaker
{games}
**Solver.** The best next guess in any of these puzzles: `/solve`.
-# Pick one for its rules and an example."""

TOPICS = {
    "solve": """\
## The solver
It suggests a guess, you play it and pick the score that you got, and it suggests the next. Only \
you see it, and it works in direct messages too.

`/solve mastermind length:4 colours:6`
`/solve terminal` then paste the words, or the whole screen
`/solve word length:5 clues:BEANS - 1::1`

You can play your own guesses, and undo or correct any clue. If your clues conflict, it offers \
the small corrections that would make them agree, likeliest first. \
`/solve resume` brings back your last run.""",
    "more": """\
## More
**Review**, on a finished board, shows how each guess narrowed the field, and what the solver \
would have played.
`/stats` shows a member's record, and `/leaderboard` ranks the server.
`/forget-me` deletes what the bot has stored about you.
`/config` is for admins, and `/referee` for moderators.""",
}


class HelpCog(Cog):
    @app_commands.command(name="help", description="How to play", extras={"user_install": True})
    @app_commands.describe(topic="Which game")
    @app_commands.choices(
        topic=[app_commands.Choice(name=label, value=key) for key, label in LABELS.items()]
    )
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
        """The rules as a live game has them, or else as this channel's settings do."""
        cogs = self.services.boards.cogs
        if topic in GAMES:
            record = await visible_game(self.games, interaction, game_id) if game_id else None
            game = record.game if record and record.game.live else None
            text = cogs[topic].rules(await self.services.config_for(interaction), game)
        else:
            games = "\n".join(f"**{LABELS[kind]}.** {cogs[kind].summary}" for kind in GAMES)
            text = TOPICS.get(topic or "", OVERVIEW.format(games=games))
        topics = (
            button(label, "help", key, disabled=key == topic) for key, label in LABELS.items()
        )
        return Page(text, row(*topics))


setup = extension(HelpCog)
