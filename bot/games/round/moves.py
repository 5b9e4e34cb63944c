"""What members can do in a round. Each move returns the next state, or raises a refusal."""

from dataclasses import replace

from bot.games.players import Player
from bot.games.round.state import Ending, Guess, Round, RoundSettings, Seat
from bot.games.times import Time
from bot.text import Refusal, Text, Wait
from bot.words import Vocabulary, language

PAUSE_BETWEEN_GUESSES = 3
"""The seconds that a member waits between guesses, where scores come at once."""


class NoSlot(Refusal):
    """A good guess, at the wrong moment."""


class AlreadyGuessed(Refusal):
    """A word that the round has had."""


class Chat(Refusal):
    """A typed word that is more likely talk than a guess."""


def offer_seat(settings: RoundSettings, holder: Player, now: Time) -> Round:
    """Give a member the seat, with no round before it."""
    seat = Seat(holder, now + settings.seat_time)
    return Round(
        settings=settings,
        secret="",
        starter=holder,
        active_at=now,
        ending=Ending.UNPLAYED,
        seat=seat,
    )


def require_guesser(round: Round, player: Player) -> None:
    """Refuse a guess in a round that is over, or by its host."""
    round.require_live()
    if round.holds_secret(player.id):
        raise Refusal(Text("You are the host, so you cannot guess your own word."))


def require_slot(round: Round, player: Player, now: Time) -> None:
    """Refuse a guess for which there is no slot, or that follows its author's last too soon."""
    if round.mode.private:
        return
    if round.slots_full:
        raise NoSlot(
            Text("Every slot is taken, so guesses are ignored. Guess again after the update.")
        )
    guesses, pause = (
        (round.guesses, PAUSE_BETWEEN_GUESSES)
        if round.scores_at_once
        else (round.waiting, round.settings.patience)
    )
    own = [guess.at for guess in guesses if guess.player.id == player.id]
    if own and now < max(own) + pause:
        wait = Wait(max(own) + pause - now)
        raise NoSlot(
            Text("Not so fast: you can guess again in {wait}.", wait=wait)
            if round.scores_at_once
            else Text(
                "Your last guess is waiting for its score: you can guess again in {wait}, or after "
                "the update.",
                wait=wait,
            )
        )
    takes_all = own and len(own) == round.settings.guesses_per_update - 1
    if takes_all and not round.scores_at_once and round.active_ids - {player.id}:
        raise NoSlot(Text("The last slot is kept for the others. Guess again after the update."))


def guess(
    round: Round,
    player: Player,
    text: str,
    now: Time,
    words: Vocabulary,
    typed_at: Time | None = None,
) -> Round:
    """Take a slot. Until the update, a right guess fares exactly as a wrong one.

    For a guess that is read late, patience and the update timer count from `typed_at`. Idle time
    and a winner's seat count from `now`, so that downtime uses up neither.
    """
    require_guesser(round, player)
    word = words.language.plain_word(text)
    if word != round.secret:  # Whatever has become of the word lists, that stays guessable.
        lengths = range(round.length, round.length + 1)
        word = words.read(text, lengths, round.settings.dictionary_only)
    if earlier := next((guess for guess in round.guesses if guess.word == word), None):
        if earlier in round.waiting:
            raise AlreadyGuessed(
                Text("{word} has been guessed, and is waiting for its score.", word=word)
            )
        raise AlreadyGuessed(
            Text("{word} has been guessed. It scored {score}.", word=word, score=round.answer(word))
        )
    require_slot(round, player, typed_at or now)
    taken = Guess(player, word, typed_at or now, round.updates + 1)
    round = replace(round, guesses=(*round.guesses, taken), active_at=now)
    return round.updated(now) if round.scores_at_once else round


def takes_typing(round: Round, author_id: int) -> bool:
    """Whether this member's messages can be guesses."""
    return round.live and round.settings.typed_guesses and not round.holds_secret(author_id)


def stressed_word(text: str) -> str | None:
    """A sentence's last word, if it is asked about, shouted or announced.

    >>> stressed_word("Is it beans?"), stressed_word("I like beans")
    ('beans?', None)
    """
    *before, last = text.replace(" ?", "?").replace(":", ": ").split() or [""]
    shouted = last.isupper() and not text.isupper()
    return last if before and (shouted or last.endswith("?") or before[-1].endswith(":")) else None


def offered_word(round: Round, text: str) -> str | None:
    """The new word that a sentence seems to offer. It is no guess: it may be called wrong."""
    word = round.as_guess(stressed_word(text) or "")
    return None if any(guess.word == word for guess in round.guesses) else word


def require_not_chat(round: Round, text: str) -> None:
    """Refuse a typed word that is more likely talk, unless it is in capitals."""
    if language(round.language).is_chat(text) and not text.isupper():
        raise Chat(Text("That counts only in capitals."))


def update(round: Round, player: Player, now: Time) -> Round:
    """Score the waiting guesses, as the host."""
    round.require_live()
    if round.scores_at_once:
        raise Refusal(Text("In this round every guess is scored at once, so it needs no updates."))
    if not round.holds_secret(player.id):
        raise Refusal(
            Text(
                "Only the host, {name}, can post an update. If they do not, the timer will.",
                name=round.starter.name,
            )
        )
    if not round.waiting:
        raise Refusal(Text("No guess is waiting, so there is nothing to score yet."))
    return round.updated(now)


def end(round: Round, player: Player, now: Time) -> Round:
    """End the round as its starter, or vote to as a guesser."""
    round.require_live()
    if round.may_quit(player):
        return round.quit(player, now)
    if player.id not in round.guesser_ids:
        raise Refusal(Text("Only members who have guessed in this round can vote to end it."))
    if len(round.active_ids) < round.votes_needed:
        raise Refusal(
            Text(
                "You are the only guesser, and a vote takes two. {name} or a referee can end the "
                "round, and it ends by itself if nobody plays.",
                name=round.starter.name,
            )
        )
    if any(voter.id == player.id for voter in round.votes):
        raise Refusal(
            Text("You have voted already. Votes needed: {votes}.", votes=round.votes_needed)
        )
    return replace(round, votes=(*round.votes, player)).after_votes(now)


def require_seat(round: Round, player: Player) -> Seat:
    """The seat, if this member holds it."""
    if not round.seat:
        raise Refusal(Text("The seat is open, so there is nothing to pass."))
    if round.seat.holder.id != player.id:
        holder = round.seat.holder.name
        raise Refusal(Text("Only the seat's holder can pass it. {name} holds it now.", name=holder))
    return round.seat


def pass_seat(round: Round, player: Player, heir: Player | None) -> Round:
    """Give the seat to a member, or open it to anyone. Its deadline stands."""
    seat = require_seat(round, player)
    if heir and heir.id == player.id:
        raise Refusal(Text("The seat is yours already. Press Host to use it."))
    return replace(round, seat=replace(seat, holder=heir) if heir else None, mention_due=False)


def strike(round: Round, text: str, now: Time) -> Round:
    """Take a guess off the board, as though it had never been made."""
    word = language(round.language).plain_word(text)
    struck = next((guess for guess in round.guesses if guess.word == word), None)
    if struck is None:
        raise Refusal(
            Text("That word has not been guessed in this round. Pick one from the board.")
        )
    kept = tuple(guess for guess in round.guesses if guess is not struck)
    if round.live:
        return replace(round, guesses=kept, active_at=now)
    if word == round.secret:
        raise Refusal(Text("That guess won the round, so it stays. Use /referee void instead."))
    return replace(round, guesses=kept, struck=(*round.struck, struck.player))
