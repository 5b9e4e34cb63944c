"""`codebreaker hack`: a terminal in the shell, with the bot's own boards and rules."""

from random import Random
from typing import Annotated

import typer

from bot.games.modes import Mode
from bot.games.players import Player
from bot.games.terminal import DIFFICULTIES, Terminal, deal
from bot.games.terminal.display import RUTHLESS
from bot.text import Refusal
from bot.words import ENGLISH

YOU = Player(0, "you")
SPELLINGS = {
    spelling: number
    for number, level in DIFFICULTIES.items()
    for spelling in (str(number), level.name.upper())
}


def hack(
    ruthless: Annotated[
        bool, typer.Option("--ruthless", help="Play a board that no strategy is sure to win.")
    ] = False,
    seed: Annotated[
        int | None, typer.Option(help="The same seed and difficulty give the same board.")
    ] = None,
) -> None:
    """Hack a terminal: find the password among the words, in four attempts."""
    try:
        _play(_new_game(_ask_difficulty(), Random(seed), ruthless))
    except EOFError:
        print()


def _ask_difficulty() -> int:
    while (typed := " ".join(ENGLISH.fold(input("Difficulty (1-5)? ")).split())) not in SPELLINGS:
        print("Type a number from 1 (very easy) to 5 (very hard).")
    return SPELLINGS[typed]


def _new_game(difficulty: int, rng: Random, ruthless: bool) -> Terminal:
    screen, password = deal(difficulty, rng, ruthless)
    return Terminal(
        starter=YOU,
        secret=password,
        screen=screen,
        difficulty=difficulty,
        ruthless=ruthless,
        mode=Mode.SOLO,
        active_at=0,
    )


def _play(game: Terminal) -> None:
    if game.ruthless:
        print(RUTHLESS.capitalize())
    print(*game.words, sep="\n")
    while game.live:
        try:
            game = game.guess(YOU, input(f"Guess ({game.attempts_left} left)? "), now=0)
        except Refusal as refusal:
            print(refusal)
        else:
            print(f"{game.answer(game.tried[-1])} correct")
    print("You win!" if game.winner else f"Locked out. The password was {game.secret}.")
