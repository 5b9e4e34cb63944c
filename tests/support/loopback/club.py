"""Members who play every game through the loopback Discord, and keep a ledger of their moves.

Each move in a channel's game is made by a new member. So nobody waits out a cooldown, and a
member's id in the database identifies one move. In a private game or a race, moves are counted.
"""

import asyncio
import re
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

import discord
from simcord.backend.errors import SetupError
from simcord.results import InteractionResult, ResponseMessage

from bot.app import PERMISSIONS
from bot.chat.replies import WORKING
from bot.engine import RULES
from bot.games.mastermind import random_code
from bot.words import ENGLISH, Tier
from cogs.round.typed import SCORED_SIGN
from cogs.round.views import SLOT_SIGNS
from tests.support.loopback.race_leaks import RaceWatch
from tests.support.loopback.racing import step_race
from tests.support.loopback.stored import Stored
from tests.support.loopback.world import until
from tests.support.world import parts, said, text

LENGTH = 5
PEGS = 6
"""More digits than a game's id or a port has, so that a code in the log is unmistakable."""
TAKEN = re.compile(
    r"has slot|Scored: |Your secret is|/\d+ correct\*\*|The game has started"
    r"|You are in\.|duel is on|board will follow"
    r"|^`[\d ]+`:? \d+ (black|bull)"
)
"""What a private note says of a move that was taken. Any other note is a refusal."""
TAKEN_SIGNS = (*SLOT_SIGNS, SCORED_SIGN)
PAGE_PARTS = {12, 14, 17}
"""A picture, a rule or a card. A refusal may have a button, but has none of these."""


@dataclass
class Move:
    member_id: int
    sent: InteractionResult | ResponseMessage
    """An interaction, or a typed guess."""
    completed: set
    """The tokens of the interactions whose first answer has been edited."""

    @property
    def taken(self):
        """What the member was told: True, False, or None if nothing yet."""
        if isinstance(self.sent, ResponseMessage):
            signs = [reaction.emoji for reaction in self.sent._message.reactions]
            return signs[0] in TAKEN_SIGNS if signs else None
        answer = self.sent.response
        if followups := [each for each in self.sent.followups if each.content != str(WORKING)]:
            answer = followups[-1]
        elif self.sent.deferred:  # a press, which is answered by editing the board
            return self.sent._interaction.token in self.completed or None
        elif answer is None:
            return None
        if any(part.get("custom_id", "").startswith("game-guess:") for part in parts(answer)):
            return False  # The bot asks which game the guess is for.
        if "Time ran out" in text(answer):
            return False
        is_page = any(part["type"] in PAGE_PARTS for part in parts(answer))
        return is_page or not answer.ephemeral or bool(TAKEN.search(text(answer)))

    @property
    def deferred(self):
        return isinstance(self.sent, InteractionResult) and self.sent.deferred

    @property
    def answer(self):
        return said(self.sent)

    async def outcome(self, seconds=30):
        await until(lambda: self.taken is not None, seconds)
        return self.taken


