import discord
import pytest

from bot.config.options import OPTIONS
from tests.support.rounds import guess, host
from tests.support.world import labels, refusal, said, text


async def config(world, command, channel=None, /, **options):
    return refusal(
        await world.admin.slash(channel or world.channel, f"config {command}", **options)
    )


async def test_the_nearest_value_wins_and_show_says_where_it_is_from(world):
    w, thread = world, await world.thread()
    await w.configure(patience="90s", seat_time="2h", idle_time="1 week")
    await w.configure(w.channel, patience="5 min", seat_time="1h 30m")
    await w.configure(thread, patience="0")
    await w.restart()
    shown = await config(w, "show", thread)
    assert "`patience` **0 sec** (this channel)" in shown
    assert f"`seat_time` **90 min** (from <#{w.channel.id}>)" in shown
    assert "`idle_time` **7 days** (server)" in shown
    assert "`look`" not in shown
    assert shown == await config(w, "show", channel=thread)
    page = (await w.admin.slash(thread, "config show")).response
    page = (await w.admin.click(page, label="All settings")).response
    everything = text(page)
    while "Next ▶" in labels(page):
        page = (await w.admin.click(page, label="Next ▶")).response
        everything += text(page)
    assert "`look` **picture** (default)" in everything
    assert f"`seat_time` **90 min** (from <#{w.channel.id}>)" in everything
    assert all(everything.count(f"`{name}` **") == 1 for name in OPTIONS)

    assert "**5 min**" in await config(w, "reset", setting="patience", channel=thread)
    assert "**90 sec**" in await config(w, "reset", setting="patience", channel=w.channel)
    assert "**30 sec**" in await config(w, "reset", setting="Patience")
    assert "was not set" in await config(w, "reset", setting="patience")


@pytest.mark.parametrize(
    ("setting", "value", "why"),
    [
        ("nonsense", "1", "no setting"),
        ("patience", "5", "Add a unit"),
        ("patience", "**soon** @everyone", "0 sec to 1 day"),
        ("min_length", "8", "above max"),
        ("ping_role", "@everyone", "never pings everyone"),
        ("ping_role", "<@&123>", "one of this server's roles"),
    ],
)
async def test_a_bad_setting_is_refused(world, setting, value, why):
    assert why in await config(world, "set", setting=setting, value=value)
    assert not world.sql("SELECT * FROM config")


async def test_autocomplete_comes_from_the_declarations(world):
    async def complete(option, current, **filled):
        choices = await world.admin.autocomplete(
            world.channel, "config set", option, current, **filled
        )
        assert all(len(choice["name"]) <= 100 for choice in choices)
        return [choice["value"] for choice in choices]

    *shown, last = await world.admin.autocomplete(world.channel, "config set", "setting", "")
    rest = last["name"].removeprefix("… ").split(" · ")
    assert len(shown) == 24  # Discord shows 25 lines.
    assert sorted([*(each["value"] for each in shown), *rest]) == sorted(OPTIONS)
    assert all(OPTIONS[name].seldom for name in rest[-3:])
    assert "lists them all" in await config(world, "set", setting=last["value"], value="1")
    for name in OPTIONS:
        assert name in (await complete("setting", name[:6]))[:2]
    assert await complete("setting", "Length") == ["min_length", "max_length"]
    assert await complete("value", "", setting="look") == ["picture", "text"]
    assert "Staff" in await complete("value", "", setting="ping_role")


async def test_a_change_applies_from_the_next_game(world):
    w = world
    await host(w)
    await w.configure(dictionary_only="no", guesses_per_update=1, deduction="off")
    await config(w, "words block", words="teeth")
    assert "not in the dictionary" in refusal(await guess(w, w.bob, "QWERT"))
    assert "slot 1 of 3" in refusal(await guess(w, w.bob, "TEETH"))
    await w.alice.slash(w.channel, "round update")
    assert "switched this game off" in refusal(await w.bob.slash(w.channel, "round host"))
    await w.configure(deduction="on")
    assert "not allowed" in refusal(await host(w, "TEETH", w.bob))
    await host(w, "QWERT", w.bob)
    assert "slot 1 of 1" in refusal(await guess(w, w.carol, "ASDFG"))


