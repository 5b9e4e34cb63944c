"""What `codebreaker solve --json` prints."""

from collections.abc import Iterator
from typing import Any

from bot.advisor import AnyRun, DictionaryRun, TerminalRun
from bot.engine import Advice, BoardsAdvice
from bot.vision import TileReading

Fields = dict[str, object]

NO_STEP: Fields = {
    "guess": None,
    "candidates": [],
    "win_chance": None,
    "chance_exact": False,
    "remaining": 0,
    "exact": True,
}
"""In place of a step, for a picture of a board that no word fits."""


def step_fields(run: AnyRun, advice: Advice[Any] | BoardsAdvice) -> Fields:
    """The next guess, and what still fits. With several boards, that is a list for each."""
    fields: Fields = {
        "guess": run.show_guess(advice.guess),
        "win_chance": advice.win_chance,
        "chance_exact": advice.chance_exact and not (run.in_doubt and not run.won),
        "solved": run.won,
    }
    if isinstance(advice, BoardsAdvice):
        fields["candidates"] = [sorted(board.candidates) for board in advice.boards]
        fields |= {"remaining": [board.remaining for board in advice.boards], "exact": True}
    else:
        fields["candidates"] = list(map(run.show_guess, sorted(advice.candidates)))
        fields |= {"remaining": advice.remaining, "exact": advice.exact}
    return fields


def puzzle_fields(run: AnyRun) -> Fields:
    """A terminal's words, or a Wordle's boards."""
    if isinstance(run, TerminalRun):
        return {
            "words": run.words,
            "doubtful": list(dict(run.doubts)),
            "other_readings": dict(run.doubts),
            "whole": not run.incomplete,
            "attempts_left": run.attempts_left,
        }
    if isinstance(run, DictionaryRun) and run.kind == "wordle":
        return {"boards": run.by_board, "doubtful": [], "language": run.language}
    return {}


def tile_fields(reading: TileReading) -> Fields:
    """Every row of a picture of tiles as it was read, and those that are in doubt."""
    return {
        "boards": reading.boards,
        "doubtful": list(dict.fromkeys(_doubtful(reading))),
        "other_readings": {
            reading.boards[doubt.board][doubt.row].word: doubt.others for doubt in reading.doubtful
        },
        "language": reading.language,
    }


def _doubtful(reading: TileReading) -> Iterator[str]:
    yield from (reading.boards[doubt.board][doubt.row].word for doubt in reading.doubtful)
    yield from (row.letters for row in reading.unread)
    if reading.colours_doubtful:
        yield from (row.word for board in reading.boards for row in board)
