"""Names that are kept until their last callers take a `Puzzle`."""

from collections.abc import Iterable, Sequence
from typing import Any

from bot.engine.alphabets import Code
from bot.engine.puzzle import Puzzle
from bot.engine.review import Review, Turn, review_game
from bot.engine.solving import play


def legal_scores(length: int, colours: int = 0, repeats: bool = True) -> tuple[Any, ...]:
    return Puzzle.of_colours(length, colours or 15, repeats).scores(tuple(range(length)))


def play_code(colours: int, secret: Sequence[int], repeats: bool = True) -> tuple[Any, ...]:
    return play(Puzzle.of_colours(len(secret), colours, repeats), secret)


def review_word(secret: str, turns: Iterable[Turn[str]]) -> Review[str]:
    return review_game(Puzzle.of_words(len(secret)), secret, turns)


def review_code(
    colours: int, secret: Code, turns: Iterable[Turn[Code]], repeats: bool = True
) -> Review[Code]:
    return review_game(Puzzle.of_colours(len(secret), colours, repeats), secret, turns)
