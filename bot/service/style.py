"""What the boards of all games share."""

from typing import Any

from discord import ui

from bot.service.pages import button
from db.records import Record

TITLES = {
    "deduction": "Word game",
    "terminal": "Terminal",
    "daily": "Daily terminal",
    "mastermind": "Mastermind",
}

IN_PLAY = 0x5865F2
WON = 0x3BA55D
OVER = 0x80848E


def review_button(record: Record[Any]) -> ui.Button[Any]:
    return button("Review", "review", record)


def help_button(topic: str) -> ui.Button[Any]:
    return button("Rules", "rules", topic)


def void_notice(record: Record[Any]) -> str | None:
    return "-# A referee voided this game, so it counts for nothing." if record.voided else None
