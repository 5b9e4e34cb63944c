"""Reading a finished game from elsewhere, for its review."""

import re
from collections import Counter
from typing import NamedTuple

from bot.advisor.readers.emoji import SQUARES, usual_squares
from bot.advisor.readers.kinds import KIND_OF_RULE, kinds_of, spelling_of, word_length
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.shares import without_headings
from bot.advisor.readers.text import LETTERS, WORD, read_word, tidy
from bot.advisor.readers.word_clues import read_word_clues
from bot.engine import MAX_CLUES, Puzzle
from bot.text import Refusal, Text, plural
from bot.words import LENGTHS, Language

USUAL_RULE = "colours"
LABEL = re.compile(rf"(?:^|(?<=[,;.]))[^:\n,;]{{0,40}}{LETTERS} ?[0-9]?:", re.MULTILINE)
NUMBERING = re.compile(rf"(?<!\S)[0-9]{{1,2}}[.):](?= ?\W{{0,2}}{LETTERS})")


class PlayedGame(NamedTuple):
    """A word game that is over. It was won if its last guess is the answer."""

    rule: str
    guesses: tuple[str, ...]
    answer: str
    language: str


def read_game(
    text: str,
    language: Language,
    report: ReadingReport,
    rule: str | None = None,
    answer: str | None = None,
) -> PlayedGame:
    """A game from its words alone, the last being the answer, or from its words and scores.

    `answer` is for a game that was lost. Without `rule`, the scores tell it, or else it is colours.
    """
    language = spelling_of(text, language)
    rule_of_kind = {kind: name for name, kind in KIND_OF_RULE.items()}
    fits = [fit for fit in kinds_of(text, language) if fit.kind in rule_of_kind]
    if fits and fits[0].boards > 1:
        raise Refusal(Text("I can review one board at a time. Give the words and one answer."))
    rule = rule or (rule_of_kind[fits[0].kind] if fits else USUAL_RULE)
    if fits:
        guesses, secret = _scored(text, rule, answer, language, report)
    else:
        guesses = _bare(text, language, report)
        secret = read_word(answer, len(guesses[0]), language) if answer else guesses[-1]
    if secret in guesses[:-1]:
        raise Refusal(Text("{word} is the answer, so it must be the last guess.", word=secret))
    if len(guesses) > MAX_CLUES:
        raise Refusal(
            plural(
                "I can review up to {count} guess.",
                "I can review up to {count} guesses.",
                MAX_CLUES,
            )
        )
    return PlayedGame(rule, guesses, secret, language.code)


def _scored(
    text: str, rule: str, answer: str | None, language: Language, report: ReadingReport
) -> tuple[tuple[str, ...], str]:
    """The guesses and the answer of a game with scores, which must be the answer's."""
    puzzle = Puzzle.of_words(word_length(text, rule, language), rule, language.code)
    clues, found, _ = read_word_clues(text, puzzle, language, report)
    winners = (word for word, score in clues if score == puzzle.winning_score)
    secret = read_word(answer, puzzle.length, language) if answer else found or next(winners, None)
    if secret is None or not clues:
        raise Refusal(Text("No guess there won. If the game was lost, give its answer too."))
    puzzle.require_answer(secret, clues)
    return tuple(word for word, _ in clues), secret


def _bare(text: str, language: Language, report: ReadingReport) -> tuple[str, ...]:
    """The words of a list with no scores. One of another length is refused as a slip."""
    typed = NUMBERING.sub(" ", without_headings(language.fold(usual_squares(tidy(text)))))
    for label in LABEL.findall(typed):
        report.skip(label)
    typed = LABEL.sub(" ", typed)
    for stray in re.findall(rf"[0-9{SQUARES}]+", typed):
        report.skip(stray)
    words = WORD.findall(typed)
    lengths = Counter(len(word) for word in words if len(word) in LENGTHS)
    if not lengths:
        raise Refusal(Text("Give the words that you played, in order, such as: crane route shore"))
    length = lengths.most_common(1)[0][0]
    for link in (word for word in words if len(word) < length - 1):
        report.skip(link)
    return tuple(read_word(word, length, language) for word in words if len(word) >= length - 1)
