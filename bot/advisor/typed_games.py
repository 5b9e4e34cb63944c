"""A finished word game from what a member typed for its review."""

from dataclasses import replace

from bot.advisor.readers.boards import read_boards
from bot.advisor.readers.finished import USUAL_RULE, read_game
from bot.advisor.readers.kinds import kinds_of
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.text import WORD, read_word
from bot.advisor.runs.word import WordRun
from bot.coach.outside import OutsideGame
from bot.engine import MAX_BOARDS, Puzzle, boards_after, usual_rows
from bot.text import Refusal, Text
from bot.words import Language, language


def typed_game(
    text: str, code: str, rule: str | None = None, answer: str = ""
) -> tuple[OutsideGame, ReadingReport]:
    """The game that a text in a language tells of, and what was changed or left out of it.

    Several words in `answer` are those of several boards.
    """
    report = ReadingReport()
    return _read(text, language(code), report, rule, answer), report


def runs_of(game: OutsideGame) -> list[WordRun]:
    """Each board of a word game as a run, which is how a member's own daily is recognised."""
    blank = WordRun(length=game.puzzle.length, rule=game.rule, language=game.language)
    guesses = list(map(str, game.guesses))
    return [
        replace(blank, clues=tuple(zip(guesses, scores, strict=False)), found=str(answer))
        for scores, answer in zip(game.scores, game.answers, strict=True)
    ]


def require_picture_rule(rule: str | None) -> None:
    """Refuse a rule that a picture's tiles cannot have been scored by."""
    if rule not in (None, USUAL_RULE):
        raise Refusal(Text("A picture shows how it was scored, so leave the rule out."))


def _read(
    text: str, spelling: Language, report: ReadingReport, rule: str | None, answer: str
) -> OutsideGame:
    answers = WORD.findall(spelling.fold(answer))
    fit = next(iter(kinds_of(text, spelling)), None)
    scored_on_several = fit is not None and fit.boards > 1
    if (scored_on_several or len(answers) > 1) and rule not in (None, USUAL_RULE):
        raise Refusal(Text("Only the colours rule is played on several boards."))
    if len(answers) > MAX_BOARDS:
        raise Refusal(Text("That is too many answers. The most boards: {most}.", most=MAX_BOARDS))
    if fit and scored_on_several:
        puzzle = Puzzle.of_words(fit.length, USUAL_RULE, fit.language or spelling.code)
        boards = read_boards(text, puzzle, spelling, report)
        return OutsideGame.of(puzzle, boards, rows=usual_rows(len(boards))).answered(answer)
    played = read_game(text, spelling, report, rule, None if len(answers) > 1 else answer or None)
    puzzle = Puzzle.of_words(len(played.answer), played.rule, played.language)
    if len(answers) <= 1:
        return OutsideGame.of_guesses(puzzle, played.guesses, played.answer)
    secrets = [read_word(each, puzzle.length, language(played.language)) for each in answers]
    boards = list(map(list, boards_after(puzzle, played.guesses, secrets)))
    report.skip(" ".join(played.guesses[max(map(len, boards)) :]))
    return OutsideGame.of(puzzle, boards, secrets, usual_rows(len(secrets)))
