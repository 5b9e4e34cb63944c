"""Telling what a picture shows, and reading it."""

import cv2

from bot.text import Refusal, Text
from bot.vision.decoding import open_picture
from bot.vision.terminal.reader import read_terminal
from bot.vision.terminal.reading import TerminalReading
from bot.vision.tiles.reading import TileReading

NO_PUZZLE = Text(
    "I see no terminal or Wordle board in that picture. Take it again with the whole game in view "
    "and in focus, or type the words."
)


def read(data: bytes, language: str | None, prefer: str | None) -> TerminalReading | TileReading:
    """Decode a file and read whichever game it shows."""
    cv2.setNumThreads(1)
    if reading := read_terminal(open_picture(data)):
        return reading
    raise Refusal(NO_PUZZLE)
