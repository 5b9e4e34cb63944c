"""Ten thousand live games, and members who make a legal move in one of them at random."""

import asyncio
import time
from itertools import count

from benchmarks.load import data
from benchmarks.load.data import HOST, member
from benchmarks.load.lean_discord import controls, walk
from bot.words import ENGLISH, Tier
from tests.support.loopback.stored import Stored, board_of

SOLVERS = 2
"""Members who each have a 15×15 game waiting for the solver, so that it never pauses."""


class Players:
    """Each server has a terminal, a Mastermind game, and rounds in a channel and in a thread."""

    def __init__(self, discord, rng, servers):
        """Members play in the last few `servers`. The other games lie idle."""
        self.discord, self.rng = discord, rng
        self.newcomers = map(member, count(len(data.SERVERS) * data.BIG_SERVER_MEMBERS + 1))
        self.words = ENGLISH.words(5, Tier.KNOWN)
        self.terminals, self.masterminds, self.rounds, self.threads = zip(
            *discord.places[-servers:], strict=True
        )
        self.solved = 0

    async def seed(self, database):
        rng = self.rng
        terminals, masterminds, rounds, threads = zip(*self.discord.places, strict=True)
        games = [
            *((c, data.a_terminal(rng, rng.randrange(3), rng.randint(1, 5))) for c in terminals),
            *((c, data.a_mastermind(rng, rng.randrange(6))) for c in masterminds),
            *((c, data.a_round(rng, rng.randrange(20))) for c in rounds),
            *((c, data.a_round(rng, rng.randrange(20), in_thread=True)) for c in threads),
        ]
        rows = [(channel.server, channel.id, channel.board_id, game) for channel, game in games]
        data.add_games(database, rows)
        stored = Stored(database)
        for record in stored.records("place NOT NULL"):
            self.discord.channels[record.channel_id].board = await board_of(record, stored)

    def guess(self, channel):
        self.discord.command(
            channel, next(self.newcomers), "guess", word=self.rng.choice(self.words)
        )

    def play_round(self):
        in_thread = self.rng.random() < 0.5
        channel = self.rng.choice(self.threads if in_thread else self.rounds)
        ids = {each.partition(":")[0]: each for each in controls(channel.board)}
        if "round-guess" not in ids:  # won by luck; refused while the winner has the seat
            self.discord.command(channel, next(self.newcomers), "round start")
        elif any("Slots are full" in part.get("content", "") for part in walk(channel.board)):
            self.discord.press(channel, HOST, ids["round-update"])
        elif in_thread:
            self.discord.type(channel, next(self.newcomers), self.rng.choice(self.words))
        else:
            self.guess(channel)

    def play_terminal(self):
        channel = self.rng.choice(self.terminals)
        ids = [
            each for each in controls(channel.board) if each.startswith(("hack-word", "hack-start"))
        ]
        self.discord.press(channel, next(self.newcomers), self.rng.choice(ids))

    def play_mastermind(self):
        channel, player = self.rng.choice(self.masterminds), next(self.newcomers)
        if any(each.startswith("code-guess") for each in controls(channel.board)):
            code = " ".join(self.rng.choices("123456", k=4))
            self.discord.command(channel, player, "guess", word=code)
        else:
            self.discord.command(channel, player, "mastermind start")

    async def keep_solver_busy(self):
        """Ask for another whole 15×15 game whenever one comes back."""
        channel = self.rounds[-1]
        while True:
            secret = " ".join(str(self.rng.randint(1, 15)) for _ in range(15))
            size = {"length": 15, "colours": 15, "secret": secret}
            await self.discord.ask(channel, next(self.newcomers), "solve mastermind", **size)
            self.solved += 1

    async def keep_reading_statistics(self):
        """The heaviest queries that there are, once a second."""
        while True:
            for name in ("stats", "leaderboard"):
                self.discord.command(self.discord.places[0][2], member(0), name)
                await asyncio.sleep(1)

    async def at_rate(self, rate, moves):
        """Make the moves at random moments, `rate` a second, whether or not the bot keeps up."""
        due = time.perf_counter()
        for move in moves:
            due += self.rng.expovariate(rate)
            await asyncio.sleep(due - time.perf_counter())
            move()
