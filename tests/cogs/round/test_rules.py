"""Rounds under each scoring rule."""

import discord
import pytest

from bot.engine import RULES
from bot.words import LENGTHS
from tests.support.rounds import guess, host
from tests.support.world import labels, parts, refusal, said, state, text


@pytest.mark.parametrize(
    ("rule", "scored"),
    [("classic", "`STEAL - 5::0`"), ("colours", "`STEAL` 🟡🟡🟡🟡🟡"), ("jotto", "`STEAL - 5`")],
)
async def test_a_hosted_round_is_played_won_and_reviewed(world, rule, scored):
    w, thread = world, await world.thread()
    await w.configure(look="text")
    await host(w, "LEAST", channel=thread, rule=rule)
    await w.bob.send(thread, "steal")
    assert "`STEAL - ?" in text(w.board(thread))
    await w.restart()
    await w.wait(60)
    assert scored in text(w.board(thread))
    assert "Guess" in labels(w.board(thread))
    await guess(w, w.carol, "least", thread)
    await w.alice.click(w.board(thread), label="Update")
    assert "carol hosts next" in text(w.board(thread))
    assert scored in [text(message) for message in w.public(thread)]
    assert "STEAL" in refusal(await w.bob.click(w.board(thread), label="Review"))

    form = await w.carol.click(w.board(thread), label="Host")
    await w.carol.submit_modal(form, {"secret": "teeth"})
    assert state(w)["rule"] == rule


async def test_the_setting_gives_the_rule_unless_the_starter_names_one(world):
    w = world
    await w.configure(w.channel, rule="Jotto")
    await host(w)
    assert "Rule: Jotto" in text(w.board())
    await w.alice.slash(w.channel, "quit")
    await w.configure(w.channel, rule="colours")
    form = await w.bob.click(w.board(), label="Host")
    await w.bob.submit_modal(form, {"secret": "vault"})
    assert state(w)["rule"] == "colours"
    await w.bob.slash(w.channel, "quit")
    await w.bob.slash(w.channel, "round start", rule="classic")
    assert state(w)["rule"] == "classic"


async def test_a_colours_board_pictures_the_marks_and_lists_the_letters(world):
    await world.configure(update_after="0")
    await host(world, "THEME", rule="colours")
    await guess(world, world.bob, "EERIE")
    shown = text(world.board())
    assert any(part.get("type") == 12 for part in parts(world.board()))
    assert "EERIE 🟡❌❌❌🟩" in shown
    assert "In the word: **E**\nUntried: A B C D F G H J K L M N O P Q S T U V W X Y Z" in shown


async def test_a_waiting_guess_changes_neither_the_picture_nor_the_letters(world):
    await host(world, "THEME", rule="colours")
    await guess(world, world.bob, "VAULT")
    await world.wait(60)
    await guess(world, world.bob, "THEME")
    assert "In the word: **T**" in text(world.board())
    assert "🟩🟩" not in text(world.board())


@pytest.mark.parametrize("rule", RULES)
async def test_the_longest_board_fits_a_message_without_pictures(world, rule):
    w, length = world, LENGTHS[-1]
    bare = {w.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = w.guild.create_text_channel("bare", overwrites=bare)
    await w.configure(max_length=length, dictionary_only="off", update_after="0")
    await host(w, "Z" * length, channel=channel, rule=rule)
    for number in range(31):
        word = chr(65 + number % 25) * (length - 1) + "ZA"[number // 25]
        await guess(w, w.member("*" * 30 + str(number)), word, channel)
    assert "1 earlier guess" in text(w.board(channel))
    assert "page 1 of 2" in said(await w.bob.click(w.board(channel), label="Earlier"))
