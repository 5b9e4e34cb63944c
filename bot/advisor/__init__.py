"""Solver runs and the readers of their puzzles, shared by /solve and `codebreaker solve`."""

from bot.advisor.readers.report import ReadingReport
from bot.advisor.runs.base import AnyRun, Verdict
from bot.advisor.runs.boards import BoardsRun
from bot.advisor.runs.code import CodeRun
from bot.advisor.runs.dictionary import DictionaryRun
from bot.advisor.runs.history import KINDS, History
from bot.advisor.runs.terminal import TerminalRun
from bot.advisor.runs.word import WordRun

__all__ = [
    "KINDS", "AnyRun", "BoardsRun", "CodeRun", "DictionaryRun", "History", "ReadingReport",
    "TerminalRun", "Verdict", "WordRun",
]  # fmt: skip
