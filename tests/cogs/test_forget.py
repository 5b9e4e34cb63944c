"""`/forget-me` leaves no trace, and gives no advantage."""

import re
from contextlib import suppress
from random import Random

import pytest
from discord import AppCommandOptionType, app_commands
from simcord.backend.errors import SetupError

from bot.games.catalog import TITLES
from tests.support.rounds import guess, host
from tests.support.terminals import decoy, duds, start, stored
from tests.support.world import forget, labels, parts, refusal, said, text

NAME, REFUSED = "Zeldaqx", "xyzzy plugh 9"
TEXTS = ("BEANS", "VAULT", "1122", "3456", "0123", "MIND MEND BOLT SAND", REFUSED)
ENDS_A_GAME = re.compile("quit|end|forget|pass", re.IGNORECASE)


class Explorer:
    """Uses whatever commands, buttons and forms the bot has, so it needs no list of games."""

    def __init__(self, world, seed):
        self.world, self.rng = world, Random(seed)

    def calls(self, member):
        """Each command with its required options, then again with each switch turned on."""
        offered = set(member.available_commands(self.world.channel))
        for command in self.world.bot.tree.walk_commands():
            name = command.qualified_name
            if isinstance(command, app_commands.Command) and name in offered:
                if ENDS_A_GAME.search(name):
                    continue
                options = {
                    p.name: self.value(p) for p in command.parameters if p.required or p.choices
                }
                yield name, options
                for switch in command.parameters:
                    if switch.type is AppCommandOptionType.boolean:
                        yield name, options | {switch.name: True}

    def value(self, parameter):
        if parameter.choices:
            return parameter.choices[0].value
        return 5 if parameter.type is AppCommandOptionType.integer else self.rng.choice(TEXTS)

    async def follow(self, member, result, depth):
        """Fill in a form with every text in turn, or press some of a page's buttons."""
        if result.modal:
            fields = [label.get("component", {}) for label in result.modal["components"]]
            boxes = [field["custom_id"] for field in fields if field.get("type") == 4]
            with suppress(SetupError):
                typed = dict.fromkeys(boxes, self.rng.choice(TEXTS))
                await self.follow(member, await member.submit_modal(result, typed), depth - 1)
        elif depth > 0 and result.response:
            await self.press(member, result.response, depth)

    async def press(self, member, message, depth):
        choices = [label for label in labels(message) if not ENDS_A_GAME.match(label)]
        if choices:
            with suppress(SetupError):  # The simulation refuses a button that has just gone.
                label = choices[0] if self.rng.random() < 0.7 else self.rng.choice(choices)
                await self.follow(member, await member.click(message, label=label), depth - 1)

    async def play_everything(self, member, channel):
        for name, options in self.calls(member):
            await self.follow(member, await member.slash(channel, name, **options), depth=4)
        await self.press_boards(member, channel)

    async def press_boards(self, member, channel):
        for board in self.world.public(channel):
            await self.press(member, board, depth=2)