async def test_a_servers_own_words(world):
    w = world
    assert "Allowed 2 words" in await config(w, "words allow", words='Zorba, "ghoulz"')
    assert "Blocked 1 word" in await config(w, "words block", words="beans")
    assert "nothing was changed" in await config(w, "words block", words="eaten it's")
    assert "GHOULZ, ZORBA" in await config(w, "words list")
    await host(w, "zorba")
    assert "not allowed" in refusal(await guess(w, w.bob, "beans"))
    assert "Removed 2 words" in await config(w, "words remove", words="zorba beans")
    assert "None of those" in await config(w, "words remove", words="zorba")
    assert "has slot" in refusal(await guess(w, w.carol, "beans"))
    assert "has slot" in refusal(await guess(w, w.bob, "zorba"))


async def test_word_lists_are_bounded_and_paged(world):
    from bot.words import ENGLISH, Tier

    pool = ENGLISH.words(15, Tier.ACCEPTED)
    for start in range(0, 1000, 250):
        await config(world, "words block", words=" ".join(pool[start : start + 250]))
    assert "1,000 words in all" in await config(world, "words allow", words="zorba")
    page = (await world.admin.slash(world.channel, "config words list")).response
    while "Next ▶" in labels(page):
        page = (await world.admin.click(page, label="Next ▶")).response
    assert pool[999] in text(page)


async def test_the_operators_words_stay_guessable_after_the_file_goes(world, tmp_path):
    file = tmp_path / "words.txt"
    file.write_bytes("\ufeffOur words\r\n\r\nzorba\r\nBlorp\r\n".encode())
    await world.restart(words_file=file)
    await host(world, "zorba")
    assert "has slot" in refusal(await guess(world, world.bob, "blorp"))
    await world.restart()
    assert "has slot" in refusal(await guess(world, world.carol, "zorba"))


async def test_show_reports_missing_permissions(world):
    assert "every permission" in await config(world, "show")
    denied = discord.PermissionOverwrite(attach_files=False, add_reactions=False)
    channel = world.guild.create_text_channel("bare", overwrites={world.bot.user: denied})
    for shown in (
        await config(world, "show", channel),
        await config(world, "show", channel=channel),
    ):
        assert "lacks **Attach Files**" in shown
        assert "lacks **Add Reactions**" in shown


async def test_the_role_is_pinged_at_most_once_an_hour(world):
    w, role = world, world.guild.create_role("Word Fans", mentionable=True)
    await w.configure(ping_role="@word fans")

    async def pings_after_a_round():
        await host(w)
        await w.alice.slash(w.channel, "quit")
        return sum(role.id in message.raw_role_mentions for message in w.public())

    assert await pings_after_a_round() == 1
    await w.restart()
    await w.wait(3599)
    assert await pings_after_a_round() == 1
    await w.wait(1)
    assert await pings_after_a_round() == 2
    quiet = w.guild.create_role("Quiet")
    w.env.backend.guilds[w.guild.id].roles[quiet.id].mentionable = False
    assert f"<@&{quiet.id}>" in said(
        await w.admin.slash(w.channel, "config set", setting="ping_role", value=quiet.mention)
    )


async def test_a_forum_is_checked_for_sending_in_threads(world):
    forum = world.guild.create_forum_channel("rounds")
    with world.env.time_context():
        me = world.bot.get_guild(world.guild.id).me
        await world.bot.get_channel(forum.id).set_permissions(me, send_messages_in_threads=False)
    assert "lacks **Send Messages in Threads**" in await config(world, "show", channel=forum)


