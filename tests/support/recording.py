"""Keeping what the bot says as values, so that one run of it can be read in every language."""

import re
from contextlib import contextmanager
from functools import partial
from unittest.mock import patch

import pytest
from PIL import ImageDraw

from bot.art.terminal import draw_terminal
from bot.chat import locales, pings, replies
from bot.chat.pages import Page
from bot.text import LOCALES, render
from tests.support.locales import (
    PSEUDO,
    bodies,
    english_in,
    over_the_limits,
    strings,
    use_pseudo_locale,
)

NAMES = (
    "Alice",
    "Bob",
    "Carol",
    "Dave",
    "admin",
    "Codebreaker",
    "Mastermind",
    "Wordle",
    "Jotto",
    "English",
)
KEYS = ("en", "bulls")
CIRCLED_WORD = re.compile("[Ⓐ-ⓩ]+")


class Recording:
    """The pages, forms, remarks and pictures that a bot has made, and the handlers it has run."""

    def __init__(self, world):
        self._world = world
        self._longest = {}
        self.pictures = {}
        """The latest job of each function that draws."""
        self.handlers = set()

    @contextmanager
    def in_pseudo_locale(self):
        """Record, with every channel and member in the pseudo-locale and the words in English."""
        view, ask, boards = Page.view, replies.Reply.ask, self._world.workers.boards
        run = boards.run

        def note_page(page, locale):
            self._keep(lambda locale: {"components": view(page, locale).to_components()})
            return view(page, locale)

        def note_form(reply, form):
            self._keep(lambda locale: form.build(locale).to_dict())
            return ask(reply, form)

        def note_remark(said, locale):
            self._keep(lambda locale: {"content": render(said, locale)})
            return render(said, locale)

        def note_picture(draw, *arguments, **options):
            self.pictures[draw] = partial(draw, *arguments, **options)
            return run(draw, *arguments, **options)

        async def note_handler(interaction):
            self.handlers.add(interaction.data.get("custom_id", "").partition(":")[0])

        self._world.bot.add_listener(note_handler, "on_interaction")
        with pytest.MonkeyPatch.context() as patches:
            use_pseudo_locale(patches)
            patches.setitem(locales.BY_LANGUAGE, "en", PSEUDO)
            patches.setattr(locales, "ENGLISH_LOCALE", PSEUDO)
            patches.setattr(Page, "view", note_page)
            patches.setattr(replies.Reply, "ask", note_form)
            patches.setattr(replies, "render", note_remark)
            patches.setattr(pings, "render", note_remark)
            patches.setattr(boards, "run", note_picture)
            yield self

    def _keep(self, body_in):
        """Of messages that have the same sentences, only the longest needs to be read again."""
        texts = [text for _, text, _ in strings(body_in(PSEUDO))]
        sentences, size = frozenset(CIRCLED_WORD.findall(" ".join(texts))), sum(map(len, texts))
        if size > self._longest.get(sentences, (-1,))[0]:
            self._longest[sentences] = size, body_in

    def english(self, data=()):
        """Each English word that was sent or drawn, with a text that held it."""
        sent = {text for body in bodies(self._world.env) for _, text, _ in strings(body)}
        commands = [f"/{each.qualified_name}" for each in self._world.bot.tree.walk_commands()]
        named = re.compile("|".join(sorted(commands, key=len, reverse=True)))
        texts = [*(named.sub("", text) for text in sent), *self._drawn()]
        return english_in(texts, (*NAMES, *KEYS, *data))

    def _drawn(self):
        """The labels in one picture of each kind. The terminal's screen stays English."""
        real = ImageDraw.ImageDraw.text
        with patch.object(ImageDraw.ImageDraw, "text", autospec=True, side_effect=real) as text:
            for draw, job in self.pictures.items():
                if draw is not draw_terminal:
                    job()
        return [call.args[2] for call in text.call_args_list]

    def too_long(self):
        """Each text that is over one of Discord's limits, with its locale."""
        return [
            (locale, len(text), text)
            for locale in LOCALES
            for text in over_the_limits(body_in(locale) for _, body_in in self._longest.values())
        ]
