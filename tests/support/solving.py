"""A member who uses /solve."""

import re

from bot.engine import score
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
        assert self.page.ephemeral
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
