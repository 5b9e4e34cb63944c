"""A terminal's board, and the buttons that ask for a difficulty."""

from typing import Any

from discord import ButtonStyle, ui

from bot.games.attempts import Outcome
from bot.games.terminal import DIFFICULTIES, Daily, Terminal, Trick
from bot.games.terminal.display import display
from bot.service import style
from bot.service.pages import Page, Part, Picture, button, main_button, row
from bot.service.text import name, relative
from bot.wording import counted
from cogs.terminal.brackets import HOW, menu
from cogs.terminal.sharing import streak_line
from db.records import Record
from db.stats import Streak

LEGEND = "Which word is the password? A miss shows how many of its letters are in the right place."
BUTTONS_IN_A_ROW = 4
"""A phone wraps them two by two."""


def difficulties(*, ruthless: bool, solo: bool) -> Page:
    sizes = (
        f"**{level.name.capitalize()}:** {level.sizes[0]}–{level.sizes[-1]} words"
        f", {level.lengths[0]}–{level.lengths[-1]} letters"
        for level in DIFFICULTIES.values()
    )
    buttons = (
        button(level.name.capitalize(), "hack-start", number, int(ruthless), int(solo))
        for number, level in DIFFICULTIES.items()
    )
    return Page("## How hard a terminal?", "\n".join(sizes), row(*buttons), colour=style.IN_PLAY)


def board(
    record: Record[Terminal], picture: bytes | None, streak: Streak | None, *, picking: bool = False
) -> Page:
    """It has no card, whose padding would shrink the screen on a phone.

    `picking` opens the Brackets menu on the board itself, as a private board needs.
    """
    game, shown = record.game, display(record.game)
    screen: Part = (
        Picture("terminal.png", picture, shown.alt_text) if picture else f"```\n{shown.text}\n```"
    )
    if not game.live:
        return Page(
            f"{_ending(game)}\n-# {_about(game)}",
            screen,
            streak_line(streak) if streak else None,
            f"-# The next one comes {relative(game.ends_at)}." if isinstance(game, Daily) else None,
            style.void_notice(record),
            row(_what_next(record), style.review_button(record)),
            card=False,
        )
    barred = game.solo and bool(game.barred)
    brackets = button("Brackets", "hack-brackets", record, disabled=barred)
    return Page(
        f"## Hack the terminal\n-# {_about(game)}",
        screen,
        f"{last_move(game) if game.history else LEGEND}\n{attempts_left(game)}",
        *_word_rows(record),
        ui.Separator(),
        HOW if picking else None,
        menu(record) if picking else None,
        "-# That row had no trick, so you have no more picks." if barred else None,
        row(None if picking else brackets, style.help_button("terminal")),
        card=False,
    )


def last_move(game: Terminal) -> str:
    move = game.history[-1]
    who = "You" if game.solo else name(move.player)
    if isinstance(move, Trick):
        effect = f"removed the dud `{move.dud}`" if move.dud else "restored the attempts"
        return f"{who} found a bracket trick that {effect}."
    return f"{who} tried `{move.guess}`: **{game.answer(move.guess)} correct**."


def attempts_left(game: Terminal) -> str:
    if game.attempts_left == 1:
        return "⚠️ **Last attempt!** A miss locks it."
    shared = "" if game.solo else " for the channel"
    return f"**{counted(game.attempts_left, 'attempt')} left**{shared}."


def _about(game: Terminal) -> str:
    if isinstance(game, Daily):
        return f"Daily for {game.date} · your own password"
    facts = [
        DIFFICULTIES[game.difficulty].name.capitalize(),
        "ruthless" if game.ruthless else None,
        "solo" if game.solo else f"started by {name(game.starter)}",
    ]
    return " · ".join(filter(None, facts))


def _ending(game: Terminal) -> str:
    if game.winner:
        who = "You" if game.solo else name(game.winner)
        heading = f"🏆 {who} got in on guess {len(game.attempts)}!"
    else:
        heading = "Locked out" if game.outcome is Outcome.LOST else "The terminal was closed"
    return f"## {heading}\nThe password was `{game.secret}`"


def _what_next(record: Record[Terminal]) -> ui.Button[Any] | None:
    game = record.game
    if isinstance(game, Daily):
        return None if game.shared else main_button("Share", "hack-share", record)
    settings = (game.difficulty, int(game.ruthless), int(game.solo))
    return main_button("New terminal", "hack-start", *settings)


def _word_rows(record: Record[Terminal]) -> list[ui.ActionRow[Any] | None]:
    """A spent word keeps its button, so that the others do not move under somebody's thumb."""
    game, moves = record.game, len(record.game.history)
    spent = {word: game.answer(word) for word in game.tried} | dict.fromkeys(game.removed, "dud")
    buttons = [
        button(f"{word} {spent[word]}", "hack-word", record, word, moves, disabled=True)
        if word in spent
        else button(word, "hack-word", record, word, moves, style=ButtonStyle.success)
        for word in game.words
    ]
    starts = range(0, len(buttons), BUTTONS_IN_A_ROW)
    return [row(*buttons[start : start + BUTTONS_IN_A_ROW]) for start in starts]
