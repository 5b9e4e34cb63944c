import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.words import plain_word, read_word_list


@pytest.mark.parametrize(
    "text",
    [
        *["cafe", "  Cafe\n", "CAFÉ", "cafe\u0301", "\ufeffcafe\u200b", "\uff43afe", "\u00a0cafe"],
        *['"cafe"', "'cafe'", "“cafe”", "‘cafe’", "«café»", "`cafe`", "```cafe```", "||cafe||"],
        *["**cafe**", "__*cafe*__", "~~cafe~~", "cafe?", "cafe!!", "cafe…", "**cafe**.", '"cafe?"'],
    ],
)
def test_plain_word(text):
    assert plain_word(text) == "CAFE"


@pytest.mark.parametrize(
    "text",
    ["", " ", "?", "two words", "don't", "ice-cream", "caf3", "<@1>", ":cafe:", "кафе", "a.b"],
)
def test_anything_else_is_not_a_word(text):
    assert plain_word(text) is None


@pytest.mark.parametrize(
    "text",
    [
        "vault\nghoul\nmutant\n",
        "\ufeffVault\r\n\r\nGHOUL \r\n\tmutant\r\n",
        "vault\rghoul\rmutant",
        "vault ghoul mutant",
        "vault, ghoul,mutant,",
        "vault;ghoul\tmutant",
        "vault ghoul\nmutant",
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
        "Exported list\n\nword\nvault\nghoul\nmutant",
        "1. vault\n2) ghoul\n10.mutant",
        "1. vault 2. ghoul 3. mutant",
        "- vault\n* ghoul\n• mutant",
        "```\nvault\nghoul\nmutant\n```",
        "vault\nghoul\nmutant\nice cream\nit's\nat\npneumonoultramicroscopic\nvault",
    ],
)
def test_word_lists(text):
    assert read_word_list(text) == {"VAULT", "GHOUL", "MUTANT"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "No word was"), ("# only this\n12", "No word was"), ("a\nto", "3 to 15 letters")],
)
def test_a_list_without_words_says_why(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_word_list(text)


@given(st.text() | st.text("abcé ,;:#\n\t1.-'\"="))
def test_any_text_gives_words_or_a_value_error(text):
    try:
        found = read_word_list(text)
    except ValueError as error:
        found = ["NONE"] if str(error).startswith("No word") else []
    assert found
    assert all(re.fullmatch("[A-Z]{3,15}", word) for word in found)
