"""Discord's rate limits and deadlines.

The global limit and the deadlines are documented. The sizes of a channel's buckets are not, so
these are the ones that bots commonly see, and the allowance for old messages is a strict guess.
"""

import math
import re
import time
from collections import Counter, defaultdict
from dataclasses import dataclass

import discord

GLOBAL = (50, 1)
"""Requests, and seconds."""
BUCKETS = {
    "POST messages": (5, 5),
    "PATCH messages": (5, 5),
    "PUT reactions": (1, 0.25),
    "DELETE reactions": (1, 0.25),
}
OTHER_BUCKETS = (5, 1)
OLD_EDITS = (3, 60)
"""In each channel, to messages more than an hour old."""
ANSWER_WITHIN, TOKEN_LASTS, OLD_AFTER = 3, 15 * 60, 3600
UNKNOWN_INTERACTION, INVALID_TOKEN, TOO_MANY_EDITS = 10062, 50027, 30046

BY_TOKEN = re.compile(r"/(interactions|webhooks)/\d+/([^/]+)")
IN_CHANNEL = re.compile(r"/channels/(\d+)(?:/(\w+)(?:/(\d+)(?:/(\w+))?)?)?")


@dataclass(slots=True)
class Window:
    """Opens with its first request."""

    ends: float = -math.inf
    left: int = 0

    def take(self, size, now):
        if now >= self.ends:
            self.left, self.ends = size[0], now + size[1]
        self.left -= 1
        return self.left >= 0


class Limits:
    def __init__(self, interactions):
        self.interactions = interactions
        self.windows = defaultdict(Window)
        self.refused = Counter()
        self.old_after = OLD_AFTER

    def judge(self, call):
        """The status and body of a refusal, or None twice; and the headers of any answer."""
        if found := BY_TOKEN.match(call.path):  # These are exempt from the global limit.
            age = call.time - self.interactions[found[2]]
            if found[1] == "interactions" and age > ANSWER_WITHIN:
                return self.refuse("late", 404, UNKNOWN_INTERACTION)
            if age > TOKEN_LASTS:
                return self.refuse("expired", 401, INVALID_TOKEN)
            return None, None, {}
        if not (window := self.windows["global"]).take(GLOBAL, call.time):
            return self.too_many("global", window.ends - call.time, {"X-RateLimit-Global": "true"})
        if found := IN_CHANNEL.match(call.path):
            return self.in_channel(call, *found.groups())
        return None, None, {}

    def in_channel(self, call, channel_id, collection, message_id, part):
        name = f"{call.method} {part or collection}"
        size, window = BUCKETS.get(name, OTHER_BUCKETS), self.windows[name, channel_id]
        allowed, wait = window.take(size, call.time), window.ends - call.time
        headers = {
            "X-RateLimit-Bucket": name.encode().hex(),
            "X-RateLimit-Limit": str(size[0]),
            "X-RateLimit-Remaining": str(max(window.left, 0)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait + 0.0005:.3f}",
        }
        if not allowed:
            return self.too_many("channel", wait, headers)
        if name == "PATCH messages" and self.is_old(int(message_id)):
            old = self.windows["old", channel_id]
            if not old.take(OLD_EDITS, call.time):
                return self.too_many("old edit", old.ends - call.time, headers, TOO_MANY_EDITS)
        return None, None, headers

    def is_old(self, message_id):
        return time.time() - discord.utils.snowflake_time(message_id).timestamp() > self.old_after

    def refuse(self, why, status, code):
        self.refused[why] += 1
        return status, {"code": code, "message": why}, {}

    def too_many(self, why, wait, headers, code=0):
        status, error, _ = self.refuse(why, 429, code)
        scope = "global" if why == "global" else "user"
        headers = headers | {"Retry-After": str(math.ceil(wait)), "X-RateLimit-Scope": scope}
        return status, error | {"retry_after": wait, "global": why == "global"}, headers
