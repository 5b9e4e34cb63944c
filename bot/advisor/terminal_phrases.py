"""What the games themselves print around a terminal's words."""

import re

RESET = "\x01"
DUD = "\x02"
WIN = "\x03"
"""Marks that stand in for phrases, so that their place among the clues is kept."""

BLOCKS = "■█▮▪▌▊▉◼⬛□▯"
STATED_ATTEMPTS = re.compile(
    r"(?<![\w/=])(?P<before>[0-9]) *(?:ATTEMPT(?:\(S\)|S)?|TRIES|TRY) +(?:LEFT|REMAINING)"
    rf"[: ]*[{BLOCKS} ]*"
    rf"|(?:ATTEMPT(?:\(S\)|S)|TRIES) +(?:LEFT|REMAINING)[: ]*(?:(?P<after>[0-9])\b)?"
    rf"(?P<blocks>[{BLOCKS} ]*)"
)

REPLACEMENTS = (
    (r"```(TEXT|TXT|ANSI|JSON|CSV|YAML|MD)\n", "\n"),
    (r"(WELCOME TO )?ROBCO INDUSTRIES( \(?TM\)?|TM)?( TERMLINK)?( PROTOCOL)?", " "),
    (r"TERMLINK PROTOCOL|ENTER PASSWORD NOW|PASSWORD REQUIRED|WARNING: LOCKOUT IMMINENT", " "),
    (r"(?<=>) ?ERROR\b(?!\W*(ENTRY DENIED|EXACT|LIKENESS|[0-9]))|ENTRY DENIED", " "),
    (r"DUD REMOVED|PLEASE WAIT\W+WHILE SYSTEM\W+IS ACCESSED|(INIT )?LOCKOUT IN\W+PROGRESS", " "),
    (r"ALLOWANCE\W+REPLENISHED|TRIES RESET|ATTEMPTS (RESET|RESTORED)", RESET),
    (r"\((DUD|REMOVED)\)", DUD),
    (r"EXACT MATCH|PASSWORD ACCEPTED", WIN),
    (r"(?<=[0-9]) +(OUT +)?OF +(?=[0-9])", "/"),
    (r"(?<=[A-Z,;])[^\w\n]{1,4}LIKENESS[^\w\n]{0,4}(?=[0-9])|LIKENESS ?[=:] ?(?=[0-9])", " ="),
    (r"(?<=>) ?LIKENESS +(?=[0-9])", " ="),
    (r"\bNO (?=LETTERS? (CORRECT|RIGHT)|MATCHES)", "0 "),
    (r"(?<=[0-9]) +LETTERS? (CORRECT|RIGHT)\b", " "),
    (r"([0-9] ?/ ?[0-9]+) +CORRECT\b", r"\1"),
    (r"([A-Z][^\w\n]{1,4}[0-9]{1,2}) +CORRECT\b(?=[^\w\n]*$|[.,;)])", r"\1"),
    (r"\b[A-Z](?: [A-Z]\b){2,}", lambda spaced: spaced[0].replace(" ", "")),
)


def stated_attempts(text: str) -> int | None:
    """The attempts that a header says are left, as a number or as blocks."""
    header = STATED_ATTEMPTS.search(text)
    if header is None:
        return None
    if number := header["before"] or header["after"]:
        return int(number)
    return len(re.sub("[ □▯]", "", header["blocks"])) or None


def without_phrases(text: str) -> str:
    """Folded text with only words, numbers and marks left of what the game printed."""
    text = STATED_ATTEMPTS.sub(" ", re.sub(f"[{RESET}{DUD}{WIN}]", " ", text))
    for pattern, replacement in REPLACEMENTS:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    return text
