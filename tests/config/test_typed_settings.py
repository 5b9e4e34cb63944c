"""Settings as people type them in each language. The cases are model-written."""

# ruff: noqa: RUF001

import pytest

from bot.config.options import OPTIONS
from bot.text import Refusal, render

TIMES = {
    "en": {"9 at night": "21:00", "12 in the evening": "0:00", "12 a.m.": "0:00", "noon": "12:00",
           "9 o’clock": "9:00", "6:30 P.M.": "18:30", "21 in the morning": None, "evening": None},
    "de": {"9 Uhr": "9:00", "um 9 Uhr abends": "21:00", "18.30 Uhr": "18:30", "9 Uhr 30": "9:30",
           "11 Uhr mittags": "11:00", "3 Uhr nachts": "3:00", "8 Uhr am Abend": "20:00",
           "7 Uhr früh": "7:00", "Mitternacht": "0:00", "Mittag": "12:00", "halb 9": None},
    "es": {"a las 9 de la noche": "21:00", "9 de la manana": "9:00", "21:00 h": "21:00",
           "21hs": "21:00", "12 de la noche": "0:00", "9 p. m.": "21:00", "al mediodía": "12:00",
           "medianoche": "0:00", "a las 5 de la tarde": "17:00", "9 y media": None},
    "fr": {"21h": "21:00", "à 18 h 30": "18:30", "9h du matin": "9:00", "9 heures du soir": "21:00",
           "3h de l'après-midi": "15:00", "2h du matin": "2:00", "midi": "12:00", "minuit": "0:00"},
    "it": {"alle 9 di sera": "21:00", "ore 21.30": "21:30", "alle 9 del mattino": "9:00",
           "alle 9 e 30": "9:30", "mezzogiorno": "12:00", "9 meno 10": None},
    "nl": {"om 9 uur": "9:00", "9 uur 's avonds": "21:00", "20u30": "20:30", "20.30 uur": "20:30",
           "7 uur ’s morgens": "7:00", "middernacht": "0:00", "half 9": None},
    "pl": {"o 21": "21:00", "godz. 20.30": "20:30", "o godzinie 9 wieczorem": "21:00",
           "9 rano": "9:00", "3 po poludniu": "15:00", "o północy": "0:00"},
    "pt_BR": {"21h": "21:00", "às 9 da noite": "21:00", "9h30min": "9:30", "9 da manha": "9:00",
              "12 da noite": "0:00", "meio dia": "12:00", "meia-noite": "0:00"},
    "ru": {"9 вечера": "21:00", "в 9 часов утра": "9:00", "2 часа дня": "14:00", "2 ночи": "2:00",
           "в 21:30": "21:30", "21-30": "21:30", "в полночь": "0:00", "вечером в 8": "20:00"},
    "tr": {"saat 9": "9:00", "akşam 9": "21:00", "AKŞAM SAAT 9'DA": "21:00", "21.30": "21:30",
           "sabah 9": "9:00", "gece 11": "23:00", "öğleden sonra 3": "15:00", "öğlen": "12:00"},
    "uk": {"о 9 вечора": "21:00", "о 9 годині ранку": "9:00", "об 11:30": "11:30",
           "9 ввечері": "21:00", "опівночі": "0:00"},
}  # fmt: skip
MINUTES = {
    "en": {"1h30": 90},
    "de": {"2 Stunden": 120, "eine Stunde und 30 Min.": 90, "1,5 Std.": 90, "3 Tagen": 4320,
           "2 Monate": None},
    "es": {"2 horas": 120, "una hora y 30 minutos": 90, "2 dias": 2880, "120 seg": 2,
           "1 hora y media": None},
    "fr": {"2 heures": 120, "1h30": 90, "30 mn": 30, "une semaine": 10080, "3 j": 4320},
    "it": {"2 ore": 120, "un'ora": 60, "un’ora e 30 minuti": 90, "3 giorni": 4320},
    "nl": {"2 uur": 120, "één uur en 30 minuten": 90, "3 dagen": 4320, "2u": 120},
    "pl": {"2 godziny": 120, "1 godz. 30 min": 90, "jedną godzinę": 60, "2 doby": 2880,
           "1 tydzien": 10080},
    "pt_BR": {"2 horas": 120, "uma hora e 30 minutos": 90, "1h30min": 90, "3 dias": 4320},
    "ru": {"2 часа": 120, "1 ч 30 мин": 90, "одну минуту": 1, "2 суток": 2880, "1 неделю": 10080,
           "1 год": None},
    "tr": {"1 saat 30 dk": 90, "bir gün": 1440, "3 GÜN": 4320, "6h": 360, "120s": 2, "2 ay": None},
    "uk": {"2 години": 120, "1 год 30 хв": 90, "одну добу": 1440, "3 дні": 4320, "1 рік": None},
}  # fmt: skip
NIGHTS = {
    "de": ["Freitag 20 Uhr", "jeden Freitag um 8 Uhr abends", "freitags 20:00", "Fr. 20:00"],
    "es": ["viernes 20:00", "todos los viernes a las 8 de la tarde"],
    "fr": ["vendredi 20h", "tous les vendredis à 20 h", "le vendredi soir à 8h"],
    "it": ["venerdì alle 20", "ogni venerdi ore 20:00"],
    "nl": ["vrijdag 20:00", "elke vrijdag om 20 uur"],
    "pl": ["piątek 20:00", "w piatek o 20", "w piątki o 20:00"],
    "pt_BR": ["sexta 20h", "toda sexta-feira às 20h", "sextas às 8 da noite"],
    "ru": ["пятница 20:00", "пт 20:00", "в пятницу в 8 вечера", "по пятницам в 20:00"],
    "tr": ["cuma 20:00", "her cuma akşam 8", "cuma günü saat 20.00"],
    "uk": ["пʼятниця 20:00", "п'ятниця 20:00", "у п’ятницю о 20:00", "пт 20:00"],
}
EVERY_NIGHT = {
    "de": "täglich um 20 Uhr",
    "es": "todos los días a las 20",
    "fr": "tous les jours à 20h",
    "it": "ogni giorno alle 20",
    "nl": "elke dag om 20:00",
    "pl": "codziennie o 20",
    "pt_BR": "todo dia às 20h",
    "ru": "каждый день в 20:00",
    "tr": "her gün 20.00",
    "uk": "щодня о 20:00",
}
CITIES = {
    "de": {"Wien": "Europe/Vienna", "Zürich": "Europe/Zurich", "Vienna": "Europe/Vienna"},
    "es": {"Ciudad de Mexico": "America/Mexico_City", "Nueva York": "America/New_York"},
    "fr": {"Bruxelles": "Europe/Brussels", "Montréal": "America/Montreal"},
    "it": {"Roma": "Europe/Rome"},
    "nl": {"Brussel": "Europe/Brussels"},
    "pl": {"Warszawa": "Europe/Warsaw", "Kijow": "Europe/Kyiv"},
    "pt_BR": {"São Paulo": "America/Sao_Paulo", "Lisboa": "Europe/Lisbon"},
    "ru": {"Москва": "Europe/Moscow", "нью йорк": "America/New_York"},
    "tr": {"İstanbul": "Europe/Istanbul", "ISTANBUL": "Europe/Istanbul"},
    "uk": {"Київ": "Europe/Kyiv", "Варшава": "Europe/Warsaw", "Львів": None},
}
ON_OFF_AND_ENGLISH = {
    "de": ("Ein", "aus", "Englisch"),
    "es": ("si", "Desactivado", "ingles"),
    "fr": ("oui", "desactive", "anglais"),
    "it": ("sì", "spento", "inglese"),
    "nl": ("aan", "uit", "Engels"),
    "pl": ("wlacz", "wył.", "angielski"),
    "pt_BR": ("sim", "nao", "inglês"),
    "ru": ("Вкл.", "выкл", "английский"),
    "tr": ("AÇIK", "KAPALI", "İngilizce"),
    "uk": ("так", "вимкнено", "англійська"),
}


