"""The scoring rules, one to a file."""

from typing import Any

from bot.engine.rules.base import Rule
from bot.engine.rules.classic import Classic, Score
from bot.engine.rules.colours import Colours
from bot.engine.rules.jotto import Jotto

__all__ = ["RULES", "AnyScore", "Rule", "Score"]

AnyScore = Score | str | int

RULES: dict[str, Rule[Any]] = {rule.name: rule for rule in (Classic(), Colours(), Jotto())}
