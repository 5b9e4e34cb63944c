"""A terminal's board, and the buttons that ask for a difficulty."""

from typing import Any

from discord import ButtonStyle, ui

from bot.chat.markdown import VOIDED, foreign, look_up, name, relative
from bot.chat.pages import IN_PLAY, Page, Part, Picture, button, row, rows
from bot.games.attempts import Outcome
from bot.games.terminal import DIFFICULTIES, Terminal, Trick
from bot.games.terminal.display import Display
from bot.play.buttons import play_again_button, review_button, rules_button, share_button
from bot.play.coaching import coaching
from bot.play.records import Record
from bot.wording import counted
from cogs.terminal.brackets import HOW, menu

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
        button(level.name.capitalize(), "hack-start", number, ruthless, solo)
        for number, level in DIFFICULTIES.items()
    )
    return Page("## How hard a terminal?", "\n".join(sizes), row(*buttons), colour=IN_PLAY)


def board(
    record: Record[Terminal],
    shown: Display,
    picture: bytes | None,
    streak: str | None,
    *,
    picking: bool = False,
) -> Page:
    """It has no card, whose padding would shrink the screen on a phone.

    `picking` opens the Brackets menu on the board itself, as a private board needs.
    """
    game = record.game
    screen: Part = (
        Picture("terminal.png", picture, shown.alt_text) if picture else f"```\n{shown.text}\n```"
    )
    if not game.live:
        return Page(
            f"{_ending(game)}\n-# {_about(game)}",
            screen,
            look_up(game.language, game.secret),
            streak,
            *coaching(record),
            f"-# The next one comes {relative(game.daily.ends_at)}."
            if game.daily and not game.daily.past
            else None,
            row(*_what_next(record), review_button(record)),
            card=False,
        )
    barred = game.solo and bool(game.barred)
    brackets = button("Brackets", "hack-brackets", record, disabled=barred)
    return Page(
        f"## Hack the terminal\n-# {_about(game)}",
        screen,
        f"{told_move(game) if game.history else LEGEND}\n{attempts_left(game)}",
        *_word_rows(record),
        ui.Separator(),
        HOW if picking else None,
        menu(record) if picking else None,
        "-# That row had no trick, so you have no more picks." if barred else None,
        row(None if picking else brackets, rules_button(record)),
        *coaching(record),
        card=False,
    )


def told_move(game: Terminal, step: int = 0) -> str:
    """One move, counted from 1, or else the last."""
    move = game.history[step - 1]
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
    if game.daily:
        deadline = f" · closes {relative(game.deadline)}" if game.live and game.deadline else ""
        return f"Daily for {game.daily.date} · your own password{deadline}"
    facts = [
        DIFFICULTIES[game.difficulty].name.capitalize(),
        foreign(game.language),
        "ruthless" if game.ruthless else None,
        "solo" if game.solo else f"started by {name(game.starter)}",
    ]
    return " · ".join(filter(None, facts))


def _ending(game: Terminal) -> str:
    if game.voided:
        return f"{VOIDED} The password was `{game.secret}`"
    if game.daily and game.daily.timed_out:
        heading = "Time ran out"
    elif game.winner:
        who = "You" if game.solo else name(game.winner)
        heading = f"🏆 {who} got in on guess {len(game.attempts)}!"
    else:
        heading = "Locked out" if game.outcome is Outcome.LOST else "The terminal was closed"
    return f"## {heading}\nThe password was `{game.secret}`"


def _what_next(record: Record[Terminal]) -> list[ui.Button[Any] | None]:
    game = record.game
    again = play_again_button(record, "hack-start", game.difficulty, game.ruthless)
    return [share_button(record, "hack-share"), again]


def _word_rows(record: Record[Terminal]) -> list[ui.ActionRow[Any] | None]:
    """A spent word keeps its button and its label, so that none moves under somebody's thumb."""
    game, playable, moves = record.game, record.game.playable, record.game.progress
    buttons = [
        button(word, "hack-word", record, word, moves, style=ButtonStyle.success)
        if word in playable
        else button(word, "hack-word", record, word, moves, disabled=True)
        for word in game.words
    ]
    return rows(*buttons, width=BUTTONS_IN_A_ROW)