def everything_stored(world):
    tables = [name for (name,) in world.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")]
    rows = str([world.sql(f"SELECT * FROM {table}") for table in tables]).encode()
    return rows + b"".join(path.read_bytes() for path in world.path.parent.glob("*.sqlite3*"))


def traces(haystack, member):
    needles = (NAME.encode(), str(member.id).encode(), member.id.to_bytes(8), REFUSED.encode())
    return [needle for needle in needles if needle in haystack]


async def test_forgetting_leaves_no_trace_of_any_game_or_mode(world):
    w, explorer, zelda = world, Explorer(world, seed=1), world.member(NAME)
    channels = [w.channel, await w.thread(), await w.thread()]
    await explorer.play_everything(zelda, channels[0])
    await w.wait(40 * 86400)  # Those games end, and new ones begin.
    await explorer.play_everything(zelda, channels[0])
    await host(w, channel=channels[1])
    await start(w, channel=channels[1])
    await w.alice.slash(channels[1], "mastermind start")
    await zelda.slash(channels[1], "guess", word=duds(stored(w, -2))[0])
    await explorer.play_everything(zelda, channels[1])
    await zelda.slash(w.channel, "daily", game="terminal")
    await w.admin.slash(channels[2], "referee seat", member=zelda)
    await zelda.slash(w.channel, "solve terminal", words=REFUSED)

    hers = "SELECT DISTINCT kind FROM games WHERE instr(state, ?)"
    assert {kind for (kind,) in w.sql(hers, NAME)} == {*TITLES, "race"}
    page = (await zelda.slash(w.channel, "forget-me")).response
    assert "Nothing was deleted" in said(await zelda.click(page, label="Cancel"))
    assert len(traces(everything_stored(w), zelda)) == 4

    sent = len(w.env.http_requests)
    await forget(w, zelda)
    assert traces(everything_stored(w), zelda) == []

    for channel in channels:
        await explorer.press_boards(w.bob, channel)
        await explorer.play_everything(w.bob, channel)
    await w.restart()
    await w.wait(40 * 86400)
    later = str([request.json for request in w.env.http_requests[sent:]])
    assert "Someone" in later
    assert NAME not in later
    assert str(zelda.id) not in later


async def test_forgetting_frees_no_slot_sooner(world):
    await host(world)
    await guess(world, world.bob, "BEANS")
    await forget(world, world.bob)
    assert "guess again in 30 s" in refusal(await guess(world, world.bob, "EATEN"))
    await world.wait(30)
    await guess(world, world.bob, "TEETH")
    assert "`TEETH - ?::?` Someone" in text(world.board())
    await world.wait(60)
    assert "Anyone can host next" in text(world.board())
    assert world.sql("SELECT sum(ranked) FROM results") == [(0,)]
    [(state,)] = world.sql("SELECT state FROM games")
    assert set(re.findall(r'"id":(-\d+)', state)) == {"-1"}


async def test_forgetting_ends_neither_the_wait_for_an_attempt_nor_a_bar_on_brackets(world):
    w = world
    await start(w)
    game = stored(w)
    menu = (await w.bob.click(w.board(), label="Brackets")).response
    await w.bob.select(menu, [str(decoy(game))])
    await w.bob.click(w.board(), label=duds(game)[0])
    await forget(w, w.bob)
    assert "try again in" in refusal(await w.bob.click(w.board(), label=duds(game)[1]))
    assert "no more picks" in refusal(await w.bob.click(w.board(), label="Brackets"))


async def test_a_win_still_ranks_when_the_other_guesser_forgets(world):
    await host(world)
    await guess(world, world.carol, "BEANS")
    await guess(world, world.bob, "TEETH")
    await forget(world, world.carol)
    await world.wait(60)
    assert "You are **#1**" in said(await world.bob.slash(world.channel, "leaderboard"))


@pytest.mark.parametrize(
    ("begin", "options", "end"),
    [
        ("round start", {}, "quit"),
        ("hack start", {"difficulty": 1}, "quit"),
        ("mastermind start", {}, "quit"),
    ],
)
@pytest.mark.parametrize("gone", ["forgotten", "banned"])
async def test_anyone_may_end_a_game_whose_starter_is_gone(world, begin, options, end, gone):
    await world.alice.slash(world.channel, begin, **options)
    if gone == "forgotten":
        await forget(world, world.alice)
    else:
        await world.admin.slash(world.channel, "referee ban", member=world.alice)
    await world.bob.slash(world.channel, end)
    assert world.sql("SELECT live FROM games") == [(0,)]


@pytest.mark.parametrize("before_the_update", [False, True])
async def test_a_forgotten_winner_does_not_keep_the_seat(world, before_the_update):
    await host(world)
    await guess(world, world.bob, "TEETH")
    await world.wait(0 if before_the_update else 60)
    await forget(world, world.bob)
    await world.wait(60)
    assert "Anyone can host next" in text(world.board())
    assert "Someone" in said(await world.carol.click(world.board(), label="Review"))
    assert not any("bob" in str(part) for part in parts(world.board()))


async def test_a_forgotten_host_ends_their_round(world):
    await host(world)
    await forget(world, world.alice)
    assert "The word was TEETH" in text(world.board())
