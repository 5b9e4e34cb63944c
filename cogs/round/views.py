"""A round's board. While the round is live, the secret affects nothing here but posted scores."""

from collections.abc import Sequence

from bot.chat import pages
from bot.chat.markdown import foreign, look_up, name, relative
from bot.chat.pages import (
    DIVIDER,
    Component,
    Page,
    Part,
    Picture,
    button,
    main_button,
    page_count,
    pager,
    row,
    rows,
)
from bot.games.round import Ending, Guess, Round
from bot.play.buttons import (
    VOIDED,
    clock_line,
    mode_fact,
    play_again_button,
    review_button,
    rules_button,
    share_button,
)
from bot.play.coaching import coaching
from bot.play.records import Record
from bot.text import (
    Phrase,
    Said,
    Text,
    heading,
    in_context,
    joined,
    layout,
    lines,
    plural,
    sentences,
    small,
)
from cogs.round import scores

PAGE_SIZE = 30
SLOT_SIGNS = (
    *(f"{n}\N{VARIATION SELECTOR-16}\N{COMBINING ENCLOSING KEYCAP}" for n in range(1, 10)),
    "🔟",
)
FREE_SIGN = "⬜"
ROWS_PICTURED = 8
WHY_UNSOLVED = {
    Ending.ENDED: Text("The round was ended, so it goes unsolved."),
    Ending.VOTED: Text("The guessers voted to end the round, so it goes unsolved."),
    Ending.IDLE: Text("Nobody was playing, so it goes unsolved."),
    Ending.OUT_OF_ROWS: Text("The guesses ran out, so it goes unsolved."),
}
RARITIES = {"easy": Text("Common word"), "hard": Text("Rare word")}
HOST = in_context("button: become the host", "Host")


