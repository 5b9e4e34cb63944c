"""A Wordle's shared grid of squares, with the words typed before, after or beside it.

Dordle, Quordle and Octordle put their boards side by side in pairs, one pair under another.
"""

import re
from collections import Counter
from collections.abc import Iterator

from bot.advisor.readers.emoji import GREENS, SQUARES
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.text import LETTERS, WORD
from bot.text import Refusal, Text, plural, sentences
from bot.words import LENGTHS

TypedBoard = list[tuple[str, str]]
"""One board's words, each with its score as it was typed."""

NAME = r"(?<!\w)#?(?:(?:DAILY|FREE|PRACTICE|LE) )?(?:\w{0,12}(?:RDLE|DLI)|SUTOM|TERMO|MOT|WORDL)"
NUMBER = r"(?: \(?[A-Z]{2}\)?)? #?[0-9]+(?:[,. ][0-9]{3}(?![0-9]))?"
RESULT = r" [0-9X-]{1,2}(?:&[0-9X]{1,2})?/[0-9]{1,2}\*?"
HEADING = re.compile(
    rf"(?<!\w)#?(?:DAILY )?{LETTERS}{{3,14}}{NUMBER}{RESULT}"
    rf"|{NAME}(?: #[0-9]+| [0-9]{{3,4}}(?![0-9]))|DAILY \w{{0,12}}RDLE [0-9]+"
    rf"|^BOARD: ?[0-9]+(?: +BOARD: ?[0-9]+)*$|\bSCORE: [0-9]{{2,3}}\b"
    rf"|\bWORDLEBOT\b|\b(?:SKILL|LUCK) [0-9]{{1,2}}/99|(?<=\b{LETTERS}{{5}}) [1-6X]/6\*?$"
    r"|(?<!\S)(?:HTTPS?://\S+|[A-Z0-9.-]{1,40}\.(?:COM|IO|FR|OOO|ORG|NET|AT|DE|APP)\b\S*)",
    re.MULTILINE,
)
"""What a share says besides its grid, such as `WORDLE 1,327 4/6*` and the game's address."""
SEVERAL_BOARDS = re.compile(r"(?:\bDO|QUO|OCTO|SEDECO)RDLE #?[0-9]")
TALLIES = re.compile(r"(?<!\S)(?:[0-9🔟🕐-🕛🟥] ?){2}(?!\S)")
"""The guesses that each pair of boards took, in a Quordle's or an Octordle's share."""
ROW = re.compile(f"[{SQUARES}](?:[ -]{{0,40}}[{SQUARES}])*")
"""The squares on one line, of one board or several. A dash stands for a solved board."""
ASK_FOR_WORDS = Text(
    "That grid shows the colours, but not the words. Send it again with the words that you "
    "played, in order, or send a screenshot."
)


def without_headings(text: str) -> str:
    """Folded text without a share's title, result and address."""
    tallied = SEVERAL_BOARDS.search(text)
    text = HEADING.sub(" ", text)
    return TALLIES.sub(" ", text) if tallied else text


def grid_width(text: str) -> int | None:
    """How many squares a grid's rows have, if the text has a grid."""
    unspaced = Counter(map(len, re.findall(f"[{SQUARES}]{{3,}}", text)))
    widths = unspaced or Counter(len(_squares(row)) for row in ROW.findall(text))
    return next((width for width, _ in widths.most_common() if width in LENGTHS), None)


