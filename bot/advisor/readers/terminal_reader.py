"""Reading a terminal as people type or paste it: a list or a whole screen, with any guesses."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz.distance import OSA

from bot.advisor.readers import terminal_phrases as phrases
from bot.advisor.readers.likeness import terminal_puzzle
from bot.advisor.readers.own_terminals import read_own_terminal
from bot.advisor.readers.report import ReadingReport, more
from bot.advisor.readers.screens import NOISE, read_screen
from bot.advisor.readers.terminal_lists import TITLES, Passage, commonest_length, mended, passages
from bot.advisor.readers.terminal_log import ANSWER, ENTRY, TerminalLog
from bot.advisor.readers.terminal_tables import read_table
from bot.advisor.readers.text import LETTERS, WORD, read_word, tidy
from bot.engine.terminal import ATTEMPTS, Clue
from bot.text import Listed, Refusal, Text, plural, quoted, sentences
from bot.words import Language

WORD_COUNTS = range(2, 26)
MAX_ATTEMPTS = 5
"""One more than usual, as a perk gives in Fallout 4."""
MAX_NAMED = 3
FEWEST_SYMBOLS_IN_ROW = 3


@dataclass(frozen=True)
class TypedTerminal:
    """What a text says about a terminal."""

    words: tuple[str, ...]
    clues: tuple[Clue, ...]
    duds: tuple[str, ...]
    allowance: int
    """The attempts given in all, spent or not."""
    whole: bool
    """False if part of a pasted screen was missing or not used, so that a word may be too."""


def read_terminal(text: str, language: Language, report: ReadingReport) -> TypedTerminal:
    """A terminal's words and clues. Refuses words of several lengths, and likely slips."""
    text, whole = tidy(text), True
    if in_all := phrases.allowance_pattern().search(text):
        text = phrases.allowance_pattern().sub(" ", text)
    own = read_own_terminal(text)
    typed = language.fold(own.text if own else text)
    unused = len(report.unused)
    if screen := read_screen(typed, report):
        log = _read_screen(screen.dump, screen.rest, language, report)
        whole = screen.whole and (bool(own) or not _may_hide_a_word(report.unused[unused:], log))
    else:
        capitals = [line.isupper() for line in text.splitlines() if WORD.search(line)]
        listed = read_table(typed, report) or typed
        log = _read_list(listed, not own and capitals[:2] == [False, True], language, report)
    allowance = _allowance(text, log)
    if own:
        del report.unused[unused:]
        if own.attempts_left is not None:
            allowance = own.attempts_left + len(dict(log.clues))
        log.read([Passage(f" {language.fold(clue)}", listed=False) for clue in own.typed_below])
    if in_all and (number := re.search("[0-9]+", in_all[0])):
        allowance = int(number[0])
    words, duds = tuple(dict.fromkeys(log.words)), tuple(dict.fromkeys(log.duds))
    require_words(words, log.length, language)
    _require_spellings(log, language)
    if {*duds} == {*words}:
        raise Refusal(Text("Every word is marked as a dud, but one must be the password."))
    return TypedTerminal(words, tuple(log.clues), duds, allowance, whole)


def read_terminal_clues(
    text: str, words: Sequence[str], language: Language, report: ReadingReport
) -> tuple[tuple[Clue, ...], tuple[str, ...]]:
    """The clues and the duds that a text gives for words that are already known."""
    log = read_log(text, words, language, report)
    return tuple(log.clues), tuple(dict.fromkeys(log.duds))


def read_log(
    text: str, words: Sequence[str], language: Language, report: ReadingReport
) -> TerminalLog:
    """All that a text says about words that are already known. Refuses a likely slip for one."""
    plain = phrases.without_phrases(language.fold(tidy(text)))
    log = TerminalLog(len(words[0]), list(words), report)
    has_log = any(map(ANSWER.fullmatch, ENTRY.findall(plain)))
    log.read([Passage(line, listed=False) for line in _lines(plain, has_log)])
    _require_spellings(log, language)
    return log


def _may_hide_a_word(unused: list[str], log: TerminalLog) -> bool:
    """Whether text that was left out of a screen looks like one of its rows."""
    rows = (piece for text in unused for piece in text.split())
    return any(len(set(NOISE.findall(piece))) >= FEWEST_SYMBOLS_IN_ROW for piece in rows) or any(
        len(word) == log.length and word not in log.words and NOISE.search(text)
        for text in unused
        for word in WORD.findall(text)
    )


