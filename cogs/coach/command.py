"""The /review command, for a game that was played anywhere."""

from discord import Attachment, Interaction, app_commands

from bot.advisor import wording
from bot.advisor.readers.text import MAX_TEXT
from bot.advisor.reviewing import game_of
from bot.advisor.typed_games import require_picture_rule, runs_of, typed_game
from bot.chat.context import NO_SERVER, anywhere
from bot.chat.forms import choice
from bot.chat.markdown import Escaped
from bot.chat.replies import reply
from bot.coach.outside import OutsideGame
from bot.engine import RULES
from bot.play.cog import Cog, answered
from bot.play.puzzles import AttachmentReader, require_not_own_game, suggest_languages
from bot.text import Phrase, Refusal, Text, layout
from cogs.solve.steps import Steps

LONGEST_ANSWERS = 300
REPORT_ROOM = 300
"""How many characters a review spends on each line about what was changed or left out."""
USAGE = Text(
    "Give the words that you played, in order, such as: crane route shore spore. Or attach a "
    "screenshot. If you lost, give the answer too."
)


class ReviewCommand(Cog):
    """Reads a finished game from its words or its picture, and answers with its review."""

    async def cog_load(self) -> None:
        self._files, self._steps = AttachmentReader(self.services), Steps(self.services)

    @app_commands.command(
        name="review", description="See how well you played a word game, privately"
    )
    @app_commands.describe(
        guesses="The words that you played, in order, such as: crane route shore spore",
        picture="A screenshot of the finished game",
        answer="The answer, if you lost. For several boards, each board's answer",
        rule="How guesses were scored; colours, as in Wordle, unless you say",
        language="The words' language; the channel's, or else your last choice, unless you say",
    )
    @app_commands.choices(rule=[choice(rule.title, name) for name, rule in RULES.items()])
    @app_commands.autocomplete(language=suggest_languages)
    @anywhere
    @answered
    async def review_command(
        self,
        interaction: Interaction,
        guesses: app_commands.Range[str, 1, MAX_TEXT] = "",
        picture: Attachment | None = None,
        answer: app_commands.Range[str, 1, LONGEST_ANSWERS] = "",
        rule: str | None = None,
        language: str | None = None,
    ) -> None:
        """Review a game. A picture alone is taken as /solve takes it, with its menus to mend it."""
        if not (guesses or picture):
            raise Refusal(USAGE)
        if picture:
            require_picture_rule(rule)
        if picture and not answer:
            await self._steps.answer_file(interaction, picture, guesses, language)
            return
        with self.services.one_job(interaction.user.id):
            reply(interaction).expect_a_wait()
            code = await self._steps.words_language(interaction, language)
            game, notices = await (
                self._from_picture(
                    interaction, picture, guesses, answer, code, named=bool(language)
                )
                if picture
                else self._from_text(interaction, guesses, answer, rule, code)
            )
            warnings = [layout("⚠️ {}", Escaped(notice)) for notice in notices]
            await self.services.reviews.tell(interaction, game, warnings)

    async def _from_text(
        self, interaction: Interaction, text: str, answer: str, rule: str | None, code: str
    ) -> tuple[OutsideGame, list[Phrase]]:
        await self.services.words(NO_SERVER, code)
        game, report = await self.services.workers.words.run(typed_game, text, code, rule, answer)
        await self.services.words(NO_SERVER, game.language)
        owned = await self.games.owned_by(interaction.user.id, None)
        for run in runs_of(game):
            require_not_own_game(owned, run)
        return game, report.lines(REPORT_ROOM)

    async def _from_picture(
        self,
        interaction: Interaction,
        picture: Attachment,
        caption: str,
        answer: str,
        code: str,
        *,
        named: bool,
    ) -> tuple[OutsideGame, list[Phrase]]:
        found = await self._files.read(picture, code if named else None, code)
        if isinstance(found, str):
            raise Refusal(Text("That file is not a picture."))
        run, report = await self._files.run_of(found, caption)
        require_not_own_game(await self.games.owned_by(interaction.user.id, None), run)
        return game_of(run).answered(answer), [*report.lines(REPORT_ROOM), *wording.doubts(run)]
