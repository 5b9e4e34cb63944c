from dataclasses import replace
from io import BytesIO
from random import Random

from PIL import Image, ImageStat

from bot.art.terminal import draw_terminal
from bot.games.terminal.display import display
from tests.support.terminals import longest_game

SCREENS = [display(state) for state in longest_game(5, Random(0))]


def test_every_move_changes_the_picture():
    assert len({draw_terminal(screen) for screen in SCREENS}) == len(SCREENS)


def test_the_picture_is_green_on_black():
    picture = Image.open(BytesIO(draw_terminal(SCREENS[0]))).convert("RGB")
    red, green, blue = ImageStat.Stat(picture).mean
    assert green > 1.5 * max(red, blue)
    assert max(picture.getpixel((0, 0))) < 16


def test_the_fullest_screen_is_whole_and_under_100_kb():
    guesses, tricks = (
        [("MISAPPREHENDING", "12/15 correct.")] * 7,
        [("[$%@&#$%@&#]", "Dud removed.")] * 5,
    )
    file = draw_terminal(replace(SCREENS[-1], ruthless=True, log=(*guesses, *tricks)))
    assert len(file) < 100_000
    picture = Image.open(BytesIO(file)).convert("L")
    last_line = picture.crop((0, picture.height - 54, picture.width, picture.height - 26))
    assert last_line.getextrema()[1] > 100
