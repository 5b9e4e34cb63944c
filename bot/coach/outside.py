"""A finished game that was played somewhere else, and its review."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from bot.coach.judging import review
from bot.coach.review import Review, WordOrCode
from bot.coach.transcript import Transcript
from bot.engine import MAX_CLUES, AnyScore, Conflict, Letters, Numbers, Puzzle, solve
from bot.engine.puzzle import Clue
from bot.engine.terminal import ATTEMPTS, fitting
from bot.games.turns import Turn
from bot.text import Refusal, Said, Text
from bot.words import Vocabulary

NOTHING_FITS = Text(
    "No answer that I know fits all those scores. Check them, or give the answer too."
)


@dataclass(frozen=True, kw_only=True)
class OutsideGame:
    """A game from elsewhere. It is stored as JSON, so its field names are a file format."""

    guesses: tuple[WordOrCode, ...]
    answers: tuple[WordOrCode | None, ...]
    """One for each board. None where the game was lost and its answer was not given."""
    scores: tuple[tuple[AnyScore, ...], ...]
    """For each board, the guesses' scores. On a terminal they are likenesses."""
    rule: str = "classic"
    language: str = "en"
    numbers: Numbers | None = None
    """The symbols, where it was played with a code."""
    repeats: bool = True
    rows: int | None = None
    hard: bool = False
    screen: tuple[str, ...] = ()
    """A terminal's words."""
    duds: tuple[str, ...] = ()

    @classmethod
    def of(
        cls,
        puzzle: Puzzle[Any],
        boards: Sequence[Sequence[Clue]],
        answers: Sequence[Any] = (),
        rows: int | None = None,
        hard: bool = False,
    ) -> Self:
        """A game of words or codes, from each board's clues. A winning score tells its answer."""
        clues = [puzzle.checked_clues(list(board)) for board in boards]
        guesses = _require_some(guess for guess, _ in max(clues, key=len, default=()))
        given = [*answers, *[None] * (len(clues) - len(answers))]
        alphabet = puzzle.alphabet
        return cls(
            guesses=guesses,
            answers=tuple(_answer(puzzle, *each) for each in zip(clues, given, strict=True)),
            scores=tuple(tuple(score for _, score in board) for board in clues),
            rule=puzzle.rule.name,
            language=alphabet.language if isinstance(alphabet, Letters) else "en",
            numbers=alphabet if isinstance(alphabet, Numbers) else None,
            repeats=puzzle.repeats,
            rows=rows if rows and rows >= len(guesses) else None,
            hard=hard,
        )

    @classmethod
    def of_guesses(cls, puzzle: Puzzle[Any], guesses: Sequence[Any], answer: Any) -> Self:
        """A game of one board, from its guesses alone.

        A game of colours has Wordle's six rows, unless it took more.
        """
        checked, secret = map(puzzle.checked_guess, guesses), puzzle.checked_secret(answer)
        clues = [(each, puzzle.score(each, secret)) for each in checked]
        rows = max(puzzle.rule.rows, len(clues)) if puzzle.rule.marks_letters else None
        return cls.of(puzzle, [clues], [secret], rows)

    @classmethod
    def of_terminal(
        cls,
        words: Sequence[str],
        clues: Sequence[tuple[str, int]],
        language: str = "en",
        attempts: int = ATTEMPTS,
        duds: Sequence[str] = (),
    ) -> Self:
        """A terminal, from its words and the likenesses given. `attempts` counts all it gave."""
        guesses = _require_some(word for word, _ in clues)
        screen = tuple(dict.fromkeys([*words, *guesses]))
        fit = [word for word in fitting(screen, clues) if word not in duds]
        if not fit:
            raise Refusal(Text("No word on the screen fits all those likenesses. Check them."))
        return cls(
            guesses=guesses,
            answers=(fit[0] if len(fit) == 1 else None,),
            scores=(tuple(said for _, said in clues),),
            language=language,
            rows=max(attempts, len(guesses)),
            screen=screen,
            duds=tuple(word for word in duds if word not in guesses),
        )

    def answered(self, typed: str) -> Self:
        """The game with the answers that a member typed, each on the board whose scores it fits."""
        puzzle, answers = self.puzzle, list(self.answers)
        boards = [list(zip(self.guesses, scores, strict=False)) for scores in self.scores]
        for word in map(puzzle.checked_secret, re.findall(r"[^\s,;|]+", typed)):
            if word in answers:
                continue
            unknown = (at for at, answer in enumerate(answers) if answer is None)
            board = next((at for at in unknown if self._fits(word, boards[at])), None)
            if board is None:
                raise Refusal(
                    Text("{word} cannot be the answer, as it does not fit the scores.", word=word)
                )
            answers[board] = word
        return replace(self, answers=tuple(answers))

    @property
    def puzzle(self) -> Puzzle[Any]:
        length = len(self.guesses[0])
        if self.numbers:
            return Puzzle(self.numbers, length, self.repeats)
        return Puzzle.of_words(length, self.rule, self.language)

    def show_score(self, score: Any) -> Said:
        """A score of the puzzle's, as the bot's own games show it."""
        if self.screen:
            return f"{score.placed}/{len(self.screen[0])}"
        return self.puzzle.score_text(score)

    def review(self, words: Vocabulary) -> Review:
        """Its review. Call it in a worker.

        Skill and luck depend only on the scores, so any secret that fits them can stand in for an
        unknown answer. The solver's own game is then left out.
        """
        boards = zip(self.answers, self.scores, strict=True)
        secrets = tuple(answer or self._stand_in(scores, words) for answer, scores in boards)
        turns = tuple(map(self._turn, range(len(self.guesses))))
        game = Transcript(self.puzzle, secrets, turns, self.rows, self.screen, hard=self.hard)
        return review(game, words, with_solver=None not in self.answers)

    def _fits(self, word: str, clues: Sequence[Clue]) -> bool:
        return word in fitting(self.screen, clues) if self.screen else self.puzzle.fits(word, clues)

    def _turn(self, number: int) -> Turn:
        """A turn. When duds were removed is not known, so they count as gone from the start."""
        left = self.rows and self.rows - number
        left = min(left, ATTEMPTS) if left and self.screen else left
        return Turn(self.guesses[number], attempts=left, removed=self.duds)

    def _stand_in(self, scores: Sequence[Any], words: Vocabulary) -> Any:
        clues: list[Clue] = list(zip(self.guesses, scores, strict=False))
        if self.screen:
            return next(word for word in fitting(self.screen, clues) if word not in self.duds)
        try:
            return solve(self.puzzle, clues, vocabulary=words).candidates[0]
        except Conflict:
            raise Refusal(NOTHING_FITS) from None


def _require_some(guesses: Iterable[Any]) -> tuple[Any, ...]:
    every = tuple(guesses)
    if not every:
        raise Refusal(Text("That game has no guesses, so there is nothing to review."))
    if len(every) > MAX_CLUES:
        raise Refusal(Text("That game is too long. The most guesses: {most}.", most=MAX_CLUES))
    return every


def _answer(puzzle: Puzzle[Any], clues: Sequence[Clue], given: Any) -> Any:
    """A board's answer, if it is given or was guessed. It must agree with every score."""
    won = next((guess for guess, score in clues if score == puzzle.winning_score), None)
    if (answer := won if given is None else puzzle.checked_secret(given)) is None:
        return None
    puzzle.require_answer(answer, clues)
    return answer
