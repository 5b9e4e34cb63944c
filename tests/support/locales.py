"""Reading all that the bot has sent, to find English in it and anything over Discord's limits."""

import re
from gettext import NullTranslations

from bot.config.options import OPTIONS
from bot.text import translations
from bot.words import ENGLISH

PSEUDO = "ru_KZ"
"""The pseudo-locale's name. No catalogue has it, and its dates and units have no Latin letters."""
AS_IT_IS = r"\{\w*\}|`[^`]*`|/[a-z-]+|\b[a-z]+_[a-z_]+\b"
CIRCLED = {ord("a") + n: 0x24D0 + n for n in range(26)} | {
    ord("A") + n: 0x24B6 + n for n in range(26)
}
LIMITS = {"title": 45, "label": 80, "placeholder": 150, "description": 100}
FORM_LIMITS = {"label": 45, "placeholder": 100}
TRANSLATED_VALUES = ("race_night", "timezone", "language")
"""Settings whose values are shown in the reader's language. The others' are typed as they are."""
MOST_TEXT, MOST_CONTENT = 4000, 2000


class Pseudo(NullTranslations):
    """Puts each sentence in circled letters."""

    def gettext(self, message):
        pieces = re.split(f"({AS_IT_IS})", message)
        return "".join(
            each if odd % 2 else each.translate(CIRCLED) for odd, each in enumerate(pieces)
        )

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


def use_pseudo_locale(monkeypatch):
    real = translations.catalogue
    monkeypatch.setattr(
        translations, "catalogue", lambda each: Pseudo() if each == PSEUDO else real(each)
    )


def bodies(env):
    """Each message and form that the bot has sent or edited."""
    for request in env.http_requests:
        if isinstance(request.json, dict):
            body = request.json.get("data") or request.json
            if "components" in body or "content" in body:
                yield body


def strings(value, within=()):
    """Each piece of text that a member reads, with its key and the keys that it lies under."""
    if isinstance(value, list):
        for each in value:
            yield from strings(each, within)
    elif isinstance(value, dict):
        for key, each in value.items():
            if isinstance(each, str) and key in (*LIMITS, "content"):
                yield key, each, within
            elif key != "attachments":
                yield from strings(each, (*within, key))


def english_in(texts, data=()):
    """Each English word in some texts, with a text that held it. `data` are words to pass over."""
    values = (
        example
        for each in OPTIONS.values()
        if each.name not in TRANSLATED_VALUES
        for example in each.type.examples[:12]
    )
    allowed = set(re.findall(r"[^\W\d]+", " ".join([*data, *OPTIONS, *values]).lower()))
    not_prose = r"(?s)```.*?```|`[^`]*`|“[^”]*”|<[^>]*>|https?://\S+|/[a-z-]+|\w+\\?_\w+"
    found = {}
    for text in texts:
        if not text.startswith("CODEBREAKER LOGIN"):  # The terminal's screen stays English.
            for word in re.findall(r"\b[A-Za-z][a-z]+\b", re.sub(not_prose, " ", text)):
                if word.lower() not in allowed and (len(word) < 3 or ENGLISH.accepts(word)):
                    found.setdefault(word, text)
    return found


def over_the_limits(sent):
    """Each text of some messages and forms that is longer than Discord takes."""
    found = []
    for body in sent:
        is_form, texts = "title" in body, list(strings(body))
        for key, text, within in texts:
            most = (LIMITS | FORM_LIMITS if is_form else LIMITS).get(key, MOST_TEXT)
            most = 100 if "options" in within else 1024 if "items" in within else most
            if len(text) > most:
                found.append(text)
        shown = "".join(text for key, text, within in texts if key == "content" and within)
        found += [shown] * (len(shown) > MOST_TEXT)
        found += (
            [body["content"]] * (len(body.get("content") or "") > MOST_CONTENT)
            if "content" in body
            else []
        )
    return found
