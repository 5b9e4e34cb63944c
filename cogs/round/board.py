"""A round's board. While the round is live, the secret affects nothing here but posted scores."""

from collections.abc import Sequence
from typing import Any

from discord import ui

from bot.games.round import Ending, Guess, Round
from bot.service import pages
from bot.service.coaching import coaching
from bot.service.pages import (
    Page,
    button,
    main_button,
    page_count,
    pager,
    review_button,
    row,
    rules_button,
)
from bot.service.records import Record
from bot.service.text import VOIDED, name, relative
from bot.wording import counted

PAGE_SIZE = 30
SLOT_SIGNS = (
    *(f"{n}\N{VARIATION SELECTOR-16}\N{COMBINING ENCLOSING KEYCAP}" for n in range(1, 10)),
    "🔟",
)
FREE_SIGN = "⬜"
LEGEND = "-# `3::1` = 3 letters right, 1 in place"
WHY_UNSOLVED = {
    Ending.ENDED: "The round was ended",
    Ending.VOTED: "The guessers voted to end the round",
    Ending.IDLE: "Nobody was playing",
}


def board(record: Record[Round], *, reads_messages: bool) -> Page:
    round = record.game
    if round.ending is Ending.UNPLAYED:
        return Page(
            "## Guess the secret word\nOne member hosts a word. The rest work it out from scores.",
            _seat_text(round),
            row(*_seat_buttons(record), rules_button(record)),
            colour=pages.IN_PLAY,
        )
    earlier = button("Earlier", "round-page", record, 0) if len(round.scored) > PAGE_SIZE else None
    if round.live:
        return Page(
            f"## Guess the {round.length}-letter word\n-# Mastermind: {_host(round)}",
            _history(round),
            ui.Separator(),
            _slots(round),
            _next_action(round, can_type=reads_messages and round.settings.typed_guesses),
            row(*_play_buttons(record), earlier, rules_button(record)),
            *coaching(record),
            colour=pages.IN_PLAY,
        )
    return Page(
        _outcome(round),
        _history(round),
        *coaching(record),
        ui.Separator(),
        _seat_text(round),
        row(*_seat_buttons(record), review_button(record), earlier),
        colour=pages.WON if round.winner and not round.voided else pages.OVER,
    )


def history_page(record: Record[Round], number: int) -> Page:
    """One page of a long round's scored guesses, oldest first."""
    round = record.game
    count = page_count(len(round.scored), PAGE_SIZE)
    number = min(number, count - 1)
    guesses = round.scored[number * PAGE_SIZE : (number + 1) * PAGE_SIZE]
    return Page(
        f"### Scored guesses, page {number + 1} of {count}",
        _lines(round, guesses),
        pager("round-page", (record,), number, count),
    )


def recap(round: Round, update: int) -> str:
    """What an update leaves in the channel, once its board has been replaced: its own scores."""
    latest = [guess for guess in round.scored if guess.update == update]
    return "\n".join(_scored(round, guess) for guess in latest)


def _host(round: Round) -> str:
    return "the bot" if round.bot_hosts else name(round.starter)


def _clue(round: Round, word: str, common: int | str, placed: int | str) -> str:
    """Fixed-width, so that the scores stand in a column."""
    width = len(str(round.length))
    return f"`{word} - {common:>{width}}::{placed:<{width}}`"


def _scored(round: Round, guess: Guess) -> str:
    return _clue(round, guess.word, *round.puzzle.score(guess.word, round.secret))


def _lines(round: Round, guesses: Sequence[Guess]) -> str:
    def line(guess: Guess) -> str:
        text = f"{_scored(round, guess)} {name(guess.player)}"
        if guess.word == round.secret:
            return text if round.voided else f"{text} 🏆"
        return f"{text} 🆕" if round.live and guess.update == round.updates else text

    return "\n".join(map(line, guesses))


def _history(round: Round) -> str | None:
    scored = round.scored
    if not scored:
        return f"No scores yet.\n{LEGEND}" if round.live else None
    hidden = len(scored) - PAGE_SIZE
    more = f"-# {counted(hidden, 'earlier guess')}: press Earlier\n" if hidden > 0 else ""
    return f"{more}{_lines(round, scored[-PAGE_SIZE:])}\n{LEGEND}"


def _slots(round: Round) -> str | None:
    if round.scores_at_once:
        return None
    waiting, limit = round.waiting, round.settings.guesses_per_update
    free = limit - len(waiting)
    lines = [
        f"{sign} {_clue(round, guess.word, '?', '?')} {name(guess.player)}"
        for sign, guess in zip(SLOT_SIGNS, waiting, strict=False)
    ]
    if free:
        lines.append(f"{FREE_SIGN * free} {counted(free, 'slot')} free for guesses")
    if round.update_at:
        when = relative(round.update_at)
        sooner = "" if round.starter_banned else f", or when {_host(round)} presses Update"
        lines.append(f"-# Scores come {when}{sooner}")
    if round.starter_banned:
        lines.append("-# The Mastermind is banned, so the timer posts the scores")
    return "\n".join(lines)


def _next_action(round: Round, *, can_type: bool) -> str:
    if round.slots_full:
        action = "**Slots are full.** Wait for the scores."
    elif can_type:
        action = f"**Type a {round.length}-letter word here**, or press Guess."
        action += "\n-# 💬 means it read as chat. Capitals make it count."
    else:
        action = f"**Press Guess** to try a {round.length}-letter word."
    if round.votes_cast and len(round.guesser_ids) > 1:
        action += f"\n-# Votes to end the round: {round.votes_cast} of {round.votes_needed}"
    return action


def _outcome(round: Round) -> str:
    if round.voided:
        return f"{VOIDED} The word was **{round.secret}**.\n-# Mastermind: {_host(round)}"
    if winner := round.winner:
        count = [guess.word for guess in round.guesses].index(round.secret) + 1
        return (
            f"## 🏆 {name(winner)} wins!\nThe word was **{round.secret}**, found on guess {count}."
            f"\n-# Mastermind: {_host(round)}"
        )
    assert round.ending
    return (
        f"## The word was {round.secret}\n{WHY_UNSOLVED[round.ending]}, so it goes unsolved."
        f"\n-# Mastermind: {_host(round)}"
    )


def _seat_text(round: Round) -> str:
    if round.seat_used:
        return "-# Play goes on further down."
    if not round.seat:
        return "**The seat is open.** Press Host to set the next word."
    return (
        f"**{name(round.seat.holder)} hosts next:** press Host to set a word."
        f"\n-# The seat opens to anyone {relative(round.seat.until)}"
    )


def _play_buttons(record: Record[Round]) -> list[ui.Button[Any]]:
    """The one that moves the round on is highlighted."""
    guess, update = (button, main_button) if record.game.slots_full else (main_button, button)
    buttons = [guess("Guess", "round-guess", record), update("Update", "round-update", record)]
    return buttons[:1] if record.game.scores_at_once or record.game.starter_banned else buttons


def _seat_buttons(record: Record[Round]) -> list[ui.Button[Any]]:
    if record.game.seat_used:
        return []
    host = main_button("Host", "round-host", record)
    return [host, button("Pass", "round-pass", record)] if record.game.seat else [host]
