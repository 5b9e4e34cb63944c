import pytest

from bot.words import ENGLISH, Tier, language


@pytest.mark.parametrize(
    ("code", "remarks"),
    [
        ("en", "hello Thanks! hahah ahaha hehehe lolol nicee yesss noooo soooo xddd **wow**"),
        ("es", "jajaj jejej ajaja jsjsj hola holaa siiii ¿qué? thanks"),
        ("de", "jaaaa neeee dankee hahah hihihi tschüss"),
        ("ru", "ахаха хахах дааа привет hahah"),
        ("tr", "tamamm nice sjsjs"),
    ],
)
def test_greetings_laughter_and_stretched_words_are_chat(code, remarks):
    assert [remark for remark in remarks.split() if not language(code).is_chat(remark)] == []


@pytest.mark.parametrize(
    ("code", "guesses"),
    [
        ("en", "crane hooch jihad hajj zorbs"),
        ("es", "hijo hoja jaula ojo"),
        ("de", "schifffahrt hohe höhe kaffee"),
        ("ru", "хохот эхо"),
    ],
)
def test_real_words_and_slips_are_guesses(code, guesses):
    chat = [guess for guess in guesses.split() if language(code).is_chat(guess)]
    assert chat == []


def test_few_english_words_are_chat():
    chat = [word for word in ENGLISH.words(5, Tier.ACCEPTED) if ENGLISH.is_chat(word)]
    assert len(chat) < 50
    assert not any(map(ENGLISH.is_chat, ["", "two words", "a" * 4000]))
