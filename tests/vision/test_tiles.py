"""Boards of tiles, drawn in many styles and read back."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageDraw

from bot.art.tiles import draw_tiles
from bot.engine.rules.colours import Colours
from bot.text import Refusal
from bot.vision import RowDoubt, TileRow, UnreadRow, read_picture
from bot.vision.spelling import lexicon
from bot.vision.tiles.rules import UNLISTED_SECRET, fit, is_possible
from bot.words import ENGLISH, LANGUAGES
from tests.support.pictures import file_of
from tests.support.tiles import THEMES, DrawnGame, Style, as_sent, draw_game, play

ROWS = [("CRANE", "BYBBG"), ("ROUTE", "YYBBG"), ("SHORE", "GBGGG"), ("SPORE", "GGGGG")]
PLAIN = Style(tile=60, gap=0.1, margin=(1, 1))


def picture(rows=ROWS, style=PLAIN, **game):
    return draw_game(DrawnGame([rows], **game), style, Random(0))


def read(image, **options):
    return read_picture(file_of(image, "PNG"), **options)


def boards(reading):
    return [list(board) for board in reading.boards]


def painted(image, row, columns, colour=None):
    """Cover whole tiles of a plain board, or with no colour rub out only their letters."""
    for column in columns:
        x, y, inset = 60 + 66 * column, 60 + 66 * row, -2 if colour else 8
        box = (x + inset, y + inset, x + 60 - inset, y + 60 - inset)
        ImageDraw.Draw(image).rectangle(box, colour or image.getpixel((x + 5, y + 5)))
    return image


@pytest.mark.parametrize("theme", THEMES)
def test_every_theme_as_discord_sends_it(theme):
    style = Style(theme, gap=0 if theme == "sutom" else 0.09)
    reading = read_picture(as_sent(picture(style=style), Random(theme)))
    assert boards(reading) == [ROWS]
    assert (reading.sure, reading.language) == (True, "en")


@pytest.mark.parametrize(
    "change",
    [{"gap": 0}, {"gap": 0.6}, {"corner": 0.5}, {"aspect": 2}, {"tile": 28}, {"letter": 0.62},
     {"small_letters": True}, {"margin": (0, 0), "keyboard": False}, {"margin": (20, 6)}],
    ids=str,
)  # fmt: skip
def test_tiles_of_any_shape(change):
    assert boards(read(picture(style=Style("dark", **change)))) == [ROWS]


@pytest.mark.parametrize("length", [3, 4, 7, 11, 15])
def test_any_length_and_our_own_pictures(length):
    game = play(Random(length), ENGLISH, length, guesses=4)
    assert boards(read(draw_game(game, PLAIN, Random(0)))) == game.boards
    assert boards(read_picture(draw_tiles(game.boards[0]))) == game.boards


@pytest.mark.parametrize("rows", [[("MUDDY", "BBBBB")], [ROWS[0], ("FIZZY", "BBBBB")], ROWS[-1:]])
def test_our_own_picture_of_a_row_that_is_all_one_mark(rows):
    reading = read_picture(draw_tiles(rows))
    assert (boards(reading), reading.sure) == ([rows], True)


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_alphabet(code):
    game = play(Random(1), LANGUAGES[code], guesses=4)
    assert boards(read_picture(draw_tiles(game.boards[0]), code)) == game.boards


@pytest.mark.parametrize("code", ["de", "el", "fr", "ru", "tr"])
def test_the_language_is_found(code):
    game = play(Random(2), LANGUAGES[code], guesses=5)
    reading = read(draw_game(game, PLAIN, Random(0)))
    assert (reading.language, boards(reading)) == (code, game.boards)


def test_a_preferred_language_wins_only_a_close_call():
    assert read(picture([("RADIO", "BYBBG")]), prefer="es").language == "es"
    assert read(picture(), prefer="ru").language == "en"


def test_a_language_with_other_letters_is_refused():
    with pytest.raises(Refusal, match="Russian"):
        read(picture(), language="ru")


@pytest.mark.parametrize("count", [2, 4])
def test_several_boards(count):
    game = play(Random(count), ENGLISH, boards=count, guesses=5)
    assert boards(read(draw_game(game, Style("slate", tile=40), Random(0)))) == game.boards


@pytest.mark.parametrize("theme", ["light", "dark", "teal"])
@pytest.mark.parametrize("typed", ["S", "SHO", "SHORE"])
def test_a_typed_row_is_no_clue(theme, typed):
    reading = read(picture(ROWS[:2], Style(theme), typed=typed))
    assert (boards(reading), reading.typed, reading.sure) == ([ROWS[:2]], (typed,), True)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_first_row_is_told_typed_from_all_grey(theme):
    typed = read(picture([], Style(theme), typed="MUDDY"))
    assert (boards(typed), typed.typed, typed.empty_rows) == ([[]], ("MUDDY",), 6)
    grey = read(picture([("MUDDY", "BBBBB")], Style(theme)))
    assert (boards(grey), grey.sure) == ([[("MUDDY", "BBBBB")]], True)


def test_where_typed_and_grey_look_alike_the_rules_decide_or_it_is_a_doubt():
    assert read(picture(ROWS[:2], Style("paper"), typed="SHORE")).typed == ("SHORE",)
    reading = read(picture(ROWS[:2], Style("paper"), typed="FIZZY"))
    assert reading.doubtful == (RowDoubt(0, 2, (), maybe_unscored=True),)


@pytest.mark.parametrize("damage", ["toast", "confetti", "scribble"])
@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_board_is_right_or_owns_up(damage, seed):
    rng = Random(seed)
    game = play(rng, ENGLISH, guesses=4)
    game.damage = [damage]
    reading = read_picture(as_sent(draw_game(game, Style(rng.choice([*THEMES][:5])), rng), rng))
    assert boards(reading) == game.boards or not reading.sure
    assert len(reading.boards[0]) + len(reading.unread) == 4


def test_the_rules_mend_a_hidden_letter():
    assert boards(read(painted(picture(), 2, [3]))) == [ROWS]


def test_a_hidden_letter_that_nothing_settles_has_other_readings():
    reading = read(painted(picture(), 2, [1]))
    (doubt,) = reading.doubtful
    assert (doubt.row, ROWS[2] in (reading.boards[0][2], *doubt.others)) == (2, True)


@pytest.mark.parametrize("row", range(4))
def test_a_row_whose_letters_are_rubbed_out_is_reported(row):
    reading = read(painted(picture(), row, range(5)))
    assert boards(reading) == [ROWS[:row] + ROWS[row + 1 :]]
    assert reading.unread == (UnreadRow(0, row, "?????", ROWS[row][1]),)


@pytest.mark.parametrize("row", range(4))
@pytest.mark.parametrize("columns", [range(1, 4), range(5)], ids=len)
def test_a_row_that_is_painted_over_is_reported(row, columns):
    reading = read(painted(picture(), row, columns, "#000000"))
    assert boards(reading) == [ROWS[:row] + ROWS[row + 1 :]]
    assert [each.row for each in reading.unread] == [row]


def test_an_only_row_under_a_message_is_reported():
    reading = read(painted(picture(ROWS[-1:]), 0, range(1, 4), "#000000"))
    assert (boards(reading), len(reading.unread)) == ([[]], 1)


def test_a_grid_of_colours_with_no_words_is_all_unread():
    reading = read(picture([("     ", marks) for _, marks in ROWS], Style(keyboard=False)))
    assert [each.marks for each in reading.unread] == [marks for _, marks in ROWS]


def test_rows_that_contradict_each_other_are_read_as_shown_and_doubted():
    rows = [("CRANE", "GBBBB"), ("MOIST", "BYBBB"), ("CLOUD", "BBGBB")]
    reading = read(picture(rows))
    assert (boards(reading), [doubt.row for doubt in reading.doubtful]) == ([rows], [0, 2])


def test_a_strange_palette_is_a_doubt_until_a_win_settles_it(monkeypatch):
    strange = THEMES["light"]._replace(placed="#8040c0", elsewhere="#d040a0")
    monkeypatch.setitem(THEMES, "strange", strange)
    assert read(picture(ROWS[:1], Style("strange"))).colours_doubtful
    won = read(picture(style=Style("strange")))
    assert (boards(won), won.sure) == ([ROWS], True)


def test_a_first_guess_that_is_all_red_wins_at_sutom():
    assert boards(read(picture(ROWS[-1:], Style("sutom", gap=0)))) == [ROWS[-1:]]


def test_a_keyboard_alone_is_no_board():
    whole = picture()
    with pytest.raises(Refusal, match="no terminal or Wordle"):
        read(whole.crop((0, whole.height - 190, whole.width, whole.height)))


def test_tiles_with_numbers_are_no_wordle():
    with pytest.raises(Refusal, match="no terminal or Wordle"):
        read(picture([("1234", "BYGB"), ("5612", "GYBB"), ("4425", "GGYB")]))


def test_a_board_inside_a_chat():
    chat = Image.new("RGB", (1200, 800), "#313338")
    for top in (30, 60, 700, 730):
        ImageDraw.Draw(chat).text((80, top), "Look at what I got TODAY", "white", font_size=18)
    chat.paste(Image.open(BytesIO(draw_tiles(ROWS))), (80, 200))
    assert boards(read(chat)) == [ROWS]


@pytest.mark.parametrize("seed", range(40))
def test_real_games_fit_the_rules(seed):
    rng = Random(seed)
    secret, *guesses = ("".join(rng.choices("ABCD", k=4)) for _ in range(5))
    assert is_possible([TileRow(w, Colours().score(w, secret)) for w in guesses if w != secret])
    rows = [TileRow(*row) for row in play(rng, ENGLISH).boards[0]]
    assert fit(rows, lexicon(ENGLISH, 5)) > UNLISTED_SECRET + 1
