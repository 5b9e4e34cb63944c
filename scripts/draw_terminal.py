"""Draw the manual's picture of a terminal: `python -m scripts.draw_terminal`."""

from pathlib import Path
from random import Random

from bot.art.terminal import draw_terminal
from bot.engine import solve_terminal
from bot.engine.terminal import likeness
from bot.games.players import Player
from bot.games.terminal import Terminal, deal
from bot.games.terminal.display import display

FILE = Path(__file__).parents[1] / "docs" / "images" / "terminal.png"


def main() -> None:
    """An average terminal, two good guesses in."""
    player = Player(1, "")
    screen, password = deal(3, Random(11))
    game = Terminal(starter=player, secret=password, screen=screen, difficulty=3, active_at=0)
    for _ in range(2):
        clues = [(word, likeness(word, password)) for word in game.tried]
        game = game.guess(player, solve_terminal(game.words, clues, game.attempts_left).guess, 0)
    FILE.write_bytes(draw_terminal(display(game)))


if __name__ == "__main__":
    main()
