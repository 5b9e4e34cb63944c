"""Thousands of random steps through the real bot, checking the stored state after each."""

from collections import Counter
from random import Random

import pytest

from bot.games.round import Round
from bot.play.records import json_of
from tests.support.rounds import guess, host, pass_seat
from tests.support.world import labels, said, text

STEPS = 700
WORDS = ("TEETH", "BEANS", "EATEN", "TELLS", "BIRTH", "TESTY", "VAULT", "GHOUL", "QWERT", "CAT")
SETTINGS = {
    "guesses_per_update": ("1", "3", "5"),
    "patience": ("0", "30s"),
    "update_after": ("0", "1 min", "1h"),
    "seat_time": ("1 min", "30 min"),
    "idle_time": ("10 min", "3 days"),
    "dictionary_only": ("on", "off"),
}
WEIGHTS = {
    "guess": 25,
    "type": 12,
    "race": 4,
    "host": 14,
    "start": 2,
    "update": 8,
    "end": 3,
    "pass_seat": 4,
    "board": 2,
    "wait": 14,
    "configure": 4,
    "restart": 1,
    "outage": 1,
}


class Machine:
    def __init__(self, world, channels, seed):
        self.world, self.channels, self.rng = world, channels, Random(seed)
        self.members = [world.alice, world.bob, world.carol, world.dave]
        self.accepted = Counter()
        """(channel, member, word), for every guess that the bot said it took."""
        self.rounds = {}

    def load(self):
        rows = self.world.sql("SELECT id, channel_id, state FROM games ORDER BY id")
        return {id_: (channel, json_of(Round).validate_json(state)) for id_, channel, state in rows}

    async def step(self):
        self.channel, self.member = self.rng.choice(self.channels), self.rng.choice(self.members)
        [action] = self.rng.choices(list(WEIGHTS), list(WEIGHTS.values()))
        await getattr(self, action)()
        self.check()

    def check(self):
        before, self.rounds = self.rounds, self.load()
        live = Counter(channel for channel, round in self.rounds.values() if round.live)
        assert set(live.values()) <= {1}
        stored, now = Counter(), self.world.env.now().timestamp()
        for id_, (channel, round) in self.rounds.items():
            unscored = [guess for guess in round.guesses if guess.update > round.updates]
            assert len(unscored) <= (round.settings.guesses_per_update if round.live else 0)
            assert round.deadline if round.live or round.seat else not round.deadline
            stored.update((channel, guess.player.id, guess.word) for guess in round.guesses)
            if id_ not in before:
                for old_channel, old in before.values():
                    if old_channel == channel and old.seat and old.seat.until > now:
                        assert old.seat.holder.id == round.starter.id
        assert stored == self.accepted

    def word(self):
        return self.rng.choice(WORDS)

    def note(self, member, word, result):
        if "has slot" in said(result) or "Scored:" in said(result) or not result.ephemeral:
            self.accepted[self.channel.id, member.id, word] += 1

    async def guess(self):
        word = self.word()
        self.note(self.member, word, await guess(self.world, self.member, word, self.channel))

    async def race(self):
        tries = [(member, self.word()) for member in self.members]
        calls = [guess(self.world, member, word, self.channel) for member, word in tries]
        for (member, word), result in zip(tries, await self.world.together(*calls), strict=True):
            self.note(member, word, result)

    async def type(self):
        self.note_typed(await self.member.send(self.channel, self.word()))

    def note_typed(self, message):
        stored = self.world.env.backend.get_message(self.channel.id, message.id)
        if any(reaction.emoji[0] in "12345✅" for reaction in stored.reactions):
            self.accepted[self.channel.id, message.author.id, message.content] += 1

    async def host(self):
        form = await self.member.slash(self.channel, "round host")
        if form.modal:
            await self.member.submit_modal(form, {"secret": self.word()})

    async def start(self):
        await self.member.slash(self.channel, "round start")

    async def update(self):
        await self.member.slash(self.channel, "round update")

    async def end(self):
        await self.member.slash(self.channel, "quit")

    async def board(self):
        await self.member.slash(self.channel, "board")

    async def pass_seat(self):
        heir = self.rng.choice([None, self.rng.choice(self.members)])
        for channel_id, round in self.rounds.values():
            if channel_id == self.channel.id and round.seat:
                if round.seat.holder.id == self.member.id:
                    await pass_seat(self.world, self.member, heir, self.channel)
                else:
                    await self.member.click(self.world.board(self.channel), label="Pass")

    async def wait(self):
        await self.world.wait(self.rng.choice([1, 3, 3, 30, 30, 61, 61, 700]))

    async def configure(self):
        setting = self.rng.choice(list(SETTINGS))
        await self.world.configure(**{setting: self.rng.choice(SETTINGS[setting])})

    async def restart(self):
        await self.world.restart()

    async def outage(self):
        async with self.world.down():
            missed = [await member.send(self.channel, self.word()) for member in self.members]
            await self.wait()
        for message in missed:
            self.note_typed(message)


@pytest.mark.parametrize("seed", range(3))
async def test_no_sequence_of_steps_breaks_a_round(world, seed):
    channels = [await world.thread(), await world.thread()]
    machine = Machine(world, channels, seed)
    for _ in range(STEPS):
        await machine.step()
    assert machine.accepted.total() > 40
    assert sum(bool(round.winner) for _, round in machine.rounds.values()) > 2

    await world.wait(4 * 86400)
    assert world.sql("SELECT count(*) FROM games WHERE place NOT NULL") == [(0,)]
    for channel in channels:
        assert "Anyone can host next" in text(world.board(channel))
        assert not any("Guess" in labels(message) for message in world.public(channel))
        await host(world, channel=channel)
        assert "Guess" in labels(world.board(channel))
