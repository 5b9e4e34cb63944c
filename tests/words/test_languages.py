import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.art.font import font
from bot.text import Refusal
from bot.words import LANGUAGES, LENGTHS, Tier, Vocabulary, building, language, prepare, storage
from bot.words.blocklists import Blocklist


@pytest.mark.parametrize(
    ("code", "typed", "word"),
    [
        ("en", "Niño", "NINO"),
        ("es", "¿Niño?", "NIÑO"),
        ("es", "nin\u0303o", "NIÑO"),
        ("es", "pingüíno", "PINGUINO"),
        ("de", "Größe", "GRÖSSE"),
        ("de", "GRÖẞE", "GRÖSSE"),
        ("fr", "cœur", "COEUR"),
        ("fr", "Garçon", "GARCON"),
        ("ca", "col·lecció", "COLLECCIO"),
        ("sv", "sjøn", "SJÖN"),
        ("nb", "sjön", "SJØN"),
        ("pl", "żółć", "ŻÓŁĆ"),
        ("ro", "ţeapă", "ȚEAPĂ"),
        ("ru", "ёжи́кой", "ЕЖИКОЙ"),
        ("uk", "їжак", "ЇЖАК"),
        ("el", "λόγος", "ΛΟΓΟΣ"),
        ("el", "μαΐου", "ΜΑΙΟΥ"),
        ("tr", "ışık", "IŞIK"),
        ("tr", "iğne", "İĞNE"),
        ("tr", "i\u0307ğne", "İĞNE"),
        ("tr", "millî", "MİLLİ"),
        ("tr", "kâğıt", "KAĞIT"),
        ("ru", "mir", None),
        ("ru", "мирx", None),
        ("es", "мир", None),
    ],
)
def test_each_language_folds_as_its_word_games_do(code, typed, word):
    assert language(code).plain_word(typed) == word


@pytest.mark.parametrize("spoken", LANGUAGES.values(), ids=LANGUAGES)
def test_an_alphabet_is_stable_and_can_be_drawn(spoken):
    assert spoken.fold(spoken.letters) == spoken.letters
    assert len(set(spoken.letters)) == len(spoken.letters)
    shapes = {bytes(font(32).getmask(letter)) for letter in spoken.letters + "字"}
    assert len(shapes) == len(spoken.letters) + 1
    assert language(spoken.name.upper()) is language(spoken.native_name.lower()) is spoken


@pytest.mark.parametrize("spoken", LANGUAGES.values(), ids=LANGUAGES)
def test_a_blocklist_is_written_in_its_languages_letters(spoken):
    blocklist = Blocklist(spoken, spoken.code)
    assert blocklist.offensive.words
    assert all(map(spoken.spells, blocklist.offensive.words | blocklist.unfit.words))


def test_an_unknown_language_is_refused_with_the_choices():
    with pytest.raises(
        Refusal, match=r"“Klingon” is not one of the languages: Bulgarian, .*German"
    ):
        language("Klingon")


@pytest.mark.parametrize(
    ("code", "secret", "form", "name", "rude", "slur"),
    [
        ("es", "señor", "niños", "pedro", "mierda", "maricón"),
        ("tr", "kitap", "evler", "ahmet", "orospu", "ibne"),
        ("ru", "школа", "школы", "москва", "жопа", "пидор"),
    ],
)
def test_built_lists(code, secret, form, name, rude, slur):
    spoken = language(code)
    assert len(spoken.secrets(5)) >= 500
    assert spoken.fold(secret) in spoken.secrets(5)
    assert spoken.accepts(form)
    assert spoken.accepts(rude)
    assert spoken.is_slur(slur)
    assert spoken.is_slur("niggers") or code == "ru"
    assert not spoken.accepts(slur)
    secrets = {word for length in LENGTHS for word in spoken.secrets(length)}
    assert secrets.isdisjoint(map(spoken.fold, [form, name, rude]))
    assert spoken.fold(rude) not in spoken.words(len(rude), Tier.ACCEPTED)
    assert spoken.fold(secret) in Vocabulary(spoken).near_spellings(secret + secret[-1], 5)


def test_a_slur_in_english_may_be_a_word_elsewhere():
    assert language("en").is_slur("negro")
    assert language("es").accepts("negro")


def test_wiktionary_has_the_word_as_it_is_written():
    assert language("en").wiktionary("WATER") == "https://en.wiktionary.org/wiki/water#English"
    assert language("es").wiktionary("ARBOL").endswith("/%C3%A1rbol#Spanish")
    assert language("tr").wiktionary("KADIN").endswith("/kad%C4%B1n#Turkish")
    assert language("en").wiktionary("ZORBS") is None


def test_a_servers_words_are_folded_for_the_language_of_the_channel():
    listed = frozenset({"NIÑO", "ЁЛКА", "CAFÉ"})
    assert Vocabulary.of("es", listed).added == {"NIÑO", "CAFE"}
    assert Vocabulary.of("en", listed).added == {"NINO", "CAFE"}
    assert Vocabulary.of("ru", blocked=listed).blocked == {"ЕЛКА"}
    assert "KİTAP" in Vocabulary.of("tr", blocked=frozenset({"KITAP"})).blocked


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """An empty cache, and a builder that is quick and notes each use."""
    noted = []

    def word_lists(spoken):
        noted.append(spoken.code)
        yield "05.txt", "KAMER S050\n"

    monkeypatch.setenv("CODEBREAKER_CACHE", str(tmp_path))
    monkeypatch.setattr(building, "word_lists", word_lists)
    return noted


def test_builders_that_ask_at_once_build_once(builds):
    assert not language("nl").ready
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(prepare, ["nl"] * 4))
    assert language("nl").ready
    assert builds == ["nl"]


def test_a_torn_or_outdated_cache_is_replaced(builds, tmp_path):
    prepare("nl")
    (archive,) = tmp_path.glob("words/*.zip")
    archive.with_name("nl-older.zip").write_bytes(archive.read_bytes())
    archive.write_bytes(archive.read_bytes()[:40])
    assert not language("nl").ready
    prepare("nl")
    assert list(tmp_path.glob("words/*.zip")) == [archive]
    assert zipfile.ZipFile(archive).namelist() == ["05.txt"]


@pytest.mark.parametrize(
    "source", ["blocked/nl.txt", "blocked/all.txt", "blocked/en.txt", "slurs.txt", "../building.py"]
)
def test_a_change_to_a_blocklist_or_the_method_rebuilds_the_cache(
    builds, tmp_path, monkeypatch, request, source
):
    copy = tmp_path / "package"
    shutil.copytree(storage.PACKAGE, copy, ignore=shutil.ignore_patterns("[01]*.txt", "*.pyc"))
    monkeypatch.setattr(storage, "PACKAGE", copy)
    request.addfinalizer(storage._fingerprint.cache_clear)
    prepare("nl")
    with (copy / "data" / source).open("a") as file:
        file.write("# kamer\n")
    storage._fingerprint.cache_clear()
    assert not language("nl").ready
    prepare("nl")
    assert builds == ["nl", "nl"]
