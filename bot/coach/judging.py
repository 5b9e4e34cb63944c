"""Working out the review of a finished game: how good each guess was, and how lucky."""

import zlib
from collections.abc import Iterator

from bot.coach.critic import Critic
from bot.coach.positions.base import skill_of
from bot.coach.remarks import Finding
from bot.coach.review import Review, Step
from bot.coach.solver_game import solver_game
from bot.coach.transcript import Transcript
from bot.words import Vocabulary

EFFORT = 0.2
"""The share of the solver's search that finding the codes of one position may take."""
MOST_NAMED = 6
REAL_CHOICE = 3
"""With fewer likely candidates than this, the guess is all but forced."""
UNSTARRED = (Finding.SURE_WIN, Finding.SURE_BOARD, Finding.HINT, Finding.HINT_WON)
"""Guesses that were no choice of the player's."""


def review(
    game: Transcript, words: Vocabulary | None = None, *, with_solver: bool = True
) -> Review:
    """The review of a game, up to its winning guess. Call it in a worker."""
    judged = list(_steps(game, words))
    steps = tuple(step for step, _ in judged)
    worthy = (number for number, each in enumerate(judged) if _earns_a_star(*each))
    best = max(worthy, key=lambda number: steps[number].skill, default=None)
    solver = solver_game(game, words) if with_solver else None
    return Review(game.secrets, steps, best, solver, digest(game, words))


def digest(game: Transcript, words: Vocabulary | None) -> int:
    """A number that changes when a guess is struck, or a word that matters is added or blocked."""
    own = words.of_length(game.puzzle.length) if words and game.puzzle.is_word else Vocabulary()
    return zlib.crc32(f"{game.guesses}{sorted(own.added)}{sorted(own.blocked)}".encode())


def _steps(game: Transcript, words: Vocabulary | None) -> Iterator[tuple[Step, int]]:
    """The verdict on each guess, with the number of contenders that its player faced."""
    positions, critic = [game.opening(words, EFFORT)], Critic(game)
    for number, turn in enumerate(game.turns):
        guess, public = turn.guess, number if turn.public is None else turn.public
        if not 0 <= public <= number:
            raise ValueError(f"Guess {number + 1} cannot have followed {public} scores.")
        told = sorted({h.place for h in game.hints_before(number) if h.place is not None})
        scored = positions[public].at(turn)
        positions.append(positions[-1].at(turn).after(guess))
        before = scored.knowing(told)
        after = positions[-1] if public == number else scored.after(guess)
        after = after.knowing(told)
        # Too little of a sample may agree with the hints to judge a guess on.
        judged = before if before.count.exact else scored
        gains = judged.gains(guess)
        skill = skill_of(gains[guess], max(gains.values()))
        remark, better = critic.on(number, public, before, skill, gains)
        few = not after.solved and after.count.exact and after.count.number <= MOST_NAMED
        step = Step(
            guess=guess,
            public=public,
            before=before.count,
            after=min(after.count, before.count, key=lambda count: count.number),
            named=after.named(MOST_NAMED) if few else (),
            skill=skill,
            luck=round(judged.luck(guess)),
            remark=remark,
            better=better,
        )
        yield step, before.contenders
        if after.solved:
            return


def _earns_a_star(step: Step, contenders: int) -> bool:
    """Whether a guess was a real choice of its player's, and nothing is held against it."""
    chosen = contenders >= REAL_CHOICE and step.remark.finding not in UNSTARRED
    return chosen and step.skill > 0 and not step.remark.mistake
