"""Whole pictures, drawn here, through `read_picture`."""

import string
from dataclasses import replace
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from bot.art.terminal import draw_terminal
from bot.engine.terminal import likeness
from bot.games.terminal.display import display
from bot.text import Refusal
from bot.vision import TerminalReading, read_picture
from bot.vision.offering import other_readings
from bot.words import ENGLISH
from tests.support.pictures import (
    AMBER,
    BLUE,
    MARGIN,
    PITCH,
    WHITE,
    file_of,
    make_terminal,
    photograph,
    screenshot,
)
from tests.support.terminals import longest_game

LINE = 30


def read(picture):
    return read_picture(file_of(picture, quality=90))


def exactly(terminal):
    return TerminalReading(
        terminal.words,
        clues=terminal.clues,
        duds_removed=terminal.duds_removed,
        attempts_left=terminal.attempts_left,
    )


def box(line, cell, lines=1, cells=1):
    left, top = MARGIN + cell * PITCH, MARGIN + line * LINE
    return left, top, left + cells * PITCH, top + lines * LINE


def place_of(terminal, word):
    """The line and cell at which a word starts, if it does not wrap."""
    return next(((n, text.index(word)) for n, text in enumerate(terminal.lines) if word in text))


def edited(terminal, change):
    return replace(terminal, lines=[change(line) for line in terminal.lines])


@pytest.mark.parametrize(("game", "length"), [(3, 4), (3, 12), (4, 5), (4, 11), (3, 15)])
def test_a_screenshot_in_mid_game(game, length):
    terminal = make_terminal(Random(length), game, length, dud=True)
    assert read(screenshot(terminal)) == exactly(terminal)


@pytest.mark.parametrize(("seed", "tint"), [(0, AMBER), (1, BLUE), (2, WHITE)])
def test_a_photo_of_a_curved_screen_with_a_word_under_the_pointer(seed, tint):
    terminal = make_terminal(Random(seed), game=3 + seed % 2, highlight=True)
    assert read(photograph(screenshot(terminal, tint), seed, bulge=0.06)) == exactly(terminal)


@pytest.mark.parametrize(
    "change",
    [
        ImageOps.invert,
        lambda screen: screen.reduce(2),
        lambda screen: ImageOps.scale(screen, 2.5),
        lambda screen: ImageOps.expand(screen, (1300, 500), "grey"),
        lambda screen: screen.rotate(20, Image.Resampling.BICUBIC, expand=True),
        lambda screen: screen.rotate(90, expand=True),
        lambda screen: screen.rotate(180),
    ],
    ids=["inverted", "small", "large", "far off", "tilted", "sideways", "upside down"],
)
def test_any_size_and_way_up(change):
    terminal = make_terminal(Random(1))
    assert replace(read(change(screenshot(terminal))), doubtful=()) == exactly(terminal)


@pytest.mark.parametrize("difficulty", [1, 3, 5])
def test_our_own_terminal(difficulty):
    states = longest_game(difficulty, Random(difficulty))
    for game in (states[0], states[-2]):
        screen = display(game)
        reading = read_picture(draw_terminal(screen))
        assert reading.words == tuple(w for w in game.screen.words if w in "".join(screen.rows))
        assert reading.clues == tuple((word, likeness(word, game.secret)) for word in game.tried)
        assert reading.attempts_left == game.attempts_left
        assert reading.duds_removed == sum(reply == "Dud removed." for _, reply in screen.log)
        assert (reading.whole, reading.doubtful, reading.log_unreadable) == (True, (), False)


@pytest.mark.parametrize("blocks", [1, 2, 4, 5])
def test_blocks_are_counted_on_a_tilted_screen(blocks):
    terminal = make_terminal(Random(blocks), game=4, guesses=0)
    terminal.lines[2] = "Attempts Remaining:" + " ■" * blocks
    assert read(photograph(screenshot(terminal), blocks, (1100, 800))).attempts_left == blocks


def test_names_and_misspellings_overrule_the_dictionary():
    words = ["CONQUORER", "KEDRICKSA", "DESPERATE", "SEPERATED", "WASTELAND", "MOJAVEANS"]
    terminal = make_terminal(Random(2), words=words)
    reading = read(screenshot(terminal))
    assert reading.words[1:] == tuple(words[1:])
    assert "CONQUORER" in (reading.words[0], *dict(reading.doubtful).get(reading.words[0], ()))


def test_a_word_wraps_from_one_column_to_the_next():
    terminal = make_terminal(Random(3), length=6, guesses=0)
    first, last = terminal.lines[5], terminal.lines[-1]
    terminal.lines[5] = f"{first[:27]}DIO+=-#$%&*!{first[39:]}"
    terminal.lines[-1] = f"{last[:7]}+=-#$%&*!STU{last[19:]}"
    assert "STUDIO" in read(screenshot(terminal)).words


def test_an_imitation_in_small_letters_with_one_address_and_a_wider_gap():
    terminal = make_terminal(Random(4), guesses=0)
    terminal.lines[5:] = [
        f"0x1234     {line[7:19].lower()}   0x1234     {line[27:39].lower()}"
        for line in terminal.lines[5:]
    ]
    assert read(screenshot(terminal)) == exactly(terminal)


