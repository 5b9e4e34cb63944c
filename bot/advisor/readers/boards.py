"""Reading clues for several boards that share their guesses, as in Dordle, Quordle and Octordle."""

import re
from collections.abc import Iterator, Sequence

from bot.advisor.readers.emoji import SQUARES, usual_squares
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.scores import is_win, read_score
from bot.advisor.readers.shares import read_share, without_headings
from bot.advisor.readers.text import WORD, read_word, tidy
from bot.engine import MAX_BOARDS, Puzzle
from bot.text import Refusal, Text, plural, quoted, sentences
from bot.words import Language

Board = list[tuple[str, str]]
"""One board's words with their marks. A solved board's ends with its winning clue."""
ScoredGuess = tuple[str, list[str]]
"""A guess, and its typed score on each board."""

SKIPPED = "-"
"""What stands in place of a board's marks, if it is solved or its row is not known."""
TOKEN = re.compile(rf"[{SQUARES}](?: ?[{SQUARES}])*|[^\s,;:/|`*()\[\]{SQUARES}]+")
NUMBERING = re.compile(r"^\W*[0-9]{1,2}[.)] ", re.MULTILINE)
HOW = Text("After each word, give its colours on each board, with spaces between the boards.")


def read_boards(
    text: str,
    puzzle: Puzzle[str],
    language: Language,
    report: ReadingReport,
    boards: int | None = None,
) -> list[Board]:
    """Each board's clues. Without `boards`, there are as many as the first guess has scores."""
    typed = language.fold(usual_squares(tidy(text)))
    if shared := read_share(typed, puzzle.length, report):
        _require_count(len(shared), boards)
        return [[_clue(*row, puzzle, language) for row in board] for board in shared]
    turns = list(_turns(typed, puzzle, report))
    if typed and not turns:
        raise Refusal(sentences(Text("There is no clue in {text}.", text=quoted(text)), HOW))
    if not boards and all(scores[0] == SKIPPED for _, scores in turns):  # As in `CRANE - bybbg`.
        turns = [(word, scores[1:]) for word, scores in turns]
    count = boards or (len(turns[0][1]) if turns else 1)
    _require_count(count, boards)
    return _played([[] for _ in range(count)], turns, puzzle, language)


def read_boards_reply(
    text: str,
    puzzle: Puzzle[str],
    language: Language,
    report: ReadingReport,
    so_far: Sequence[Sequence[tuple[str, str]]],
    suggested: str | None = None,
) -> list[Board] | None:
    """All the boards' clues, if the text adds to those so far. Bare scores are `suggested`'s."""
    typed, aside = language.fold(usual_squares(tidy(text))), ReadingReport()
    first = TOKEN.search(typed)
    if suggested and first and _scores(first[0], puzzle):
        typed = f"{suggested} {typed}"
    try:
        if without_headings(typed) != typed or read_share(typed, puzzle.length, aside):
            return None
        turns = list(_turns(typed, puzzle, aside))
    except Refusal:
        return None
    openers = {board[0][0] for board in so_far if board}
    if not turns or turns[0][0] in openers or len(turns[0][0]) != puzzle.length:
        return None
    report.unused += aside.unused
    return _played([list(board) for board in so_far], turns, puzzle, language)


def _turns(text: str, puzzle: Puzzle[str], report: ReadingReport) -> Iterator[ScoredGuess]:
    """Each word that scores follow, in folded text."""
    pieces: list[ScoredGuess] = []
    for token in TOKEN.findall(NUMBERING.sub("", without_headings(text))):
        if pieces and (scores := _scores(token, puzzle)):
            pieces[-1][1].extend(scores)
        elif pieces and (token == SKIPPED or _is_bad_score(token, puzzle)):
            pieces[-1][1].append(token)
        else:
            pieces.append((token, []))
    for word, scores in pieces:
        if set(scores) - {SKIPPED}:
            yield word, scores
        elif len(word) == puzzle.length and WORD.fullmatch(word):
            raise Refusal(sentences(Text("{word} has no score.", word=word), HOW))
        else:
            report.skip(word)


def _scores(token: str, puzzle: Puzzle[str]) -> list[str]:
    """The scores in one token. Marks that run together are cut to the word's length."""
    marks, length = token.replace(" ", ""), puzzle.length
    if token.isalpha() and is_win(token, puzzle):
        return [token]
    rows = [marks[at : at + length] for at in range(0, len(marks), length)]
    read = (puzzle.rule.read(row, puzzle) or "" for row in rows)
    return rows if all(len(each) == length for each in read) else []


def _is_bad_score(token: str, puzzle: Puzzle[str]) -> bool:
    """Whether a token is marks, but too few or too many."""
    return not token.strip(f"BYG012 {SQUARES}")


def _played(
    boards: list[Board], turns: list[ScoredGuess], puzzle: Puzzle[str], language: Language
) -> list[Board]:
    """The boards after more turns. A solved board's score may be left out, or be anything."""
    for word, typed in turns:
        unsolved = [board for board in boards if not _is_solved(board, puzzle)]
        given = [score for score in typed if score != SKIPPED]
        if len(given) == len(unsolved):
            scored = zip(unsolved, given, strict=True)
        elif len(boards) in (len(typed), len(given)):
            scored = zip(boards, typed if len(typed) == len(boards) else given, strict=True)
        else:
            miscount = plural(
                "{word} needs the colours of {count} board, and has {given}.",
                "{word} needs the colours of {count} boards, and has {given}.",
                len(unsolved),
                word=quoted(word),
                given=len(given),
            )
            raise Refusal(sentences(miscount, HOW))
        for board, score in scored:
            if score != SKIPPED and not _is_solved(board, puzzle):
                board.append(_clue(word, score, puzzle, language))
    return boards


def _is_solved(board: Board, puzzle: Puzzle[str]) -> bool:
    return bool(board) and board[-1][1] == puzzle.winning_score


def _clue(word: str, score: str, puzzle: Puzzle[str], language: Language) -> tuple[str, str]:
    guess = read_word(word, puzzle.length, language)
    return guess, read_score(score, guess, puzzle)


def _require_count(found: int, expected: int | None) -> None:
    if found > MAX_BOARDS or expected not in (None, found):
        raise Refusal(
            plural(
                "That has {count} board, and I can take {most} here.",
                "That has {count} boards, and I can take {most} here.",
                found,
                most=expected or MAX_BOARDS,
            )
        )