def _read_screen(dump: str, rest: str, language: Language, report: ReadingReport) -> TerminalLog:
    """The words in a screen's rows, and the clues around them."""
    length = commonest_length(re.sub("[0-9]", "O", dump))
    dump = mended(dump, length, language, report, sure=True)
    # A digit or a lone letter among the noise is a symbol that text recognition has misread.
    for stray in re.findall(rf"[0-9]+|(?<!{LETTERS}){LETTERS}(?!{LETTERS})", dump):
        report.skip(stray)
    log = TerminalLog(length, re.findall(f"{LETTERS}{{2,}}", dump), report)
    lines = _lines(mended(phrases.without_phrases(rest), length, language, report), has_log=True)
    log.read([Passage(line, listed=False) for line in lines])
    return log


def _lines(text: str, has_log: bool) -> list[str]:
    """The lines, with one for each entry of a log. Only those open with `>`."""
    lines = (ENTRY.sub(r"\n\1\n", text) if has_log else text).split("\n")
    return [line if has_log else f" {line}" for line in lines if line.strip()]


def _read_list(
    text: str, capitals_below: bool, language: Language, report: ReadingReport
) -> TerminalLog:
    """The words of a typed list, and the clues among them."""
    plain = phrases.without_phrases(text)
    unlogged = ENTRY.sub("", plain)
    listed = WORD.findall(unlogged)
    answers = (ANSWER.fullmatch(entry) or entry[1:] in listed for entry in ENTRY.findall(plain))
    has_log = len(listed) > 1 and any(answers)
    length = commonest_length(unlogged if has_log else plain)
    lines = _lines(mended(plain, length, language, report), has_log)
    log = TerminalLog(length, [], report)
    log.read(passages(lines, length, capitals_below))
    if log.words and log.words[0] in TITLES and WORD.findall(lines[0]) == log.words[:1]:
        report.remarks.append(
            Text(
                "I took {word} for one of the words. If it is a title, put a colon after it.",
                word=log.words[0],
            )
        )
    return log


def _allowance(text: str, log: TerminalLog) -> int:
    """The attempts in all. A header agrees with the game's log, but may predate typed guesses."""
    stated, spent = phrases.stated_attempts(text), len(log.since_reset)
    if stated is not None:
        spent = 0 if stated < ATTEMPTS else spent - sum(log.since_reset.values())
    left = min(ATTEMPTS if stated is None else stated, MAX_ATTEMPTS) - spent
    return max(left, 0) + len(dict(log.clues))


def require_words(words: tuple[str, ...], length: int, language: Language) -> None:
    """Refuse words that cannot be a terminal's: too few, too many, or of several lengths."""
    if misfits := [word for word in words if len(word) != length]:
        rule = plural(
            "A terminal's words are all one length. Most here have {count} letter.",
            "A terminal's words are all one length. Most here have {count} letters.",
            length,
        )
        named = [
            plural(
                "{word} has {count} letter.",
                "{word} has {count} letters.",
                len(word),
                word=quoted(word),
            )
            for word in misfits[:MAX_NAMED]
        ]
        raise Refusal(sentences(rule, *named, more(len(misfits) - len(named))))
    if len(words) not in WORD_COUNTS:
        raise Refusal(
            sentences(
                plural("I found {count} word.", "I found {count} words.", len(words)),
                Text(
                    "Give the terminal's words, from {least} to {most} of them, with spaces or "
                    "line breaks between them.",
                    least=WORD_COUNTS[0],
                    most=WORD_COUNTS[-1],
                ),
            )
        )
    terminal_puzzle(length, language)
    for word in words:
        read_word(word, length, language)


def _require_spellings(log: TerminalLog, language: Language) -> None:
    """Refuse a guess or a dud that is not listed, and looks like a slip for a word that is."""
    for named in dict.fromkeys([*dict(log.clues), *log.duds]):
        alone = log.words.count(named) == 1 and named in log.added_by_clue
        near = [word for word in dict.fromkeys(log.words) if OSA.distance(named, word) == 1]
        if alone and near and not language.accepts(named):
            raise Refusal(
                Text(
                    "{typed} is not in the list. Is it {words}? If it is right as it stands, "
                    "list it as well.",
                    typed=named,
                    words=Listed(near, "or"),
                )
            )
