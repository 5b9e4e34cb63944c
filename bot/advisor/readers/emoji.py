"""Emoji as they arrive in pasted text: by name, in another game's palette, or among spoilers."""

import re
from string import ascii_uppercase

SQUARES = "⬛⬜◼◻⚫⚪❌🟨🟡🟩🟢🟦🔵🟧🟠🟥🔴"
"""Every sign that stands for a letter's colour in some Wordle."""
GREENS = "🟩🟢🟧🟠"

SHAPES = {
    "BLACK": "⬛⚫", "WHITE": "⬜⚪", "YELLOW": "🟨🟡", "GREEN": "🟩🟢", "BLUE": "🟦🔵",
    "ORANGE": "🟧🟠", "RED": "🟥🔴", "PURPLE": "🟪🟣", "BROWN": "🟫🟤",
}  # fmt: skip
"""Each colour's square and circle."""
SHAPE_NAME = re.compile(
    rf":(?:LARGE_)?({'|'.join(SHAPES)})(?:_LARGE|_MEDIUM)?_(?:(SQUARE|HEART)|CIRCLE):",
    re.ASCII | re.I,
)
NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
OTHER_NAMES = {
    "x": "❌", "trophy": "🏆", "new": "🆕", "keycap_ten": "🔟",
    **{name: f"{number}\N{COMBINING ENCLOSING KEYCAP}" for number, name in enumerate(NUMBERS)},
}  # fmt: skip
OTHER_NAME = re.compile(f":({'|'.join(OTHER_NAMES)}):")
HEARTS = str.maketrans("💚💛🖤🤍🧡💙", "🟩🟨⬛⬜🟧🟦")
LETTER_NAME = re.compile(":regional_indicator_([a-z]):")
LETTER_TILES = {ord("🇦") + place: letter for place, letter in enumerate(ascii_uppercase)}
SUTOM = str.maketrans("🟥🔴🟦🔵", "🟩🟩⬛⬛")
RED_FOR_ABSENT = str.maketrans("🟥🔴", "⬛⬛")
ROW_WITH_RED = re.compile(f"(?=[{SQUARES} ]{{0,30}}?[🟥🔴])(?:[{SQUARES}] ?){{3,}}")


def named_emoji(text: str) -> str:
    """Text with emoji in place of their names, as Discord and Slack copy them.

    >>> named_emoji(":green_square::large_yellow_circle::x:")
    '🟩🟡❌'
    """
    text = SHAPE_NAME.sub(lambda name: SHAPES[name[1].upper()][0 if name[2] else 1], text)
    return OTHER_NAME.sub(lambda name: OTHER_NAMES[name[1]], text)


def usual_squares(text: str) -> str:
    """Text with every game's squares in colours that the rule reads, and no spoiler marks.

    Sutom has red for a letter in place and blue for an absent one. Beside green, red is absent.

    >>> usual_squares("🟥🟡🟦"), usual_squares("🟩🟥🟨"), usual_squares("||💚💛🖤||").strip()
    ('🟩🟡⬛', '🟩⬛🟨', '🟩🟨⬛')
    """
    text = named_emoji(text).replace("\N{VARIATION SELECTOR-16}", "").replace("||", " ")
    text = LETTER_NAME.sub(r"\1", text).translate(HEARTS | LETTER_TILES)
    if not ROW_WITH_RED.search(text):
        return text
    if re.search(f"[{GREENS}⬛⬜]", text) or ("🟨" in text and "🟦" not in text):
        return ROW_WITH_RED.sub(lambda row: row[0].translate(RED_FOR_ABSENT), text)
    return text.translate(SUTOM)
