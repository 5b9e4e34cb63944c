"""The one way in which any part of the program says no to a person."""


class Refusal(ValueError):
    """A move or an input that is not taken. Its text says why, and what to do.

    The text is plain: whoever shows it escapes it, so it may quote what a member typed.
    """
