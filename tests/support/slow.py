"""A pytest plugin that marks the tests in tests/slow.txt, which `make quick` leaves out.

`pytest -n 2 --write-slow-list`, on an idle machine, runs every test and writes that file anew.
"""

from collections import Counter
from pathlib import Path

import pytest

LIST = Path(__file__).parents[1] / "slow.txt"
ALWAYS_SLOW = "tests/process/"
QUICK_SECONDS = 110
"""For all the quick tests together. Two cores share that, and each must also start up."""


def function_of(nodeid):
    return nodeid.partition("[")[0]


class SlowList:
    def __init__(self):
        self.seconds = Counter()

    def pytest_runtest_logreport(self, report):
        if not report.nodeid.startswith(ALWAYS_SLOW):
            self.seconds[function_of(report.nodeid)] += report.duration

    def pytest_sessionfinish(self):
        slow, left = [], self.seconds.total()
        for name, seconds in self.seconds.most_common():
            if left > QUICK_SECONDS:
                slow.append(name)
                left -= seconds
        LIST.write_text("".join(f"{name}\n" for name in sorted(slow)), encoding="utf-8")


def pytest_addoption(parser):
    parser.addoption("--write-slow-list", action="store_true", help="Rewrite tests/slow.txt.")


def pytest_configure(config):
    if config.getoption("write_slow_list") and not hasattr(config, "workerinput"):
        config.pluginmanager.register(SlowList())


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    listed = set(LIST.read_text(encoding="utf-8").split())
    for item in items:
        names = {function_of(item.nodeid), item.nodeid.partition("::")[0]}
        if item.nodeid.startswith(ALWAYS_SLOW) or names & listed:
            item.add_marker("slow")
