"""The pictures that the bot asks its worker for. Only that worker then loads Pillow."""

from collections.abc import Sequence

from bot.art.labels import ChartLabels, Laureate
from bot.games.mastermind import Mastermind
from bot.games.terminal.display import Display


def warm_up() -> None:
    """Load the code that draws, and its commonest parts, before anyone is waiting for it."""
    from bot.art import chart, pegs, podium, terminal, tiles  # noqa: F401

    pegs.draw_usual_pegs()
    terminal.draw_glyphs()


def draw_chart(
    falls: Sequence[tuple[int, int]], best: int | None, solver: Sequence[int], labels: ChartLabels
) -> bytes:
    from bot.art import chart

    return chart.draw_chart(falls, best, solver, labels)


def draw_pegs(game: Mastermind) -> bytes:
    from bot.art import pegs

    return pegs.draw_pegs(game)


def draw_podium(top: Sequence[Laureate], awards: Sequence[Laureate]) -> bytes:
    from bot.art import podium

    return podium.draw_podium(top, awards)


def draw_terminal(screen: Display) -> bytes:
    from bot.art import terminal

    return terminal.draw_terminal(screen)


def draw_tiles(rows: Sequence[tuple[str, str]]) -> bytes:
    from bot.art import tiles

    return tiles.draw_tiles(rows)
