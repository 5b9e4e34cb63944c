import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.text import Refusal
from bot.words import ENGLISH, language, read_word_file, read_word_list, read_words
from bot.words.reading import MOST_CHARACTERS, MOST_PIECES, LeftOut


@pytest.mark.parametrize(
    "text",
    [
        *["cafe", "  Cafe\n", "CAFÉ", "cafe\u0301", "\ufeffcafe\u200b", "\uff43afe", "\u00a0cafe"],
        *['"cafe"', "'cafe'", "“cafe”", "‘cafe’", "«café»", "`cafe`", "```cafe```", "||cafe||"],
        *["**cafe**", "__*cafe*__", "~~cafe~~", "cafe?", "cafe!!", "cafe…", "**cafe**.", '"cafe?"'],
    ],
)
def test_plain_word(text):
    assert ENGLISH.plain_word(text) == "CAFE"


@pytest.mark.parametrize(
    "text",
    ["", " ", "?", "two words", "don't", "ice-cream", "caf3", "<@1>", ":cafe:", "кафе", "a.b"],
)
def test_anything_else_is_not_a_word(text):
    assert ENGLISH.plain_word(text) is None


@pytest.mark.parametrize(
    "text",
    [
        "vault\nghoul\nmutant\n",
        "\ufeffVault\r\n\r\nGHOUL \r\n\tmutant\r\n",
        "vault\rghoul\rmutant",
        "vault ghoul mutant",
        "vault, ghoul,mutant,",
        "vault;ghoul\tmutant",
        "Places: vault vault vault\nFoes: ghoul mutant",
        "vault ghoul mutant\nvault ghoul mutant\nghoul",
        "Theme,Details\nword,meaning\nvault,shelter\nghoul,foe\nmutant,big",
        "word,meaning\nWort,Bedeutung\nvault,shelter\nghoul,foe\nmutant,big",
        "word,count\nletters,total\nvault,3\nghoul,12\nmutant,1",
        "word,meaning\ntext,text\nvault,shelter\nghoul,foe\nmutant,big",
        "Wort;Bedeutung\nvault;Bunker\nghoul;Feind\nmutant;gross",
        "name,description\nvault,shelter\nghoul,foe\nmutant,big",
        "word,count\nvault,n/a\nghoul,12\nmutant,1",
        "word,count\nvault,about 3\nghoul,12\nmutant,1",
        "Monster,Health\nvault,3\nghoul,12\nmutant,1",
        '["vault", "ghoul", "mutant"]',
        "“vault”\n‘ghoul’\n'mutant'",
        "# our words\nvault  # the first\n// skip this\nghoul\nmutant",
        "My extra words\nvault\nghoul\nmutant",
        "My extra words\n\nvault, ghoul, mutant",
        "My extra words\nvault ghoul mutant",
        "Fallout:\nvault\nghoul\nMonsters: mutant",
        "Fallout\n=======\nvault\nghoul\nmutant",
        "word\nvault\nghoul\nmutant",
        "id,word\n1,vault\n2,ghoul\n3,mutant",
        "word,count\nvault,3\nghoul,12\nmutant,1",
        "word,meaning\nvault,shelter\nghoul,a poor soul\nmutant,big",
        'meaning,word\n"safe, deep",vault\nsad,ghoul\nbig,mutant',
        "word\tnote\nvault\t\nghoul\t\nmutant\t",
        "```csv\nword,count\nvault,3\nghoul,12\nmutant,1\nTotal,16\n```",
        ",Details,\nword,kind,count\nvault,place,3\nghoul,foe,12\nmutant,foe,1",
        "Exported list\n\nword\nvault\nghoul\nmutant",
        "1. vault\n2) ghoul\n10.mutant",
        "1. vault 2. ghoul 3. mutant",
        "- vault\n* ghoul\n• mutant",
        "```\nvault\nghoul\nmutant\n```",
        "vault\nghoul\nmutant\nice cream\nit's\nat\npneumonoultramicroscopic\nvault",
    ],
)
def test_word_lists(text):
    assert read_word_list(text).words == {"VAULT", "GHOUL", "MUTANT"}


def test_everything_that_is_left_out_is_reported_with_its_reason():
    found = read_word_list(
        "Our own words\nvault # deep\nPlaces: ghoul\nmutant\nraider\nice cream\nit's\nR2D2\n3rd\n"
        "at\n日本語\nVault\nkikes"
    )
    assert found.words == {"VAULT", "GHOUL", "MUTANT", "RAIDER"}
    assert list(map(str, found.notices)) == [
        "Left out, headings, labels and comments: “# deep”, “Places”, “Our own words”.",
        "Left out, more than one word: “ice cream”.",
        "Left out, a digit, hyphen or other sign: “it's”, “R2D2”, “3rd”.",
        "Left out, not 3 to 15 letters: “at”.",
        "Left out, letters that no language here has: “日本語”.",
        "Left out, listed already: “Vault”.",
        "Left out, slurs: 1.",
    ]


