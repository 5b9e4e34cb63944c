"""Published puzzles, beside the best results known for them, and beside Selby's solver."""

import re
import resource
import subprocess
from pathlib import Path
from random import Random

from rich.table import Table

from benchmarks.solver.games import Record, every_secret, progress, random_secret, read_list, scaled
from bot.engine import Puzzle, solve

ROWS = 6
HEADINGS = "Games", "Opening", "Total", "Mean", "Worst", "Over six", "Strategy s", "Worst move ms"


def played(puzzle: Puzzle, secrets, options: dict, label: str) -> list[str]:
    """A strategy's time is that of every position in it, each solved once with nothing cached."""
    solve(puzzle, **options)  # Loads the words.
    record = Record(puzzle, options)
    for secret in progress(secrets, label):
        record.play(secret)
    counts = record.guesses
    return [
        label,
        f"{len(counts):,}",
        puzzle.alphabet.show(record.moves[()][0]) if puzzle.length < 10 else "",
        f"{sum(counts):,}",
        f"{record.mean:.3f}",
        str(max(counts)),
        str(sum(count > ROWS for count in counts)) if "rows" in options else "",
        f"{record.all_seconds:.2f}",
        f"{1000 * record.worst_move:.0f}",
    ]


def selby(program: Path, lists: Path) -> list[str]:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = spent()
    command = [program.resolve(), "-a", lists / "guesses.txt", "-h", lists / "answers.txt", "-n10"]
    output = subprocess.check_output(command, text=True)
    opening = re.search(r"Best first guess = (\w+)", output)[1].upper()
    total = int(re.search(r"Best first guess score = (\d+)", output)[1])
    return ["Selby's solver", "", opening, f"{total:,}", "", "", "", f"{spent() - start:.2f}", ""]


def targets(scale: float, rng: Random, lists: Path | None, program: Path | None) -> Table:
    table = Table("Puzzle", *HEADINGS, "Best elsewhere", title="Published puzzles")

    def add(label: str, elsewhere: str, puzzle: Puzzle, games, **options) -> None:
        table.add_row(*played(puzzle, games, options, label), elsewhere)

    if lists:
        answers, guesses, jotto = (read_list(lists, n) for n in ("answers", "guesses", "jotto"))
        wordle = Puzzle.of_words(len(answers[0]), "colours")
        given = {"secrets": answers, "guesses": guesses, "rows": ROWS}
        add("Wordle, given its lists", "7,920, optimal", wordle, answers, **given)
        if program:
            table.add_row(*selby(program, lists))
        add("The same in hard mode", "8,122, optimal", wordle, answers, hard=True, **given)
        add("Wordle, our dictionary", "3.52, given the answers", wordle, answers, rows=ROWS)
        add("The same in hard mode", "", wordle, answers, rows=ROWS, hard=True)
        puzzle = Puzzle.of_words(len(jotto[0]), "jotto")
        add("Jotto, given its list", "6.11", puzzle, jotto, secrets=jotto, guesses=jotto)
    else:
        table.caption = "Give --lists for Wordle and Jotto."
    bulls, largest = Puzzle.of_digits(), Puzzle.of_colours(15, 15)
    add("Bulls and Cows", "26,274, optimal", bulls, every_secret(bulls))
    codes = [random_secret(largest, rng) for _ in range(scaled(1500, scale))]
    add("Mastermind 15×15", "19.0", largest, codes)
    return table
