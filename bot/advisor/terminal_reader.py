"""Reading a terminal as people type or paste it: a list or a whole screen, with any guesses."""

import re
from collections import Counter
from dataclasses import dataclass, field

from rapidfuzz.distance import OSA

from bot.advisor.scores import checked_likeness
from bot.advisor.screens import read_screen
from bot.advisor.terminal_lists import WORD, clues_only, commonest_length, list_lines, mended
from bot.advisor.terminal_phrases import DUD, RESET, WIN, stated_attempts, without_phrases
from bot.advisor.terminal_tables import read_table
from bot.engine.terminal import ATTEMPTS, Clue
from bot.games.typed import read_word, tidy
from bot.refusal import Refusal
from bot.wording import counted, quoted
from bot.words import fold, tier_of

WORD_COUNTS = range(2, 26)
WORD_LENGTHS = range(2, 16)
MAX_ATTEMPTS = 5
"""One more than usual, as a perk gives in Fallout 4."""
MAX_NAMED = 3
SHORTEST_TYPO = 6
"""Shorter words that differ by a letter are common on real terminals."""

TOKEN = re.compile(
    rf"(?P<win>{WIN})|(?P<word>[^\W\d_]+)|(?P<likeness>[0-9]+)(?:\.0\b)?(?: ?/ ?(?P<of>[0-9]+))?"
    rf"|(?P<reset>{RESET})|(?P<dud>{DUD})"
)
COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
DIGIT_IN_WORD = re.compile(r"(?<![A-Z])[A-Z]*[A-Z][0-9][A-Z][A-Z0-9]*")


@dataclass(frozen=True)
class Terminal:
    words: tuple[str, ...]
    clues: tuple[Clue, ...]
    duds: tuple[str, ...]
    attempts_left: int


@dataclass
class _Log:
    """What a text says, in order."""

    words: list[str] = field(default_factory=list)
    clues: list[Clue] = field(default_factory=list)
    duds: list[str] = field(default_factory=list)
    since_reset: set[str] = field(default_factory=set)


def read_terminal(text: str) -> Terminal:
    """Read the words, the guesses so far and the attempts left.

    >>> read_terminal("mind, mend, bolt\\nMEND 3/4 correct")
    Terminal(words=('MIND', 'MEND', 'BOLT'), clues=(('MEND', 3),), duds=(), attempts_left=3)
    """
    text = tidy(text)
    typed = fold(COLOUR_CODE.sub("", text))
    screen = read_screen(typed)
    rest = screen.rest if screen else read_table(typed) or typed
    plain = without_phrases(rest)
    if screen:
        length = commonest_length("\n".join(screen.words))
        _require_words(screen.words, length)
        log = _read_log(_screen_log(plain, screen.words))
        words = [*screen.words, *(word for word, _ in log.clues)]
    else:
        length = commonest_length(plain)
        log = _read_log(list_lines(plain, length, _first_line_stands_out(text)))
        words = log.words
    _require_words(words, length)
    _require_spellings(words, log.clues)
    if {*log.duds} == {*words}:
        raise Refusal("Every word is marked as a dud, but one must be the password.")
    stated = stated_attempts(rest)
    fresh = stated is None or stated >= ATTEMPTS  # Such a header may be older than the guesses.
    left = min(ATTEMPTS if stated is None else stated, MAX_ATTEMPTS) - fresh * len(log.since_reset)
    return Terminal(_once(words), tuple(log.clues), _once(log.duds), max(left, 0))


def _once(words: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(words))


def _first_line_stands_out(text: str) -> bool:
    lines = [line for line in text.splitlines() if re.search("[A-Za-z]", line)]
    cases = [(line.isupper(), line.islower()) for line in lines]
    return len(cases) > 1 and cases[0] != cases[1]


def _screen_log(text: str, words: list[str]) -> list[str]:
    """Of the lines around a screen, those that tell of a guess, even a misspelt one."""
    near = {
        other
        for other in WORD.findall(text)
        if any(OSA.distance(other, word) <= (len(word) >= SHORTEST_TYPO) for word in words)
    }
    entered = re.findall(rf"> ?([A-Z]{{{len(words[0])}}})\W*$", text, re.MULTILINE)
    answer = re.compile(rf"[^\w]*([0-9]+( ?/ ?[0-9]+)?|{WIN}|{RESET})\W*")
    return [
        line
        if answer.fullmatch(line)
        else clues_only(mended(line, len(words[0])), {*near, *entered})
        for line in text.splitlines()
    ]


def _read_log(lines: list[str]) -> _Log:
    """Give each number to the word before it."""
    log = _Log()
    word, scored = "", False
    for line in lines:
        if broken := DIGIT_IN_WORD.search(line):
            raise Refusal(f"{quoted(broken[0])} has a digit in it. Words hold letters only.")
        for at, token in enumerate(TOKEN.finditer(line)):
            if token["word"]:
                word, scored = token["word"], False
                log.words.append(word)
            elif token["reset"]:
                log.since_reset.clear()
            elif token["dud"]:
                log.duds += [word] if word else []
            elif not word or scored or (at == 0 and _precedes_word(token)):
                raise Refusal(
                    f"I cannot tell which word the {quoted(token[0])} in {quoted(line)} belongs "
                    "to. Put one likeness after each word that you tried: MIGRAINE 2"
                )
            else:
                log.clues.append((word, _likeness(word, token)))
                log.since_reset.add(word)
                scored = True
        if len(WORD.findall(line)) > 1:
            word = ""
    return log


def _precedes_word(token: re.Match[str]) -> bool:
    return bool(re.match(r"[^\w>]*[A-Z]", token.string[token.end() :]))


def _likeness(word: str, token: re.Match[str]) -> int:
    if token["win"]:
        return len(word)
    if len(token[0]) > len("15.0 / 15"):
        raise Refusal(f"{quoted(token[0])}, after {quoted(word)}, is not a likeness.")
    out_of = int(token["of"]) if token["of"] else None
    return checked_likeness(read_word(word, len(word)), int(token["likeness"]), out_of)


def _require_words(words: list[str], length: int) -> None:
    distinct = _once(words)
    if misfits := [word for word in distinct if len(word) != length]:
        named = ", ".join(f"{quoted(word)} has {len(word)}" for word in misfits[:MAX_NAMED])
        more = f", and {len(misfits) - MAX_NAMED} more differ" if misfits[MAX_NAMED:] else ""
        raise Refusal(
            f"A terminal's words are all one length. Most here have {counted(length, 'letter')}, "
            f"but {named}{more}."
        )
    if len(distinct) not in WORD_COUNTS:
        raise Refusal(
            f"I found {counted(len(distinct), 'word')}. Give the {WORD_COUNTS[0]} to "
            f"{WORD_COUNTS[-1]} words on the terminal, with spaces or line breaks between them."
        )
    if length not in WORD_LENGTHS:
        raise Refusal(f"Words have {WORD_LENGTHS[0]} to {WORD_LENGTHS[-1]} letters, not {length}.")
    for word in distinct:
        read_word(word, length)


def _require_spellings(words: list[str], clues: list[Clue]) -> None:
    """Refuse a guess that is nowhere else in the list, and looks like a slip for a word that is."""
    mentions = Counter(words)
    for tried, _ in clues:
        if mentions[tried] == 1 and len(tried) >= SHORTEST_TYPO and tier_of(tried) is None:
            for word in mentions:
                if OSA.distance(tried, word) == 1:
                    raise Refusal(
                        f"{tried} has a likeness but is not in the list. Is it {word}? "
                        "If it is right as it stands, list it as well."
                    )
