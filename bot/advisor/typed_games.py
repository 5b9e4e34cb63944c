"""A finished word game from what a member typed for its review."""

from bot.advisor.readers.boards import read_boards
from bot.advisor.readers.finished import USUAL_RULE, read_game
from bot.advisor.readers.kinds import kinds_of
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.text import WORD, read_word
from bot.coach.outside import OutsideGame
from bot.engine import MAX_BOARDS, Puzzle, boards_after, usual_rows
from bot.text import Refusal, Text
from bot.words import Language, language


def typed_game(
    text: str, spelling: Language, report: ReadingReport, rule: str | None = None, answer: str = ""
) -> OutsideGame:
    """The game that a text tells of. Several words in `answer` are those of several boards."""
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
    return OutsideGame.of(puzzle, boards, secrets, usual_rows(len(secrets)))
