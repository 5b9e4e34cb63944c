"""A terminal as a picture: a header, the dump in two columns, and the log underneath."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from string import ascii_letters, digits, punctuation

from PIL import Image, ImageDraw

from bot.art.font import font
from bot.art.phosphor import photograph
from bot.engine.terminal import TITLE
from bot.games.terminal.display import EMPTY_BLOCK, FULL_BLOCK, RUTHLESS, Display
from bot.games.terminal.screen import COLUMN_ROWS, GONE, LETTER, WIDTH

CELL_WIDTH, CELL_HEIGHT = 16, 28
BASELINE = 23
ACCENT_ROOM = 2
"""A capital with an accent is taller than a line, so it sits this much lower."""
ABOVE = 230
"""Unicode's class for the marks that stand over a letter."""
BLOCK = (0, 3, CELL_WIDTH - 1, BASELINE - 1)
MARGIN = 26
GAP = 1 / 3
"""The space, in lines, between the parts of the header."""

ADDRESS_CELLS = len("0xF4A0 ")
SECOND_COLUMN = ADDRESS_CELLS + WIDTH + 2
LINE_CELLS = SECOND_COLUMN + ADDRESS_CELLS + WIDTH
MOST_LINES = 40

BRIGHT, PLAIN, DIM, DARK = 255, 176, 136, 0


class Sheet:
    """A grid of characters, written from the top down."""

    def __init__(self) -> None:
        size = (LINE_CELLS * CELL_WIDTH + 2 * MARGIN, MOST_LINES * CELL_HEIGHT + 2 * MARGIN)
        self._image = Image.new("L", size)
        self._top = MARGIN

    def feed(self, lines: float = 1) -> None:
        self._top += round(lines * CELL_HEIGHT)

    def fill(self, cell: int, cells: int, ink: int, lines: float = 1) -> None:
        left, bottom = MARGIN + cell * CELL_WIDTH, self._top + round(lines * CELL_HEIGHT)
        self._image.paste(ink, (left, self._top, left + cells * CELL_WIDTH, bottom))

    def write(self, cell: int, text: str, ink: int, scale: int = 1) -> None:
        self._image.paste(ink, (MARGIN + cell * CELL_WIDTH, self._top), _mask(text, scale))

    def rule(self) -> None:
        self.feed(GAP)
        self.fill(0, LINE_CELLS, DIM, lines=2 / CELL_HEIGHT)
        self.feed(GAP)

    def written(self) -> Image.Image:
        return self._image.crop((0, 0, self._image.width, self._top + MARGIN))


def draw_terminal(screen: Display) -> bytes:
    """The screen as a PNG file."""
    page = Sheet()
    _header(page, screen)
    page.rule()
    _dump(page, screen)
    page.rule()
    _log(page, screen)
    return photograph(page.written())


def draw_glyphs() -> None:
    """Draw the usual characters now, which would take most of the first screen's time."""
    for scale in (1, 2):
        _mask(ascii_letters + digits + punctuation, scale)


def _header(page: Sheet, screen: Display) -> None:
    page.write(0, TITLE, PLAIN)
    page.write(LINE_CELLS - len(screen.level), screen.level, PLAIN)
    page.feed(1 + GAP)
    if screen.urgent:
        page.fill(0, LINE_CELLS, PLAIN, lines=2)
    centred = LINE_CELLS // 2 - len(screen.status)
    page.write(centred, screen.status, DARK if screen.urgent else BRIGHT, scale=2)
    page.feed(2 + GAP)
    page.write(0, screen.attempts, BRIGHT)
    page.feed()
    if screen.ruthless:
        page.write(0, RUTHLESS, PLAIN)
        page.feed()


def _dump(page: Sheet, screen: Display) -> None:
    """Words stand out from the noise, tried ones fade, and a revealed password is inverted."""
    dump = "".join(screen.rows)
    words = re.finditer(f"{LETTER}+", dump)
    word_at = {place: word[0] for word in words for place in range(*word.span())}

    def ink_at(place: int) -> int:
        word = word_at.get(place, "")
        if word == screen.password:
            return DARK
        if word in screen.tried or dump[place] == GONE:
            return DIM
        return BRIGHT if word else PLAIN

    for line in range(COLUMN_ROWS):
        for left, row in ((0, line), (SECOND_COLUMN, line + COLUMN_ROWS)):
            page.write(left, screen.addresses[row], DIM)
            cell = left + ADDRESS_CELLS
            for ink, places in groupby(range(row * WIDTH, (row + 1) * WIDTH), ink_at):
                text = "".join(dump[place] for place in places)
                if ink == DARK:
                    page.fill(cell, len(text), BRIGHT)
                page.write(cell, text, ink)
                cell += len(text)
        page.feed()


def _log(page: Sheet, screen: Display) -> None:
    for entered, reply in screen.log:
        page.write(0, f">{entered}", BRIGHT)
        page.write(SECOND_COLUMN, f">{reply}", BRIGHT)
        page.feed()
    page.write(0, f">{screen.verdict} {FULL_BLOCK}" if screen.verdict else f">{FULL_BLOCK}", PLAIN)
    page.feed()


@lru_cache(maxsize=2048)
def _mask(text: str, scale: int) -> Image.Image:
    """The shape of some text. A terminal is drawn again, nearly the same, after each guess."""
    columns = b"".join([_glyph(character, scale) for character in text])
    size = (scale * CELL_HEIGHT, len(text) * scale * CELL_WIDTH)
    return Image.frombytes("L", size, columns).transpose(Image.Transpose.TRANSPOSE)


@lru_cache(maxsize=512)
def _glyph(character: str, scale: int) -> bytes:
    """A character's mask, smeared sideways as a tube's beam smears it.

    It is given column by column, so that masks laid end to end make a line of text.
    """
    glyph = Image.new("L", (scale * CELL_WIDTH, scale * CELL_HEIGHT))
    pen = ImageDraw.Draw(glyph)
    pen.fontmode = "1"
    if character in (FULL_BLOCK, EMPTY_BLOCK):
        pen.rectangle(BLOCK, fill=255 if character == FULL_BLOCK else 0, outline=255, width=2)
    else:
        for smear in range(-scale + 1, scale + 1):
            origin = (smear, scale * (BASELINE + ACCENT_ROOM * _has_accent_above(character)))
            pen.text(origin, character, 255, font(2 * scale * CELL_WIDTH), anchor="ls")
    return glyph.transpose(Image.Transpose.TRANSPOSE).tobytes()


def _has_accent_above(character: str) -> bool:
    return ABOVE in map(unicodedata.combining, unicodedata.normalize("NFD", character))
