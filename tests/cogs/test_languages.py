"""Games in other languages, through the real bot."""

import re

import pytest

from bot.words import ENGLISH, LANGUAGES, language
from tests.support import terminals
from tests.support.rounds import guess, host
from tests.support.solving import Solver
from tests.support.world import labels, refusal, said, state, text

SECRETS = {"es": "señor", "tr": "kadın", "ru": "актёр"}
OPENERS = {"es": "¿Niños?", "tr": "kitap", "ru": "Школа"}


async def review(world, member):
    result = await member.click(world.board(), label="Review")
    return text((result.followups or [result.response])[-1])


@pytest.mark.parametrize("code", SECRETS)
async def test_a_round_is_hosted_solved_and_reviewed(world, code):
    """Bob plays what /solve tells him to, and pastes the board into it after his own opener."""
    spoken = language(code)
    await world.configure(translate="off", language=spoken.native_name, update_after=0)
    assert spoken.fold(SECRETS[code]) in said(await host(world, SECRETS[code]))
    assert spoken.name in text(world.board())
    assert "not in the dictionary" in refusal(await guess(world, world.bob, spoken.letters[-5:]))
    await guess(world, world.bob, OPENERS[code])
    solver = await Solver(world, world.bob).start("word", clues=text(world.board()))
    await world.configure(translate="off", language="en")
    await world.restart()
    for _ in range(12):
        await world.wait(3)
        await guess(world, world.bob, solver.guess)
        if not terminals.stored(world).live:
            break
        await solver.answer(terminals.stored(world).secret)
    assert "bob wins" in text(world.board())
    assert f"({spoken.wiktionary(SECRETS[code])})" in text(world.board())
    named = re.findall(r"`(\w{5})`", await review(world, world.bob))
    assert {each.word for each in terminals.stored(world).guesses} < set(named)
    assert all(map(spoken.accepts, named))


@pytest.mark.parametrize(("code", "rule"), [("tr", "colours"), ("ru", "jotto")])
async def test_the_other_rules(world, code, rule):
    await world.configure(translate="off", language=code, rule=rule, update_after=0)
    await host(world, SECRETS[code])
    await guess(world, world.bob, OPENERS[code])
    assert rule == "jotto" or "Untried: B C Ç D E F G Ğ H I J" in text(world.board())
    await guess(world, world.carol, SECRETS[code])
    assert "carol wins" in text(world.board())
    assert language(code).fold(OPENERS[code]) in await review(world, world.bob)


async def test_typed_guesses_are_read_in_the_rounds_language(world):
    await world.configure(translate="off", language="ru", typed_guesses="everywhere", patience=0)
    await host(world, "школа")
    for typed in ("hello", "точно", "Актёр!", "книга"):
        await world.bob.send(world.channel, typed)
    assert [each["word"] for each in state(world)["guesses"]] == ["АКТЕР", "КНИГА"]
    assert "these letters: А–Я" in refusal(await guess(world, world.carol, "water"))


async def test_a_channel_has_its_own_language_and_the_bot_picks_from_it(world):
    other = world.guild.create_text_channel("hola")
    await world.configure(channel=other, translate="off", language="Spanish (es, Español)")
    await world.alice.slash(other, "round start", difficulty="hard")
    assert state(world)["secret"] in language("es").secrets(5, "hard")
    await world.alice.slash(world.channel, "round start", difficulty="easy")
    assert state(world)["secret"] in ENGLISH.secrets(5, "easy")
    await world.alice.slash(world.channel, "quit")
    assert "wiktionary.org/wiki/" in text(world.board())
    await world.bob.click(world.board(), label="Play again")
    assert (state(world)["difficulty"], state(world)["ending"]) == ("easy", None)
    assert "wiktionary" not in text(world.board())


async def test_the_setting_is_completed_and_refuses_what_is_no_language(world):
    async def offered(typed):
        found = await world.admin.autocomplete(
            world.channel, "config set", "value", typed, setting="language"
        )
        return [choice["value"] for choice in found]

    assert len(await offered("")) == len(LANGUAGES)
    assert await offered("turkce") == ["Turkish (tr, Türkçe)"]
    result = await world.admin.slash(
        world.channel, "config set", setting="language", value="elvish"
    )
    assert "Ukrainian" in refusal(result)


@pytest.mark.parametrize(("code", "command"), [("ru", "daily"), ("tr", "hack start")])
async def test_terminals(world, code, command):
    spoken = language(code)
    await world.configure(translate="off", language=code)
    options = {"difficulty": 2, "solo": True} if command == "hack start" else {"game": "terminal"}
    board = (await world.alice.slash(world.channel, command, **options)).response
    game = terminals.stored(world)
    assert set(game.words) <= set(labels(board))
    assert all(map(spoken.accepts, game.words))
    for word in (terminals.duds(game)[0], game.secret):
        typed = spoken.entry(word).spelling or word.lower()
        board = (await world.alice.slash(world.channel, "guess", word=typed)).response
    assert "got in on guess 2" in text(board)
    assert f"#{spoken.name})" in text(board)
    assert game.secret in said(await world.alice.click(board, label="Review"))


async def test_a_servers_words_hold_in_every_language(world):
    await world.admin.slash(world.channel, "config words block", words="señor, школа")
    await world.admin.slash(world.channel, "config words allow", words="ñoñez ёжыкъ")
    for code, blocked, allowed in [("es", "SEÑOR", "ÑOÑEZ"), ("ru", "школа", "ежыкъ")]:
        await world.configure(translate="off", language=code)
        assert "not allowed" in refusal(await host(world, blocked))
        assert "Your secret" in said(await host(world, allowed))
        await world.alice.slash(world.channel, "quit")
    removed = await world.admin.slash(world.channel, "config words remove", words="ежыкъ")
    assert "Removed 1 word" in said(removed)


async def test_other_channels_play_on_while_a_language_is_built(world, monkeypatch, tmp_path):
    other = world.guild.create_text_channel("hola")
    await world.configure(channel=other, translate="off", language="es")
    built = tmp_path / "words"
    monkeypatch.setenv("CODEBREAKER_CACHE", str(tmp_path))
    await world.together(
        world.alice.slash(other, "round start"), world.bob.slash(world.channel, "round start")
    )
    assert world.sql("SELECT channel_id FROM games ORDER BY id") == [
        (world.channel.id,),
        (other.id,),
    ]
    assert list(built.glob("es-*.zip"))
    assert "Spanish" in text(world.board(other))


async def test_a_cache_that_cannot_be_written_is_reported(world, monkeypatch, tmp_path, errors):
    (tmp_path / "file").touch()
    monkeypatch.setenv("CODEBREAKER_CACHE", str(tmp_path / "file"))
    result = await world.admin.slash(world.channel, "config set", setting="language", value="de")
    assert "could not save this language's words" in refusal(result)
    assert "CODEBREAKER_CACHE" in errors.take()[0]
    assert world.sql("SELECT * FROM config") == []


async def test_the_daily_word_is_in_the_servers_language_and_from_no_theme(world):
    await world.admin.slash(world.channel, "config words theme", name="odd", words="zorbs")
    await world.configure(translate="off", language="es", theme="odd")
    await world.configure(channel=world.channel, translate="off", language="en")
    await world.alice.slash(world.channel, "daily")
    assert state(world)["secret"] in language("es").secrets(5)
    assert "not in the dictionary" in refusal(await guess(world, world.alice, "zorbs"))
    assert "You found it" in said(await guess(world, world.alice, state(world)["secret"].lower()))
