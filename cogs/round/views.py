"""A round's board. While the round is live, the secret affects nothing here but posted scores."""

from collections.abc import Sequence
from typing import Any

from discord import ui

from bot.chat import pages
from bot.chat.markdown import VOIDED, foreign, look_up, name, relative
from bot.chat.pages import Page, Part, Picture, button, main_button, page_count, pager, row
from bot.games.round import Ending, Guess, Round
from bot.play.buttons import play_again_button, review_button, rules_button, share_button
from bot.play.coaching import coaching
from bot.play.records import Record
from bot.wording import counted
from cogs.round import scores

PAGE_SIZE = 30
SLOT_SIGNS = (
    *(f"{n}\N{VARIATION SELECTOR-16}\N{COMBINING ENCLOSING KEYCAP}" for n in range(1, 10)),
    "🔟",
)
FREE_SIGN = "⬜"
ROWS_PICTURED = 8
WHY_UNSOLVED = {
    Ending.ENDED: "The round was ended",
    Ending.VOTED: "The guessers voted to end the round",
    Ending.IDLE: "Nobody was playing",
    Ending.OUT_OF_ROWS: "The guesses ran out",
}


def board(
    record: Record[Round],
    picture: bytes | None = None,
    streak: str | None = None,
    *,
    reads_messages: bool,
) -> Page:
    round = record.game
    if round.ending is Ending.UNPLAYED:
        return Page(
            "## Guess the secret word\nOne member hosts a word. The rest work it out from scores.",
            _seat_text(round),
            row(*_seat_buttons(record), rules_button(record)),
            colour=pages.IN_PLAY,
        )
    unseen = len(round.scored) > (ROWS_PICTURED if picture else PAGE_SIZE)
    earlier = button("Earlier", "round-page", record, 0) if unseen else None
    if round.live:
        return Page(
            f"## Guess the {round.length}-letter word\n{_byline(round)}",
            *_history(round, picture),
            scores.letters_in_play(round),
            ui.Separator(),
            _slots(round),
            _next_action(round, can_type=reads_messages and round.settings.typed_guesses),
            row(*_play_buttons(record), earlier, rules_button(record)),
            *coaching(record),
            colour=pages.IN_PLAY,
        )
    length = 0 if round.theme else round.length  # A theme's words are of many lengths.
    again = play_again_button(record, "round-start", length, round.rule, round.difficulty)
    host = [] if round.solo else _seat_buttons(record)
    return Page(
        f"{_outcome(round)}\n{_byline(round)}",
        *_history(round, picture),
        look_up(round.language, round.secret),
        *coaching(record),
        ui.Separator(),
        None if round.bot_hosts else _seat_text(round),
        streak,
        f"-# The next one comes {relative(round.daily.ends_at)}."
        if round.daily and not round.daily.past
        else None,
        row(
            share_button(record, "round-share"),
            *([again, *host] if round.bot_hosts else [*host, again]),
            review_button(record),
            earlier,
        ),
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
    return "\n".join(scores.clue(round.puzzle, guess.word, round.secret) for guess in latest)


def _host(round: Round) -> str:
    return "the bot" if round.bot_hosts else name(round.starter)


def _byline(round: Round) -> str:
    facts = [
        f"Daily for {round.daily.date}" if round.daily else "Solo" if round.solo else None,
        None if round.solo else f"Mastermind: {_host(round)}",
        round.variant and f"{round.rule} rule",
        foreign(round.language),
        f"Theme: {round.theme}" if round.theme and round.bot_hosts else None,
        None if round.difficulty == "normal" else round.difficulty,
    ]
    return f"-# {' · '.join(filter(None, facts))}"


def _lines(round: Round, guesses: Sequence[Guess]) -> str:
    def line(guess: Guess) -> str:
        who = [] if round.solo else [name(guess.player)]
        if guess.word == round.secret and not round.voided:
            who.append("🏆")
        elif round.live and guess.update == round.updates and not round.solo:
            who.append("🆕")
        return scores.clue(round.puzzle, guess.word, round.secret, " ".join(who))

    return "\n".join(map(line, guesses))


def _history(round: Round, picture: bytes | None) -> list[Part]:
    scored, legend = round.scored, scores.legend(round.rule)
    if not scored:
        return [f"No scores yet.\n{legend}" if round.live else None]
    hidden = len(scored) - (ROWS_PICTURED if picture else PAGE_SIZE)
    more = f"-# {counted(hidden, 'earlier guess')}: press Earlier\n" if hidden > 0 else ""
    if not picture:
        return [f"{more}{_lines(round, scored[-PAGE_SIZE:])}\n{legend}"]
    rows = (f"{word} {round.answer(word)}" for word, _ in scores.marked(round)[-ROWS_PICTURED:])
    latest = (guess for guess in scored if guess.update == round.updates and not round.solo)
    authors = "".join(f"`{guess.word}` {name(guess.player)}\n" for guess in latest)
    return [more, Picture("board.png", picture, "\n".join(rows)), authors + legend]


def _slots(round: Round) -> str | None:
    if round.scores_at_once:
        return None
    waiting, limit = round.waiting, round.settings.guesses_per_update
    free = limit - len(waiting)
    lines = [
        f"{sign} {scores.unscored(round, guess.word)} {name(guess.player)}"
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
    if round.rows:
        action += f"\n{counted(round.rows - len(round.guesses), 'guess')} left."
    if round.daily and round.deadline:
        action += f"\n-# It closes {relative(round.deadline)}"
    if round.votes_cast and len(round.guesser_ids) > 1:
        action += f"\n-# Votes to end the round: {round.votes_cast} of {round.votes_needed}"
    return action


def _outcome(round: Round) -> str:
    if round.voided:
        return f"{VOIDED} The word was **{round.secret}**."
    if winner := round.winner:
        count = [guess.word for guess in round.guesses].index(round.secret) + 1
        who = "You win" if round.solo else f"{name(winner)} wins"
        return f"## 🏆 {who}!\nThe word was **{round.secret}**, found on guess {count}."
    assert round.ending
    why = "Time ran out" if round.daily and round.daily.timed_out else WHY_UNSOLVED[round.ending]
    return f"## The word was {round.secret}\n{why}, so it goes unsolved."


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
    round = record.game  # A rule that was chosen for this round carries on to the next.
    rule = round.rule if round.rule != round.settings.rule else ""
    host = (button if round.bot_hosts else main_button)("Host", "round-host", record, rule)
    return [host, button("Pass", "round-pass", record)] if record.game.seat else [host]
