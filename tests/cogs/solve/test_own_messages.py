"""Each reader reads what the bot prints, however it is copied."""

import re

import pytest

from bot.advisor import CodeRun, ReadingReport, TerminalRun, WordRun
from bot.engine import Puzzle
from tests.support.world import parts, text


@pytest.fixture
def texts_are_read_only_in_workers():
    """Lifted here, where the tests call the readers themselves."""


def copies(message):
    """With its markdown and without, and each as a command's option joins its lines."""
    buttons = [part["label"] for part in parts(message) if "label" in part]
    source = "\n".join([text(message), *buttons])
    rendered = re.sub(r"(?<!\\)[`*]|^-?#+ |\\", "", source, flags=re.MULTILINE)
    return [source, rendered, source.replace("\n", " "), rendered.replace("\n", " ")]


@pytest.mark.parametrize("look", ["text", "picture"])
@pytest.mark.parametrize("rule", ["classic", "colours", "jotto"])
async def test_a_round(world, rule, look):
    await world.configure(look=look)
    form = await world.alice.slash(world.channel, "round host", rule=rule)
    await world.alice.submit_modal(form, {"secret": "TEETH"})
    await world.bob.slash(world.channel, "guess", word="beans")
    await world.carol.slash(world.channel, "guess", word="eaten")
    await world.alice.slash(world.channel, "round update")
    await world.dave.slash(world.channel, "guess", word="birth")
    clues = [(word, Puzzle.of_words(5, rule).score(word, "TEETH")) for word in ("BEANS", "EATEN")]
    for copy in copies(world.board()):
        assert list(WordRun(length=5, rule=rule).edited(copy, ReadingReport()).clues) == clues, copy


@pytest.mark.parametrize("look", ["text", "picture"])
@pytest.mark.parametrize("digits", [False, True])
async def test_a_code(world, digits, look):
    await world.configure(look=look)
    form = await world.alice.slash(world.channel, "mastermind host", digits=digits)
    await world.alice.submit_modal(form, {"secret": "1356"})
    for member, guess in (world.bob, "1234"), (world.carol, "2345"):
        form = await member.click(world.board(), label="Guess")
        box = form.modal["components"][-1]["component"]["custom_id"]
        await member.submit_modal(form, {box: guess})
    run = CodeRun.of_digits(4) if digits else CodeRun.start(4, 6)
    for copy in copies(world.board()):
        assert run.edited(copy, ReadingReport()) == run.edited(
            "1234 1 1\n2345 1 1", ReadingReport()
        ), copy


@pytest.mark.parametrize(
    ("run", "clues"),
    [
        (WordRun(length=5), "beans 1 1\neaten 3 0"),
        (WordRun(length=5, rule="colours"), "beans bgbbb"),
        (WordRun(length=5, rule="jotto"), "beans 1"),
        (CodeRun.start(4, 6), "1122 1 0\n3344 0 1"),
        (CodeRun.of_digits(4), "0123 1A2B"),
    ],
)
async def test_a_step(alice, run, clues):
    await alice.start(run.kind)
    await alice.fill("Paste clues", clues)
    for copy in copies(alice.page)[: 3 if run.kind == "jotto" else 4]:
        assert run.edited(copy, ReadingReport()) == run.edited(clues, ReadingReport()), copy


async def test_a_terminals_step(alice):
    await alice.start("terminal", words="LANTERN MONSTER 1 BLANKET CAPTAIN dud")
    for copy in copies(alice.page):
        run = TerminalRun().edited(copy, ReadingReport())
        assert (run.untried, run.clues) == (("LANTERN", "BLANKET"), (("MONSTER", 1),))
