from itertools import islice, product

import pytest

from tests.support import races
from tests.support.rounds import guess, host
from tests.support.world import refusal, said, state, text

WORDS = {"VAULT", "ZORBS", "NUKA", "STIMPAK"}


async def add(world, name="Fallout", **given):
    given = given or {"words": ", ".join(WORDS)}
    return await world.admin.slash(world.channel, "config words theme", name=name, **given)


async def remove(world):
    asked = await world.admin.slash(world.channel, "config words remove-theme", name="fallout")
    return await world.admin.click(asked.response, label="Delete it")


def stored(world):
    return {word for (words,) in world.sql("SELECT words FROM themes") for word in words.split()}


async def exported(result):
    [file] = result.response.attachments
    return await file.read()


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
    assert "secrets here: 4 of 5" in said(await add(world, words=" ".join([*WORDS, "deathclaw"])))
    await world.configure(theme="Fallout")
    await world.admin.slash(world.channel, "config words block", words="vault")
    assert {await next_secret(world, length=5) for _ in range(3)} == {"ZORBS"}
    for options, cause in [({"length": 6}, "no word of 6"), ({"difficulty": "easy"}, "theme")]:
        assert cause in refusal(await world.alice.slash(world.channel, "round start", **options))
    result = await world.admin.slash(world.channel, "config set", setting="language", value="ru")
    assert "secrets here: 0 of 5" in said(result)


async def test_a_file_is_read_and_the_reply_says_what_was_left_out(world):
    data = "Our word list\r\n1. Vault\r\n2. Niño\r\n3. @everyone\r\n4. to\r\n".encode("utf-16")
    reply = said(await add(world, file=("list.txt", data)))
    assert "**Fallout** has 2 words" in reply
    assert all(part in reply for part in ("Our word list", "“to”", "everyone"))
    assert "@everyone" not in reply
    asked = (await add(world, "fallout")).response
    assert "1 word that the new list lacks:\n-# NIÑO" in text(asked)
    await world.admin.click(asked, label="Replace")
    listed = said(await world.admin.slash(world.channel, "config words themes"))
    assert "(1 of 20)\n**Fallout** has 4 words" in listed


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
    asked = (await add(world)).response
    assert "5,000 words that the new list lacks" in text(asked)
    assert "can have 5,000 words" in refusal(await world.admin.click(asked, label="Keep both"))
    assert "has 4 words" in said(await world.admin.click(asked, label="Replace"))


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
    await remove(world)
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


async def test_each_phrase_is_reported_and_none_is_cut_into_words(world):
    answer = said(await add(world, words="New York, Los Angeles, Paris, San Diego, Hong Kong"))
    assert stored(world) == {"PARIS"}
    assert all(city in answer for city in ("New York", "Los Angeles", "San Diego", "Hong Kong"))


async def test_headings_are_reported_and_never_become_words(world):
    table = b"Our theme,Spring\nword,meaning\nvault,shelter\nnuka,drink\n"
    answer = said(await add(world, file=("theme.csv", table)))
    assert stored(world) == {"VAULT", "NUKA"}
    assert all(part in answer for part in ("Our theme", "meaning", "shelter"))
    assert "meaning" in refusal(await add(world, "Empty", file=("theme.csv", b"word,meaning\n")))
    assert world.sql("SELECT name FROM themes") == [("Fallout",)]


async def test_a_theme_is_seen_and_its_export_reads_back_the_same(world):
    words = WORDS | {"NIÑO", "ANSWER", "WORD"}
    await add(world, words=", ".join(sorted(words, reverse=True)))
    assert stored(world) == words
    listed = await world.admin.slash(world.channel, "config words themes")
    shown = await world.admin.select(listed.response, ["Fallout"])
    assert ", ".join(sorted(words)) in said(shown)
    assert "has 7 words" in said(await add(world, "Copy", file=("a.txt", await exported(shown))))
    assert len(set(world.sql("SELECT words FROM themes"))) == 1


