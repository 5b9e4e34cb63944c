"""Telling what kind of puzzle a text is about, where nobody has said."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from bot.advisor.readers.boards import read_boards
from bot.advisor.readers.code_clues import read_code_clues
from bot.advisor.readers.emoji import SQUARES, named_emoji, usual_squares
from bot.advisor.readers.notations import in_usual_notation
from bot.advisor.readers.own_boards import read_own_board
from bot.advisor.readers.own_codes import described_code
from bot.advisor.readers.own_terminals import read_own_terminal
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.score_words import in_rule_words
from bot.advisor.readers.screens import read_screen
from bot.advisor.readers.shares import grid_width, read_share, without_headings
from bot.advisor.readers.terminal_reader import read_terminal
from bot.advisor.readers.text import LETTERS, WORD, tidy
from bot.advisor.readers.word_clues import FIRST_LETTER, pattern_length, read_word_clues
from bot.engine import MAX_COLOURS, Code, Puzzle, SymbolKind
from bot.text import Refusal
from bot.words import GERMAN_WITH_SHARP_S, LENGTHS, Language

KIND_OF_RULE = {"colours": "wordle", "classic": "word", "jotto": "jotto"}
USUAL_LENGTH = 5
USUAL_COLOURS = 6
FEWEST_WORDS = 3
"""Two words of one length are more often chat than a puzzle."""
MOST_GUESSES = 7
"""A longer list of bare words is not a finished Wordle: six rows, and the answer."""
LONGEST_WORDLE = 6
"""Longer words are a terminal's, unless they share a first letter as Sutom's do."""
BULLS = re.compile(r"[0-9] ?(A ?[0-9] ?B|BULL|COW)")
PEGS = re.compile(r"^\W*[0-9][0-9 ,]{2,}.*(BLACK|WHITE|[⚫⚪=]|[0-9] [0-9]\s*$)", re.MULTILINE)
PEG_LABEL = re.compile("BLACK|WHITE|[⚫⚪]|[0-9] ?W")


class Fit(NamedTuple):
    """A kind of puzzle that a text may be about, and its size."""

    kind: str
    """A `/solve` command's name, or "review" for the bare words of a finished game."""
    length: int
    boards: int = 1
    colours: int = USUAL_COLOURS
    repeats: bool = True
    language: str | None = None
    """The code of the language to play in, where the text calls for another spelling."""


def kinds_of(text: str, language: Language) -> list[Fit]:
    """The kinds that fit a text, likeliest first. With more than one, the member must be asked.

    A text that no reader takes still gets the kind whose refusal will help, if it has one.
    """
    text = tidy(text)
    if (spelling := spelling_of(text, language)) != language:
        return [fit._replace(language=spelling.code) for fit in kinds_of(text, spelling)]
    if fit := _by_shape(text, language):
        return [fit]
    folded = language.fold(text)
    if (bare := without_headings(folded)) != folded and (length := _game_length(bare, language)):
        return [Fit("review", length)]
    left_out = dict([*_word_fits(text, language), *_terminal_fit(text, language)])
    left_out |= _code_fits(text)
    if not left_out:
        return _nearest(text, language)
    best = [fit for fit, amount in left_out.items() if amount == min(left_out.values())]
    if best[0].kind == "terminal" and _game_length(text, language):
        return [Fit("review", best[0].length), best[0]]
    return best if best[0].kind in ("mastermind", "bulls") else best[:1]


def spelling_of(text: str, language: Language, length: int | None = None) -> Language:
    """The language, or German with ß as one letter if a word only has the right length that way.

    Without `length`, that of the other words and of the marks is right.
    """
    if language.code != "de" or "ß" not in text.lower():
        return language
    pieces = re.findall(
        rf"{LETTERS}{{3,}}|[{SQUARES}]{{3,}}|[-012gyb._]{{3,}}", usual_squares(tidy(text)).lower()
    )
    sharp = [piece for piece in pieces if "ß" in piece and piece != "weiß"]
    others = Counter(len(piece) for piece in pieces if "ß" not in piece)
    if length:
        others = Counter([length])
    one_tile = any(others[len(word)] > others[len(word.replace("ß", "ss"))] for word in sharp)
    return GERMAN_WITH_SHARP_S if one_tile else language


