"""What members can do in a round. Each move returns the next state, or raises a refusal."""

from dataclasses import replace

from bot.engine import score
from bot.games.base import Player, Time, wait_until
from bot.games.deduction.round import Ending, Guess, Round, Rules, Seat
from bot.games.options import Config
from bot.refusal import Refusal
from bot.words import ServerWords, Vocabulary, plain_word

PAUSE_BETWEEN_GUESSES = 3
"""Seconds, where scores come at once."""

CHAT_WORDS = frozenset(
    """
    AND ANYONE ANYWAY ARGH AWESOME BRB BRO BRUH BUT BYE CHEERS CLOSE CONGRATS COOL DAMN DANG DONE
    DUDE EXACTLY FINE GOOD GOSH GREAT HAHA HAHAH HAHAHA HEHE HELLO HELP HEY HINT HMM HMMM HMMMM HOW
    HUH IDK INDEED INTERESTING LMAO LMFAO LOL MAYBE NAH NICE NOPE NVM OKAY OMG OOF OOH OOPS OUCH
    PERHAPS PLEASE PLS PROBABLY READY REALLY RIGHT ROFL SAME SERIOUSLY SORRY SURE THANKS THANX THX
    TRUE UGH UPDATE WAIT WELCOME WELL WHAT WHEN WHO WHOA WHOOPS WHY WOAH WOW WTF YAY YEAH YEP YES
    YIKES YUP
    """.split()  # noqa: SIM905
)


class NoSlot(Refusal):
    """A good guess, at the wrong moment."""


class AlreadyGuessed(Refusal):
    pass


def rules_for(config: Config, words: ServerWords, *, in_thread: bool) -> Rules:
    return Rules(
        guesses_per_update=config.guesses_per_update,
        patience=config.patience,
        update_after=config.update_after,
        seat_time=config.seat_time,
        idle_time=config.idle_time,
        dictionary_only=config.dictionary_only,
        typed_guesses=config.typed_guesses == "everywhere"
        or (config.typed_guesses == "threads" and in_thread),
        words=words,
    )


def begin(rules: Rules, starter: Player, secret: str, now: Time, *, bot_hosts: bool) -> Round:
    """A new round, which keeps only the server's words that could matter to it."""
    rules = replace(rules, words=rules.words.of_length(len(secret)))
    return Round(rules=rules, secret=secret, starter=starter, bot_hosts=bot_hosts, active_at=now)


def offer_seat(rules: Rules, holder: Player, now: Time) -> Round:
    """Give a member the seat, with no round before it."""
    unplayed = begin(rules, holder, "", now, bot_hosts=False)
    return replace(unplayed, ending=Ending.UNPLAYED, seat=Seat(holder, now + rules.seat_time))


def require_guesser(round: Round, player: Player) -> None:
    round.require_live()
    if round.holds_secret(player.id):
        raise Refusal("You are the Mastermind, so you cannot guess your own word.")


def guess(
    round: Round,
    player: Player,
    text: str,
    now: Time,
    extra: frozenset[str] = frozenset(),
    typed_at: Time | None = None,
) -> Round:
    """Take a slot. Until the update, a right guess fares exactly as a wrong one.

    For a guess that is read late, patience and the update timer count from `typed_at`. Idle time
    and a winner's seat count from `now`, so that downtime uses up neither.
    """
    at = typed_at or now
    require_guesser(round, player)
    own = round.rules.words
    vocabulary = Vocabulary.of("en", own.allowed, extra, blocked=own.blocked)
    # If the operator has since dropped the secret from their list, it must stay guessable.
    strict = round.rules.dictionary_only and vocabulary.knows(round.secret)
    word = vocabulary.read(text, range(round.length, round.length + 1), strict)
    if earlier := next((guess for guess in round.guesses if guess.word == word), None):
        if earlier in round.waiting:
            raise AlreadyGuessed(f"{word} has been guessed, and is waiting for its score.")
        common, placed = score(word, round.secret)
        raise AlreadyGuessed(f"{word} has been guessed. It scored {common}::{placed}.")
    if round.slots_full:
        raise NoSlot(f"Every slot is taken, so {word} was ignored. Guess again after the update.")
    if at < (ready_at := _ready_at(round, player)):
        raise NoSlot(f"Give others a turn: you can guess again in {wait_until(ready_at, at)}.")
    taken = Guess(player, word, at, round.updates + 1)
    round = replace(round, guesses=(*round.guesses, taken), active_at=now)
    return round.updated(now) if round.scores_at_once else round


def is_typed_guess(round: Round, author_id: int, text: str) -> bool:
    """Whether a message is a guess, as opposed to chat."""
    if not (round.live and round.rules.typed_guesses) or round.holds_secret(author_id):
        return False
    word = plain_word(text)
    return bool(word and len(word) == round.length and (text.isupper() or word not in CHAT_WORDS))


def update(round: Round, player: Player, now: Time) -> Round:
    round.require_live()
    if round.scores_at_once:
        raise Refusal("In this round every guess is scored at once, so it needs no updates.")
    if not round.holds_secret(player.id):
        raise Refusal(
            f"Only the Mastermind, {round.starter.name}, can post an update. "
            "If they do not, the timer will."
        )
    if not round.waiting:
        raise Refusal("No guess is waiting, so there is nothing to score yet.")
    return round.updated(now)


def end(round: Round, player: Player, now: Time) -> Round:
    """The starter ends the round; a guesser votes to."""
    round.require_live()
    if player.id == round.starter.id:
        return round.stop(now)
    if player.id not in round.guessers:
        raise Refusal("Only members who have guessed in this round can vote to end it.")
    if any(voter.id == player.id for voter in round.votes):
        raise Refusal(f"You have voted already. It takes {round.votes_needed} votes.")
    round = replace(round, votes=(*round.votes, player))
    return round.ended(Ending.VOTED, now) if round.votes_cast >= round.votes_needed else round


def require_seat(round: Round, player: Player) -> Seat:
    if not round.seat or round.seat.holder.id != player.id:
        holder = round.seat.holder.name if round.seat else "Nobody"
        raise Refusal(f"Only the seat's holder can pass it. {holder} holds it now.")
    return round.seat


def pass_seat(round: Round, player: Player, heir: Player | None) -> Round:
    """Give the seat to a member, or open it to anyone. Its deadline stands."""
    seat = require_seat(round, player)
    if heir and heir.id == player.id:
        raise Refusal("The seat is yours already. Press Host to use it.")
    return replace(round, seat=replace(seat, holder=heir) if heir else None)


def strike(round: Round, text: str, now: Time) -> Round:
    """Take a guess off the board, as though it had never been made."""
    round.require_live()
    word = plain_word(text)
    kept = tuple(guess for guess in round.guesses if guess.word != word)
    if len(kept) == len(round.guesses):
        raise Refusal("That word has not been guessed in this round. Pick one from the board.")
    return replace(round, guesses=kept, active_at=now)


def _ready_at(round: Round, player: Player) -> Time:
    guesses, wait = (
        (round.guesses, PAUSE_BETWEEN_GUESSES)
        if round.scores_at_once
        else (round.waiting, round.rules.patience)
    )
    return max((guess.at + wait for guess in guesses if guess.player.id == player.id), default=0)
