"""What the games themselves print around a terminal's words."""

import re
from functools import cache

from bot.advisor.readers.score_words import any_of
from bot.advisor.readers.text import LETTERS, WORD
from bot.text import Text, in_context, plural
from bot.text.typed import pattern_in_any_language

RESET = "\x01"
DUD = "\x02"
WIN = "\x03"
"""Marks that stand in for phrases, so that their place among the clues is kept."""

NEAR = 60
"""How many characters around a phrase are looked at, to tell what it belongs to."""

BLOCKS = "■█▮▪▌▊▉◼⬛□▯"
STATED_ATTEMPTS = re.compile(
    r"(?<![\w/=])(?P<before>[0-9]) *(?:ATTEMPT(?:\(S\)|S)?|TRIES|TRY) +(?:LEFT|REMAINING)"
    rf"[: ]*[{BLOCKS} ]*"
    rf"|(?:ATTEMPT(?:\(S\)|S)|TRIES) +(?:LEFT|REMAINING)[: ]*(?:(?P<after>[0-9])\b)?"
    rf"(?P<blocks>(?:\s*[{BLOCKS}])*)"
    rf"|(?<=:) *(?P<translated>[{BLOCKS}][{BLOCKS} ]*)",
    re.IGNORECASE,
)
DUD_SIGN = "❌"
"""What marks a dud in any language."""
DUD_WORDS = in_context("typed words", "dud, duds, removed")
TWO_WORD_PHRASE = re.compile(
    "PASSWORD (?:REQUIRED|ACCEPTED)|TERMLINK PROTOCOL|ATTEMPTS RESTORED|TRIES RESET|EXACT MATCH"
)
"""Phrases whose words have one length, so that they may be two of a terminal's."""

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


def attempts_in_all(count: int) -> Text:
    """A line for a terminal's text that gives its attempts, spent or not."""
    return plural("{count} attempt in all", "{count} attempts in all", count)


@cache
def allowance_pattern() -> re.Pattern[str]:
    """The pattern of `attempts_in_all`, in any language."""
    return re.compile(rf"\b(?=\w){pattern_in_any_language(attempts_in_all(0))}", re.IGNORECASE)


def without_phrases(text: str) -> str:
    """Folded text with only words, numbers and marks left of what the game printed."""
    text = STATED_ATTEMPTS.sub(" ", re.sub(f"[{RESET}{DUD}{WIN}]", " ", text))
    text = TWO_WORD_PHRASE.sub(_kept_if_listed, text)
    for pattern, replacement in REPLACEMENTS:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE | re.IGNORECASE)
    return _with_duds_marked(text)


def _kept_if_listed(phrase: re.Match[str]) -> str:
    """Part a phrase's words with a comma if they stand in a list of others of their length."""
    text, length = phrase.string, phrase[0].index(" ")
    before = text[max(phrase.start() - NEAR, 0) : phrase.start()].rpartition("\n")[2]
    after = text[phrase.end() : phrase.end() + NEAR].partition("\n")[0]
    earlier = WORD.findall(before)
    alike = [word for word in (*earlier, *WORD.findall(after)) if len(word) == length]
    is_reply = re.search(r"(?:[>0-9]|TERMLINK)\W*$", before[-12:]) or (
        earlier and text.count(earlier[-1], 0, phrase.start()) > 1
    )
    return phrase[0].replace(" ", ", ") if alike[1:] and not is_reply else phrase[0]


def _with_duds_marked(text: str) -> str:
    """Text with the mark after each dud, whether it said `PROVE (dud)` or `dud: PROVE`."""

    def each_marked(listed: re.Match[str]) -> str:
        words = WORD.findall(listed["words"])
        return "\n" + "".join(f"{word} {DUD}\n" for word in words)

    def before_or_after(found: re.Match[str]) -> str:
        earlier = text[: found.start()]
        names_next = found["next"] in earlier and found["last"] not in earlier
        return f"{found['last']} {found['next']} {DUD}" if names_next else found[0]

    dud, word = any_of(DUD_WORDS), rf"{LETTERS}{{3,}}+(?![ :=]{{0,3}}[0-9])"
    if not re.search(f"DUD|{DUD_SIGN}|{dud}", text):
        return text
    label = (
        rf"(?:^\W{{0,4}}{DUD_SIGN}[^:\n]{{0,40}}:|(?:REMOVED AS )?{dud} ?[:=]"
        rf"|(?:^|, )(?:DUDS?|{DUD_SIGN}) )"
    )
    listed = rf"{label} *(?P<words>{word}(?:[, ]+{word})*)"
    text = re.sub(listed, each_marked, text, flags=re.MULTILINE)
    text = re.sub(rf"\b(?P<last>{word}) DUD (?P<next>{word})", before_or_after, text)
    return re.sub(rf"\({dud}\)|(?<=\w{{4}}) DUD\b|{DUD_SIGN}", DUD, text)