def read_share(text: str, length: int, report: ReadingReport) -> list[TypedBoard] | None:
    """Each board's clues, if folded text has rows of squares that do not simply follow a word."""
    body = without_headings(text)
    if (
        SEVERAL_BOARDS.search(text)
        and not grid_width(body)
        and not re.search(r"\b[BYG]{3,}\b", body)
    ):
        raise Refusal(
            Text(
                "That share has no colours in it. Type each word with its colours on every board, "
                "or send a screenshot."
            )
        )
    runs = [run for run in ROW.finditer(body) if len(_squares(run[0])) >= LENGTHS[0]]
    if not runs or any(len(_squares(run[0])) % length for run in runs):
        return None
    if not _needs_pairing(body, runs, length):
        return None
    lines = [_rows(run[0], length) for run in runs]
    prose = ROW.sub("\n", body)
    choices = list(_lists_of_words(prose, length))
    if not choices[0]:
        raise Refusal(ASK_FOR_WORDS)
    for words in choices:
        if boards := _boards(words, list(lines)):
            for word in words:
                prose = re.sub(rf"(?<!{LETTERS}){word}(?!{LETTERS})", "\n", prose)
            for piece in filter(WORD.search, prose.splitlines()):
                report.skip(piece)
            return boards
    raise Refusal(
        sentences(
            plural(
                "I found {count} word, which does not match the grid's rows.",
                "I found {count} words, which does not match the grid's rows.",
                len(choices[0]),
            ),
            Text("Give one word for each guess, in order."),
        )
    )


def _needs_pairing(text: str, runs: list[re.Match[str]], length: int) -> bool:
    """Whether the words and the rows stand apart. Otherwise each row comes after its own word."""
    starts = [0, *(run.end() for run in runs)]
    before = [text[start : run.start()] for start, run in zip(starts, runs, strict=False)]
    if not all(map(WORD.search, before)):
        return True
    # One row with several words before it is a grid on one line, as a command's option gives it.
    words = [word for word in WORD.findall(before[0]) if len(word) == length]
    return len(runs) == 1 and len(words) > 1 and len(_rows(runs[0][0], length)) > 1


def _squares(row: str) -> str:
    return row.replace(" ", "").replace("-", "")


def _rows(squares: str, length: int) -> list[str]:
    joined = _squares(squares)
    return [joined[at : at + length] for at in range(0, len(joined), length)]


def _lists_of_words(prose: str, length: int) -> Iterator[list[str]]:
    """The words that may have been played: all of the right length, or those apart from prose."""
    word = rf"(?<!{LETTERS}){LETTERS}{{{length}}}(?!{LETTERS}|:)"
    everywhere = re.findall(word, prose)
    yield everywhere
    yield list(dict.fromkeys(everywhere))  # Typed again beside each pair of boards.
    plain = (line for line in prose.splitlines() if not WORD.search(re.sub(word, "", line)))
    yield re.findall(word, "\n".join(plain))
    for stretch in re.split(rf"(?<!{LETTERS})(?!{word}){LETTERS}+", prose):
        if len(words := re.findall(word, stretch)) > 1:
            yield words


def _boards(words: list[str], lines: list[list[str]]) -> list[TypedBoard] | None:
    """The boards that the lines of rows make with these words, if they come out even."""
    if not words:
        return None
    if len(lines) == 1:  # The line breaks were lost.
        rows = lines[0]
        width = 1 if len(rows) == len(words) else 2
        lines = [rows[at : at + width] for at in range(0, len(rows), width)]
    boards: list[TypedBoard] = []
    while lines:
        block: list[TypedBoard] = [[] for _ in lines[0]]
        for word in words:
            unsolved = [board for board in block if not _is_solved(board)]
            if not unsolved:
                break
            line = lines.pop(0) if lines else []
            if len(line) not in (len(block), len(unsolved)):
                return None
            for board, row in zip(
                block if len(line) == len(block) else unsolved, line, strict=True
            ):
                if not _is_solved(board):
                    board.append((word, row))
        # Some games pad a solved pair of boards with black rows, down to the last guess.
        padding = lines[: len(words) - max(map(len, block))]
        if len(block) > 1 and all({*"".join(line)} == {"⬛"} for line in padding):
            lines = lines[len(padding) :]
        boards += block
        if lines and len(block) == 1:
            return None
    return boards if max(map(len, boards)) == len(words) else None


def _is_solved(board: TypedBoard) -> bool:
    return bool(board) and not board[-1][1].strip(GREENS)
