"""Drawn Wordle boards in many styles, and what Discord makes of a screenshot."""

from dataclasses import dataclass, field
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.art.font import FILE as TERMINUS
from bot.engine.rules.colours import Colours
from bot.vision.spelling import lexicon


class Theme(NamedTuple):
    page: str
    placed: str
    elsewhere: str
    absent: str
    ink: str = "#ffffff"
    outline: str = "#888888"
    """Of an empty tile."""
    empty: str | None = None
    """The fill of an empty tile, if it is not the page's."""


THEMES = {
    "light": Theme("#ffffff", "#6aaa64", "#c9b458", "#787c7e", outline="#d3d6da"),
    "dark": Theme("#121213", "#538d4e", "#b59f3b", "#3a3a3c", outline="#3a3a3c"),
    "contrast": Theme("#ffffff", "#f5793a", "#85c0f9", "#787c7e", outline="#d3d6da"),
    "dark contrast": Theme("#121213", "#f5793a", "#85c0f9", "#3a3a3c", outline="#3a3a3c"),
    "slate": Theme("#0f172a", "#22c55e", "#eab308", "#334155", outline="#475569"),
    "pale": Theme("#ffffff", "#79b851", "#f3c237", "#a4aec4", outline="#dee1e9", empty="#fbfcff"),
    "teal": Theme("#6e5c62", "#3aa394", "#d3ad69", "#312a2c", outline="#615458", empty="#615458"),
    "paper": Theme("#ffffff", "#00cc88", "#ffcc00", "#ffffff", "#000000", "#000000"),
    "pastel": Theme("#f7f3e8", "#a7e0a0", "#f9e784", "#c9c9c9", "#222222", "#bbbbbb"),
    "navy": Theme("#10203c", "#2e9e5b", "#e08a1e", "#2a3b5c", outline="#3c4f76"),
    "purple": Theme("#fafafa", "#398874", "#820458", "#161803", outline="#cccccc"),
    "sutom": Theme("#2b2b2b", "#e7002a", "#ffbd00", "#0077c7", outline="#ffffff", empty="#0077c7"),
    "ink": Theme("#202020", "#30e030", "#f0e020", "#9a9a9a", outline="#555555", empty="#303030"),
}
KEYS = ("QWERTYUIOP", "ASDFGHJKL", "<ZXCVBNM>")


@dataclass
class Style:
    theme: str = "light"
    font: Path = TERMINUS
    tile: int = 62
    aspect: float = 1
    gap: float = 0.09
    corner: float = 0
    letter: float = 0.38
    """The height of a capital. Like the gap and the corner, it is a share of the tile's."""
    small_letters: bool = False
    keyboard: bool = True
    margin: tuple = (1, 1.5)
    """Beside the boards and above them, in tiles."""


@dataclass
class DrawnGame:
    boards: list
    rows: int = 6
    typed: str = ""
    language: str = "en"
    damage: list = field(default_factory=list)
    """Any of "toast", "confetti" and "scribble"."""


@cache
def common_words(language, length):
    """Words for which no language has to be built."""
    words = lexicon(language, length)
    commonest = words.spellings.T[(-words.priors).argsort(kind="stable")[:2000]]
    return ["".join(language.letters[number] for number in word) for word in commonest]


def play(rng, language, length=5, boards=1, guesses=None):
    """A game of random common words, which may be won."""
    words = common_words(language, length)
    secrets, rows = rng.sample(words, boards), 5 + boards
    played = rng.sample(words, guesses or rng.randint(1, rows))
    won = not guesses and rng.random() < 0.5
    played[-1] = secrets[0] if won else played[-1]
    scored = []
    for secret in secrets:
        until = played.index(secret) + 1 if secret in played else None
        scored.append([(word, Colours().score(word, secret)) for word in played[:until]])
    is_open = len(played) < rows and not set(secrets) & set(played)
    typed = rng.choice(words)[: rng.choice([0, 0, 2, length])] if is_open else ""
    return DrawnGame(scored, rows, typed, language.code)


def random_style(rng, fonts):
    theme = rng.choice([*THEMES, "light", "dark"])
    return Style(
        theme,
        rng.choice(fonts),
        tile=rng.choice([36, 50, 62, 62, 90, 130]),
        aspect=1 if theme == "sutom" else rng.choice([1, 1, 1, 1, 0.9, 1.4]),
        gap=0 if theme == "sutom" else rng.uniform(0.04, 0.18),
        corner=0 if theme == "sutom" else rng.choice([0, 0, 0.08, 0.2]),
        letter=rng.uniform(0.28, 0.52),
        small_letters=rng.random() < 0.1,
        keyboard=rng.random() < 0.7,
        margin=rng.choice([(0.1, 0.1), (1, 1.5), (1, 1.5), (7, 2)]),
    )


