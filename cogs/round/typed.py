"""Guesses typed as plain messages, live or while the bot was away."""

import asyncio
import logging
from functools import partial

import discord
from discord.ext import commands

from bot.chat.errors import explain
from bot.chat.permissions import granted_in
from bot.games.round import Round, moves
from bot.games.times import Time
from bot.play.cog import BANNED, Cog
from bot.play.records import Record, channel_key
from bot.runtime.discord_errors import best_effort
from bot.runtime.pacing import Priority, priority
from bot.text import Refusal, render
from bot.words import ENGLISH, NotAWord, unwrapped
from cogs.round import pings
from cogs.round.views import SLOT_SIGNS

log = logging.getLogger(__name__)

SIGNS: dict[type[Refusal], str] = {
    moves.NoSlot: "⏳",
    moves.AlreadyGuessed: "🔁",
    NotAWord: "❓",
    moves.Chat: "💬",
}
SCORED_SIGN = "✅"
LONGEST_GUESS = 100
MOST_WORDS = 6
MOST_MISSED = 2000
"""How many of a channel's newest messages are read back."""
AT_ONCE = 4
"""How many channels are read back at one time."""
MOST_REACTIONS = 1000
"""How many reactions may wait at one time. They alone can outgrow Discord's limit without end."""


class TypedGuesses(Cog):
    """Rules on each message that could be a guess, and answers it with a reaction."""

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        channel_id = message.channel.id
        in_play = channel_key(Round.kind, channel_id) in self.stores.games.live
        if not (in_play and _may_offer_a_word(message)):
            return
        if self.services.tasks.closing:
            return  # It will be read back from the channel.
        self.services.tasks.adopt()
        try:
            async with self.games.turn(channel_id):
                await self._take(message, None)
        except Exception as error:
            with best_effort("say that a typed guess was not taken"):
                locale = self.services.locales.public(
                    message.guild.id if message.guild else 0, channel_id
                )
                await message.reply(render(explain(error), locale))

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        """Hold each channel until it has been read back, since a fresh session replays nothing."""
        self._fall_behind()

    async def cog_load(self) -> None:
        self._reacting = asyncio.Semaphore(MOST_REACTIONS)
        self._fall_behind()

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_shard_ready")
    async def catch_up_everywhere(self, *_: object) -> None:
        channels = iter(list(self.games.backlog))

        async def work() -> None:
            priority.set(Priority.BOARD)
            for channel_id in channels:
                if channel_id in self.games.backlog and not self.services.tasks.closing:
                    with best_effort("read back a channel"):  # Its next turn tries again.
                        async with self.games.turn(channel_id):
                            pass

        for _worker in range(AT_ONCE):
            self.services.tasks.spawn(work())

    def _fall_behind(self) -> None:
        if self.services.bot.intents.message_content:
            for key, channel_id in self.stores.games.live.items():
                if key.startswith(Round.kind):
                    self.games.backlog[channel_id] = partial(self._read_back, channel_id)

    async def _read_back(self, channel_id: int) -> None:
        """Take the guesses that were missed, each as of the time at which it was typed."""
        bot = self.services.bot
        record = await self.games.read(channel_key(Round.kind, channel_id))
        if not (record and record.game.live and record.game.settings.typed_guesses):
            return
        guild = bot.get_guild(record.guild_id)
        cached = guild and guild.get_channel_or_thread(channel_id)
        newest = getattr(cached, "last_message_id", None)
        if newest and newest <= record.read_to:
            return
        channel = bot.get_partial_messageable(channel_id, guild_id=record.guild_id)
        try:
            after = discord.Object(record.read_to)
            history = channel.history(after=after, limit=MOST_MISSED, oldest_first=False)
            missed = [message async for message in history][::-1]
        except (discord.Forbidden, discord.NotFound):
            return
        # The bot replies to a member's message only to say that it was not taken.
        not_taken = {m.reference.message_id for m in missed if m.reference and m.author == bot.user}
        for message in missed:
            # What an edited message first said is unknown, and editing must change nothing.
            if _may_offer_a_word(message) and not message.edited_at and message.id not in not_taken:
                await self._take(message, message.created_at.timestamp())
        if missed:
            await self.stores.games.mark_read(record.id, missed[-1].id)
            latest = await self.games.read(record.id)
            if latest and latest.game.guesses != record.game.guesses:
                self.services.tasks.spawn(pings.slots_full(self.services, latest))

    async def _take(self, message: discord.Message, typed_at: Time | None) -> None:
        """Rule on a message, once. The caller holds the channel's turn."""
        services, text = self.services, message.content
        if message.id in services.seen:
            return
        record = await self._round_as_of(message.channel.id, typed_at)
        if not (record and moves.takes_typing(record.game, message.author.id)):
            return
        words = await services.words_for(record)
        if not record.game.as_guess(text):
            offered = moves.offered_word(record.game, text)
            if typed_at is None and offered and words.knows(offered):
                services.seen[message.id] = True
                services.tasks.spawn(self._react(record, message, SIGNS[moves.Chat]))
            return
        guild_id = record.guild_id
        user = await self._member(guild_id, message.author) if typed_at else message.author
        author = self.games.player(record, user)

        async def move(round: Round, time: Time) -> Round:
            if (guild_id, message.author.id) in self.stores.servers.bans:
                raise Refusal(BANNED)
            moves.require_not_chat(round, text)
            return moves.guess(round, author, text, time, words, typed_at)

        try:
            record = await self.games.move(record, move, read_to=message.id)
        except Refusal as refusal:
            await self.stores.games.mark_read(record.id, message.id)
            sign = SIGNS.get(type(refusal))
        else:
            if typed_at is None:
                services.tasks.spawn(pings.slots_full(services, record))
            slot_number = len(record.game.waiting)
            sign = SLOT_SIGNS[slot_number - 1] if slot_number else SCORED_SIGN
        services.seen[message.id] = True
        if sign:
            services.tasks.spawn(self._react(record, message, sign))

    async def _member(self, guild_id: int, user: discord.abc.User) -> discord.abc.User:
        """A message's author with their nickname, which a channel's history leaves out."""
        if guild := self.services.bot.get_guild(guild_id):
            with best_effort("look up a nickname"):
                return await guild.fetch_member(user.id)
        return user

    async def _round_as_of(self, channel_id: int, typed_at: Time | None) -> Record[Round] | None:
        """The round as a message found it. Before a missed one, only an update can fall due."""
        key = channel_key(Round.kind, channel_id)
        if typed_at is None:
            return await self.games.find(key)
        record: Record[Round] | None = await self.games.read(key)
        if record and record.game.update_at and record.game.update_at <= typed_at:
            record = await self.games.move(record, Round.updated)
        return record

    async def _react(self, record: Record[Round], message: discord.Message, sign: str) -> None:
        granted = granted_in(self.services.bot, record.guild_id, record.channel_id)
        if self._reacting.locked():
            log.warning("Too many reactions are waiting, so a typed guess gets none")
        elif granted.add_reactions and granted.read_message_history:
            async with self._reacting:
                with best_effort("react to a typed guess"):
                    await message.add_reaction(sign)


def _may_offer_a_word(message: discord.Message) -> bool:
    """Whether a person's message could be a guess in any round, or offer one. It needs no query."""
    by_person = not (message.author.bot or message.webhook_id or message.is_system())
    text = message.content
    if not by_person or len(text) > LONGEST_GUESS or len(text.split()) > MOST_WORDS:
        return False
    word = unwrapped(ENGLISH.fold(text))
    return bool(word and word[0].isalpha()) or moves.stressed_word(text) is not None
