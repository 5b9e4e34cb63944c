"""Giving each likeness to its word, in typed text and in the game's own log."""

import re
from dataclasses import dataclass, field

from rapidfuzz.distance import OSA

from bot.advisor.readers.likeness import terminal_puzzle
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.terminal_lists import NUMBERS, TITLES, Passage, is_filler
from bot.advisor.readers.terminal_phrases import DUD, NEAR, RESET, WIN
from bot.advisor.readers.text import LETTERS, WORD
from bot.text import Refusal, Text, plural, quoted
from bot.words import ENGLISH

SHORTEST_TYPO = 4
"""A shorter word in prose is too often one letter from a listed one by chance."""

LIKENESS = rf"(?P<likeness>[0-9]+(?: ?/ ?[0-9]+)?|{WIN})(?:\.0\b)?"
TOKEN = re.compile(rf"(?P<word>{LETTERS}+)|{LIKENESS}|{RESET}|{DUD}")
ENTRY = re.compile(r"(?<!\S)(>.*?)(?=\s>|$)", re.MULTILINE)
ANSWER = re.compile(rf">(?:[^0-9=:]*[=:] ?| *){LIKENESS}[^0-9]*")
"""Known by its shape, in any language: `>Podobnost=0`, `>0/5 správně`."""


@dataclass
class TerminalLog:
    """What a text says about a terminal, in order."""

    length: int
    words: list[str]
    report: ReadingReport
    clues: list[tuple[str, int]] = field(default_factory=list)
    duds: list[str] = field(default_factory=list)
    restored: bool = False
    """Whether the attempts were restored."""
    since_reset: dict[str, bool] = field(default_factory=dict)
    """The words tried since the attempts were last restored, and whether the game logged each."""
    added_by_clue: set[str] = field(default_factory=set)
    """The words that first appear with a likeness or as a dud, and so may be slips."""
    _word: str = ""
    _entered: str = ""

    def read(self, passages: list[Passage]) -> None:
        """Take in the words, clues and duds of each passage in turn."""
        for at, (text, listed) in enumerate(passages):
            answers_left = any(ANSWER.fullmatch(later.text) for later in passages[at : at + 3])
            if text.startswith(">"):
                self._read_entry(text)
            else:
                self._read_text(text, listed and not (self._entered and answers_left))
        if self._entered not in self.words:  # The log ends with the word under the cursor.
            self.report.skip(self._entered)

    def _read_entry(self, entry: str) -> None:
        """Read one `>` line of the game's log."""
        answer, word = ANSWER.fullmatch(entry), "".join(re.findall(r"\w+", entry))
        if answer and self._entered:
            if self._entered not in self.words:
                self.report.remarks.append(
                    Text("{word} was tried, but is not among the words.", word=self._entered)
                )
            self._score(self._entered, answer["likeness"], logged=True)
            self._entered = ""
        elif word in self.words or (
            re.fullmatch(rf"\W*{LETTERS}{{{self.length}}}\W*", entry)
            and self._entered not in self.words
        ):
            self.report.skip(self._entered)
            self._entered = word
        else:
            self._word = ""
            self._read_text(entry, listed=False)

    def _read_text(self, text: str, listed: bool) -> None:
        """Read a passage of the list, or prose in which a listed word may have a likeness."""
        used, skipping = 0, False
        for token in TOKEN.finditer(text):
            if self._take(token, listed):
                self.report.skip(text[used : token.start()] if skipping else "")
                used, skipping = token.end(), False
            else:
                skipping = True
        self.report.skip(text[used:] if skipping else "")
        if len(WORD.findall(text)) > 1:
            self._word = ""

    def _take(self, token: re.Match[str], listed: bool) -> bool:
        """Take in a word, a number or a mark, and say whether it was of use."""
        text, word, after = token.string, token["word"], token.string[token.end() :]
        if word in NUMBERS and len(word) != self.length and self._word:
            self.report.change(word, str(NUMBERS[word]))
            self._score(self._word, str(NUMBERS[word]))
        elif word and is_filler(word, self.length):
            return False
        elif word:
            label = word in TITLES and re.match(rf": *{LETTERS}+[ :=(]+[0-9]", after)
            self._word = word if not label and (listed or self._nearly_listed(word, after)) else ""
            self.words += [self._word] if listed and self._word else []
            return bool(self._word)
        elif token[0] == RESET:
            self.since_reset.clear()
            self.restored = True
        elif token[0] == DUD:
            self.duds += self._dud_before(token)
        elif self._word and not re.match(rf"\W*[0-9]+[^\w>]*{LETTERS}", text):
            self._score(self._word, token["likeness"], listed)
        elif listed:
            raise Refusal(
                Text(
                    "I cannot tell which word the {number} in {text} belongs to. "
                    "Put one likeness after each word that you tried: MIGRAINE 2",
                    number=quoted(token[0]),
                    text=quoted(text),
                )
            )
        else:
            return False
        return True

    def _dud_before(self, mark: re.Match[str]) -> list[str]:
        """The listed word that a dud's mark follows. One that is listed only there is doubted."""
        before = WORD.findall(mark.string, max(mark.start() - NEAR, 0), mark.start())[-1:]
        self.added_by_clue.update(word for word in before if self.words.count(word) == 1)
        return [word for word in before if word in self.words]

    def _nearly_listed(self, word: str, after: str) -> bool:
        """Whether a word is listed, or has a likeness and is one slip from a listed word."""
        slips = len(word) >= SHORTEST_TYPO and bool(re.match(r"\W*[0-9]", after))
        return any(OSA.distance(word, other) <= slips for other in self.words)

    def _score(self, word: str, likeness: str, listed: bool = False, logged: bool = False) -> None:
        if len(word) == self.length:  # Any other is refused later, together with its like.
            puzzle = terminal_puzzle(self.length, ENGLISH)
            if likeness != WIN and puzzle.rule.read(likeness, puzzle) is None:
                raise Refusal(
                    plural(
                        "{word} has {count} letter, so {text} is not its likeness.",
                        "{word} has {count} letters, so {text} is not its likeness.",
                        self.length,
                        word=word,
                        text=quoted(likeness),
                    )
                )
            self.clues.append((word, puzzle.read_score(likeness.replace(WIN, "WIN"), word)))
        if word not in self.words or (listed and self.words.count(word) == 1):
            self.added_by_clue.add(word)
        self.words += [] if word in self.words else [word]
        self.since_reset[word] = logged or self.since_reset.get(word, False)
        self._word = ""
