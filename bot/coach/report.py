"""A review in words: the lines that its pages, its shared post and the shell are made of."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bot.coach.review import Review, Step
from bot.coach.transcript import ShowScore, show_guess
from bot.engine import Puzzle
from bot.text import Figure, Listed, Phrase, Said, Text, joined, layout, lines, plural, small

ONE_LINE = 26
"""How many characters of a guess and its score fit across a phone."""
MOST_NAMING = 120
"""The most characters that a list of candidates takes."""
MOST_LISTED = 20
"""The most guesses that are listed of the solver's game, and in a shared review."""
MOST_SHARED_SCORES = 2400
"""About the most characters that a shared review spends on its guesses."""

KEY = Text(
    "Skill compares a guess with the best one at the time. Luck is how kind its score was, and 50 "
    "is usual. The arrow counts the answers that fitted before and after it."
)


@dataclass(frozen=True)
class ReviewReport:
    """A review, with what it takes to write it out. Its lines are markdown."""

    review: Review
    puzzle: Puzzle[Any]
    show_score: ShowScore
    names: tuple[Said, ...] = ()
    """Who made each guess, safe in markdown, where several people played."""

    @property
    def summary(self) -> Phrase:
        """The result, with the mean skill and luck."""
        review = self.review
        count, skill, luck = len(review.steps), Figure(review.skill, 0), Figure(review.luck, 0)
        if review.won:
            return plural(
                "Solved in {count} guess, averaging **{skill}** for skill and **{luck}** for luck.",
                "Solved in {count} guesses, averaging **{skill}** for skill and **{luck}** for "
                "luck.",
                count,
                skill=skill,
                luck=luck,
            )
        return plural(
            "Unsolved after {count} guess, averaging **{skill}** for skill and **{luck}** for "
            "luck.",
            "Unsolved after {count} guesses, averaging **{skill}** for skill and **{luck}** for "
            "luck.",
            count,
            skill=skill,
            luck=luck,
        )

    @property
    def best(self) -> Phrase | None:
        """The line that names the starred guess."""
        if (index := self.review.best) is None:
            return None
        shown = self._guess(self.review.steps[index].guess)
        guess = f"`{shown}`" if len(shown) <= ONE_LINE / 2 else f"#{index + 1}"
        if self.names:
            best = Text("**Best guess:** {guess} by {name}", guess=guess, name=self.names[index])
        else:
            best = Text("**Best guess:** {guess}", guess=guess)
        return layout("⭐ {}", best)

    @property
    def key(self) -> Phrase:
        """What the figures mean."""
        queued = any(step.public < index for index, step in enumerate(self.review.steps))
        together = Text("Guesses that were scored together start from the same count.")
        boards = Text("The counts add up the unsolved boards.")
        return joined(" ", [KEY, together if queued else None, boards if self._several else None])

    def entry(self, index: int) -> Phrase:
        """Everything on one guess."""
        step = self.review.steps[index]
        better = step.better and Text("Better: `{guess}`", guess=self._guess(step.better))
        arrow = layout("{} → {}", step.before, step.after)
        return lines(
            self._played(index, self._guess(step.guess)),
            self._figures(index),
            self.remark(index),
            small(joined(": ", [arrow, self._named(step)])),
            small(better or None),
        )

    def remark(self, index: int) -> Phrase:
        """The sentence on one guess."""
        steps, secret = self.review.steps[: index + 1], self.review.secrets[0]
        guesses = [step.guess for step in steps]
        return steps[index].remark.sentence(self.puzzle, guesses, secret, self.show_score)

    @property
    def solver_count(self) -> Phrase | None:
        """How many guesses the solver takes, if it had an answer to play for."""
        if (moves := self.review.solver) is None:
            return None
        if self.review.solver_won:
            said = plural(
                "The solver takes {count} guess.", "The solver takes {count} guesses.", len(moves)
            )
        elif moves:
            said = plural(
                "The solver does not finish in {count} guess.",
                "The solver does not finish in {count} guesses.",
                len(moves),
            )
        else:
            said = Text("The solver does not find it.")
        return layout("**{}**", said)

    @property
    def solver_game(self) -> Phrase:
        """The solver's count and its guesses."""
        if (moves := self.review.solver) is None:
            return small(Text("Review it again with its answer, to see the solver's own game."))
        if self._several:
            return lines(self.solver_count, " ".join(f"`{move.guess}`" for move in moves))
        scored = (
            _beside(self._guess(move.guess), self._score(move.guess, self.review.secrets[0]))
            for move in moves[-MOST_LISTED:]
        )
        return lines(self.solver_count, "…" if len(moves) > MOST_LISTED else None, *scored)

    def shared(self, *, scores: bool, allows: Callable[[str], bool] | None = None) -> Phrase:
        """The latest guesses in short. A word is shown only if `allows` is given and passes it."""
        steps = self.review.steps
        size = len(self.review.secrets) * (2 * self.puzzle.length + 5) + 60
        first = max(len(steps) - min(MOST_LISTED, MOST_SHARED_SCORES // size), 0)
        earlier = plural(
            "{count} earlier guess not shown", "{count} earlier guesses not shown", first
        )
        said: list[Said | None] = [small(earlier) if first else None]
        for index in range(first, len(steps)):
            guess = self._guess(steps[index].guess)
            if scores:
                word = (guess if allows(guess) else "?" * len(guess)) if allows else None
                said += self._played(index, word), small(self._figures(index))
            else:
                said.append(layout("**#{}** {}", str(index + 1), self._figures(index)))
        return lines(*said)

    @property
    def _several(self) -> bool:
        return len(self.review.secrets) > 1

    def _guess(self, guess: Any) -> str:
        return show_guess(self.puzzle, guess)

    def _score(self, guess: Any, secret: Any) -> Said:
        return self.show_score(self.puzzle.score(guess, secret))

    def _played(self, index: int, shown: str | None) -> Phrase:
        """A guess's number, player and scores, and the guess itself as `shown`."""
        guess, secrets = self.review.steps[index].guess, self.review.secrets
        lead = joined(" ", [f"**#{index + 1}**", self.names[index] if self.names else None])
        if not self._several:
            score = self._score(guess, secrets[0])
            if shown is None:
                return joined(" ", [lead, score])
            return joined(" " if _fits(shown, score) else "\n", [lead, _beside(shown, score)])
        solved = [step.guess for step in self.review.steps[:index]]
        cells = [
            layout("`{}` {}", number, self._score(guess, secret))
            for number, secret in enumerate(secrets, 1)
            if secret not in solved
        ]
        across = max(ONE_LINE // (2 * self.puzzle.length + 3), 1)
        rows = (joined(" ", cells[at : at + across]) for at in range(0, len(cells), across))
        return lines(joined(" ", [lead, shown and f"`{shown}`"]), *rows)

    def _figures(self, index: int) -> Phrase:
        step = self.review.steps[index]
        figures = Text("Skill **{skill}** · Luck **{luck}**", skill=step.skill, luck=step.luck)
        return joined(" ", [figures, "⭐" if index == self.review.best else None])

    def _named(self, step: Step) -> Phrase | None:
        """The candidates that a guess left. A word that the bot does not say is only counted."""
        names = [f"`{self._guess(each)}`" for each in step.named]
        if not names or sum(map(len, names)) > MOST_NAMING:
            return None
        unsaid = step.after.number - len(names)
        return joined(" ", [Listed(names), f"(+{unsaid})" if unsaid else None])


def _fits(guess: str, score: Said) -> bool:
    """Whether a guess and its score fit on one line. An emoji is as wide as two letters."""
    return len(guess) + sum(1 if char.isascii() else 2 for char in str(score)) <= ONE_LINE


def _beside(guess: str, score: Said) -> Phrase:
    """A guess and its score. A long code has its own line, so that the two are told apart."""
    return joined(" " if _fits(guess, score) else "\n", [f"`{guess}`", score])
