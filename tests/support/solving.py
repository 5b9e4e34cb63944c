"""A member who uses /solve."""

import re

from bot.engine import score
from bot.vision import TileReading, TileRow
from tests.support.world import parts, text


def menus(message):
    return {part["placeholder"]: part for part in parts(message) if "options" in part}


def menu(message, prompt):
    (found,) = (part for placeholder, part in menus(message).items() if prompt in placeholder)
    return found


def options(message, prompt):
    return [option["label"] for option in menu(message, prompt)["options"]]


def field(result):
    return result.modal["components"][0]["component"]


class Solver:
    """A member at their private page."""

    def __init__(self, world, member):
        self.world, self.member, self.page = world, member, None

    @property
    def text(self):
        return text(self.page)

    @property
    def guess(self):
        """The guess whose score is asked for."""
        return " ".join(" ".join(re.findall(r"^#+ `?([^`\n]+)", self.text, re.MULTILINE)).split())

    def turn_to(self, result):
        self.page = result.response
        assert self.page.ephemeral or self.member is self.world.alice.user
        return self

    async def start(self, kind, **given):
        return self.turn_to(await self.member.slash(self.world.channel, f"solve {kind}", **given))

    def choosing(self, prompt, label):
        chosen = menu(self.page, prompt)
        value = next(each["value"] for each in chosen["options"] if each["label"].startswith(label))
        return self.member.select(self.page, [value], custom_id=chosen["custom_id"])

    async def choose(self, prompt, label):
        return self.turn_to(await self.choosing(prompt, label))

    async def open(self, label):
        button = next(part for part in parts(self.page) if part.get("label") == label)
        return await self.member.click(self.page, custom_id=button["custom_id"])

    async def press(self, label):
        return self.turn_to(await self.open(label))

    async def submit(self, form, typed):
        return self.turn_to(await self.member.submit_modal(form, {"text": typed}))

    async def fill(self, label, typed):
        return await self.submit(await self.open(label), typed)

    async def answer(self, secret):
        """Give the true score of the guess on the page."""
        guess, asked = self.guess, self.guess
        if isinstance(secret, tuple):
            guess = tuple(map(int, guess.split()))
        common, placed = score(guess, secret)
        if "Choose its likeness" in menus(self.page):
            return await self.choose("likeness", f"{placed}/")
        if "Choose its score" in menus(self.page):
            pegs = f"{placed} black, {common - placed} white"
            return await self.choose("score", pegs if guess != asked else f"{common}::{placed}")
        halves = [("black", placed), ("white", common - placed)]
        for prompt, count in halves if guess != asked else [("right", common), ("place", placed)]:
            if self.guess == asked and "Solved" not in self.text:
                await self.choose(prompt, f"{count} ")
        return self


async def direct(world, content="", files=()):
    """Send the bot a direct message, and turn to its answer."""
    user = world.alice.user
    stored = world.env.backend.store_attachments(user.dm_channel.id, files)
    await user.send_dm(content, attachments=stored)
    solver = Solver(world, user)
    solver.page = user.dm_channel.history()[-1]
    return solver


def letters(solver):
    return [part for part in parts(solver.page) if len(part.get("label", "")) == 1]


def marks(solver):
    return "".join({2: "B", 1: "Y", 3: "G"}[part["style"]] for part in letters(solver))


def tapping(solver, at):
    return solver.member.click(solver.page, custom_id=letters(solver)[at]["custom_id"])


async def tap_in(solver, wanted):
    for at, mark in enumerate(wanted):
        for _ in range(("BYG".index(mark) - "BYG".index(marks(solver)[at])) % 3):
            solver.turn_to(await tapping(solver, at))
    await solver.press("Enter")


def tiles(*boards, **facts):
    """A reading of tiles. Each board is a text such as "CRANE BYBBG, MOIST BBBBB"."""
    rows = tuple(tuple(TileRow(*row.split()) for row in board.split(", ")) for board in boards)
    return TileReading(rows, len(rows[0][0].word), facts.pop("language", "en"), **facts)
