"""`Count`, which `bot.text.Amount` replaces."""

from typing import NamedTuple


class Count(NamedTuple):
    """A number, and whether it was counted."""

    number: int
    exact: bool = True
