"""Races of twelve, in which every player guesses at a steady pace, by the button or by command."""

import asyncio
import math
import re
import time
from contextlib import suppress
from dataclasses import dataclass

from benchmarks.load.lean_discord import controls, walk
from bot.games.race.moves import MOST_ROUNDS
from tests.support.loopback.stored import Stored

RACERS = 12
PACE = 20
"""Seconds from each of a player's guesses to their next."""
GUESSES = 5
"""In a round. All of a race need as many, so that nobody sits idle while the others finish."""
TIME_TO_READ, TIME_TO_TYPE = 1, 2
JOINS_A_SECOND = 60
ROUND = re.compile(r"### Round (\d+) of")


@dataclass
class Guess:
    """One racer's guess, until the public board counts it."""

    name: str
    round: int
    count: int
    at: float
    wait: float = math.inf


class Race:
    """One channel's race, as its players see it on the public board."""

    def __init__(self, channel, players):
        self.channel, self.players = channel, players
        self.round, self.secrets, self.unshown = 0, [], []
        self.redrawn = asyncio.Event()
        channel.on_board = self.read_board

    def read_board(self):
        text = "\n".join(part.get("content", "") for part in walk(self.channel.board))
        self.round = int(found[1]) if (found := ROUND.search(text)) else 0
        counts = dict(re.findall(r"(Member \d+)\N{NO-BREAK SPACE}\*\*(\d+)", text))
        for guess in self.unshown:
            if (self.round, int(counts.get(guess.name, 0))) >= (guess.round, guess.count):
                guess.wait = time.perf_counter() - guess.at
        self.unshown = [guess for guess in self.unshown if guess.wait == math.inf]
        self.redrawn.set()

    async def reach(self, number):
        while self.round < number:
            self.redrawn.clear()
            await self.redrawn.wait()

    def button(self, name):
        return next(each for each in controls(self.channel.board) if each.startswith(name))


class Racers:
    """Runs one race in each of so many servers."""

    def __init__(self, players, races):
        self.discord, self.rng, self.words = players.discord, players.rng, players.words
        self.races = [
            Race(channel, [next(players.newcomers) for _ in range(RACERS)])
            for channel in self.discord.race_channels[-races:]
        ]
        self.guesses = []

    async def gather(self, database):
        """Open every lobby and fill it, and then start every race."""
        pause = len(self.races) / JOINS_A_SECOND
        await asyncio.gather(*(self.fill(race, pause) for race in self.races))
        secrets = {
            record.channel_id: [round.secret for round in record.game.rounds]
            for record in Stored(database).matches("place NOT NULL")
        }
        for race in self.races:
            race.secrets = secrets[race.channel.id]

    async def fill(self, race, pause):
        starter, *others = race.players
        await asyncio.sleep(self.rng.uniform(0, 5 * pause))
        await self.discord.command(race.channel, starter, "race", rounds=MOST_ROUNDS).heard()
        for player in others:
            await asyncio.sleep(pause)
            await self.discord.press(race.channel, player, race.button("race-join")).heard()
        await self.discord.press(race.channel, starter, race.button("race-start")).heard()
        await race.reach(1)

    async def play(self, seconds):
        """Gives the number of guesses made. First rounds differ in length, to spread their ends."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds), asyncio.TaskGroup() as group:
                for race in self.races:
                    first_round = self.rng.randint(1, GUESSES)
                    for player in race.players:
                        group.create_task(self.play_race(race, player, first_round))
        return len(self.guesses)

    async def play_race(self, race, player, first_round):
        """A player keeps to their own clock. They fall behind it only to wait for the bot."""
        discord, by_button = self.discord, self.rng.random() < 0.5
        due = time.perf_counter() + TIME_TO_READ + TIME_TO_TYPE + self.rng.uniform(0, PACE)
        for number, secret in enumerate(race.secrets, 1):
            await sleep_until(due - TIME_TO_READ - TIME_TO_TYPE)
            await race.reach(number)
            own = await discord.press(race.channel, player, race.button("race-play")).heard()
            misses = [word for word in self.rng.sample(self.words, GUESSES) if word != secret]
            words = [*misses[: (first_round if number == 1 else GUESSES) - 1], secret]
            for count, word in enumerate(words, 1):
                await sleep_until(due - TIME_TO_TYPE)
                form = by_button and await discord.press_own(own, "round-guess").heard()
                await sleep_until(due)
                self.guesses.append(Guess(player.name, number, count, time.perf_counter()))
                race.unshown.append(self.guesses[-1])
                if form:
                    own = await discord.submit(form, word=word).heard()
                else:
                    own = await discord.command(race.channel, player, "guess", word=word).heard()
                due += PACE


async def sleep_until(moment):
    await asyncio.sleep(moment - time.perf_counter())
