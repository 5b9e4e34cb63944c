"""Lists, numbers, dates and plurals, as each language writes them."""

import pickle
from datetime import date

import pytest

from bot.text import (
    LOCALES,
    Amount,
    Date,
    Figure,
    Listed,
    Refusal,
    Span,
    Text,
    Wait,
    joined,
    plural,
)


@pytest.mark.parametrize(
    ("value", "locale", "written"),
    [
        (Listed("ABC"), "de", "A, B und C"),
        (Listed("AB", "or"), "ru", "A или B"),
        (Figure(3.46, 1), "fr", "3,5"),
        (Amount(1296), "de", "1.296"),
        (Amount(12_345_678), "de", "12,3 Millionen"),
        (Span(1800), "de", "30 Min."),
        (Text("In no catalogue: {time}.", time=Span(60)), "de", "In no catalogue: 1 Min."),
        (Wait(7300), "en", "3 hr"),
        (Date(date(2026, 3, 9), "MMMMd"), "pl", "9 marca"),
        (Date(date(2026, 3, 9), "yMMMM"), "pl", "marzec 2026"),
    ],
)
def test_a_value_is_written_as_its_reader_would(value, locale, written):
    assert value.render(locale) == written


@pytest.mark.parametrize("locale", ["pl", "ru", "uk"])
def test_slavic_plurals_have_three_forms(locale):
    forms = [plural("{count} letter", "{count} letters", n).render(locale) for n in (1, 3, 5, 23)]
    one, few, many, few_again = (form.split()[1] for form in forms)
    assert len({one, few, many}) == 3
    assert few_again == few


def test_a_refusal_crosses_to_another_process_with_no_language():
    text = joined(" ", [Text("Try another."), plural("{count} word", "{count} words", Amount(5))])
    refusal = pickle.loads(pickle.dumps(Refusal(text)))
    assert refusal.text == text
    assert len({refusal.text.render(locale) for locale in LOCALES}) == len(LOCALES)


def test_an_f_string_cannot_leave_a_sentence_in_english():
    with pytest.raises(TypeError):
        f"{Text('Try another.')}"
