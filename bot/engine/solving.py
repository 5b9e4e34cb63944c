"""The solvers' front doors: check the input, then load the kernels and ask them."""

from collections.abc import Iterable, Sequence

from bot.engine.advice import Advice
from bot.engine.clues import Size, check_word_length, read_scores, read_word
from bot.engine.scoring import Code, Score, score


def solve_code(
    length: int,
    colours: int,
    clues: Sequence[tuple[Sequence[int], Sequence[int]]] = (),
    repeats: bool = True,
) -> Advice[Code]:
    """The next guess at a Mastermind code, whose colours count from 0.

    Each clue is a guess and its `Score`. Raises `Conflict` if no code is found that fits, and
    `ValueError` for a size or a clue that makes no sense.
    """
    size = Size(length, colours, repeats)
    scores = read_scores(clues, length)
    guesses = [size.read(guess) for guess, _ in clues]

    from bot.engine.codes import advise

    return advise(size, tuple(zip(guesses, scores, strict=True)))


def solve_word(length: int, clues: Sequence[tuple[str, Sequence[int]]] = ()) -> Advice[str]:
    """The next guess at a word of the dictionary. The clues' guesses may be any letters.

    Raises `Conflict` if no word fits, and `ValueError` for a length or a clue that makes no sense.
    """
    check_word_length(length)
    scores = read_scores(clues, length)
    guesses = [read_word(guess, length) for guess, _ in clues]

    from bot.engine.words import advise

    return advise(length, tuple(zip(guesses, scores, strict=True)))


def play_code(
    colours: int, secret: Iterable[int], repeats: bool = True
) -> tuple[tuple[Code, Score], ...]:
    """The solver's whole game against a secret, with the winning guess last."""
    secret = tuple(secret)
    secret = Size(len(secret), colours, repeats).read_secret(secret)
    clues: list[tuple[Code, Score]] = []
    while not clues or clues[-1][0] != secret:
        guess = solve_code(len(secret), colours, clues, repeats).guess
        clues.append((guess, score(guess, secret)))
    return tuple(clues)


def warm_up() -> None:
    """Compile the code and word solvers' kernels, or load them from the cache."""
    play_code(8, range(8))  # Large enough to be sampled first, and listed later.
    solve_word(3, [("TEN", Score(1, 0))])
