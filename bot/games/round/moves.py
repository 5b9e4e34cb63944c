"""What members can do in a round. Each move returns the next state, or raises a refusal."""

from dataclasses import replace

from bot.games.base import Time, wait_until
from bot.games.players import Player
from bot.games.round.state import Ending, Guess, Round, RoundSettings, Seat
from bot.text import Refusal
from bot.words import ENGLISH, Vocabulary, language

PAUSE_BETWEEN_GUESSES = 3
"""Seconds, where scores come at once."""

CHAT_WORDS = frozenset(
    """
    ACTUALLY AGAIN AGREE AGREED ALMOST ALRIGHT AMAZING AND ANYONE ANYWAY ARGH AWESOME AWW BET BOOM
    BRAVO BRB BRILLIANT BRO BRUH BTW BUT BYE CHEERS CLOSE CONGRATS COOL CORRECT CRAP DAMMIT DAMN
    DANG DARN DEFINITELY DITTO DONE DUDE DUH DUNNO EASY EXACTLY FAIR FINALLY FINE GEEZ GOING GONNA
    GOOD GOSH GOTCHA GOTTA GREAT GUYS HAHA HAHAH HAHAHA HARD HEHE HELLO HELP HERE HEY HINT HINTS
    HIYA HMM HMMM HMMMM HONESTLY HOORAY HOW HOWDY HUH IDK IKR IMO IMPOSSIBLE INDEED INTERESTING JEEZ
    KINDA LATER LATERS LITERALLY LMAO LMFAO LOL MAYBE MEH MORNING NAH NEAT NEVER NEVERMIND NICE
    NIGHT NOOO NOOOO NOPE NOTED NVM OHH OHHH OKAY OMG OOF OOH OOPS OUCH PERFECT PERHAPS PHEW PLEASE
    PLS PLZ POSSIBLY PROBABLY READY REALLY RIGHT RIP ROFL SAME SERIOUSLY SHIT SIGH SMH SORRY SORTA
    STUCK STUMPED SURE SWEET TBH THANK THANKS THANX THX TOTALLY TOUGH TRICKY TRUE UGH UHH UMM UMMM
    UPDATE WAIT WANNA WEIRD WELCOME WELL WELP WHAT WHATEVER WHEN WHERE WHICH WHO WHOA WHOOPS WHY
    WOAH WOOHOO WOW WRONG WTF YAY YEA YEAH YEP YES YESS YESSS YIKES YUP
    """.split()  # noqa: SIM905
)


class NoSlot(Refusal):
    """A good guess, at the wrong moment."""


class AlreadyGuessed(Refusal):
    pass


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
    round.require_live()
    if round.holds_secret(player.id):
        raise Refusal("You are the Mastermind, so you cannot guess your own word.")


def require_slot(round: Round, player: Player, now: Time) -> None:
    if round.slots_full:
        raise NoSlot("Every slot is taken, so guesses are ignored. Guess again after the update.")
    guesses, wait, why = (
        (round.guesses, PAUSE_BETWEEN_GUESSES, "Not so fast")
        if round.scores_at_once
        else (round.waiting, round.settings.patience, "Your last guess is waiting for its score")
    )
    ready_at = max((each.at + wait for each in guesses if each.player.id == player.id), default=0)
    if now < ready_at and not round.solo:
        raise NoSlot(f"{why}: you can guess again in {wait_until(ready_at, now)}.")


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
            raise AlreadyGuessed(f"{word} has been guessed, and is waiting for its score.")
        raise AlreadyGuessed(f"{word} has been guessed. It scored {round.answer(word)}.")
    require_slot(round, player, typed_at or now)
    taken = Guess(player, word, typed_at or now, round.updates + 1)
    round = replace(round, guesses=(*round.guesses, taken), active_at=now)
    return round.updated(now) if round.scores_at_once else round


def could_be_typed_guess(round: Round, author_id: int, text: str) -> bool:
    """Whether a message is one word of the secret's length, where that counts."""
    typing = round.live and round.settings.typed_guesses and not round.holds_secret(author_id)
    return typing and len(language(round.language).plain_word(text) or "") == round.length


def require_not_chat(round: Round, text: str) -> None:
    tongue = language(round.language)
    is_chat = ENGLISH.plain_word(text) in CHAT_WORDS or tongue.plain_word(text) in tongue.chat_words
    if is_chat and not text.isupper():
        raise Chat("That counts only in capitals.")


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
    if round.may_quit(player):
        return round.stop(now)
    if player.id not in round.guesser_ids:
        raise Refusal("Only members who have guessed in this round can vote to end it.")
    if len(round.guesser_ids) == 1:
        raise Refusal(
            f"You are the only guesser, and a vote takes two. {round.starter.name} or a referee "
            "can end the round, and it ends by itself if nobody plays."
        )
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
    word = language(round.language).plain_word(text)
    kept = tuple(guess for guess in round.guesses if guess.word != word)
    if len(kept) == len(round.guesses):
        raise Refusal("That word has not been guessed in this round. Pick one from the board.")
    return replace(round, guesses=kept, active_at=now)