class Club(Stored):
    """One server, in which the bot has only the permissions that its invite link asks for."""

    def __init__(self, bot, rng, guild_id=None):
        super().__init__(bot.database)
        self.bot, self.env, self.rng = bot, bot.discord.env, rng
        self.guild = self.env.create_guild(id=guild_id)
        for role in self.env.backend.get_guild(self.guild.id).roles.values():
            role.permissions = PERMISSIONS.value if role.managed else 0
        everything = discord.Permissions(administrator=True)
        self.role = self.guild.create_role("Members", permissions=everything)
        self.members, self.moves, self.unaudited_channels = {}, [], set()
        self.race_watch = RaceWatch(self)
        words = ENGLISH.words(LENGTH, Tier.KNOWN)
        self.unused_words = rng.sample(words, k=len(words))

    def newcomer(self):
        user = self.env.create_user(f"member{len(self.members)}")
        self.members[user.id] = self.guild.add_member(user, roles=[self.role])
        return self.members[user.id]

    def word(self):
        self.unused_words.insert(0, self.unused_words.pop())
        return self.unused_words[0]

    def message(self, channel_id, message_id):
        return ResponseMessage(self.env, self.env.backend.get_message(channel_id, message_id))

    def note(self, member, sent):
        self.moves.append(Move(member.id, sent, self.bot.discord.completed))
        return self.moves[-1]

    async def command(self, channel, name, member=None, **options):
        """Use a command that the ledger does not follow, and wait for its answer."""
        return await self.answered(
            await (member or self.newcomer()).slash(channel, name, **options)
        )

    async def answered(self, result):
        await until(lambda: result.modal or (result.acknowledged and not result.deferred))
        return result

    async def configure(self, channel, **values):
        for setting, value in values.items():
            result = await self.command(channel, "config set", setting=setting, value=value)
            assert "from the next game" in said(result), said(result)

    async def move(self, channel, name, member=None, **options):
        member = member or self.newcomer()
        return self.note(member, await member.slash(channel, name, **options))

    async def type(self, channel, word):
        member = self.newcomer()
        message = await member.send(channel, word)
        return self.note(member, self.message(channel.id, message.id))

    async def host(self, channel, secret, **options):
        member = self.newcomer()
        form = await self.command(channel, "round host", member, **options)
        return self.note(member, await member.submit_modal(form, {"secret": secret}))

    async def step_round(self, channel):
        record = self.record("deduction", channel)
        if record is None:
            rule = self.rng.choice(list(RULES))
            if self.rng.random() < 0.25:
                return await self.move(channel, "round start", rule=rule)
            return await self.host(channel, self.word(), rule=rule)
        round = record.game
        if round.seat:
            holder = self.members[round.seat.holder.id]
            form = await self.command(channel, "round host", holder)
            return self.note(holder, await holder.submit_modal(form, {"secret": self.word()}))
        if round.waiting and self.rng.random() < len(round.waiting) / 4:
            await self.command(channel, "round update", self.members[round.starter.id])
        else:
            word = round.secret if self.rng.random() < 0.1 else self.word()
            if self.rng.random() < 0.5:
                return await self.type(channel, word)
            return await self.move(channel, "guess", word=word)
        return None

    async def step_terminal(self, channel):
        record = self.record("terminal", channel)
        if record is None:
            return await self.move(channel, "hack start", difficulty=self.rng.randint(1, 3))
        word = self.rng.choice(record.game.playable)
        if record.message_id and self.rng.random() < 0.7:
            return await self.press(record, word)
        return await self.move(channel, "guess", word=word)

    async def press(self, record, label, member=None):
        member, board = (
            member or self.newcomer(),
            self.message(record.channel_id, record.message_id),
        )
        return self.note(member, await member.click(board, label=label))

    def code_size(self):
        return {"length": PEGS} | self.rng.choice([{"colours": 4}, {"digits": True}])

    def a_guess(self, game):
        """The command and its option, for a guess that is now and then right."""
        lucky = self.rng.random() < 0.15
        if game.kind == "terminal":
            return "guess", {"word": self.rng.choice(game.playable)}
        if game.kind == "deduction":
            return "guess", {"word": game.secret if lucky else self.word()}
        code = game.secret if lucky else random_code(game.puzzle, self.rng)
        return "guess", {"word": game.puzzle.alphabet.show(code)}

    async def step_mastermind(self, channel):
        if (record := self.record("mastermind", channel)) is None:
            return await self.move(channel, "mastermind start", **self.code_size())
        name, options = self.a_guess(record.game)
        return await self.move(channel, name, **options)

    async def step_private(self, channel):
        """One guess in a member's solo game or daily, or else a new member's start of one."""
        latest = "SELECT max(id) FROM games WHERE channel_id = ? AND owner_id"
        for record in self.records(f"live AND id = ({latest})", channel.id):
            name, options = self.a_guess(record.game)
            options["which"] = "daily" if record.game.daily else "solo"
            return await self.move(channel, name, self.members[record.owner_id], **options)
        name, options = self.rng.choice(
            [
                ("round start", {"solo": True, "rule": self.rng.choice(list(RULES))}),
                ("hack start", {"solo": True, "difficulty": 1}),
                ("mastermind start", {"solo": True, **self.code_size()}),
                ("daily", {"game": "terminal"}),
                ("daily", {}),
            ]
        )
        return await self.move(channel, name, **options)

    async def step_solve(self, channel):
        """Begin a run, and give its first score. The score is the move."""
        member = self.newcomer()
        page = (await self.command(channel, "solve mastermind", member)).response
        menu = await until(lambda: next((p for p in parts(page) if "options" in p), None), 120)
        score = self.rng.choice(menu["options"])["value"]
        return self.note(member, await member.select(page, [score], custom_id=menu["custom_id"]))

    async def keep_playing(self, step, channel):
        while True:
            # A member may press a button that has just gone, or hear nothing from a bot in trouble.
            with suppress(SetupError, TimeoutError):
                if move := await step(channel):
                    await move.outcome(seconds=5)
            await asyncio.sleep(self.rng.uniform(0, 0.2))

    @asynccontextmanager
    async def playing(self, channels, *, solving=False, racing=()):
        """During the block, play each game and a private one in each channel, and maybe /solve.

        The channels for `racing` are for nothing else, so that any secret in them is a race's.
        """
        steps = (self.step_round, self.step_terminal, self.step_mastermind, self.step_private)
        seats = [(step, channel) for step in steps for channel in channels]
        seats += [(partial(step_race, self), channel) for channel in racing]
        self.race_watch.channel_ids.update(channel.id for channel in racing)
        if solving:
            seats.append((self.step_solve, channels[0]))
        async with asyncio.TaskGroup() as group:
            players = [group.create_task(self.keep_playing(*seat)) for seat in seats]
            yield
            for player in players:
                player.cancel()
