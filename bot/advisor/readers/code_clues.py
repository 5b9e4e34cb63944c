"""Finding clues about a code, where both the guess and its score may be bare numbers."""

import re
from collections.abc import Sequence

from bot.advisor.readers.scores import is_score, read_score, split_score
from bot.advisor.readers.text import Notes, tidy
from bot.engine import Code, Puzzle, Score
from bot.games.codes import read_code, read_pegs
from bot.text import Refusal, quoted

OPENING = re.compile(r"[\s,;.`*•>|-]*(?:(?:guess ?)?[0-9]{1,2}(?:[.)]|(?<=s .):)\s+`?)?", re.I)
"""What may come before a clue, such as its number."""
DIVIDER = re.compile(r"=|->|→| [-–] |`|:|\n")
GAP = re.compile(r"[\s,;=:>→`|-]+|$")
BOARD = re.compile(r"Break the code|(Mastermind|Bulls and Cows): [0-9]+ (peg|digit)")
PRINTED = r"[0-9]+\s(?:black|bulls?),\s[0-9]+\s(?:white|cows?)"


def read_code_clues(
    text: str, puzzle: Puzzle[Code], names: Sequence[str], notes: Notes
) -> list[tuple[Code, Score]]:
    """Every guess with its score. Lines of prose are passed over."""
    clues: list[tuple[Code, Score]] = []
    typed = tidy(text)
    board = BOARD.search(typed) and not names
    lines = _on_board(typed, puzzle, notes) if board else typed.splitlines()
    for line in lines:
        rest = line
        if _is_prose(rest, puzzle, names):
            notes.skip(rest)
            continue
        while (rest := OPENING.sub("", rest, count=1)).strip("!)]"):
            try:
                guess, after = split_code(rest, puzzle, names)
                score, more = split_score(after, puzzle) or (after.strip(" -=:"), "")
                if not score:
                    raise Refusal(f"The guess has no score. After it, give {puzzle.score_hint}.")
                clues.append((guess, read_score(score, guess, puzzle, notes)))
            except Refusal as refusal:
                raise Refusal(f"In {quoted(line)}: {refusal}") from None
            rest = more
    if lines and not clues:
        raise Refusal(
            f"There is no clue in {quoted(text)}. After each guess, give {puzzle.score_hint}."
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


def _on_board(text: str, puzzle: Puzzle[Code], notes: Notes) -> list[str]:
    """The clues in a copy of one of the bot's own messages, oldest first."""
    peg = "[0-9]" if puzzle.alphabet.noun == "digit" else "[0-9]{1,2}(?![0-9]) *"
    clue = re.compile(rf"(?<![0-9])((?:{peg}){{{puzzle.length}}})[`:\s]+({PRINTED})")
    for line in clue.sub("\n", text).splitlines():
        notes.skip(line)
    lines = list(dict.fromkeys(f"{code} = {score}" for code, score in clue.findall(text)))
    return lines[::-1] if "newest first" in text else lines


def _pegs(text: str, puzzle: Puzzle[Code], names: Sequence[str]) -> Code:
    try:
        return read_pegs(text, puzzle, names)
    except Refusal:
        return ()


def _is_prose(line: str, puzzle: Puzzle[Code], names: Sequence[str]) -> bool:
    """Whether much of a line is words that are neither colours nor part of a score."""
    pieces = re.findall(r"[0-9]+|[^\W0-9]+", line)
    named = " ".join(names).split()
    strange = [
        piece
        for piece in pieces
        if piece.isalpha() and piece.lower() not in named
        if not _pegs(piece, puzzle, names) and not is_score(piece, puzzle)
    ]
    return bool(strange) and 3 * len(strange) > len(pieces)