@pytest.mark.parametrize("between", [", ", "\n", ";", "\t", ",\n"])
def test_a_phrase_is_reported_whole(between):
    cities = ["New York", "Los Angeles", "Paris", "San Diego", "Hong Kong"]
    found = read_word_list(between.join(cities))
    assert found.words == {"PARIS"}
    assert found.left_out == {LeftOut.PHRASE: [city for city in cities if " " in city]}


@pytest.mark.parametrize(
    "text",
    [
        "New York\nLos Angeles",
        '"New York" "Los Angeles"',
        "1. New York 2. Los Angeles",
        "New York, Gone with the Wind",
    ],
)
def test_a_list_of_phrases_only_is_refused_with_them(text):
    with pytest.raises(Refusal, match=r"more than one word: .*New York"):
        read_word_list(text)


@pytest.mark.parametrize(
    "text",
    ["word", "word,meaning", "id;word;count\n", "name,description", "Our,Theme\nword,meaning"],
)
def test_headings_alone_are_not_words(text):
    with pytest.raises(Refusal, match="Left out, headings"):
        read_word_list(text)


def test_word_may_be_one_of_the_words():
    assert read_word_list("sword, word, lord").words == {"SWORD", "WORD", "LORD"}
    assert read_word_list("sword\nword\nlord").words == {"SWORD", "WORD", "LORD"}


def test_a_stack_of_accents_is_no_word():
    with pytest.raises(Refusal, match="not 3 to 15 letters"):
        read_word_list("a" + "\u0301\u0316" * 20_000)
    assert ENGLISH.fold("a" + "\u0301\u0316" * 20_000 + "b") == "AB"


@pytest.mark.parametrize(
    ("piece", "times"), [("a", MOST_CHARACTERS + 1), (",", MOST_PIECES), ("\ufdfa", 500_000)]
)
def test_a_list_past_a_limit_is_refused(piece, times):
    with pytest.raises(Refusal, match="over the limit"):
        read_word_list(piece * times)


def test_lists_keep_the_letters_of_every_language():
    listed = {"NIÑO", "ЁЛКА", "GRÖSSE", "CAFÉ"}
    assert read_word_list("niño\nёлка\nGröße\ncafe\u0301").words == listed
    assert read_words("niño, ёлка Größe/café") == listed
    assert read_word_list("ışık\niğne").words == {"IŞIK", "İĞNE"}
    assert read_words("kitap", language("tr")) == {"KİTAP"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_in_unicode_are_read(encoding):
    assert read_word_file("niño\r\nёлка\r\n".encode(encoding)).words == {"NIÑO", "ЁЛКА"}


@pytest.mark.parametrize(
    "data", ["niño\naño\n".encode("cp1252"), "ёлка\nмир\n\n".encode("cp1251"), b"\x89PNG\r\n\x1a\n"]
)
def test_other_files_are_refused_and_not_misread(data):
    with pytest.raises(Refusal, match="UTF-8"):
        read_word_file(data)


@pytest.mark.parametrize("text", ["", "# only this\n12", "a\nto", "===\n===", 'word,x\n"\0'])
def test_a_list_without_words_is_refused(text):
    with pytest.raises(Refusal, match="No word of 3 to 15 letters"):
        read_word_list(text)


@given(st.text("abcé ,;:#\n\t1.-'\"=") | st.text('abc ,\n"').map("word,x\n".__add__))
def test_every_letter_is_used_or_reported(text):
    found = read_word_list(f'{text}\n"\nvault\nghoul\nmutant')
    seen = "".join([*found.words, *(entry for each in found.left_out.values() for entry in each)])
    assert all(seen.lower().count(letter) == text.count(letter) for letter in "bcé")


@pytest.mark.parametrize(
    "text",
    [
        "word,note\nvault,a\nice\tcream,b\nghoul\t,c",
        'word;note\r\nvault;a\r\n"ice\tcream";b\r\n"\tghoul";c',
        'word\tnote\nvault\ta\n"ice\tcream"\tb\n"ghoul"\t"c"',
        'vault\r\n"ice\tcream"\r\nghoul',
        '"vault"\t"ghoul","ice\tcream"',
    ],
)
def test_a_tab_inside_a_cell_is_a_space(text):
    found = read_word_list(text)
    assert found.words == {"VAULT", "GHOUL"}
    assert [each.strip('"') for each in found.left_out[LeftOut.PHRASE]] == ["ice cream"]