def board(
    record: Record[Round],
    picture: bytes | None = None,
    footer: Phrase | None = None,
    today: Component | None = None,
    *,
    reads_messages: bool,
) -> Page:
    """The board. `footer` has its points and streak, and `today` is the button for a new day."""
    round = record.game
    if round.ending is Ending.UNPLAYED:
        return Page(
            lines(
                heading(Text("Guess the secret word")),
                Text("One member hosts a word. The rest work it out from scores."),
            ),
            _seat_text(round),
            row(*_seat_buttons(record), rules_button(record)),
            colour=pages.IN_PLAY,
        )
    unseen = len(round.scored) > (ROWS_PICTURED if picture else PAGE_SIZE)
    earlier = button(Text("Earlier"), "round-page", record, 0) if unseen else None
    if round.live:
        title = plural(
            "Guess the {count}-letter word", "Guess the {count}-letter word", round.length
        )
        can_type = reads_messages and round.settings.typed_guesses
        return Page(
            lines(heading(title), _byline(round)),
            *_history(round, picture),
            scores.letters_in_play(round),
            DIVIDER,
            _slots(round),
            lines(_next_action(round, can_type=can_type), footer),
            row(*_play_buttons(record), earlier, rules_button(record), today),
            *coaching(record),
            colour=pages.IN_PLAY,
        )
    length = 0 if round.theme else round.length  # A theme's words are of many lengths.
    again = play_again_button(record, "round-start", length, round.rule, round.difficulty)
    host = [] if round.mode.private else _seat_buttons(record)
    return Page(
        lines(_outcome(round), _byline(round)),
        *_history(round, picture),
        look_up(round.language, round.secret) if round.secret_is_open else None,
        *coaching(record),
        DIVIDER,
        lines(None if round.bot_hosts else _seat_text(round), footer),
        *rows(
            today,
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
        heading(
            Text("Scored guesses, page {number} of {pages}", number=number + 1, pages=count), 3
        ),
        lines(_lines(round, guesses), scores.legend(round.puzzle)),
        pager("round-page", (record,), number, count),
    )


def recap(round: Round, update: int) -> str:
    """What an update leaves in the channel, once its board has been replaced: its own scores."""
    latest = [guess for guess in round.scored if guess.update == update]
    return "\n".join(scores.clue(round.puzzle, guess.word, round.secret) for guess in latest)


def _byline(round: Round) -> Phrase:
    host = (
        Text("Host: the bot") if round.bot_hosts else Text("Host: {name}", name=name(round.starter))
    )
    facts = [
        mode_fact(round) or host,
        Text("Rule: {rule}", rule=round.puzzle.rule.title) if round.variant else None,
        foreign(round.language),
        Text("Theme: {name}", name=round.theme) if round.theme and round.bot_hosts else None,
        RARITIES.get(round.difficulty),
    ]
    return small(joined(" · ", facts))


def _lines(round: Round, guesses: Sequence[Guess]) -> Phrase:
    def line(guess: Guess) -> Phrase:
        who = [] if round.mode.private else [name(guess.player)]
        if guess.word == round.secret and not round.voided:
            who.append("🏆")
        elif round.live and guess.update == round.updates and not round.mode.private:
            who.append("🆕")
        first, *marks = scores.clue(round.puzzle, guess.word, round.secret).split("\n")
        return lines(sentences(first, *who), *marks)

    return lines(*map(line, guesses))


def _history(round: Round, picture: bytes | None) -> list[Part]:
    scored, legend = round.scored, scores.legend(round.puzzle)
    if not scored:
        return [lines(Text("No scores yet."), legend) if round.live else None]
    hidden = len(scored) - (ROWS_PICTURED if picture else PAGE_SIZE)
    earlier = plural(
        "Press Earlier for {count} earlier guess.",
        "Press Earlier for {count} earlier guesses.",
        hidden,
    )
    more = small(earlier if hidden > 0 else None)
    if not picture:
        return [lines(more, _lines(round, scored[-PAGE_SIZE:]), legend)]
    pictured = scores.marked(round)[-ROWS_PICTURED:]
    alt_text = "\n".join(f"{word} {round.puzzle.board_score(marks)}" for word, marks in pictured)
    latest = (each for each in scored if each.update == round.updates and not round.mode.private)
    authors = (layout("`{}` {}", guess.word, name(guess.player)) for guess in latest)
    return [more, Picture("board.png", picture, alt_text), lines(*authors, legend)]


def _slots(round: Round) -> Phrase | None:
    if round.scores_at_once:
        return None
    free = round.settings.guesses_per_update - len(round.waiting)
    shown: list[Said] = [
        sentences(sign, scores.unscored(round.puzzle, guess.word), name(guess.player))
        for sign, guess in zip(SLOT_SIGNS, round.waiting, strict=False)
    ]
    if free:
        room = plural("{count} slot free for guesses", "{count} slots free for guesses", free)
        shown.append(layout("{} {}", FREE_SIGN * free, room))
    if round.starter_banned:
        shown.append(small(Text("The host is banned, so the timer posts the scores.")))
    if round.update_at:
        time, host = relative(round.update_at), name(round.starter)
        by_timer = Text("Scores come {time}.", time=time)
        by_host = Text("Scores come {time}, or when {host} presses Update.", time=time, host=host)
        shown.append(small(by_timer if round.starter_banned else by_host))
    return lines(*shown)


def _next_action(round: Round, *, can_type: bool) -> Phrase:
    action: Phrase
    if round.slots_full:
        action = Text("**Slots are full.** Wait for the scores.")
    elif can_type:
        action = lines(
            Text("**Type your word here**, or press Guess."),
            small(
                Text(
                    "💬 means that a message was taken as chat. To guess, send only the word, in "
                    "capitals."
                )
            ),
        )
    else:
        action = Text("**Press Guess** to try a word.")
    left = (round.rows or 0) - len(round.guesses)
    votes = Text(
        "Votes to end the round: {cast} of {needed}",
        cast=round.votes_cast,
        needed=round.votes_needed,
    )
    return lines(
        action,
        plural("{count} guess left.", "{count} guesses left.", left) if round.rows else None,
        clock_line(round),
        small(votes if round.votes_cast and len(round.active_ids) > 1 else None),
    )


def _outcome(round: Round) -> Phrase:
    word = round.secret
    if round.voided:
        told = Text("The word was **{word}**.", word=word)
        return sentences(VOIDED, told if round.secret_is_open else None)
    if winner := round.winner:
        title = (
            Text("You found it!") if round.mode.private else Text("{name} wins!", name=name(winner))
        )
        found = Text(
            "The word was **{word}**, found on guess {number}.",
            word=word,
            number=len(round.counted),
        )
        return lines(heading(layout("🏆 {}", title)), found)
    assert round.ending
    why = (
        Text("Time ran out, so it goes unsolved.")
        if round.timed_out
        else WHY_UNSOLVED[round.ending]
    )
    title = Text("The word was {word}", word=word) if round.secret_is_open else Text("Not solved")
    return lines(heading(title), why, clock_line(round))


def _seat_text(round: Round) -> Phrase:
    if round.seat_used:
        return small(Text("Play goes on further down."))
    if not round.seat:
        return Text("**Anyone can host next.** Press Host to set a word.")
    return lines(
        Text("**{name} hosts next:** press Host to set a word.", name=name(round.seat.holder)),
        small(Text("The seat opens to anyone {time}.", time=relative(round.seat.until))),
    )


def _play_buttons(record: Record[Round]) -> list[Component]:
    """The Guess and Update buttons. The one that moves the round on is highlighted."""
    guess, update = (button, main_button) if record.game.slots_full else (main_button, button)
    buttons = [
        guess(in_context("button", "Guess"), "round-guess", record),
        update(in_context("button: score the waiting guesses", "Update"), "round-update", record),
    ]
    return buttons[:1] if record.game.scores_at_once or record.game.starter_banned else buttons


def _seat_buttons(record: Record[Round]) -> list[Component]:
    if record.game.seat_used:
        return []
    round = record.game  # A rule that was chosen for this round carries on to the next.
    rule = round.rule if round.rule != round.settings.rule else ""
    host = (button if round.bot_hosts else main_button)(HOST, "round-host", record, rule)
    hand_over = button(in_context("button: hand the seat on", "Pass"), "round-pass", record)
    return [host, hand_over] if round.seat else [host]
