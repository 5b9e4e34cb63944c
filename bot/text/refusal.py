"""The one way in which any part of the program says no to a person."""

from bot.text.values import Phrase


class Refusal(ValueError):
    """A move or an input that is not taken. Its text says why, and what to do.

    The text is plain: whoever shows it escapes it, so it may quote what a member typed.
    `str(refusal)` is the text in English.
    """

    def __init__(self, text: Phrase) -> None:
        super().__init__(text)
        self.text = text
