import pytest

from bot.words import Tier, language


@pytest.mark.parametrize(
    ("code", "expected", "unexpected"),
    [
        (
            "de",
            "apfel vogel hotel motor zucker ruhig lesen",
            "worin jener adolf berlin äpfel klaus",
        ),
        ("es", "libro fuego hotel radio flor", "pedro madrid libros"),
        ("ru", "книга вода земля", "москва сорта домам карла"),
        ("tr", "kaşık ördek deniz", "karen ahmet getir evler"),
    ],
)
def test_secrets_are_the_words_that_a_speaker_expects(code, expected, unexpected):
    def is_secret(word):
        return language(code).fold(word) in language(code).secrets(len(word))

    assert [word for word in expected.split() if not is_secret(word)] == []
    assert [word for word in unexpected.split() if is_secret(word)] == []
    assert all(map(language(code).accepts, unexpected.split()))


def test_a_loanword_is_not_rare():
    assert language("es").tier_of("hotel") is Tier.EVERYDAY


def test_a_name_is_accepted_but_not_offered():
    assert not language("de").may_offer("Adolf")
    assert not language("tr").may_offer("Karen")


def test_a_rare_inflection_offends_as_its_base_form_does():
    assert language("ru").is_offensive("жопами")


def test_the_reserve_has_clean_spellings_that_are_not_accepted():
    german = language("de")
    reserve = {entry.word for entry in german.reserve(5)}
    assert "ADLIG" in reserve
    assert reserve.isdisjoint(entry.word for entry in german.entries(5))
    assert not any(map(german.is_offensive, reserve))
    assert language("en").reserve(5) == ()