async def test_a_change_says_when_it_acts_and_what_overrides_it(world):
    w = world
    await w.configure(w.channel, solve="on")
    answer = said(await w.admin.slash(w.channel, "config set", setting="solve", value="off"))
    assert "at once" in answer
    assert f"overrides that in <#{w.channel.id}>" in answer


async def test_a_reset_cannot_cross_the_lengths(world):
    await world.configure(max_length=12, min_length=9)
    result = await world.admin.slash(world.channel, "config reset", setting="max_length")
    assert "length (9) above max" in refusal(result)


async def test_allowing_a_word_that_no_round_can_use_says_so(world):
    result = await world.admin.slash(world.channel, "config words allow", words="nuka wastelanders")
    assert "no round here can use: WASTELANDERS." in refusal(result)


async def test_a_setting_is_found_by_what_it_does(world):
    found = await world.admin.autocomplete(world.channel, "config set", "setting", "slot")
    assert [each["value"] for each in found] == ["guesses_per_update", "patience"]


async def test_show_leads_with_what_is_missing_and_then_only_what_differs(world):
    assert "Every setting has its default." in await config(world, "show")
    denied = discord.PermissionOverwrite(attach_files=False)
    channel = world.guild.create_text_channel("bare", overwrites={world.bot.user: denied})
    await world.configure(language="en", look="text", notes="on")
    await world.configure(channel, notes="off")
    assert [line[:30] for line in (await config(world, "show", channel)).splitlines()[1:]] == [
        "⚠️ The bot lacks **Attach File",
        "`notes` **off** (this channel)",
        "`look` **text** (server)",
        "-# Every other setting has its",
    ]


async def test_a_pace_sets_the_timings_of_the_next_round_and_says_so(world):
    timings = "`patience` 3 hr · `update_after` 6 hr · `seat_time` 1 day · `idle_time` 14 days"
    assert timings in await config(world, "set", setting="pace", value="Forum")
    assert timings in await config(world, "show")
    await host(world)
    await guess(world, world.bob, "TEETH")
    await world.wait(6 * 3600 - 1)
    assert "wins" not in text(world.board())
    await world.wait(23 * 3600)
    assert "bob has the seat" in refusal(await world.carol.slash(world.channel, "round host"))
    answer = await config(world, "set", setting="update_after", value="1 min")
    assert "`patience` 30 sec · `update_after` 1 min · `seat_time` 30 min" in answer
    assert "`update_after` **1 min** (server)" in await config(world, "show")


async def test_allowing_another_spelling_of_a_blocked_word_unblocks_it(world):
    await host(world, "TREE")
    await config(world, "words block", words="cafe")
    assert "not allowed" in refusal(await guess(world, world.bob, "café"))
    assert "No longer blocked: CAFE." in await config(world, "words allow", words="CAFÉ")
    assert "has slot" in refusal(await guess(world, world.bob, "café"))
    assert "No longer allowed: CAFÉ." in await config(world, "words block", words="cafe")
    assert "not allowed" in refusal(await guess(world, world.carol, "cafe"))


async def test_est_asks_for_a_city(world):
    assert "Name a city" in await config(world, "set", setting="timezone", value="EST")
    assert not world.sql("SELECT * FROM config")
    assert "America/New_York" in await config(world, "set", setting="timezone", value="new york")


async def test_setup_is_read_in_the_admins_language_and_opens_again_as_it_was_set(world):
    world.env.locales[world.admin.id] = "de"
    answers = {"time": "9 Uhr", "zone": "Wien", "night": "freitags um 8 Uhr abends"}
    picked = {"channel": [world.channel], "language": ["en"]}
    form = await world.admin.slash(world.channel, "config setup")
    await world.admin.submit_modal(form, picked | answers)
    stored = dict(world.sql("SELECT name, json_extract(value, '$') FROM config"))
    assert stored == {
        "language": "en",
        "timezone": "Europe/Vienna",
        "announce": 540,
        "race_night": "4@1200",
    }
    assert "Freitag 20:00" in str((await world.admin.slash(world.channel, "config setup")).modal)
