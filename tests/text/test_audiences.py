"""Who reads which language."""

import shutil

from bot.text import Text, plural, translations
from tests.support.races import begin, solve
from tests.support.rounds import guess, host
from tests.support.solving import direct
from tests.support.world import forget, labels, refusal, said, state, text

HOSTS_NO_GUESS = Text("You are the host, so you cannot guess your own word.")


def speak(world, **locales):
    world.env.locales |= {getattr(world, name).id: locale for name, locale in locales.items()}


async def test_two_members_and_their_channel_each_get_their_own(world):
    w = world
    await w.configure(language="Spanish")
    speak(w, alice="de", bob="ru", carol="ja", dave="en-GB")
    await host(w, "LIBRO")
    refused, taken = await w.together(guess(w, w.alice, "FUEGO"), guess(w, w.bob, "FUEGO"))
    assert refusal(refused) == HOSTS_NO_GUESS.render("de") != str(HOSTS_NO_GUESS)
    assert "FUEGO" in refusal(taken)
    assert any("а" <= letter <= "я" for letter in refusal(taken))  # noqa: RUF001
    repeated = Text("{word} has been guessed, and is waiting for its score.", word="FUEGO")
    assert refusal(await guess(w, w.carol, "FUEGO")) == repeated.render("es")
    assert refusal(await guess(w, w.dave, "FUEGO")) == str(repeated)

    await w.wait(61)  # The timer draws this board.
    free = plural("{count} slot free for guesses", "{count} slots free for guesses", 3)
    assert free.render("es") in text(w.board())
    assert state(w)["language"] == "es"


async def test_a_refusal_from_a_worker_is_in_its_members_language(world):
    w = world
    speak(w, admin="fr")
    result = await w.admin.slash(w.channel, "config words theme", name="Vide", words="1 2 3")

    assert "No word" not in refusal(result)
    assert "mot" in refusal(result)


async def test_a_server_can_keep_english_sentences(world):
    w = world
    await w.configure(language="German", translate="off")
    await w.alice.slash(w.channel, "round start")
    assert "Guess" in labels(w.board())
    assert state(w)["language"] == "de"


async def test_a_thread_follows_its_channel_after_a_restart(world):
    w = world
    await w.configure(w.channel, language="German")
    thread = await w.thread()
    await w.restart()
    await w.alice.slash(thread, "mastermind start")
    assert Text("Break the code").render("de") in text(w.board(thread))


async def test_a_locale_never_changes_the_words(world):
    w = world
    speak(w, alice="de")
    await begin(w, w.alice, w.bob, rounds=1)
    own = said(await solve(w, w.alice, 1))
    assert Text("You found it!").render("de") in own
    assert state(w)["language"] == "en"
    assert "Play round 1" in labels(w.board())


async def test_a_direct_message_uses_the_locale_last_seen_until_it_is_forgotten(world):
    w, no_puzzle = world, Text("I found no puzzle in that.")
    speak(w, alice="pt-BR")
    await w.alice.slash(w.channel, "help")
    await w.restart()
    assert no_puzzle.render("pt_BR") in (await direct(w, "???")).text
    page = (await w.alice.slash(w.channel, "forget-me")).response
    await w.alice.click(page, custom_id="forget")
    assert not w.sql("SELECT * FROM preferences")
    assert str(no_puzzle) in (await direct(w, "???")).text


async def test_commands_are_described_in_each_language_and_synced_when_that_changes(
    world, tmp_path, monkeypatch
):
    def syncs():
        return [each.json for each in world.env.http_requests if each.method == "PUT"]

    [commands] = syncs()
    daily = next(each for each in commands if each["name"] == "daily")
    assert {"de", "es-ES", "es-419", "pt-BR", "uk"} < daily["description_localizations"].keys()
    assert not daily.get("name_localizations")
    assert "ru" in daily["options"][0]["choices"][0]["name_localizations"]
    await world.restart()
    assert len(syncs()) == 1
    changed = shutil.copytree(translations.FOLDER, tmp_path / "catalogues")
    shutil.copy(changed / "nl.mo", changed / "de.mo")
    monkeypatch.setattr(translations, "FOLDER", changed)
    monkeypatch.setattr(translations, "catalogue", translations.catalogue.__wrapped__)
    await world.restart()
    assert len(syncs()) == 2


def test_an_untranslated_sentence_falls_back_to_english():
    assert Text("This is in no catalogue: {number}.", number=1234).render("de") == (
        "This is in no catalogue: 1.234."
    )


async def test_a_forgotten_member_is_someone_in_the_channels_language(world):
    w = world
    await w.configure(language="German")
    await host(w, "APFEL")
    await guess(w, w.bob, "VOGEL")
    await forget(w, w.bob)
    assert "`VOGEL - ?::?` Jemand" in text(w.board())
