"""Every reader of typed text, and pieces from which to make texts that strain them."""

from collections.abc import Callable

from bot.advisor.readers.boards import read_boards
from bot.advisor.readers.code_clues import read_code_clues
from bot.advisor.readers.finished import read_game
from bot.advisor.readers.kinds import kinds_of
from bot.advisor.readers.likeness import terminal_puzzle
from bot.advisor.readers.replies import read_reply
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.terminal_reader import read_terminal
from bot.advisor.readers.word_clues import read_word_clues
from bot.engine import Puzzle
from bot.games.codes import read_names
from bot.words import ENGLISH

WORDLE, TERMINAL = Puzzle.of_words(5, "colours"), terminal_puzzle(5, ENGLISH)
LISTED = ("CRANE", "TODAY", "TRAPS")
READERS: dict[str, Callable[[str], object]] = {
    "kinds": lambda text: kinds_of(text, ENGLISH),
    "word": lambda text: read_word_clues(text, Puzzle.of_words(5), ENGLISH, ReadingReport()),
    "wordle": lambda text: read_word_clues(text, WORDLE, ENGLISH, ReadingReport()),
    "boards": lambda text: read_boards(text, WORDLE, ENGLISH, ReadingReport()),
    "finished": lambda text: read_game(text, ENGLISH, ReadingReport()),
    "terminal": lambda text: read_terminal(text, ENGLISH, ReadingReport()),
    "reply": lambda text: read_reply(text, TERMINAL, ENGLISH, ReadingReport(), words=LISTED),
    "code": lambda text: read_code_clues(text, Puzzle.of_colours(4, 6), (), ReadingReport()),
    "names": read_names,
}
PIECES = [
    *'aAbg1 0\n\t,;:.-_=>#`|*?/()[]+"ßé\u0301\x00■❌🟩🟥⬛',
    *["CRANE", "crane ", "TODAY ", "bybbg ", "1::1", "3::1 = ", " - ", "1122 ", "1 black, ", "1. "],
    *["🟩🟨⬛⬛⬛", ":green_square:", "Wordle 1,327 4/6", "Daily Quordle 12\n", "M....", "right "],
    *["0xF4A0 ", "#$(CRANE<>!@ ", ">Likeness=1\n", "dud: ", " dud ", "EXACT MATCH ", "green "],
    *["CODEBREAKER LOGIN ", "3 ATTEMPTS LEFT: ■ ", "4 pegs, colours 1 to 6, no repeats ", "C1ANE "],
    *["word,likeness\n", "CRANE 1\n", "CRANE - ?", "1/5 "],
]
