"""What a Discord message holds for the solver, and the page that asks what kind of puzzle it is."""

from collections.abc import Sequence

import discord
from discord import Attachment, Message

from bot.advisor import KINDS
from bot.advisor.readers.kinds import Fit
from bot.advisor.readers.text import tidy
from bot.advisor.starting import PLAYED_GAME
from bot.chat.pages import GAME_MARK, IN_PLAY, Page, button, control_ids, rows, walk
from bot.text import Phrase, Refusal, Text

FENCE = "```"
LONGEST_ASKED = 3000
"""The most characters of a text that fit on the page that asks about it."""

Posted = Message | discord.MessageSnapshot


def text_of(message: Message) -> str:
    """All the text of a message and of what it forwards, embeds and alt text included."""
    return tidy("\n".join(piece for post in _posts(message) for piece in _texts(post) if piece))


def file_of(message: Message) -> Attachment | None:
    """The one file of a message or of what it forwards, if there is one."""
    files = [file for post in _posts(message) for file in post.attachments]
    if files[1:]:
        raise Refusal(Text("That message has several files. Give me one picture at a time."))
    return files[0] if files else None


def games_of(message: Message) -> set[int]:
    """The ids of the bot's games that a message's controls are for."""
    ids = [
        part for post in _posts(message) for each in control_ids(post) for part in each.split(":")
    ]
    return {int(each[1:]) for each in ids if each[:1] == GAME_MARK and each[1:].isdecimal()}


def which_kind_page(text: str, fits: Sequence[Fit], language: str) -> Page:
    """Ask which kind of puzzle a text is. The page holds the text, so that nothing is stored."""
    choices = {fit.kind: button(_label(fit), "solve-as", fit.kind, language) for fit in fits}
    return Page(
        Text("This fits more than one kind of puzzle. Which is it?"),
        f"{FENCE}\n{text.replace('`', ' ')}\n{FENCE}",
        *rows(*choices.values()),
        colour=IN_PLAY,
    )


def text_asked_about(page: Message) -> str:
    """The text that a `which_kind_page` holds."""
    quotes = (text for text in _texts(page) if text and text.startswith(FENCE))
    return next(quotes).strip("`\n")


def _label(fit: Fit) -> Phrase:
    return Text("A finished game to review") if fit.kind == PLAYED_GAME else KINDS[fit.kind]


def _posts(message: Message) -> list[Posted]:
    return [message, *message.message_snapshots]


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
