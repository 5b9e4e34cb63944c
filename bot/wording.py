"""Small pieces of the sentences that people read."""

from collections.abc import Sequence


def counted(count: int, noun: str) -> str:
    """A number and its noun.

    >>> counted(1, "peg"), counted(1296, "code"), counted(2, "guess")
    ('1 peg', '1,296 codes', '2 guesses')
    """
    ending = "" if count == 1 else "es" if noun.endswith("s") else "s"
    return f"{count:,} {noun}{ending}"


def listed(items: Sequence[str], last: str = "and") -> str:
    """
    >>> listed("EMI"), listed(["2", "4"], "or"), listed(["E"])
    ('E, M and I', '2 or 4', 'E')
    """
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)
