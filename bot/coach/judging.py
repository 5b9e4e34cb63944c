"""Working out the review of a finished game: how good each guess was, and how lucky."""

import zlib
from collections.abc import Iterator, Sequence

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
UNSTARRED = (Finding.SURE_WIN, Finding.SURE_BOARD, Finding.HINT, Finding.HINT_WON)
"""Guesses that were no choice of the player's."""


def review(
    game: Transcript, words: Vocabulary | None = None, *, with_solver: bool = True
) -> Review:
    """The review of a game, up to its winning guess. Call it in a worker."""
    steps = tuple(_steps(game, words))
    solver = solver_game(game, words) if with_solver else None
    return Review(game.secrets, steps, _starred(steps), solver, digest(game, words))


def digest(game: Transcript, words: Vocabulary | None) -> int:
    """A number that changes when a guess is struck, or a word that matters is added or blocked."""
    own = words.of_length(game.puzzle.length) if words and game.puzzle.is_word else Vocabulary()
    return zlib.crc32(f"{game.guesses}{sorted(own.added)}{sorted(own.blocked)}".encode())


def _steps(game: Transcript, words: Vocabulary | None) -> Iterator[Step]:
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
        yield Step(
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
        if after.solved:
            return


def _starred(steps: Sequence[Step]) -> int | None:
    """The first guess with the most skill, of the real choices that nothing is held against.

    With two candidates either is as good as the other, so that is no choice.
    """
    chosen = [
        number
        for number, step in enumerate(steps)
        if step.before.number > 2 and step.remark.finding not in UNSTARRED
        if step.skill and not step.remark.mistake
    ]
    return max(chosen, key=lambda number: steps[number].skill, default=None)