def draw_game(game, style, rng):
    """A screenshot, with up to four boards side by side."""
    theme, length = THEMES[style.theme], len(game.boards[0][0][0]) if game.boards[0] else 5
    high = 2 * style.tile
    wide, gap = round(high * style.aspect), round(high * style.gap)
    step, down = wide + gap, high + gap
    across = 2 if len(game.boards) == 4 else len(game.boards)
    board_width, board_height = length * step + wide // 3, game.rows * down + high // 2
    left, top = (round(high * side) for side in style.margin)
    width = 2 * left + across * board_width - wide // 3
    bottom = top + len(game.boards) // across * board_height
    page = Image.new("RGB", (width, bottom + 3 * high * style.keyboard), theme.page)
    pen = ImageDraw.Draw(page)
    on_page = "#000000" if page.getpixel((0, 0))[1] > 150 else "#ffffff"
    capital = ImageFont.truetype(style.font, 100).getbbox("H", anchor="ls")[1] / -100

    def write(centre, text, ink, height):
        font = ImageFont.truetype(style.font, height / capital)
        pen.text((centre[0], centre[1] + height / 2), text, ink, font, anchor="ms")

    def tile(x, y, letter, mark):
        box, ink = (x, y, x + wide, y + high), theme.ink
        fill = {"G": theme.placed, "Y": theme.elsewhere, "B": theme.absent}.get(mark)
        outline = theme.outline if style.theme in ("paper", "sutom", "ink") or not fill else None
        if not fill:
            ink = theme.ink if theme.empty and style.theme != "pale" else on_page
            outline = (
                "#808284" if letter and not theme.empty and style.theme != "paper" else outline
            )
        elif style.theme == "ink":
            fill, ink = None, fill
        disc = style.theme == "sutom" and mark == "Y"
        ground = theme.absent if disc else fill or theme.empty or theme.page
        pen.rounded_rectangle(box, style.corner * high, ground, outline, max(2, high // 32))
        if disc:
            pen.ellipse((x + 3, y + 3, x + wide - 3, y + high - 3), fill)
        small = letter.replace("İ", "i").lower() if letter != "I" or game.language != "tr" else "ı"  # noqa: RUF001
        shown = small if style.small_letters else letter
        write((x + wide / 2, y + high / 2), shown, ink, style.letter * high)

    for number, board in enumerate(game.boards):
        rows = [*board, (game.typed, ""), *[("", "")] * game.rows][: game.rows]
        x, y = left + number % across * board_width, top + number // across * board_height
        for row, (word, marks) in enumerate(rows):
            for at in range(length):
                tile(x + at * step, y + row * down, word[at : at + 1], marks[at : at + 1])
    if top > high:
        write((width / 2, top - high), "Wordle", on_page, 0.4 * high)
    key = min(0.8 * high, width / 10.2)
    for row, keys in enumerate(KEYS * style.keyboard):
        for at, letter in enumerate(keys):
            x, y = width / 2 + (at - len(keys) / 2) * key, bottom + row * 0.95 * high
            fill = rng.choice([theme.placed, theme.elsewhere, theme.absent, *["#818384"] * 4])
            pen.rounded_rectangle((x, y, x + 0.88 * key, y + 0.85 * high), 0.1 * key, fill)
            write((x + 0.44 * key, y + 0.42 * high), letter, theme.ink, 0.33 * key)

    played = len(game.boards[0])
    if "toast" in game.damage:
        x, y = left + length * step / 2, top + rng.uniform(-0.3, 0.5) * high
        reach = rng.uniform(0.6, 1.3) * high
        pen.rounded_rectangle((x - reach, y - 0.35 * high, x + reach, y + 0.35 * high), 8, on_page)
        write((x, y), "Great", theme.page, 0.17 * high)
    if "scribble" in game.damage:
        y = top + (rng.randrange(played) + 0.5) * down
        line = [(left + at * step, y + rng.uniform(-0.3, 0.3) * high) for at in range(length + 1)]
        pen.line(line, rng.choice(["#e02020", "#1050e0"]), high // 16)
    for _ in range(60 * ("confetti" in game.damage)):
        x, y = left + rng.uniform(0, length * step), top + rng.uniform(0, board_height)
        colour = f"hsl({rng.randrange(360)}, 90%, 60%)"
        pen.regular_polygon((x, y, rng.uniform(0.04, 0.09) * high), 4, rng.randrange(90), colour)
    return page.reduce(2)


def as_sent(picture, rng):
    """A file of a picture, perhaps shrunk, and perhaps compressed with loss."""
    scale = rng.choice([1, 1, rng.uniform(0.6, 1)])
    picture = picture.resize([round(side * scale) for side in picture.size], Image.LANCZOS)
    file, kind = BytesIO(), rng.choice(["PNG", "JPEG", "WEBP"])
    picture.save(file, kind, quality=rng.randint(60, 90), compress_level=1, method=0)
    return file.getvalue()
