"""Solving a terminal."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from rapidfuzz.distance import Hamming

from bot.advisor.readers.likeness import terminal_puzzle
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.terminal_phrases import DUD_SIGN, attempts_in_all
from bot.advisor.readers.terminal_reader import MAX_ATTEMPTS, read_terminal
from bot.advisor.readers.text import read_word
from bot.advisor.runs.base import Mend, Run, Sought
from bot.engine import Advice, Puzzle, solve_terminal
from bot.engine.terminal import ATTEMPTS
from bot.text import ENGLISH_LOCALE, Phrase, Refusal, Text, joined, lines, plural
from bot.vision import Doubt
from bot.words import language

MOST_READINGS = 2
"""How many other readings of a word are offered."""


@dataclass(frozen=True, kw_only=True)
class TerminalRun(Run[str]):
    """A run whose secret is one of a terminal's words."""

    sought: ClassVar[Sought] = Sought.PASSWORD

    words: tuple[str, ...] = ()
    clues: tuple[tuple[str, int], ...] = ()
    duds: tuple[str, ...] = ()
    allowance: int = ATTEMPTS
    """The attempts given in all, less the `unlogged`. Restoring them raises it."""
    unlogged: int = 0
    """Attempts that its picture shows as spent, and whose clues are still missing."""
    attempts_guessed: bool = False
    """Whether its picture did not show the attempts left, so that they were counted from clues."""
    pictured: bool = False
    """Whether the words were read from a picture."""
    doubts: tuple[Doubt, ...] = ()
    """The words that may have been misread."""
    settled: tuple[tuple[str, str], ...] = ()
    """Each word as a picture was read, and as the member has since said that it is."""
    incomplete: bool = False
    """Whether a word may be missing from the list."""

    @property
    def kind(self) -> str:
        return "terminal"

    @property
    def title(self) -> Phrase:
        words = plural("Terminal: {count} word", "Terminal: {count} words", len(self.words))
        letters = plural("{count} letter each", "{count} letters each", self.length)
        return joined(", ", [words, letters])

    @property
    def puzzle(self) -> Puzzle[str]:
        return terminal_puzzle(self.length, language(self.language))

    @property
    def attempts_left(self) -> int:
        return max(0, min(MAX_ATTEMPTS, self.allowance - len(self.clues)))

    @property
    def untried(self) -> tuple[str, ...]:
        """The words that are neither tried nor removed."""
        return tuple(word for word in self.words if word not in (*dict(self.clues), *self.duds))

    @property
    def in_doubt(self) -> bool:
        return bool(self.doubts or self.incomplete or self.attempts_guessed)

    def read_guess(self, text: str) -> str:
        word = read_word(text, self.length, language(self.language))
        if word not in self.words:
            raise Refusal(
                Text("{word} is not among the words. If it should be, edit the words.", word=word)
            )
        return word

    def as_text(self, locale: str = ENGLISH_LOCALE) -> str:
        """The words, each once, so that a misspelling is mended in one place. The tried go last."""
        entries = {word: word for word in self.words if word not in dict(self.clues)}
        entries |= {word: f"{word} {said}" for word, said in self.clues}
        listed = (
            f"{entry} {DUD_SIGN}" if word in self.duds else entry for word, entry in entries.items()
        )
        allowance = attempts_in_all(self.allowance) if self.allowance != ATTEMPTS else None
        return lines(*listed, allowance).render(locale)

    def edited(self, text: str, report: ReadingReport) -> Self:
        """Read the words anew. What was unsure of the same terminal stays so, unless it changed."""
        read = read_terminal(text, language(self.language), report)
        same = 2 * len({*read.words} & {*self.words}) >= min(len(read.words), len(self.words)) > 0
        known = self._with_respellings(read.words) if same else self.afresh()
        same_attempts = read.allowance == self.allowance
        return replace(
            known,
            length=len(read.words[0]),
            words=read.words,
            duds=read.duds,
            allowance=read.allowance,
            unlogged=known.unlogged if same_attempts else 0,
            attempts_guessed=known.attempts_guessed and same_attempts,
            doubts=tuple(doubt for doubt in known.doubts if doubt.word in read.words),
            incomplete=known.incomplete or not read.whole,
        ).with_clues(read.clues)

    def continued(
        self, text: str, report: ReadingReport, advised: str | None = None
    ) -> Self | None:
        if not (reply := self._read_reply(text, report, advised, words=self.words)):
            return None
        run = self.with_news(reply.clues, reply.duds, advised)
        return run.restored() if reply.restored else run

    def with_news(
        self, clues: Iterable[tuple[str, int]], duds: Iterable[str], advised: str | None = None
    ) -> Self:
        """Add clues and duds to those that it has."""
        run = self
        for word, likeness in clues:
            add = run.after_playing if word == advised else run.scored
            run = add(run.read_guess(word), str(likeness))
        for word in duds:
            run = run if word in run.duds else run.without_dud(word)
        return run

    def with_clues(self, clues: Iterable[tuple[str, Any]]) -> Self:
        """Replace all the clues. A new one is first taken for an attempt that was not logged."""
        run = super().with_clues(clues)
        logged = max(0, min(self.unlogged, len(run.clues) - len(self.clues)))
        return replace(run, allowance=self.allowance + logged, unlogged=self.unlogged - logged)

    def after_playing(self, guess: str, typed: str, board: int | None = None) -> Self:
        return replace(self.scored(guess, typed), allowance=self.allowance, unlogged=self.unlogged)

    def afresh(self) -> Self:
        return type(self)(language=self.language)

    def mends(self) -> list[Mend]:
        ranked = [pair for doubt in self.doubts for pair in enumerate(self._answers(doubt))]
        return [mend for _, mend in sorted(ranked, key=lambda pair: pair[0])]

    def _answers(self, doubt: Doubt) -> Iterator[Mend]:
        word, others = doubt
        respellings = [
            Mend(Text("{word} is {other}", word=word, other=other), self.respelt(word, other))
            for other in others
        ]
        yield from respellings[:1]
        if not others and len(self.words) - len(self.duds) > 1 and word not in self.duds:
            yield Mend(Text("{word} is not there", word=word), self.without_dud(word))
        yield Mend(Text("{word} is right", word=word), self.respelt(word, word))
        yield from respellings[1:MOST_READINGS]

    def respelt(self, word: str, spelling: str) -> Self:
        """Settle a doubt for good: take a reading of a word, wherever the word stands."""
        settled = {read: spelling if now == word else now for read, now in self.settled}
        run = self.renamed(word, spelling)
        return replace(run, settled=tuple({**settled, word: spelling}.items()))

    def renamed(self, word: str, spelling: str) -> Self:
        """Put a spelling in a word's place, and drop any doubt about either."""

        def right(each: str) -> str:
            return spelling if each == word else each

        return replace(
            self,
            words=tuple(dict.fromkeys(map(right, self.words))),
            clues=tuple({right(tried): said for tried, said in self.clues}.items()),
            duds=tuple(map(right, self.duds)),
            doubts=tuple(doubt for doubt in self.doubts if doubt.word not in (word, spelling)),
        )

    def _with_respellings(self, words: tuple[str, ...]) -> Self:
        """Settle each word of a picture that an edit replaced with one much like it."""
        run, added = self, [word for word in words if word not in self.words]
        for word in self.words if self.pictured else ():
            near = (each for each in added if 2 * Hamming.distance(each, word) < self.length)
            if word not in words and (spelling := next(near, None)):
                added.remove(spelling)
                run = run.respelt(word, spelling)
        return run

    def without_dud(self, word: str) -> Self:
        """Note that a bracket trick removed a word."""
        if word in self.duds:
            raise Refusal(Text("{word} is already removed.", word=word))
        if len(self.duds) + 1 == len(self.words):
            raise Refusal(Text("{word} is the only word left, so it cannot be a dud.", word=word))
        return replace(self, duds=(*self.duds, word)).renamed(word, word)

    def restored(self) -> Self:
        """Note that a bracket trick restored the attempts."""
        if self.attempts_left >= ATTEMPTS:
            return self
        return self.with_attempts_left(ATTEMPTS)

    def with_attempts_left(self, left: int) -> Self:
        """Take the member's word for how many attempts are left."""
        return replace(self, allowance=len(self.clues) + left, attempts_guessed=False)

    def complete(self) -> Self:
        """Take the member's word that the list has every word of the terminal."""
        return replace(self, incomplete=False)

    def advice(self, **words: Any) -> Advice[str]:
        """Ask the engine. Where a word may be missing, the chance allows for one such word."""
        advice = solve_terminal(self.words, self.clues, self.attempts_left, self.duds)
        if not self.incomplete:
            return advice
        chance = (advice.win_chance or 0) * advice.remaining / (advice.remaining + 1)
        return replace(advice, win_chance=chance, chance_exact=False)