async def test_the_form_holds_the_words_even_after_a_refusal(world):
    await add(world)
    form = await world.admin.slash(world.channel, "config words theme", name="fallout")
    assert "\\n".join(sorted(WORDS)) in str(form.modal)
    assert "No word of" in said(await world.admin.submit_modal(form, {"words": "a"}))
    form = await world.admin.slash(world.channel, "config words theme", name="fallout")
    assert "\\n".join(sorted(WORDS)) in str(form.modal)
    more = "\n".join([*WORDS, "ghoul"])
    assert "has 5 words" in said(await world.admin.submit_modal(form, {"words": more}))


@pytest.mark.parametrize(
    ("answer", "words"),
    [("Keep both", WORDS | {"GHOUL"}), ("Replace", {"VAULT", "GHOUL"}), ("Cancel", WORDS)],
)
async def test_a_loss_is_named_first(world, answer, words):
    await add(world)
    asked = await add(world, words="vault, ghoul")
    assert "3 words that the new list lacks:\n-# NUKA, STIMPAK, ZORBS" in said(asked)
    assert set((await exported(asked)).decode().split()) == stored(world) == WORDS
    await world.restart()
    await world.admin.click(asked.response, label=answer)
    assert stored(world) == words


async def test_an_answer_about_a_theme_that_has_since_changed_loses_nothing(world):
    await add(world)
    replace = await add(world, words="ghoul")
    delete = await world.admin.slash(world.channel, "config words remove-theme", name="fallout")
    await add(world, words=" ".join([*WORDS, "caps"]))
    assert "out of date" in refusal(await world.admin.click(replace.response, label="Replace"))
    assert stored(world) == WORDS | {"CAPS"}
    assert b"CAPS" in await exported(await world.admin.click(delete.response, label="Delete it"))


async def test_remove_theme_asks(world):
    await add(world)
    asked = await world.admin.slash(world.channel, "config words remove-theme", name="fallout")
    assert set((await exported(asked)).decode().split()) == WORDS
    assert "Nothing was changed" in said(await world.admin.click(asked.response, label="Cancel"))
    assert stored(world) == WORDS


@pytest.mark.parametrize("solo", [False, True])
@pytest.mark.parametrize("replaced", [False, True])
async def test_a_live_round_keeps_the_words_that_its_theme_loses(world, solo, replaced):
    await add(world, words="zorbs zorbz")
    await world.configure(theme="Fallout")
    await world.bob.slash(world.channel, "round start", solo=solo)
    [other] = {"ZORBS", "ZORBZ"} - {state(world)["secret"]}
    if replaced:
        await world.admin.click((await add(world, words="nuka")).response, label="Replace")
    else:
        await remove(world)
    await world.restart()
    await guess(world, world.bob, other)
    assert [each["word"] for each in state(world)["guesses"]] == [other]


async def test_a_hosted_round_keeps_them_too(world):
    await add(world, words="zorbs zorbz")
    await world.configure(theme="Fallout")
    await host(world, "ZORBS")
    await remove(world)
    assert "has slot" in refusal(await guess(world, world.bob, "zorbz"))


@pytest.mark.parametrize("started", [False, True])
async def test_a_race_keeps_a_removed_themes_words_in_every_round(world, started):
    w, words = world, {"ZORBS", "ZORBZ", "ZORBA", "ZORBU"}
    await add(w, words=" ".join(words))
    await w.configure(theme="Fallout")
    await w.alice.slash(w.channel, "race", rounds=2)
    await w.bob.click(w.board(), label="Join")
    if not started:
        await remove(w)
    await w.alice.click(w.board(), label="Start")
    if started:
        await w.alice.slash(w.channel, "board")
        await remove(w)
    for number in (1, 2):
        other = min(words - {races.secret(w, number)})
        for member in (w.alice, w.bob):
            assert "not in the dictionary" not in said(await guess(w, member, other))
            assert state(w)["guesses"][0]["word"] == other
            await races.solve(w, member, number)
        await w.wait(20)


async def test_a_theme_named_like_a_word_for_off_can_be_set(world):
    await add(world, "Never")
    await world.configure(theme="never")
    assert await next_secret(world) in WORDS
