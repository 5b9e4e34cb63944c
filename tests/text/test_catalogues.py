"""Every catalogue is current and complete, and keeps what the code and Discord rely on."""

import re
from collections import Counter
from io import BytesIO
from string import Formatter

import pytest
from babel.messages.mofile import read_mo
from babel.messages.pofile import read_po

from bot.config.options import OPTIONS
from bot.text import LOCALES
from bot.text.translations import FOLDER
from scripts import translations

TRANSLATED = ("de", "es", "fr", "it", "nl", "pl", "pt_BR", "ru", "tr", "uk")
COMMANDS = "|".join(
    sorted((each.qualified_name for each in translations.every_command()), key=len, reverse=True)
)
SETTINGS = "|".join(name for name in OPTIONS if "_" in name)
FIXED = re.compile(
    rf"`[^`]*`|\*\*|\*|\n|^#+ |^-# |<[@#t][^>]*>|(?<![\w/])/(?:{COMMANDS})\b|\b(?:{SETTINGS})\b"
    r"|[\U0001F300-\U0001FAFF⏳✅❓❌⚠⭐◀▶]"
)
"""Mark-up, mentions, commands, settings and signs."""


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def faults(english, translated):
    """How a translation has lost or altered what must stay as it is."""
    found = [] if placeholders(english) == placeholders(translated) else ["placeholders"]
    wanted, got = Counter(FIXED.findall(english)), Counter(FIXED.findall(translated))
    return found + list((wanted - got) + (got - wanted))


def entries(catalogue):
    return catalogue.plural_forms, {str((m.context, m.id, m.string)) for m in catalogue if m.id}


@pytest.fixture(scope="module")
def sentences():
    return translations.template()


def test_the_bot_speaks_ten_more_languages():
    assert set(TRANSLATED) < set(LOCALES)


def test_each_sentence_in_the_source_is_given_exactly_its_placeholders():
    for file, call, function, english in translations.calls():
        given = {each.arg for each in call.keywords}
        implied = {"count"} if function == "plural" else set()
        if None not in given:
            assert placeholders(english[-1]) - implied == given, f"{file}:{call.lineno}"


@pytest.mark.parametrize("locale", LOCALES[1:])
def test_a_catalogue_is_current_complete_and_faithful(locale, sentences):
    catalogue = translations.updated(locale, sentences)
    written = read_po(BytesIO((FOLDER / f"{locale}.po").read_bytes()))
    compiled = read_mo(BytesIO((FOLDER / f"{locale}.mo").read_bytes()))
    due = read_mo(BytesIO(translations.as_files(catalogue)[".mo"]))
    assert entries(written) == entries(catalogue), "Run python -m scripts.translations"
    assert entries(compiled) == entries(due), "Run python -m scripts.translations"
    wrong = {}
    for message in filter(lambda each: each.id, catalogue):
        english = message.id[-1] if message.pluralizable else message.id
        for form in message.string if message.pluralizable else [message.string]:
            if not form or message.fuzzy:
                problems = ["untranslated"] if locale in TRANSLATED else []
            else:
                problems = faults(english, form)
            if problems or (message.auto_comments and len(form) > 100):
                wrong[english] = form, problems or "too long"
    assert not wrong


@pytest.mark.parametrize(
    "spoilt",
    [
        "**{nom}** uses `/guess` or /round host in <#1>.",
        "{name} uses `/guess` or /round host in <#1>.",
        "**{name}** uses `/raten` or /round host in <#1>.",
        "**{name}** uses `/guess` or /runde host in <#1>.",
        "**{name}** uses `/guess` or /round host in #1.",
    ],
)
def test_a_spoilt_translation_is_noticed(spoilt):
    english = "**{name}** uses `/guess` or /round host in <#1>."
    assert faults(english, spoilt)
    assert not faults(english, "In <#1> nimmt **{name}** `/guess` oder /round host.")
