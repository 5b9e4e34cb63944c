"""Getting the board worker ready before anyone is waiting for it."""

from importlib import import_module

MODULES = ("bot.art.chart", "bot.art.pegs", "bot.art.podium", "bot.art.terminal", "bot.art.tiles")


def warm_up() -> None:
    """Load the code that draws boards."""
    for module in MODULES:
        import_module(module)
