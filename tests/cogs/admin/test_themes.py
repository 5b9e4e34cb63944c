from itertools import islice, product

import pytest

from tests.support.rounds import guess, host
from tests.support.world import refusal, said, state, text

WORDS = {"VAULT", "ZORBS", "NUKA", "STIMPAK"}


async def add(world, name="Fallout", **given):
    given = given or {"words": ", ".join(WORDS)}
    return await world.admin.slash(world.channel, "config words theme", name=name, **given)


async def next_secret(world, channel=None, **options):
    await world.alice.slash(channel or world.channel, "round start", **options)
    which = "solo" if options.get("solo") else "channel"
    await world.alice.slash(channel or world.channel, "quit", which=which)
    return state(world)["secret"]


async def test_no_word_comes_again_until_all_have(world):
    await add(world)
    await world.configure(theme="FALLOUT")
    first = [await next_secret(world) for _ in range(2)]
    await world.restart()
    await next_secret(world, solo=True)
    await next_secret(world, world.guild.create_text_channel("other"))
    first.append(await next_secret(world, await world.thread()))
    await world.bob.click(world.board(), label="Play again")
    assert {*first, state(world)["secret"]} == WORDS
    assert "Theme: Fallout" in text(world.board())
    await world.bob.slash(world.channel, "quit")
    assert {await next_secret(world) for _ in WORDS} == WORDS


async def test_its_words_are_guesses_only_where_it_is_set_and_review_counts_them(world):
    other = world.guild.create_text_channel("other")
    await add(world, words="zorbs zorbz")
    await world.configure(channel=world.channel, theme="fallout", update_after=0)
    await host(world, "TEETH", channel=other)
    assert "not in the dictionary" in refusal(await guess(world, world.bob, "zorbz", other))
    await host(world, "ZORBZ")
    assert "Theme" not in text(world.board())
    await guess(world, world.bob, "zorbs")
    await guess(world, world.carol, "zorbz")
    assert "carol wins" in text(world.board())
    assert "Wiktionary" not in text(world.board())
    assert "→ 1\n" in said(await world.bob.click(world.board(), label="Review"))


async def test_lengths_blocks_and_difficulty(world):
    assert "4 of its 5 words" in said(await add(world, words=" ".join([*WORDS, "deathclaw"])))
    await world.configure(theme="Fallout")
    await world.admin.slash(world.channel, "config words block", words="vault")
    assert {await next_secret(world, length=5) for _ in range(3)} == {"ZORBS"}
    for options, cause in [({"length": 6}, "no word of 6"), ({"difficulty": "easy"}, "theme")]:
        assert cause in refusal(await world.alice.slash(world.channel, "round start", **options))
    result = await world.admin.slash(world.channel, "config set", setting="language", value="ru")
    assert "0 of its 5 words" in said(result)


async def test_a_file_is_read_and_the_reply_says_what_was_left_out(world):
    data = "Our word list\r\n1. Vault\r\n2. Niño\r\n3. @everyone\r\n4. to\r\n".encode("utf-16")
    reply = said(await add(world, file=("list.txt", data)))
    assert "**Fallout** has 2 words" in reply
    assert all(part in reply for part in ("Our word list", "“to”", "everyone"))
    assert "@everyone" not in reply
    assert "in place of the 2" in said(await add(world, "fallout"))
    listed = said(await world.admin.slash(world.channel, "config words themes"))
    assert "(1 of 20)\n**Fallout**: 4 words" in listed


async def test_a_pasted_list_that_is_refused_is_kept_for_mending(world):
    form = await world.admin.slash(world.channel, "config words theme", name="007")
    refused = await world.admin.submit_modal(form, {"words": "a\nb"})
    assert "No word of 3 to 15" in said(refused)
    form = await world.admin.click(refused.response, label="Edit it")
    assert "a\\nb" in str(form.modal)
    assert "**007** has 2 words" in said(
        await world.admin.submit_modal(form, {"words": "abc\nxyz"})
    )


async def test_limits(world):
    words = ["".join(letters) for letters in islice(product("bcdfhjlmqr", repeat=4), 5001)]
    over, most = ("\n".join(each).encode() for each in (words, words[1:]))
    assert "limit of 5,000" in refusal(await add(world, file=("a.txt", over)))
    assert "has 5,000 words" in said(await add(world, file=("a.txt", most)))
    assert "500 kB" in refusal(await add(world, file=("a.txt", b"x" * 500_001)))
    for number in range(19):
        await add(world, f"Theme {number}")
    assert "can have 20 themes" in refusal(await add(world, "One more"))
    assert "in place of the 5,000" in said(await add(world))


@pytest.mark.parametrize("name", ["**bold**", "<@1>", "a:b", "x" * 41, "None"])
async def test_a_name_is_plain(world, name):
    assert "name" in refusal(await add(world, name))
    assert world.sql("SELECT * FROM themes") == []


async def test_removing_a_theme_frees_its_channels_and_spares_a_round_in_play(world):
    await add(world, words="zorbs")
    await world.configure(theme="Fallout")
    await world.alice.slash(world.channel, "round start")
    offered = await world.admin.autocomplete(
        world.channel, "config words remove-theme", "name", "f"
    )
    assert [choice["value"] for choice in offered] == ["Fallout"]
    await world.admin.slash(world.channel, "config words remove-theme", name="fallout")
    assert world.sql("SELECT 1 FROM config UNION SELECT 1 FROM theme_draws") == []
    await guess(world, world.bob, "zorbs")
    assert "bob wins" in text(world.board())
    assert "ZORBS" in said(await world.bob.click(world.board(), label="Review"))
    result = await world.admin.slash(world.channel, "config set", setting="theme", value="Fallout")
    assert "no theme called" in refusal(result)


async def test_a_purged_server_leaves_no_theme(world):
    await add(world)
    await world.configure(theme="Fallout")
    await next_secret(world)
    await world.bot.services.stores.purge(world.guild.id)
    assert world.sql("SELECT 1 FROM themes UNION SELECT 1 FROM theme_draws") == []
