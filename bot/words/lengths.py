"""A range of word lengths, as it is written in a sentence."""

from dataclasses import dataclass

from bot.text import in_context, render
from bot.text.values import Countable


@dataclass(frozen=True)
class Lengths(Countable):
    """One length or a range of them. As the count of a `plural`, the longest chooses the form.

    >>> str(Lengths(range(4, 8))), str(Lengths(range(5, 6)))
    ('4 to 7', '5')
    """

    lengths: range

    def __int__(self) -> int:
        return self.lengths[-1]

    def render(self, locale: str) -> str:
        first, last = self.lengths[0], self.lengths[-1]
        span = in_context(
            "a range before a noun: 4–7 letters", "{first} to {last}", first=first, last=last
        )
        return render(first if first == last else span, locale)
