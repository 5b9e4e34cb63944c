"""A word game's board, or a page of the solver, copied from the bot in any language.

It is known by its legend or its shape. Its clues are in capitals and in one exact form, and all
else on it is the bot's own sentences or members' names, which can look like anything.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from bot.advisor.readers.emoji import SQUARES
from bot.advisor.readers.text import LETTERS, WORD
from bot.engine import RULES, Puzzle
from bot.text import Text
from bot.text.typed import pattern_in_any_language
from bot.words import LENGTHS

TROPHY = "🏆"
MARKS = "[❌🟡🟩⬛🟨]{3,}"
PAIR = "[0-9]{1,2}::[0-9]{1,2}"
GUESS = rf"(?<!{LETTERS})(?P<word>{LETTERS}{{3,15}})"
NAME = rf"(?!- )(?:\\.|[^\n`\\{SQUARES}]){{0,28}}?"
"""What may stand between a long word and its marks. A short word's name comes after them."""
SCORE = rf"(?P<score>{PAIR}|{MARKS}|[0-9]{{1,2}}(?![0-9/:]))"
CLUE = re.compile(
    rf"(?:(?P<number>[0-9]{{1,2}})\. )?(?P<tick>(?<!\\)`)?{GUESS}"
    rf"(?(number)`? +(?:- +)?|(?: +- +|`? +(?={MARKS})|"
    rf"(?<={LETTERS}{{7}})`? +{NAME}(?={MARKS})))"
    rf"{SCORE}"
)
"""`BEANS - 1::1`, `1. BEANS 1::1`, or a word and its marks with any name between them."""
MARKS_BELOW = re.compile(rf"\n(?:-# )?(?={MARKS})")
WAITING = re.compile(rf"{GUESS} +- +\?")
EARLIER_LEGENDS = {
    "classic": r"(?<!\w)3::1`? (?:=|means) ",
    "colours": "🟩 [^🟩\n]{1,30} · 🟡 ",
    "jotto": r"(?<![\w:])3`? = 3 letters",
}
"""The legends on boards that earlier versions drew."""
RESTATED = re.compile(rf"(?:^|[,;.] ?)\W?{LETTERS}+[ `:-]+$")
"""What comes before a typed score that is then spelt out, which is no legend."""
TITLE_LENGTH = re.compile(r"(?<![\w:/.#-])([0-9]{1,2})(?:(-)|[ '])(?=[^\W\d_])")
PAGE_NUMBER = re.compile(rf"[0-9] {LETTERS}{{1,4}} [0-9]{{1,3}}\s$")
"""The end of a title such as "page 1 of 2"."""
UNTRIED = re.compile(rf": (?:{LETTERS} ){{5}}")
FEWEST_WORDS_OF_PROSE = 6


class CopiedBoard(NamedTuple):
    """What a copy of a board holds."""

    rule: str
    length: int | None
    clues: list[tuple[str, str]]
    """Each word with its score as it is printed."""
    won: bool
    """Whether the last clue has the winner's trophy."""
    only_pictured: bool
    """Whether it lists untried letters but no clue, since its picture was not copied."""
    others: list[str]
    """The lines that hold no clue. Somebody may have typed one among them."""


def read_own_board(text: str) -> CopiedBoard | None:
    """The clues of a tidy text, if it is a copy of one of the bot's own messages."""
    rule, legend = _legend(text)
    waiting = [each["word"] for each in WAITING.finditer(text) if each["word"].isupper()]
    found, others, won = [], [], False
    for line in MARKS_BELOW.sub(" ", text).splitlines():
        # Pasting into a command's option joins the lines.
        is_joined = "\n" not in text or bool(
            legend and WORD.search(line[: max(line.find(legend), 0)])
        )
        clues = list(_clues(line, is_joined))
        found += clues
        tail = line[clues[-1].end() :] if clues else line
        won = won or (bool(clues) and TROPHY in tail)
        if is_joined or not clues:
            others.append(tail.rpartition(legend)[2] if legend else tail)
    if not (rule or waiting or _is_page(text, found)):
        return None
    if found and found[0]["number"] and not rule:  # The solver's advice is not a clue.
        found = [each for each in found if each["number"]]
    lengths = [len(word) for word in (*(each["word"] for each in found), *waiting)]
    scores = [each["score"] for each in found]
    return CopiedBoard(
        rule or _rule_of(scores[0] if scores else "::" if "?::" in text else ""),
        lengths[0] if lengths else _length_in_title(text),
        [(each["word"], each["score"]) for each in found],
        won,
        not found and bool(UNTRIED.search(text)),
        others,
    )


def _clues(line: str, is_joined: bool) -> Iterator[re.Match[str]]:
    """The clue that opens a line or, where lines were joined, each clue in it."""
    at = len(line) - len(line.lstrip(" >*-•"))
    marked_up = False  # Once a clue is in backticks, one that is not is a name.
    while clue := CLUE.search(line, at) if is_joined else CLUE.match(line, at):
        quoted_as_the_rest = clue["tick"] or not marked_up or re.fullmatch(MARKS, clue["score"])
        fits = not re.fullmatch(MARKS, clue["score"]) or len(clue["score"]) == len(clue["word"])
        if clue["word"].isupper() and quoted_as_the_rest and fits:
            yield clue
            at, marked_up = clue.end(), marked_up or bool(clue["tick"])
        else:
            at = clue.end("word")
        if not is_joined:
            return


def _legend(text: str) -> tuple[str | None, str]:
    """The rule whose legend the text has, and that legend."""
    for rule, pattern in _legends().items():
        if legend := pattern.search(text):
            return rule, legend[0]
    for rule, earlier in EARLIER_LEGENDS.items():
        for legend in re.finditer(earlier, text):
            if not RESTATED.search(text[: legend.start()].rpartition("\n")[2][-40:]):
                return rule, legend[0]
    return None, ""


@cache
def _legends() -> dict[str, re.Pattern[str]]:
    legends = {rule: Puzzle.of_words(5, rule).legend(on_board=True) for rule in RULES}
    return {
        rule: re.compile(pattern_in_any_language(legend, r"[^\w\s]\S{0,7}"))
        for rule, legend in legends.items()
        if isinstance(legend, Text)
    }


def _is_page(text: str, clues: list[re.Match[str]]) -> bool:
    """Whether clues stand under a title, as on the solver's pages, which have no legend."""
    if not clues:
        return False
    title = text[: max(text.find(clues[0]["word"]), 0)]
    if clues[0]["tick"] and re.search(r"^#+ ", title, re.MULTILINE):
        return True
    if PAGE_NUMBER.search(title[-40:]) and re.search(" - |[❌🟡]", clues[0][0]):
        return True
    prose = sum(word.islower() for word in WORD.findall(text))
    names_length = re.search(rf"(?<!\w){len(clues[0]['word'])}[ -]{LETTERS}", title)
    return bool(clues[0]["number"] and names_length) and prose >= FEWEST_WORDS_OF_PROSE


def _rule_of(score: str) -> str:
    return "classic" if "::" in score else "colours" if re.match(MARKS, score) else "jotto"


def _length_in_title(text: str) -> int | None:
    """The length that a board with no guess names, as in "the 5-letter word"."""
    numbers = [each for each in TITLE_LENGTH.finditer(text) if int(each[1]) in LENGTHS]
    likeliest = sorted(numbers, key=lambda each: not each[2])
    return int(likeliest[0][1]) if likeliest else None