def test_an_imitation_with_longer_rows():
    terminal = make_terminal(Random(4), guesses=0)
    dump = "".join(line[at : at + 12] for at in (7, 27) for line in terminal.lines[5:])
    rows = [f"0x{0xA000 + at:X} {dump[at : at + 17]}" for at in range(0, len(dump), 17)]
    terminal.lines[5:] = [f"{rows[row]} {rows[row + 12]}" for row in range(12)]
    assert read(screenshot(terminal)) == exactly(terminal)


def test_an_exact_match_is_a_clue():
    terminal = make_terminal(Random(5), guesses=1)
    [(word, score)] = terminal.clues
    replies = {">Entry denied": ">Exact match!", f">{score}/7 correct.": ">Please wait"}
    won = edited(terminal, lambda line: line[:40] + replies.get(line[40:], line[40:]))
    reading = read(screenshot(won))
    assert (reading.clues, reading.log_unreadable) == (((word, 7),), False)


def test_a_hidden_letter_is_a_doubt_unless_the_prompt_repeats_the_word():
    terminal = make_terminal(Random(1), words=["SPIES", "FARED", "TRICK", "LOCKS"], guesses=0)
    line, cell = place_of(terminal, "FARED")

    def reading():
        screen = screenshot(terminal)
        screen.paste("black", box(line, cell + 2))
        return read(screen)

    [doubt] = reading().doubtful
    assert len(doubt.others) == 3
    assert all(word[:2] + word[3:] == "FAED" for word in (doubt.word, *doubt.others))
    terminal.lines[-1] += "FARED"
    assert reading() == exactly(terminal)


@pytest.mark.parametrize(
    "edges",
    [(0, 11, 58, 24), (0, 0, 58, 19), (0, 0, 35, 24), (0, 0, 20, 24), (11, 0, 58, 24)],
    ids=["top", "bottom", "right", "second column", "left"],
)
def test_a_screen_that_is_cut_off_says_so_and_invents_nothing(edges):
    terminal = make_terminal(Random(6))
    left, top, right, bottom = edges
    reading = read(screenshot(terminal).crop(box(top, left, bottom - top, right - left)))
    assert reading.cut_off
    assert set(reading.words) - {doubt.word for doubt in reading.doubtful} < set(terminal.words)


@pytest.mark.parametrize("game", [3, 4])
def test_the_dump_alone_is_whole_and_has_no_attempts(game):
    terminal = make_terminal(Random(7), game, guesses=0)
    top = terminal.header_lines
    dump = screenshot(terminal).crop(box(top, 0, len(terminal.lines) - top, 40))
    assert read(dump) == TerminalReading(terminal.words)


@pytest.mark.parametrize("hidden", [(9, 5, 3, 16), (5, 0, 1, 40), (21, 0, 1, 40), (12, 27, 1, 12)])
def test_glare_that_could_hide_a_word_is_owned_up_to(hidden):
    screen = screenshot(make_terminal(Random(8)))
    screen.paste("white", box(*hidden))
    reading = read(screen)
    assert (reading.unreadable, reading.cut_off) == (True, False)


def test_hidden_addresses_lose_nothing():
    terminal = make_terminal(Random(8))
    screen = screenshot(terminal)
    for hidden in ((5, 0, 4, 6), (12, 20, 3, 6), (19, 20, 3, 6)):
        screen.paste("black", box(*hidden))
    assert read(screen) == exactly(terminal)


@pytest.mark.parametrize("game", [3, 4])
def test_a_hidden_likeness_is_left_out_and_owned_up_to(game):
    terminal = make_terminal(Random(9), game)
    screen = screenshot(terminal)
    screen.paste("black", box(len(terminal.lines) - 3, 41 if game == 3 else 50))
    reading = read(screen)
    assert (reading.clues, reading.log_unreadable) == (terminal.clues[:1], True)


@pytest.mark.parametrize("blur", [2.5, 3.5, 4.5])
def test_a_blurred_picture_is_never_wrong_without_doubt(blur):
    terminal = make_terminal(Random(10), length=5)
    try:
        reading = read(screenshot(terminal).filter(ImageFilter.GaussianBlur(blur)))
    except Refusal:
        assert blur > 3
        return
    offered = {*reading.words, *(word for doubt in reading.doubtful for word in doubt.others)}
    assert set(reading.words) - {doubt.word for doubt in reading.doubtful} <= set(terminal.words)
    assert not reading.whole or offered >= set(terminal.words)


def prose():
    rng = Random(0)
    text = ["".join(rng.choices(string.ascii_uppercase + "  ,.", k=50)) for _ in range(12)]
    return screenshot(replace(make_terminal(rng), lines=text))


def hex_dump():
    rng = Random(0)
    text = [f"0x{row * 8:04X} {rng.randbytes(8).hex(' ').upper()}" for row in range(16)]
    return screenshot(replace(make_terminal(rng), lines=text))


def grille():
    picture = Image.new("L", (600, 400))
    for x in range(0, 600, 11):
        for y in range(0, 400, 20):
            ImageDraw.Draw(picture).ellipse((x, y, x + 7, y + 12), outline=255)
    return picture


@pytest.mark.parametrize(
    "picture",
    [prose, hex_dump, grille, lambda: Image.new("L", (1, 1)), lambda: Image.new("L", (9000, 2))],
)
def test_a_picture_of_something_else_is_refused(picture):
    with pytest.raises(Refusal, match="no terminal"):
        read(picture())


def test_a_rude_reading_is_not_offered_even_if_it_is_no_word():
    assert other_readings(["RADSHITS", "ORIENTAL", "RATSUITS"], ENGLISH) == ("RATSUITS",)
