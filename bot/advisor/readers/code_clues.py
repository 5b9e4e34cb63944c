"""Finding clues about a code, where both the guess and its score may be bare numbers."""

import re
from collections.abc import Sequence

from bot.advisor.readers.emoji import named_emoji
from bot.advisor.readers.own_codes import read_own_code_board
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.score_words import in_rule_words
from bot.advisor.readers.scores import is_score, read_score, split_score
from bot.advisor.readers.text import tidy
from bot.engine import Code, Puzzle, Score
from bot.games.codes import read_code, read_pegs
from bot.text import Refusal, Text, quoted, sentences

OPENING = re.compile(r"[\s,;.`*•>|-]*(?:(?:guess ?)?[0-9]{1,2}(?:[.)]|(?<=s .):)\s+`?)?", re.I)
"""What may come before a clue, such as its number."""
DIVIDER = re.compile(r"=|->|→| [-–] |`|:|\n")
GAP = re.compile(r"[\s,;=:>→`|-]+|$")


def read_code_clues(
    text: str, puzzle: Puzzle[Code], names: Sequence[str], report: ReadingReport
) -> list[tuple[Code, Score]]:
    """Every guess with its score. Lines of prose are passed over."""
    clues: list[tuple[Code, Score]] = []
    typed = named_emoji(tidy(text))
    board = None if names else read_own_code_board(typed, puzzle)
    lines = typed.splitlines() if board is None else board
    for line in lines:
        rest = line
        if _is_prose(rest, puzzle, names):
            report.skip(rest)
            continue
        while (rest := OPENING.sub("", rest, count=1)).strip("!)]"):
            try:
                guess, after = split_code(rest, puzzle, names)
                score, more = split_score(after, puzzle) or (after.strip(" -=:"), "")
                if not score:
                    raise Refusal(sentences(Text("The guess has no score."), puzzle.how_to_score))
                clues.append((guess, read_score(score, guess, puzzle, report)))
            except Refusal as refusal:
                raise Refusal(
                    Text("In {line}: {cause}", line=quoted(line), cause=refusal.text)
                ) from None
            rest = more
    if lines and not clues:
        raise Refusal(
            sentences(Text("There is no clue in {text}.", text=quoted(text)), puzzle.how_to_score)
        )
    return clues


def split_code(text: str, puzzle: Puzzle[Code], names: Sequence[str]) -> tuple[Code, str]:
    """The guess that opens the text, and what follows it."""
    head = DIVIDER.split(text)[0]
    if head != text and puzzle.length / 2 < len(_pegs(head, puzzle, names)) <= puzzle.length + 1:
        return read_code(head, puzzle, names), text[len(head) :]
    start = 0
    for gap in GAP.finditer(text):
        last, after = text[start : gap.start()], text[gap.start() :]
        count = len(_pegs(text[: gap.start()], puzzle, names))
        if count >= puzzle.length:
            # In `red red green 1 0`, the 1 is the start of the score and not a fourth peg.
            score, _ = split_score(after, puzzle) or ("", "")
            marks = re.fullmatch(r"[^\s0-9]{2,4}", score)
            short = last.isdecimal() and score and not marks and is_score(f"{last} {score}", puzzle)
            return read_code(
                text[: start if short and start else gap.start()], puzzle, names
            ), after
        if not count and last:
            break
        start = gap.end()
    return read_code(text[: gap.start()], puzzle, names), ""


def _pegs(text: str, puzzle: Puzzle[Code], names: Sequence[str]) -> Code:
    """The pegs that a text is, or none if it is anything else."""
    try:
        return read_pegs(text, puzzle, names)
    except Refusal:
        return ()


def _is_prose(line: str, puzzle: Puzzle[Code], names: Sequence[str]) -> bool:
    """Whether much of a line is words that are neither colours nor part of a score."""
    pieces = re.findall(r"[0-9]+|[^\W0-9]+", line if names else in_rule_words(line, puzzle))
    named = " ".join(names).split()
    strange = [
        piece
        for piece in pieces
        if piece.isalpha() and piece.lower() not in named
        if not _pegs(piece, puzzle, names) and not is_score(piece, puzzle)
        if in_rule_words(piece, puzzle) and not is_score(f"1 {piece}", puzzle)
    ]
    return bool(strange) and 3 * len(strange) > len(pieces)