def word_length(text: str, rule: str, language: Language) -> int:
    """The length of the word that a text is about, under a rule. With no sign of it, five."""
    text = tidy(text)
    if length := _plain_length(text):
        return length
    readings = _word_readings(text, rule, spelling_of(text, language))
    likeliest = min(readings, key=lambda reading: reading[1], default=None)
    return likeliest[0].length if likeliest else USUAL_LENGTH


def _by_shape(text: str, language: Language) -> Fit | None:
    """The kind of a text whose shape leaves no doubt: a board, a screen or a share."""
    squared = usual_squares(text)
    if read_own_terminal(text) or read_screen(language.fold(text), ReadingReport()):
        return next((fit for fit, _ in _terminal_fit(text, language)), Fit("terminal", 0))
    if puzzle := described_code(text):
        return _fit_of_code(puzzle)
    if board := read_own_board(squared):
        return Fit(KIND_OF_RULE.get(board.rule, "word"), board.length or USUAL_LENGTH)
    length = _plain_length(text)
    squared = in_usual_notation(squared, length or USUAL_LENGTH, ReadingReport())
    if shared := read_share(language.fold(squared), length or USUAL_LENGTH, ReadingReport()):
        return Fit("wordle", length or USUAL_LENGTH, len(shared))
    return Fit("wordle", length) if length and FIRST_LETTER.search(text) else None


def _plain_length(text: str) -> int | None:
    """The length that a board, a grid or Sutom's dots give."""
    squared = usual_squares(text)
    if board := read_own_board(squared):
        return board.length
    if given := FIRST_LETTER.search(text):
        return pattern_length(given)
    width = grid_width(squared)
    lengths = {len(word) for word in WORD.findall(squared)}
    # Rows that have run together are a multiple of the words' length.
    divisors = [
        n for n in sorted(lengths, reverse=True) if n in LENGTHS and width and not width % n
    ]
    return width if not divisors or width in divisors or width == USUAL_LENGTH else divisors[0]


def _word_fits(text: str, language: Language) -> Iterator[tuple[Fit, int]]:
    for rule in KIND_OF_RULE:
        yield from _word_readings(text, rule, language)


def _word_readings(text: str, rule: str, language: Language) -> Iterator[tuple[Fit, int]]:
    """Each length at which the text has clues under a rule, with how much is then left out."""
    words = WORD.findall(without_headings(language.fold(usual_squares(text))))
    lengths = Counter(len(word) for word in words if len(word) in LENGTHS)
    split_up = [USUAL_LENGTH] if rule == "colours" else []  # Marks may stand within the word.
    for length in dict.fromkeys([*dict(lengths.most_common(3)), *split_up]):
        puzzle = Puzzle.of_words(length, rule, language.code)
        with suppress(Refusal):
            if read_word_clues(text, puzzle, language, report := ReadingReport()).clues:
                if puzzle.rule.name == "jotto" and _listed_length(" ".join(report.unused)):
                    continue  # A terminal's list, with a likeness.
                yield Fit(KIND_OF_RULE.get(rule, "word"), length), _left_out(report)
                continue
        if puzzle.rule.marks_letters:
            with suppress(Refusal):
                boards = read_boards(text, puzzle, language, report := ReadingReport())
                if boards[1:]:
                    yield Fit("wordle", length, len(boards)), _left_out(report)


