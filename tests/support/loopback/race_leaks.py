"""Finding a live secret or a rival's guess in what a racer is sent.

Pictures are judged by their alt text. A state is stored before it is shown, so whatever is still
open in the database when a message arrives was open when it was written.
"""

import ast
import re
from collections import Counter
from functools import cache

from bot.play.races import dealt_game
from tests.support.loopback.leaks import DIGITS, WORD, source_nodes
from tests.support.loopback.transport import EPHEMERAL


class RaceWatch:
    """Checks each message and form that the bot sends to channels in which only races are run."""

    def __init__(self, club):
        self.club, self.channel_ids = club, set()
        self.checked, self.leaks = 0, []
        club.bot.discord.watchers.append(self.check)

    def check(self, channel_id, member_id, sent):
        """`member_id` is that of the member whose interaction this answers, if it answers one."""
        if channel_id not in self.channel_ids:
            return
        is_public = "author" in sent and not sent.get("flags", 0) & EPHEMERAL
        reader_id = None if is_public else member_id
        with self.club.snapshot():
            matches = [each.game for each in self.club.matches("channel_id = ?", channel_id)]
            games = self.club.records("channel_id = ? AND owner_id", channel_id)
        self.checked += 1
        for word in told("\n".join(strings(sent)), reader_id, matches, games):
            self.leaks.append(f"told {reader_id or 'everyone'} of {word}: {sent}")


def told(message, reader_id, matches, records):
    """The secrets and rivals' guesses of open rounds that a message gives away to its reader.

    `records` are the racers' private games. A public message has no `reader_id`.
    """
    hidden, known, screens = set(), set(), []
    for match in matches:
        for number, round in enumerate(match.rounds, 1):
            is_open = match.live and not round.closed
            (hidden if is_open else known).add(token(round.secret))
            if choices := set(dealt_game(match, number).choices):
                screens.append(choices)
    for record in records:
        game = record.game
        may_see = record.owner_id == reader_id or game.heat.over or is_closed(game, matches)
        (known if may_see else hidden).update(token(game.show_guess(each)) for each in game.tried)
    counts = tokens(message)
    if reader_id is not None:  # A terminal lists all its words, so one is told by standing out.
        screens_with = Counter(word for screen in screens for word in screen)
        for screen in screens:
            telling = {word for word in screen if screens_with[word] == 1} - everyday_words()
            known |= screen - telling
            usual = min((counts[word] for word in telling - known), default=0)
            counts -= Counter(dict.fromkeys(telling, usual))
    return sorted(word for word in hidden - known if counts[word])


def is_closed(game, matches):
    """Whether a private game's round has closed, though the game may not have been told yet."""
    secret, number = game.show_guess(game.secret), game.heat.number
    return any(
        round.secret == secret and (round.closed or not match.live)
        for match in matches
        for round in match.rounds[number - 1 : number]
    )


def token(guess):
    return guess.replace(" ", "")


def tokens(message):
    """How often each word and code occurs. One of the bot's own words counts only in capitals."""
    words = WORD.findall(message)
    unusual = (each for each in words if each.isupper() or each.upper() not in everyday_words())
    codes = (re.sub(r"\D", "", run) for run in DIGITS.findall(message))
    return Counter([*map(str.upper, unusual), *codes])


def strings(sent):
    """All the text in a message or a form, with its controls' ids and its links."""
    if isinstance(sent, list):
        return [text for each in sent for text in strings(each)]
    if not isinstance(sent, dict):
        return []
    keys = ("content", "description", "label", "custom_id", "value", "placeholder", "url", "title")
    own = [sent[key] for key in keys if isinstance(sent.get(key), str)]
    inner = ("components", "component", "accessory", "items", "options", "choices")
    return own + strings([sent.get(key) for key in inner])


@cache
def everyday_words():
    """The words in the bot's own strings."""
    texts = (node.value for node in source_nodes() if isinstance(node, ast.Constant))
    return {word for text in texts if isinstance(text, str) for word in WORD.findall(text.upper())}
