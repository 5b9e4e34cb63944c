"""`/help`, and the Rules button on each board."""

from functools import lru_cache

from discord import Interaction, app_commands

from bot.chat.context import NO_SERVER, anywhere, is_alone
from bot.chat.forms import choice, chosen
from bot.chat.pages import DIVIDER, Component, Page, button, menu, menu_option, row, rows
from bot.chat.replies import reply
from bot.config.options import Config
from bot.games.base import Game
from bot.games.catalog import CONTESTS
from bot.play.board_cog import cog_of, visible_game
from bot.play.cog import Cog, answered, control, extension
from bot.text import LanguageName, Phrase, Said, Text, heading, joined, layout, lines, small
from bot.words import LANGUAGES

PAGES_KEPT = 64
LABELS = {kind: contest.title for kind, contest in CONTESTS.items()} | {
    "solve": Text("Solver"),
    "more": Text("More"),
}
SOLVER = joined(
    "\n\n",
    [
        Text(
            "It suggests a guess, you play it and pick the score that you got, and it suggests "
            "the next. Only you see it."
        ),
        Text(
            "`/solve wordle` takes Wordle's colours or a screenshot, for one board or several.\n"
            "`/solve terminal` takes a photo of the screen, or its words.\n"
            "`/solve mastermind` and `/solve bulls` break a code.\n"
            "`/solve word` and `/solve jotto` take a round's scores."
        ),
        Text(
            "You can play your own guesses, and undo or correct any clue. If your clues conflict, "
            "it offers the likeliest corrections. `/solve resume` brings back your last run."
        ),
        Text("`/review` judges a finished game from anywhere, from its words or a screenshot."),
    ],
)
COACHING = [
    Text(
        "**Notes** shows what the scores prove: what is out, in, or fixed in place. Solo word and "
        "code games have it, and shared ones if an admin allows."
    ),
    Text(
        "**Hint**, in a solo game, says how many answers still fit, then one letter or peg, then a "
        "good guess. The game is marked as hinted. Dailies and races have neither."
    ),
    Text(
        "**Review**, on a finished board, marks each guess for skill and luck, says what it "
        "missed, and shows how the solver would have played. You can share it."
    ),
]
IN_A_SERVER = Text(
    "`/leaderboard` ranks the server by this month's points, which dailies, races and members' "
    "rounds earn. `/stats` shows a member's record, rating and titles.\n"
    "`/config` is for admins, and `/referee` for moderators. `/config setup` starts a daily "
    "announcement and a race night."
)
ALONE = Text("Here nothing ranks. Add the bot to a server to play with a whole room.")
PRIVACY = Text("Privacy policy")
FORGET = Text("`/forget-me` deletes what the bot has stored about you.")


class HelpCog(Cog):
    """Teaches each game as it is set up here, and starts it."""

    async def cog_load(self) -> None:
        self._pages = lru_cache(PAGES_KEPT)(self._topic_page)

    @app_commands.command(name="help", description="How to play")
    @app_commands.describe(topic="Which game")
    @app_commands.choices(topic=[choice(label, key) for key, label in LABELS.items()])
    @anywhere
    @answered
    async def help_command(self, interaction: Interaction, topic: str | None = None) -> None:
        await reply(interaction).tell(await self._page(interaction, topic))

    @control("help")
    async def help_button(self, interaction: Interaction, topic: str) -> None:
        await reply(interaction).show(await self._page(interaction, topic))

    @control("rules")
    async def rules_button(self, interaction: Interaction, topic: str, game_id: int = 0) -> None:
        """Show the rules in a new message. A private board that is out of date is drawn first."""
        record = await visible_game(self.games, interaction, game_id) if game_id else None
        if record and isinstance(record.game, Game) and record.game.ending_unseen:
            await cog_of(self.services, record.game).repost(interaction, game_id)
        if record and record.game.live:
            game, config = record.game, await self.services.config_for(interaction)
            private = isinstance(game, Game) and game.mode.private
            rules = cog_of(self.services, game).help(config, game, alone=private)
            await reply(interaction).tell(Page(rules, *_topic_rows(topic, config)))
        else:
            await reply(interaction).tell(await self._page(interaction, topic))

    @control("own-language")
    async def language_menu(self, interaction: Interaction) -> None:
        """Keep a member's language. Its words are built now, so that no game waits for them."""
        await self.services.words(NO_SERVER, chosen(interaction))
        await self.services.keep_language(interaction.user.id, chosen(interaction))
        await reply(interaction).show(await self._page(interaction, None))

    async def _page(self, interaction: Interaction, topic: str | None) -> Page:
        config = await self.services.config_for(interaction)
        application = self.services.bot.application
        policy = application.privacy_policy_url if application else None
        return self._pages(topic, config, is_alone(interaction), policy)

    def _topic_page(
        self, topic: str | None, config: Config, alone: bool, policy: str | None
    ) -> Page:
        """A page of help under these settings. `policy` is the privacy policy's address."""
        off = _switched_off(config)
        starters: list[Component] = []
        text: Said
        if topic is None:
            text = self._front(off)
        elif topic in off:
            text = lines(heading(LABELS[topic]), Text("An admin has switched this off here."))
        elif topic in CONTESTS:
            cog = cog_of(self.services, CONTESTS[topic])
            text, starters = (
                cog.help(config, None, alone=alone),
                cog.start_buttons(config, alone=alone),
            )
        else:
            more = joined("\n\n", [*COACHING, ALONE if alone else IN_A_SERVER, FORGET])
            text = lines(heading(LABELS[topic]), SOLVER if topic == "solve" else more)
        return Page(
            text,
            *rows(*starters),
            DIVIDER if starters else None,
            *_topic_rows(topic, config),
            row(_language_menu(config)) if alone and topic is None else None,
            small(layout("[{}](<{}>)", PRIVACY, policy))
            if policy and topic in (None, "more")
            else None,
        )

    def _front(self, off: frozenset[str]) -> Phrase:
        summaries = {kind: cog_of(self.services, each).summary for kind, each in CONTESTS.items()}
        summaries["solve"] = Text("The best next guess in these puzzles, and in Wordle.")
        offered = (
            layout("**{}.** {}", LABELS[key], line)
            for key, line in summaries.items()
            if key not in off
        )
        return lines(
            "## Codebreaker", *offered, small(Text("Pick one to learn it and to start it."))
        )


def _switched_off(config: Config) -> frozenset[str]:
    return config.switched_off | (set() if config.solve else {"solve"})


def _topic_rows(shown: str | None, config: Config) -> list[Component | None]:
    off = _switched_off(config)
    topics = (
        button(label, "help", key, disabled=key == shown)
        for key, label in LABELS.items()
        if key not in off
    )
    return rows(*topics, width=2)


def _language_menu(config: Config) -> Component:
    options = (
        menu_option(
            Text("Words: {language}", language=LanguageName(code)),
            code,
            each.native_name,
            default=code == config.language,
        )
        for code, each in sorted(LANGUAGES.items())
    )
    return menu(None, "own-language", options)


setup = extension(HelpCog)
