"""Solver runs and the readers of their puzzles, shared by /solve and `codebreaker solve`."""

from bot.advisor.code_run import CodeRun
from bot.advisor.history import HISTORIES, RUNS, History
from bot.advisor.runs import AnyRun, Verdict
from bot.advisor.terminal_run import TerminalRun
from bot.advisor.text import Notes
from bot.advisor.word_run import WordRun

__all__ = [
    "HISTORIES",
    "RUNS",
    "AnyRun",
    "CodeRun",
    "History",
    "Notes",
    "TerminalRun",
    "Verdict",
    "WordRun",
]
