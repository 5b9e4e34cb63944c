"""Solver runs and the readers of their puzzles, shared by /solve and `codebreaker solve`."""

from bot.advisor.readers.text import Notes
from bot.advisor.runs.base import AnyRun, Verdict
from bot.advisor.runs.code import CodeRun
from bot.advisor.runs.history import HISTORIES, RUNS, History
from bot.advisor.runs.terminal import TerminalRun
from bot.advisor.runs.word import WordRun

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
