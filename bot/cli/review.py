"""`codebreaker review`: the review of a game from elsewhere, in a shell."""

import re

import typer

from bot.coach.outside import OutsideGame
from bot.coach.report import ReviewReport
from bot.words import Vocabulary, language

MARKDOWN = re.compile(r"\*\*|`|^-# ", re.MULTILINE)


def print_review(game: OutsideGame) -> None:
    """Work out a game's review, and print it."""
    review = game.review(Vocabulary(language(game.language)))
    report = ReviewReport(review, game.puzzle, game.show_score)
    entries = map(report.entry, range(len(review.steps)))
    parts = filter(None, [report.summary, report.best, *entries, report.solver_game, report.key])
    typer.echo(MARKDOWN.sub("", "\n\n".join(map(str, parts))))
