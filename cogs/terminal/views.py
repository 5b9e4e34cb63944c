"""A terminal's board, its shared daily result, and the buttons that ask for a difficulty."""

from discord import ButtonStyle

from bot.chat.markdown import foreign, look_up, name
from bot.chat.pages import DIVIDER, IN_PLAY, Component, Page, Part, Picture, button, row, rows
from bot.engine import score
from bot.games.attempts import Outcome
from bot.games.terminal import DIFFICULTIES, Terminal, Trick
from bot.games.terminal.display import Display
from bot.play.buttons import (
    VOIDED,
    attempts_line,
    clock_line,
    mode_fact,
    play_again_button,
    review_button,
    rules_button,
    share_button,
)
from bot.play.coaching import coaching
from bot.play.records import Record
from bot.text import Date, Phrase, Said, Text, heading, joined, layout, lines, sentences, small
from cogs.terminal.brackets import HOW, rows_menu

LEGEND = Text(
    "Which word is the password? A miss shows how many of its letters are in the right place."
)
BUTTONS_IN_A_ROW = 4
"""How many words share a row of buttons. A phone wraps them two by two."""
IN_PLACE, OUT_OF_PLACE = "🟩", "⬛"


def difficulties(*, ruthless: bool, solo: bool) -> Page:
    """The question of how hard a terminal should be."""
    sizes = (
        Text(
            "**{level}:** {words} words, {letters} letters",
            level=level.title,
            words=f"{level.sizes[0]}–{level.sizes[-1]}",
            letters=f"{level.lengths[0]}–{level.lengths[-1]}",
        )
        for level in DIFFICULTIES.values()
    )
    buttons = (
        button(level.title, "hack-start", number, ruthless, solo)
        for number, level in DIFFICULTIES.items()
    )
    return Page(heading(Text("How hard a terminal?")), lines(*sizes), row(*buttons), colour=IN_PLAY)


def board(
    record: Record[Terminal],
    shown: Display,
    picture: bytes | None,
    footer: Phrase | None,
    today: Component | None,
    *,
    picking: bool = False,
) -> Page:
    """The board. It has no card, whose padding would shrink the screen on a phone.

    `picking` opens the Brackets menu on the board itself, as a private board needs.
    """
    game = record.game
    screen: Part = (
        Picture("terminal.png", picture, shown.alt_text) if picture else f"```\n{shown.text}\n```"
    )
    if not game.live:
        again = play_again_button(record, "hack-start", game.difficulty, game.ruthless)
        return Page(
            lines(_ending(game), _about(game)),
            screen,
            look_up(game.language, game.secret) if game.secret_is_open else None,
            footer,
            *coaching(record),
            row(today, share_button(record, "hack-share"), again, review_button(record)),
            card=False,
        )
    barred = game.mode.private and bool(game.barred)
    brackets = button(Text("Brackets"), "hack-brackets", record, disabled=barred)
    last = Text("⚠️ **Last attempt!** A miss locks it.")
    return Page(
        lines(heading(Text("Hack the terminal")), _about(game)),
        screen,
        lines(
            told_move(game) if game.history else LEGEND,
            last if game.attempts_left == 1 else attempts_line(game),
            clock_line(game),
            footer,
        ),
        *_word_rows(record),
        DIVIDER,
        HOW if picking else None,
        rows_menu(record) if picking else None,
        small(Text("That row had no trick, so you have no more picks.") if barred else None),
        row(None if picking else brackets, rules_button(record), today),
        *coaching(record),
        card=False,
    )


def told_move(game: Terminal, step: int = 0) -> Phrase:
    """One move, counted from 1, or else the last."""
    move = game.history[step - 1]
    if not isinstance(move, Trick):
        told = Text(
            "`{word}`: **{score} correct**.", word=move.guess, score=game.answer(move.guess)
        )
    elif move.dud:
        told = Text("A bracket trick removed the dud `{word}`.", word=move.dud)
    else:
        told = Text("A bracket trick restored the attempts.")
    return joined(" · ", [None if game.mode.private else name(move.player), told])


def shared_result(game: Terminal) -> Phrase:
    """A daily result, as the channel sees it. It names no word."""
    assert game.daily
    who = name(game.starter)
    shown: list[Said] = [
        layout("**{} · {}**", game.daily_title, Date(game.daily.date)),
        Text("{name} got in on guess {number}.", name=who, number=len(game.attempts))
        if game.winner
        else Text("{name} did not get in.", name=who),
    ]
    for move in game.history:
        if isinstance(move, Trick):
            shown.append(
                layout("🔧 {}", Text("Dud removed") if move.dud else Text("Attempts restored"))
            )
        else:
            squares = IN_PLACE * score(move.guess, game.secret).placed
            shown.append(
                sentences(squares.ljust(len(move.guess), OUT_OF_PLACE), game.answer(move.guess))
            )
    return lines(*shown)


def _about(game: Terminal) -> Phrase:
    facts = [
        mode_fact(game) or Text("Started by {name}", name=name(game.starter)),
        Text("Your own password") if game.daily else DIFFICULTIES[game.difficulty].title,
        foreign(game.language),
        Text("Ruthless") if game.ruthless else None,
    ]
    return small(joined(" · ", facts))


def _ending(game: Terminal) -> Phrase:
    told = Text("The password was `{word}`", word=game.secret)
    password = told if game.secret_is_open else clock_line(game)
    title: Phrase
    if game.voided:
        return sentences(VOIDED, password)
    if game.timed_out:
        title = Text("Time ran out")
    elif game.winner:
        number = len(game.attempts)
        won = (
            Text("You got in on guess {number}!", number=number)
            if game.mode.private
            else Text("{name} got in on guess {number}!", name=name(game.winner), number=number)
        )
        title = layout("🏆 {}", won)
    else:
        title = (
            Text("Locked out") if game.outcome is Outcome.LOST else Text("The terminal was closed")
        )
    return lines(heading(title), password)


def _word_rows(record: Record[Terminal]) -> list[Component | None]:
    """The words' buttons. A spent word keeps its own, so that none moves under somebody's thumb."""
    game, playable, moves = record.game, record.game.playable, record.game.progress
    buttons = [
        button(word, "hack-word", record, word, moves, style=ButtonStyle.success)
        if word in playable
        else button(word, "hack-word", record, word, moves, disabled=True)
        for word in game.words
    ]
    return rows(*buttons, width=BUTTONS_IN_A_ROW)