def _terminal_fit(text: str, language: Language) -> Iterator[tuple[Fit, int]]:
    """The terminal that the text is, if it leaves a word to try and has no marks for words."""
    with suppress(Refusal):
        terminal = read_terminal(text, language, report := ReadingReport())
        untried = {*terminal.words} - {*dict(terminal.clues), *terminal.duds}
        marks = any(not word.strip("BYG") for word in terminal.words)
        if len(terminal.words) >= FEWEST_WORDS and untried and not marks:
            yield Fit("terminal", len(terminal.words[0])), _left_out(report)


def _code_fits(text: str) -> dict[Fit, int]:
    """The smallest Mastermind and the Bulls and Cows that read the text, unless it names one."""
    typed = in_rule_words(named_emoji(text), Puzzle.of_digits())
    bulls, pegs = BULLS.search(typed), PEGS.search(typed)
    if not bulls and not pegs:
        return {}
    lengths = (4, 5, 3, 6, 7, 8)
    sizes = [] if bulls else [(n, c) for n in lengths for c in (USUAL_COLOURS, 8, 10, MAX_COLOURS)]
    fits = _first_code(text, [Puzzle.of_colours(*size) for size in sizes])
    if bulls or not PEG_LABEL.search(typed):
        # With bare numbers, only guesses of distinct digits that run together suggest bulls.
        guesses = re.findall("[0-9]{3,}", typed)
        distinct = guesses and all(len(set(guess)) == len(guess) for guess in guesses)
        if bulls or distinct or not fits:
            fits |= _first_code(text, [Puzzle.of_digits(length) for length in lengths])
    return fits


def _first_code(text: str, puzzles: list[Puzzle[Code]]) -> dict[Fit, int]:
    for puzzle in puzzles:
        with suppress(Refusal):
            if read_code_clues(text, puzzle, (), report := ReadingReport()):
                return {_fit_of_code(puzzle): _left_out(report)}
    return {}


def _fit_of_code(puzzle: Puzzle[Code]) -> Fit:
    kind = "bulls" if puzzle.alphabet.kind is SymbolKind.DIGITS else "mastermind"
    return Fit(kind, puzzle.length, colours=puzzle.alphabet.size, repeats=puzzle.repeats)


def _left_out(report: ReadingReport) -> int:
    return len("".join([*map(str, report.remarks), *report.unused]))


def _game_length(text: str, language: Language) -> int | None:
    """The length of the words, if the text is a few bare words that could be a game's guesses."""
    with suppress(Refusal):
        terminal = read_terminal(text, language, ReadingReport())
        words = terminal.words
        wordle_sized = len(words[0]) <= LONGEST_WORDLE or len({word[0] for word in words}) == 1
        bare = not (
            terminal.clues or terminal.duds or re.search("FALLOUT|TERMINAL|HACK", text.upper())
        )
        few = FEWEST_WORDS <= len(words) <= MOST_GUESSES
        if bare and wordle_sized and few and all(word.strip("BYG") for word in words):
            return len(words[0])
    return None


def _nearest(text: str, language: Language) -> list[Fit]:
    """The kind whose refusal will help with a text that no reader takes."""
    found = WORD.findall(language.fold(text))
    lengths = Counter(len(word) for word in found if len(word) in LENGTHS)
    usable = max(lengths, key=lengths.__getitem__, default=USUAL_LENGTH)
    if re.search("[0-9]::", text):
        return [Fit("word", usable)]
    if re.search("[🟨🟩🟦🟧🟡]", usual_squares(text)) or any(
        len(word) > LENGTHS[0] and not word.strip("BYG") for word in found
    ):
        return [Fit("wordle", _plain_length(text) or usable)]
    return [Fit("terminal", length)] if (length := _listed_length(text)) else []


def _listed_length(text: str) -> int | None:
    """The length that most of the words have, if there are enough of them to be a list."""
    lengths = Counter(map(len, WORD.findall(text)))
    length, alike = max(lengths.items(), key=lambda each: each[1], default=(0, 0))
    return length if alike >= FEWEST_WORDS and 2 * alike > lengths.total() else None
