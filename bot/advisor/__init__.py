"""Solver runs and the readers of their puzzles, shared by /solve and `codebreaker solve`."""

from bot.advisor.code_run import CodeRun
from bot.advisor.runs import AnyRun, History, Run, Verdict
from bot.advisor.terminal_run import TerminalRun
from bot.advisor.text import Notes
from bot.advisor.word_run import WordRun

RUNS: dict[str, type[AnyRun]] = {run.kind: run for run in (CodeRun, TerminalRun, WordRun)}

__all__ = [
    "RUNS",
    "AnyRun",
    "CodeRun",
    "History",
    "Notes",
    "Run",
    "TerminalRun",
    "Verdict",
    "WordRun",
]
