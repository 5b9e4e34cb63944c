"""What the games themselves print around a terminal's words."""

import re
from statistics import mode

from bot.advisor.readers.text import LETTERS, Notes

RESET = "\x01"
DUD = "\x02"
WIN = "\x03"
"""Marks that stand in for phrases, so that their place among the clues is kept."""

BLOCKS = "■█▮▪▌▊▉◼⬛□▯"
STATED_ATTEMPTS = re.compile(
    r"(?<![\w/=])(?P<before>[0-9]) *(?:ATTEMPT(?:\(S\)|S)?|TRIES|TRY) +(?:LEFT|REMAINING)"
    rf"[: ]*[{BLOCKS} ]*"
    rf"|(?:ATTEMPT(?:\(S\)|S)|TRIES) +(?:LEFT|REMAINING)[: ]*(?:(?P<after>[0-9])\b)?"
    rf"(?P<blocks>(?:\s*[{BLOCKS}])*)"
    rf"|(?<=:) *(?P<translated>[{BLOCKS}][{BLOCKS} ]*)",
    re.IGNORECASE,
)
ALLOWANCE = re.compile(r"([0-9]{1,2}) ATTEMPTS? IN ALL", re.IGNORECASE)
OUR_BOARD = re.compile(r"Hack the terminal|green-on-black terminal|Terminal: [0-9]+ words of")
ON_OUR_BOARD = re.compile(r"(the dud )?\b(\w{3,})\b(?:[`*: ]+([0-9]+/[0-9]+|dud))?")

REPLACEMENTS = (
    (r"```(TEXT|TXT|ANSI|JSON|CSV|YAML|MD)\n", "\n"),
    (
        r"CODEBREAKER LOGIN|(WELCOME TO )?ROBCO INDUSTRIES( \(?TM\)?|TM)?( TERMLINK)?( PROTOCOL)?",
        " ",
    ),
    (r"TERMLINK PROTOCOL|ENTER PASSWORD NOW|PASSWORD REQUIRED|(WARNING: )?LOCKOUT IMMINENT", " "),
    (r"(?<=>) ?ERROR\b(?!\W*(ENTRY DENIED|EXACT|LIKENESS|[0-9]))|ENTRY DENIED", " "),
    (r"DUD REMOVED|PLEASE WAIT\W+WHILE SYSTEM\W+IS ACCESSED|(INIT )?LOCKOUT IN\W+PROGRESS", " "),
    (r"ALLOWANCE\W+REPLENISHED|TRIES RESET|ATTEMPTS (RESET|RESTORED)", RESET),
    (r"REMOVED THE DUD\W+(\w+)", rf"\1 {DUD}"),
    (r"\((DUD|REMOVED)\)|(?<=\w{4}) DUD\b", DUD),
    (r"EXACT MATCH|PASSWORD ACCEPTED", WIN),
    (r"(?<=[0-9]) +(OUT +)?OF +(?=[0-9])", "/"),
    (r"(?<=[\w,;])[^\w\n]{1,4}LIKENESS[^\w\n]{0,4}(?=[0-9])|LIKENESS ?[=:] ?(?=[0-9])", " ="),
    (r"(?<=>) ?LIKENESS +(?=[0-9])", " ="),
    (r"\bNO (?=LETTERS? (CORRECT|RIGHT)|MATCHES)", "0 "),
    (r"(?<=[0-9]) +LETTERS? (CORRECT|RIGHT)\b", " "),
    (r"([0-9] ?/ ?[0-9]+) +CORRECT\b", r"\1"),
    (r"([^\W\d][^\w\n]{1,4}[0-9]{1,2}) +CORRECT\b(?=[^\w\n]*$|[.,;)])", r"\1"),
    (rf"\b{LETTERS}(?: {LETTERS}\b){{2,}}", lambda spaced: spaced[0].replace(" ", "")),
)


def stated_attempts(text: str) -> int | None:
    """The attempts that a header says are left, as a number or as blocks."""
    header = STATED_ATTEMPTS.search(text)
    if header is None:
        return None
    if number := header["before"] or header["after"]:
        return int(number)
    return len(re.sub(r"[\s□▯]", "", header["blocks"] or header["translated"] or "")) or None


def without_phrases(text: str) -> str:
    """Folded text with only words, numbers and marks left of what the game printed."""
    text = STATED_ATTEMPTS.sub(" ", ALLOWANCE.sub(" ", re.sub(f"[{RESET}{DUD}{WIN}]", " ", text)))
    for pattern, replacement in REPLACEMENTS:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE | re.IGNORECASE)
    return text


def our_words(board: str, notes: Notes) -> str:
    """The words in a message of ours that has no screen in its text. They alone are in capitals."""
    found = [each for each in ON_OUR_BOARD.finditer(board) if each[2].isupper()]
    length = mode([len(each[2]) for each in found] or [0])
    words = [each for each in found if len(each[2]) == length and each[2].isalpha()]
    for each in words:
        board = board.replace(each[0], "", 1)
    for line in board.splitlines():
        notes.skip(line)
    duds = "".join(re.findall(r"Removed as duds: ([\w, ]+)", found[0].string)) if found else ""
    marks = (
        "(dud)" if each[1] or each[3] == "dud" or each[2] in duds else each[3] or ""
        for each in words
    )
    return "\n".join(f"{each[2]} {mark}" for each, mark in zip(words, marks, strict=True))
