"""A terminal's board, or the solver's page for one, copied from the bot in any language.

The screen is the same in every language. Around it, only the terminal's words are in capitals.
"""

import re
from typing import NamedTuple

from bot.advisor.readers.terminal_phrases import BLOCKS, DUD_SIGN, stated_attempts
from bot.advisor.readers.text import LETTERS, WORD
from bot.engine.terminal import TITLE

SCREEN = re.compile(rf"{TITLE}.*?0x.*[0-9] ATTEMPTS? LEFT: [{BLOCKS} ]+", re.DOTALL)
LISTED = re.compile(rf"(?<=: ){LETTERS}{{3,15}}(?:, {LETTERS}{{3,15}})+\.")
"""The words in the description of a screen's picture."""
NUMBERED_CLUE = re.compile(rf"(?<!\S)1\. `?({LETTERS}+)`? [0-9]+/([0-9]+)")
MENTION = re.compile(rf"(?<!\w)({LETTERS}{{3,15}})\b(?:[`*: ]{{1,6}}([0-9]+/[0-9]+|Exact match))?")
DUDS = re.compile(rf"(?:{DUD_SIGN}[^:\n]{{0,40}}:|{DUD_SIGN}) (\w+(?:, \w+)*)")
TYPED_CLUES = re.compile(
    rf"(?:(?<!\w){LETTERS}{{3,15}}[ :=]{{1,3}}[0-9]{{1,2}}(?:/[0-9]+)?[,;\s]*)+\Z"
)
FEWEST_WORDS_OF_PROSE = 6


class CopiedTerminal(NamedTuple):
    """What a copy of a terminal's board holds."""

    text: str
    """The screen, or a list of the words with their likenesses."""
    attempts_left: int | None
    typed_below: list[str]
    """Clues that somebody added at the end."""


def read_own_terminal(text: str) -> CopiedTerminal | None:
    """The terminal in a tidy text, if that is a copy of one of the bot's own messages."""
    if screen := SCREEN.search(text):
        left = stated_attempts(screen[0][-40:])
        return CopiedTerminal(screen[0], left, _typed_below(text[screen.end() :], screen[0]))
    listed = next((each for each in LISTED.finditer(text) if each[0].isupper()), None)
    if listed and TITLE in text:
        words = WORD.findall(listed[0])
        left = stated_attempts(text[max(listed.start() - 40, 0) : listed.start()])
        return CopiedTerminal(_as_list(text, words), left, _typed_below(text, listed[0]))
    if not (first := NUMBERED_CLUE.search(text)):
        return None
    prose = sum(word.islower() for word in WORD.findall(text))
    has_title = re.search(rf"\b{first[2]}\b", text[: first.start()])
    if has_title and first[1].isupper() and prose >= FEWEST_WORDS_OF_PROSE:
        words = [w for w in WORD.findall(text) if w.isupper() and len(w) == len(first[1])]
        return CopiedTerminal(_as_list(text, words), None, [])
    return None


def _as_list(text: str, words: list[str]) -> str:
    """The words a line each, and then the likenesses and duds that the text gives them."""
    clues = [
        f"{word} {likeness}"
        for word, likeness in dict.fromkeys(MENTION.findall(text))
        if likeness and word in words
    ]
    duds = [f"{word} {DUD_SIGN}" for each in DUDS.findall(text) for word in each.split(", ")]
    return "\n".join([*dict.fromkeys(words), *clues, *duds])


def _typed_below(text: str, screen: str) -> list[str]:
    """The clues that end a text, if their words are on the screen."""
    typed = TYPED_CLUES.search(text[-300:])
    letters = "".join(WORD.findall(re.sub(r"0x\w{4}", "", screen)))
    clues = re.findall(rf"({LETTERS}+)([ :=]+[0-9/]+)", typed[0]) if typed else []
    return [word + likeness for word, likeness in clues if word.upper() in letters]
