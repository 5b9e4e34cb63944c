"""Runs that start from a message: one sent to the bot, or any that a member points at."""

import discord
from discord import Attachment, Interaction, Message, app_commands
from discord.ext import commands

from bot.advisor import AnyRun, TerminalRun
from bot.advisor.readers.recognising import recognise
from bot.advisor.readers.text import tidy
from bot.chat.context import ANYWHERE
from bot.chat.errors import explain
from bot.chat.pages import GAME_MARK, Page, control_ids, walk
from bot.play.cog import answered
from bot.runtime.discord_errors import best_effort
from bot.text import Refusal
from cogs.solve import views
from cogs.solve.base import SolveCog

NO_PUZZLE = (
    "I found no puzzle in that. I can read a picture of a Fallout terminal, its list of words, or "
    "clues such as BEANS 1::1, CRANE bybbg or 0123 1A2B. /solve starts any puzzle from scratch."
)
OUR_GAME = "I don't solve my own games while they are in play. Afterwards, press Review."

Posted = Message | discord.MessageSnapshot


class SolveMessages(SolveCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        command = app_commands.ContextMenu(
            name="Solve this",
            callback=self.solve_this,
            allowed_contexts=ANYWHERE,
        )
        self.services.bot.tree.add_command(command)

    @answered
    async def solve_this(self, interaction: Interaction, message: Message) -> None:
        await self.require_on(interaction)
        language = await self.language(interaction, None)
        await self.enter(interaction, *await self._puzzle_in(message, language))

    @commands.Cog.listener()
    async def on_message(self, message: Message) -> None:
        services, member = self.services, message.author.id
        if (
            message.guild
            or message.author.bot
            or message.is_system()
            or message.id in services.seen
        ):
            return
        services.seen[message.id] = True
        try:
            if services.tasks.closing:
                raise Refusal("The bot is restarting, so that was not taken. Try again shortly.")
            services.tasks.adopt()
            with services.one_job(member):
                given = await self._puzzle_in(message, "en")
                saved, notices = await self.begin(member, None, *given)
                page = await self.page(saved, None, notices, views.Extras())
        except Exception as error:
            page = Page(explain(error), card=False)
        with best_effort("answer a direct message"):
            await message.channel.send(
                **page.as_new(self.services.locales.of_member(message.author.id))
            )

    async def _puzzle_in(
        self, message: Message, language: str
    ) -> tuple[AnyRun, str, Attachment | None]:
        """A run with no clues yet, and the text and the file to fill it from."""
        await self._require_not_in_play(message)
        posts: list[Posted] = [message, *message.message_snapshots]
        text = tidy("\n".join(piece for post in posts for piece in _texts(post) if piece))
        files = [file for post in posts for file in post.attachments]
        if files[1:]:
            raise Refusal("That message has several files. Give me one picture at a time.")
        if files and message.author != self.services.bot.user:
            return TerminalRun(language=language), text, files[0]
        blank = await self.services.workers.words.run(recognise, text, language)
        if blank is None:
            raise Refusal(NO_PUZZLE)
        return blank, text, None

    async def _require_not_in_play(self, message: Message) -> None:
        """Of the bot's own messages, forwarded or not, only a finished game's board is taken."""
        posts: list[Posted] = [message, *message.message_snapshots]
        ids = [part for post in posts for each in control_ids(post) for part in each.split(":")]
        games = {int(each[1:]) for each in ids if each[:1] == GAME_MARK and each[1:].isdecimal()}
        records = [await self.games.read(game_id) for game_id in games]
        ours = message.author == self.services.bot.user
        if (ours and not records) or any(record and record.game.live for record in records):
            raise Refusal(OUR_GAME)


def _texts(post: Posted) -> list[str | None]:
    parts = list(walk(post.components))
    return [
        post.content,
        *(embed.description for embed in post.embeds),
        *(field.value for embed in post.embeds for field in embed.fields),
        *(part.content for part in parts if isinstance(part, discord.TextDisplay)),
        *(
            item.description
            for part in parts
            if isinstance(part, discord.MediaGalleryComponent)
            for item in part.items
        ),
    ]
