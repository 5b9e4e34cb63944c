"""Reading a terminal as people type or paste it: a list or a whole screen, with any guesses."""

import re
from typing import NamedTuple

from rapidfuzz.distance import OSA

from bot.advisor.readers import terminal_phrases as phrases
from bot.advisor.readers.likeness import terminal_puzzle
from bot.advisor.readers.screens import read_screen
from bot.advisor.readers.terminal_lists import TITLES, Passage, commonest_length, mended, passages
from bot.advisor.readers.terminal_log import ANSWER, ENTRY, SHORTEST_TYPO, Transcript
from bot.advisor.readers.terminal_tables import read_table
from bot.advisor.readers.text import LETTERS, WORD, Notes, read_word, tidy
from bot.engine.terminal import ATTEMPTS, Clue
from bot.text import Refusal, quoted
from bot.wording import counted
from bot.words import Language

WORD_COUNTS = range(2, 26)
MAX_ATTEMPTS = 5
"""One more than usual, as a perk gives in Fallout 4."""
MAX_NAMED = 3


class TypedTerminal(NamedTuple):
    words: tuple[str, ...]
    clues: tuple[Clue, ...]
    duds: tuple[str, ...]
    allowance: int
    """The attempts given in all, spent or not."""


def read_terminal(text: str, language: Language, notes: Notes) -> TypedTerminal:
    text = tidy(text)
    typed = language.fold(text)
    if screen := read_screen(typed, notes):
        log = _read_screen(*screen, language, notes)
    elif phrases.OUR_BOARD.search(text):
        log = _read_list(phrases.our_words(text, notes).upper(), False, language, notes)
    else:
        capitals = [line.isupper() for line in text.splitlines() if WORD.search(line)]
        listed = read_table(typed, notes) or typed
        log = _read_list(listed, capitals[:2] == [False, True], language, notes)
    words, duds = tuple(dict.fromkeys(log.words)), tuple(dict.fromkeys(log.duds))
    require_words(words, log.length, language)
    _require_spellings(log, language)
    if {*duds} == {*words}:
        raise Refusal("Every word is marked as a dud, but one must be the password.")
    return TypedTerminal(words, tuple(log.clues), duds, _allowance(text, log))


def _read_screen(dump: str, rest: str, language: Language, notes: Notes) -> Transcript:
    length = commonest_length(re.sub("[0-9]", "O", dump))
    dump = mended(dump, length, language, notes, sure=True)
    # A digit or a lone letter among the noise is a symbol that text recognition has misread.
    for stray in re.findall(rf"[0-9]+|(?<!{LETTERS}){LETTERS}(?!{LETTERS})", dump):
        notes.skip(stray)
    log = Transcript(length, re.findall(f"{LETTERS}{{2,}}", dump), notes)
    lines = _lines(mended(phrases.without_phrases(rest), length, language, notes), has_log=True)
    log.read([Passage(line, listed=False) for line in lines])
    return log


def _lines(text: str, has_log: bool) -> list[str]:
    """Each entry of a log gets a line to itself. Only these lines open with `>`."""
    lines = (ENTRY.sub(r"\n\1\n", text) if has_log else text).split("\n")
    return [line if has_log else f" {line}" for line in lines if line.strip()]


def _read_list(text: str, capitals_below: bool, language: Language, notes: Notes) -> Transcript:
    plain = phrases.without_phrases(text)
    unlogged = ENTRY.sub("", plain)
    listed = WORD.findall(unlogged)
    answers = (ANSWER.fullmatch(entry) or entry[1:] in listed for entry in ENTRY.findall(plain))
    has_log = len(listed) > 1 and any(answers)
    length = commonest_length(unlogged if has_log else plain)
    lines = _lines(mended(plain, length, language, notes), has_log)
    log = Transcript(length, [], notes)
    log.read(passages(lines, length, capitals_below))
    if log.words and log.words[0] in TITLES and WORD.findall(lines[0]) == log.words[:1]:
        notes.remarks.append(
            f"I took {log.words[0]} for one of the words. If it is a title, put a colon after it."
        )
    return log


def _allowance(text: str, log: Transcript) -> int:
    """A header is up to date with the game's own log, but may be older than typed guesses."""
    if in_all := phrases.ALLOWANCE.search(text):
        return int(in_all[1])
    stated, spent = phrases.stated_attempts(text), len(log.since_reset)
    if stated is not None:
        current = stated < ATTEMPTS or phrases.OUR_BOARD.search(text)
        spent = 0 if current else spent - sum(log.since_reset.values())
    left = min(ATTEMPTS if stated is None else stated, MAX_ATTEMPTS) - spent
    return max(left, 0) + len(dict(log.clues))


def require_words(words: tuple[str, ...], length: int, language: Language) -> None:
    if misfits := [word for word in words if len(word) != length]:
        named = ", ".join(f"{quoted(word)} has {len(word)}" for word in misfits[:MAX_NAMED])
        more = f", and {len(misfits) - MAX_NAMED} more differ" if misfits[MAX_NAMED:] else ""
        raise Refusal(
            f"A terminal's words are all one length. Most here have {counted(length, 'letter')}, "
            f"but {named}{more}."
        )
    if len(words) not in WORD_COUNTS:
        raise Refusal(
            f"I found {counted(len(words), 'word')}. Give the {WORD_COUNTS[0]} to "
            f"{WORD_COUNTS[-1]} words on the terminal, with spaces or line breaks between them."
        )
    terminal_puzzle(length, language)
    for word in words:
        read_word(word, length, language)


def _require_spellings(log: Transcript, language: Language) -> None:
    """Refuse a guess that is nowhere else in the list, and looks like a slip for a word that is."""
    for tried, _ in log.clues:
        alone = log.words.count(tried) == 1 and tried in log.added_by_clue
        if alone and len(tried) >= SHORTEST_TYPO and not language.accepts(tried):
            for word in log.words:
                if OSA.distance(tried, word) == 1:
                    raise Refusal(
                        f"{tried} has a likeness but is not in the list. Is it {word}? "
                        "If it is right as it stands, list it as well."
                    )