def read(setting, text, locale):
    """The value, or None if it is refused."""
    try:
        return OPTIONS[setting].read(text, locale)
    except Refusal:
        return None


def cases(table):
    return [(locale, *case) for locale, each in table.items() for case in each.items()]


@pytest.mark.parametrize(("locale", "text", "time"), cases(TIMES))
def test_times_of_day(locale, text, time):
    minutes = read("announce", text, locale)
    assert (None if minutes is None else OPTIONS["announce"].type.show(minutes)) == time


@pytest.mark.parametrize(("locale", "text", "minutes"), cases(MINUTES))
def test_durations(locale, text, minutes):
    assert read("idle_time", text, locale) == (minutes and minutes * 60)


@pytest.mark.parametrize(
    ("locale", "text"), [(locale, text) for locale, texts in NIGHTS.items() for text in texts]
)
def test_friday_at_eight(locale, text):
    assert read("race_night", text, locale) == "4@1200"


@pytest.mark.parametrize(("locale", "text"), EVERY_NIGHT.items())
def test_every_day_at_eight(locale, text):
    assert read("race_night", text, locale) == "0123456@1200"


@pytest.mark.parametrize(("locale", "text", "zone"), cases(CITIES))
def test_cities(locale, text, zone):
    assert read("timezone", text, locale) == zone


@pytest.mark.parametrize("locale", ON_OFF_AND_ENGLISH)
def test_on_off_and_a_languages_name(locale):
    on, off, english = ON_OFF_AND_ENGLISH[locale]
    assert read("notes", on, locale) is True
    assert read("notes", off, locale) is False
    assert read("typed_guesses", off, locale) == "off"
    assert read("announce", off, locale) == OPTIONS["announce"].default
    assert read("language", english, locale) == "en"


@pytest.mark.parametrize("locale", TIMES)
def test_each_example_means_the_same_everywhere_and_reads_back_as_it_is_shown(locale):
    for name, option in OPTIONS.items():
        for example in option.type.examples[:30]:
            value = read(name, example, locale)
            assert value == option.read(example), (name, example)
            assert read(name, render(option.type.show(value), locale), locale) == value, example
