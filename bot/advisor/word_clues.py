"""Finding word clues in typed text, or in a board copied from the bot.

A board's lines end in members' names, which can look like anything, clues included. So after a
clue in the board's exact form, `BEANS - 1::1`, much more is asked of another than in typed text.
"""

import re

from bot.games.typed import tidy
from bot.refusal import Refusal
from bot.wording import quoted
from bot.words import fold

WORD = r"(?<![A-Z0-9])(?P<word>[A-Z]+)"
BOARD_CLUE = re.compile(rf"{WORD} +- +(?P<score>[0-9?]+::[0-9?]+)")
TYPED_CLUE = re.compile(
    rf"{WORD}[^A-Z0-9?]{{0,8}}(?P<score>[0-9]+ (?:IN )?COMMON\W+[0-9]+ (?:PLACED|IN PLACE)"
    r"|[0-9]+(?:[^A-Z0-9]{1,4}[0-9]+(?![.)] ?[A-Z]))*|\?+[^A-Z0-9]*\?)"
)
CODE_SPAN = re.compile(r"`[^`]*`")
BOARD_TEXT = re.compile(r"-LETTER WORD|RIGHT LETTERS|MASTERMIND: |SCORED GUESSES|\?::\?")
NUMBERING = r"^[^\w\n]*[0-9]{1,2}[^\w\n:]+"
NUMBERED_HEADING = r"^[^\w\n]*(ROUND|PAGE|UPDATE) #?[0-9]+\W*$"
AUTHOR_AND_TIME = r"^[^:\n]*( AT [0-9]+:[0-9][0-9]|[0-9]:[0-9][0-9] ?[AP]M\b)"
NOT_CLUES = re.compile(f"{NUMBERING}|{NUMBERED_HEADING}|{AUTHOR_AND_TIME}", re.MULTILINE)
HEADINGS = ("CLUE", "CLUES", "GUESS", "GUESSES", "WORD", "WORDS", "SCORE", "SCORES", "BOARD")

Clues = list[re.Match[str]]


def find_clues(text: str, length: int) -> list[tuple[str, str]]:
    """Every word with its score, still as text. Guesses that wait for a score are passed over.

    >>> find_clues("beans 1 1, eaten 3:0", 5)
    [('BEANS', '1 1'), ('EATEN', '3:0')]
    """
    typed = fold(tidy(text)).strip()
    lines = NOT_CLUES.sub("", typed).splitlines()
    if not BOARD_TEXT.search(typed):
        clues = [clue for line in lines for clue in _typed(line, length)]
        if typed and not clues:
            raise Refusal(f"There is no clue in {quoted(text)}. Write each like this: BEANS - 2::1")
    elif len(lines) == 1:  # A command's option joins the lines of what is pasted into it.
        clues = _in_code_spans(lines[0]) or list(BOARD_CLUE.finditer(lines[0]))
    else:
        clues = [clue for line in lines for clue in _on_board(line)]
    return [(clue["word"], clue["score"]) for clue in clues if "?" not in clue["score"]]


def _in_code_spans(line: str) -> Clues:
    spans = CODE_SPAN.findall(line.replace("\\`", ""))
    return [clue for span in spans if (clue := BOARD_CLUE.match(span, 1))]


def _opening_clue(line: str) -> re.Match[str] | None:
    clue = BOARD_CLUE.search(line)
    return clue if clue and not re.search("[A-Z]", line[: clue.start()]) else None


def _other_words(line: str) -> list[str]:
    return re.findall("[A-Z]+", TYPED_CLUE.sub(" ", line))


def _on_board(line: str) -> Clues:
    """The clue that opens a line of a board, or those on a line that was typed under it."""
    if clue := _opening_clue(line):
        return [clue]
    heading = _other_words(line) or line.lstrip("-# ").startswith("MASTERMIND:")
    return [] if heading else list(TYPED_CLUE.finditer(line))


def _typed(line: str, length: int) -> Clues:
    clues, others = list(TYPED_CLUE.finditer(line)), _other_words(line)
    if (first := _opening_clue(line)) and not line[first.end() :].lstrip("`").startswith(
        (",", ";")
    ):
        later = TYPED_CLUE.finditer(line, first.end())
        return _in_code_spans(line) or [
            first,
            *(BOARD_CLUE.match(line, clue.start()) or clue for clue in later if "::" in clue[0]),
        ]
    if not others:
        return clues
    unscored = re.search(rf"(?:^|[,;])[^\w,;]*([A-Z]{{{length}}})[^\w:]*$", line)
    if unscored and len(others) == 1 and unscored[1] not in HEADINGS:
        raise Refusal(f"{unscored[1]} has no score. Write it like this: {unscored[1]} - 2::1")
    return [
        clue
        for clue in clues
        if "::" in clue[0] or (len(clue["word"]) == length and not clue["score"].isdecimal())
    ]
