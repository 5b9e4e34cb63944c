"""Rules about the source that no linter checks."""

import ast
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]


def nodes(*folders):
    files = (file for folder in folders for file in (ROOT / folder).rglob("*.py"))
    return [node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]


def test_no_two_classes_share_a_name():
    names = Counter(
        each.name for each in nodes("bot", "cogs", "db") if isinstance(each, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []


def imported(folder):
    found = nodes(folder)
    plain = {name.name for node in found if isinstance(node, ast.Import) for name in node.names}
    return plain | {node.module for node in found if isinstance(node, ast.ImportFrom)}


def test_tests_and_benchmarks_share_only_the_support_package():
    assert [name for name in imported("tests") if name.startswith("benchmarks")] == []
    shared = {name.split(".")[1] for name in imported("benchmarks") if name.startswith("tests.")}
    assert shared == {"support"}
