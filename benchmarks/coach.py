"""Skill, luck, and the speed of Review, Notes and Hint. Run `python -m benchmarks.coach`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from random import Random
from statistics import fmean, median, stdev
from time import process_time
from typing import Annotated, Any

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from bot.coach.hints import next_hint, with_hint
from bot.coach.judging import review
from bot.coach.notes import take_notes
from bot.coach.outside import OutsideGame
from bot.coach.positions.rivals import best_openings
from bot.coach.solver_game import solver_game
from bot.coach.transcript import Transcript
from bot.config.options import Config
from bot.engine import RULES, Letters, Puzzle, boards_after, play, usual_rows, warm_up
from bot.engine.solver import advice, fitting
from bot.games.attempts import Attempt
from bot.games.base import Game
from bot.games.mastermind import Mastermind, random_code
from bot.games.players import Player
from bot.games.round import Guess, Round
from bot.games.terminal import generate
from bot.games.turns import Turn
from bot.words import Vocabulary, language

PLAYER = Player(1, "player")
PUZZLES = {
    **{f"{n} letters, {rule}": Puzzle.of_words(n, rule) for n in (5, 8) for rule in RULES},
    "3 letters, classic": Puzzle.of_words(3),
    "15 letters, jotto": Puzzle.of_words(15, "jotto"),
    "5 letters, colours, German": Puzzle.of_words(5, "colours", "de"),
    "7 letters, classic, Russian": Puzzle.of_words(7, "classic", "ru"),
    "4 digits": Puzzle.of_digits(),
    **{f"{n}×{k}": Puzzle.of_colours(n, k) for n, k in ((4, 6), (5, 8), (8, 12), (15, 15))},
}
LONGEST = 30


def words_of(puzzle: Puzzle) -> Vocabulary:
    return Vocabulary(language(getattr(puzzle.alphabet, "language", "en")))


def draw(puzzle: Puzzle, rng: Random) -> Any:
    """A secret, as the bot picks one."""
    if isinstance(puzzle.alphabet, Letters):
        return words_of(puzzle).pick(puzzle.length, rng)
    return random_code(puzzle, rng)


def casual_game(puzzle: Puzzle, secret: Any, rng: Random) -> list[Any]:
    """Half its guesses fit the scores so far, and half are at random. It gives up after 30."""
    position, guesses = Transcript(puzzle, (secret,)).opening(None), []
    while secret not in guesses and len(guesses) < LONGEST:
        careful = guesses and rng.random() < 0.5
        guess = rng.choice(position.named(30)) if careful else draw(puzzle, rng)
        if guess not in guesses:
            guesses.append(guess)
            position = position.after(guess)
    return guesses


def state(puzzle: Puzzle, secret: Any, guesses: list[Any]) -> Game:
    if isinstance(secret, str):
        return Round(
            settings=Config().for_round(in_thread=False),
            secret=secret,
            starter=PLAYER,
            active_at=0,
            guesses=tuple(Guess(PLAYER, word, 0, n) for n, word in enumerate(guesses, 1)),
            updates=len(guesses),
            rule=puzzle.rule.name,
            language=puzzle.alphabet.language,
        )
    attempts = tuple(Attempt(PLAYER, guess, 0) for guess in guesses)
    return replace(Mastermind.begin(puzzle, secret, PLAYER, 0), attempts=attempts)


def cold(job: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    """A result and its CPU milliseconds, with nothing remembered but the word lists."""
    for cached in (advice, fitting, best_openings):
        cached.cache_clear()
    began = process_time()
    return job(*arguments), 1000 * (process_time() - began)


def review_game(puzzle: Puzzle, secret: Any, turns: Iterable[Turn]) -> Any:
    return review(Transcript(puzzle, (secret,), tuple(turns)), with_solver=False)


def mean(values: list[float]) -> str:
    return f"{fmean(values):.1f} ± {stdev(values) / len(values) ** 0.5:.1f}"


def marks(games: int, rng: Random) -> Iterator[list[str]]:
    """Luck leaves out guesses made with one candidate left, which are 50 by definition."""
    yield ["Puzzle", "Games", "Solver's skill", "Solver's luck", "Casual skill", "Casual luck"]

    def figures(reviews: list[Any]) -> list[str]:
        steps = [step for each in reviews for step in each.steps]
        luck = [step.luck for step in steps if step.before.number > 1]
        return [mean([step.skill for step in steps]), mean(luck)]

    for name, puzzle in PUZZLES.items():
        secrets = [draw(puzzle, rng) for _ in range(games // (4 if puzzle.codes > 10**17 else 1))]
        own = [review_game(puzzle, s, [Turn(g) for g, _ in play(puzzle, s)]) for s in secrets]
        casual = [review_game(puzzle, s, map(Turn, casual_game(puzzle, s, rng))) for s in secrets]
        yield [name, str(len(secrets)), *figures(own), *figures(casual)]
    own, casual = [], []
    for board in (generate(1 + number % 5, rng, ruthless=False) for number in range(games)):
        puzzle = Puzzle.of_words(len(board.password))
        screen = Transcript(puzzle, (board.password,), choices=board.words)
        solver = [move.guess for move in solver_game(screen, None)]
        shuffled = rng.sample(board.words, 4)
        hasty = shuffled[: shuffled.index(board.password) + 1 if board.password in shuffled else 4]
        for reviews, guesses in ((own, solver), (casual, hasty)):
            turns = [Turn(guess, attempts=4 - used) for used, guess in enumerate(guesses)]
            reviews.append(review(replace(screen, turns=tuple(turns))))
    yield ["Terminals", str(games), *figures(own), *figures(casual)]


def speed(games: int, rng: Random) -> Iterator[list[str]]:
    """Of casual games: Notes after every guess, and all three hints at one random point."""
    yield ["Puzzle", "Games", "Review ms", "Notes ms", "Notes in full", "Hint ms"]
    for name, puzzle in PUZZLES.items():
        reviews, notes, hints, words = [], [], [], words_of(puzzle)
        for _ in range(count := max(games // 4, 1)):
            secret = draw(puzzle, rng)
            guesses = casual_game(puzzle, secret, rng)
            game = state(puzzle, secret, guesses)
            reviews.append(cold(review, Transcript.of(game), words))
            notes += [cold(take_notes, puzzle, game.clues[:n]) for n in range(len(guesses))]
            game = state(puzzle, secret, guesses[: rng.randrange(len(guesses))])
            for taken in range(3):
                hints.append(cold(next_hint, game, words))
                game = with_hint(game, hints[-1][0], taken)
        review_ms, notes_ms, hint_ms = (
            f"{median(ms for _, ms in runs):.0f}, {max(ms for _, ms in runs):.0f}"
            for runs in (reviews, notes, hints)
        )
        in_full = f"{fmean(found.complete for found, _ in notes):.0%}"
        yield [name, str(count), review_ms, notes_ms, in_full, hint_ms]


def boards(games: int, rng: Random) -> Iterator[list[str]]:
    """Of games with several boards: three common words, and then every answer."""
    yield ["Boards", "Games", "Review ms", "Solver's wins"]
    puzzle = Puzzle.of_words(5, "colours")
    for count in (2, 4, 8, 16):
        runs = []
        for _ in range(played := max(games // 10, 1)):
            guesses = rng.sample(language("en").secrets(5), 3 + count)
            clues = boards_after(puzzle, guesses, guesses[3:])
            game = OutsideGame.of(puzzle, clues, rows=usual_rows(count))
            runs.append(cold(game.review, words_of(puzzle)))
        times = f"{median(ms for _, ms in runs):.0f}, {max(ms for _, ms in runs):.0f}"
        yield [str(count), str(played), times, f"{fmean(r.solver_won for r, _ in runs):.0%}"]


def main(
    parts: Annotated[
        list[str] | None, typer.Argument(help="Any of marks, speed and boards")
    ] = None,
    games: int = 100,
    seed: int = 1,
) -> None:
    """Times are the median and the worst."""
    warm_up()
    for part in (marks, speed, boards):
        if not parts or part.__name__ in parts:
            heading, *rows = part(games, Random(seed))
            table = Table(*heading, box=box.MARKDOWN)
            for row in rows:
                table.add_row(*row)
            Console(width=120).print(table)


if __name__ == "__main__":
    typer.run(main)
