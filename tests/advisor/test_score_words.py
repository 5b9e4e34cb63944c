"""Scores in words, in each language that has a catalogue."""
# ruff: noqa: RUF001

import pytest

from bot.advisor.readers.code_clues import read_code_clues
from bot.advisor.readers.kinds import kinds_of
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.scores import read_score
from bot.advisor.readers.word_clues import read_word_clues
from bot.engine import Puzzle
from bot.games.codes import read_names
from bot.text import LOCALES, render
from bot.words import ENGLISH

PEGS, DIGITS = Puzzle.of_colours(4, 6), Puzzle.of_digits(4)
TYPED = {
    "en": ("two blacks and one white", "1 bull, 2 cows", "green yellow grey grey gray",
           "3 letters right, 1 in place", "red, green and blue"),
    "de": ("2 schwarz, 1 weiß", "ein Bulle und zwei Kühe", "grün gelb grau grau grau",
           "3 richtig, 1 am Platz", "rot, grün und blau"),
    "es": ("2 negras y 1 blanca", "1 toro, 2 vacas", "verde amarillo gris gris gris",
           "3 letras correctas, 1 en su sitio", "rojo, verde y azul"),
    "fr": ("2 bien placés, 1 mal placé", "1 taureau et 2 vaches", "vert jaune gris gris gris",
           "3 en commun, 1 bien placée", "rouge, vert et bleu"),
    "it": ("2 neri e 1 bianco", "1 toro, 2 mucche", "verde giallo grigio grigio grigio",
           "3 giuste, 1 al posto giusto", "rosso, verde e blu"),
    "nl": ("1 wit, 2 zwart", "1 stier en 2 koeien", "groen geel grijs grijs grijs",
           "3 goed, 1 op de goede plek", "rood, groen en blauw"),
    "pl": ("2 czarne, 1 biały", "1 byk i 2 krowy", "zielony żółty szary szary szary",
           "3 wspólne, 1 na miejscu", "czerwony, zielony i niebieski"),
    "pt_BR": ("2 pretos e 1 branco", "1 touro, 2 vacas", "verde amarelo cinza cinza cinza",
              "3 certas, 1 no lugar", "vermelho, verde e azul"),
    "ru": ("2 черных, 1 белый", "1 бык, 2 коровы", "зелёный жёлтый серый серый серый",
           "3 буквы верные, 1 на месте", "красный, зелёный и синий"),
    "tr": ("2 siyah, 1 beyaz", "1 boğa ve 2 inek", "yeşil sarı gri gri gri",
           "3 doğru, 1 yerinde", "kırmızı, yeşil ve mavi"),
    "uk": ("2 чорні, 1 білий", "1 бик, 2 корови", "зелений жовтий сірий сірий сірий",
           "3 спільні, 1 на місці", "червоний, зелений та синій"),
}  # fmt: skip


@pytest.mark.parametrize("locale", [locale for locale in TYPED if locale in LOCALES])
def test_scores_as_people_type_them(locale):
    pegs, bulls, marks, letters, names = TYPED[locale]
    report = ReadingReport()
    assert read_code_clues(f"1234 {pegs}", PEGS, (), report) == [((0, 1, 2, 3), (3, 2))]
    assert read_code_clues(f"1234 {bulls}", DIGITS, (), report) == [((1, 2, 3, 4), (3, 1))]
    for rule, typed, score in ("colours", marks, "GYBBB"), ("classic", letters, (3, 1)):
        text = f"crane {typed} moist {typed}"
        found = read_word_clues(text, Puzzle.of_words(5, rule), ENGLISH, report)
        assert found.clues == (("CRANE", score), ("MOIST", score))
    assert report.lines() == []
    texts = (f"1234 {pegs}", f"1234 {bulls}", f"crane {marks}", f"crane {letters}")
    kinds = [fit.kind for text in texts for fit in kinds_of(text, ENGLISH)]
    assert kinds == ["mastermind", "bulls", "wordle", "word"]
    assert len(read_names(names)) == 3


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("puzzle", [Puzzle.of_colours(8, 8), Puzzle.of_digits(8, repeats=True)])
def test_the_bots_own_scores_read_back(puzzle, locale):
    """If this fails, the catalogue's "typed words" lack a form that its scores use."""
    guess = tuple(range(8))
    for score in puzzle.rule.every_score(8):
        if not puzzle.rule.why_impossible(score, guess, puzzle):
            assert read_score(render(puzzle.score_text(score), locale), guess, puzzle) == score
