"""The Wordle solver against other countries' published games, whose lists it is not given.

    python -m benchmarks.other_wordles [--lists FILE] [--games N] [--seed N] [CODE ...]

The file maps a language's code to `{"answers": "WORD WORD ...", "guesses": "WORD WORD ..."}`, in
folded capitals. It is for measuring only. The exit status is 1 if a required figure is missed.
"""

import argparse
import json
import time
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import fmean

from bot.engine import Conflict, Puzzle, solve
from bot.words import language

LISTS = Path(__file__).parents[2] / "shared/data/wordle/other-languages.json"
ROWS = 6
REQUIRED = {"ru": (0.99, 0.05), "it": (0.98, 0.06), "de": (0.98, 0.15), "tr": (0.94, 0.30)}
"""The least share of games won, and the most in which the game would refuse an advised word."""
SURE, LEAST_WON_WHEN_SURE = 0.99, 0.97
MOST_ERROR = 0.10
"""How far the other chances may be from the share that is won, on average."""


@dataclass
class Game:
    """One game in which all the advice is followed, even a word that would be refused."""

    secret: str
    guesses: list[str] = field(default_factory=list)
    chances: list[float] = field(default_factory=list)

    @property
    def won(self) -> bool:
        return self.secret in self.guesses


def play(code: str, secret: str) -> Game:
    puzzle, game = Puzzle.of_words(len(secret), "colours", code), Game(secret)
    while len(game.guesses) < ROWS and not game.won:
        clues = [(guess, puzzle.score(guess, secret)) for guess in game.guesses]
        try:
            advice = solve(puzzle, clues, rows=ROWS)
        except Conflict:
            break
        game.guesses.append(advice.guess)
        game.chances.append(advice.win_chance)
    return game


def measure(code: str, answers: list[str], taken: set[str]) -> tuple[str, bool]:
    """A row of the table, and whether it has all the required figures."""
    language(code).prepare()
    opener = play(code, answers[0]).guesses[0]
    start = time.process_time()
    games = [play(code, secret) for secret in answers]
    each = (time.process_time() - start) / len(games)
    won = fmean(game.won for game in games)
    refused = fmean(not taken.issuperset(game.guesses) for game in games)
    sure = [game.won for game in games if max(game.chances) >= SURE]
    unsure = [(chance, game.won) for game in games for chance in game.chances if chance < SURE]
    won_when_sure = fmean(sure or [1])
    said, came = map(fmean, zip(*unsure or [(1, 1)], strict=True))
    least_won, most_refused = REQUIRED.get(code, (0, 1))
    held = won >= least_won and refused <= most_refused
    held &= won_when_sure >= LEAST_WON_WHEN_SURE and abs(said - came) <= MOST_ERROR
    cells = (
        language(code).name,
        f"{len(games):,}",
        opener,
        f"{won:.1%}",
        f"{refused:.1%}",
        f"{fmean(len(game.guesses) for game in games if game.won):.2f}",
        f"{won_when_sure:.1%} of {len(sure):,}",
        f"{said:.0%}, {came:.0%}",
        f"{1000 * each:.0f}",
        "held" if held else "MISSED",
    )
    return f"| {' | '.join(cells)} |", held


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("codes", nargs="*")
    parser.add_argument("--lists", type=Path, default=LISTS)
    parser.add_argument("--games", type=int, help="a random sample; by default, every answer")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if not options.lists.exists():
        parser.error(f"{options.lists} is missing. Name the lists with --lists.")
    published = json.loads(options.lists.read_text("utf-8"))
    print(
        "| Language | Games | Opener | Won | Refused | Guesses | Won after 99% or more "
        "| Other chances: said, won | CPU ms a game | Required |\n" + "|---" * 10 + "|"
    )
    all_held = True
    for code in options.codes or published:
        answers = published[code]["answers"].split()
        taken = {*answers, *published[code]["guesses"].split()}
        if options.games and options.games < len(answers):
            answers = Random(options.seed).sample(answers, options.games)
        row, held = measure(code, answers, taken)
        print(row, flush=True)
        all_held &= held
    return 0 if all_held else 1


if __name__ == "__main__":
    raise SystemExit(main())
