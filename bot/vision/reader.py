"""Telling what a picture shows, and reading it."""

import time

import cv2

from bot.text import Refusal, Text
from bot.vision.decoding import limited, open_picture
from bot.vision.terminal.reader import read_terminal
from bot.vision.terminal.reading import TerminalReading
from bot.vision.tiles.reader import look_for_boards, read_boards
from bot.vision.tiles.reading import TileReading

NO_PUZZLE = Text(
    "I see no terminal or Wordle board in that picture. Take it again with the whole game in view "
    "and in focus, or type the words."
)
PATIENCE = 4
"""The seconds of CPU after which no further look at a picture is begun."""


def read(data: bytes, language: str | None, prefer: str | None) -> TerminalReading | TileReading:
    """Decode a file and read whichever game it shows."""
    cv2.setNumThreads(1)
    deadline = time.process_time() + PATIENCE
    picture = open_picture(data)
    boards = look_for_boards(picture)
    if not any(board.is_unmistakable(picture) for board in boards):
        if terminal := read_terminal(limited(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)), deadline):
            return terminal
        if not boards and time.process_time() < deadline:
            boards = look_for_boards(picture, closely=True)
    if boards:
        return read_boards(boards, language, prefer)
    raise Refusal(NO_PUZZLE)
