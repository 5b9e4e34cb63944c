"""Every board that the bot draws is read back, with the same clues and no warning.

Each is drawn by the real views, in each catalogue's language in turn, and copied in four ways.
"""

import random
import re
from dataclasses import replace
from itertools import cycle
from types import SimpleNamespace

import pytest

from bot.advisor.readers.code_clues import read_code_clues
from bot.advisor.readers.kinds import KIND_OF_RULE, kinds_of
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.terminal_reader import read_terminal
from bot.advisor.readers.word_clues import read_word_clues
from bot.config.options import Config
from bot.engine import Puzzle
from bot.games.base import Hint
from bot.games.mastermind import Mastermind, random_code
from bot.games.modes import Daily, Heat, Mode
from bot.games.players import Player
from bot.games.round import Ending, Guess, Round
from bot.games.terminal import DIFFICULTIES, Terminal, deal
from bot.games.terminal.display import display
from bot.play.records import Record
from bot.text import LOCALES, Refusal
from bot.words import ENGLISH, LENGTHS, Tier, language
from cogs.mastermind import views as code_views
from cogs.round import views as round_views
from cogs.terminal import views as terminal_views
from tests.support.terminals import trick_rows
from tests.support.world import parts, text

HOST = Player(1, "Alice")
PLAYERS = [Player(n, name) for n, name in enumerate(["Carol", "ALICE 2 1", "2", "x, Agent 0:7"], 2)]
IN_MODE = {
    Mode.CHANNEL: {},
    Mode.SOLO: {},
    Mode.DAILY: {"daily": Daily(20_500, ends_at=1e9)},
    Mode.RACE: {"heat": Heat(1, 2, 3, started_at=0, ends_at=1e9)},
}
PICTURE = b"picture"


def stored(game):
    return Record(1, 1, 1, None, None, None, 0, 0, 0, False, False, None, game)


def copies(page, locale):
    """A page with its markdown and without, and each as a command's option joins its lines."""
    components = page.as_new(locale)["view"].to_components()
    message = SimpleNamespace(content="", components=components)
    source = "\n".join([text(message), *(p["label"] for p in parts(message) if "label" in p)])
    rendered = re.sub(r"<t:[0-9]+:R>", "in 40 seconds", source)
    rendered = re.sub(r"\[(.*?)\]\(http.*?\)", r"\1", rendered)
    before, *screen = rendered.split("```")  # Markdown is not read within a terminal's screen.
    plain = [
        re.sub(r"(?<!\\)[`*]|^-?#+ |\\", "", each, flags=re.M) for each in (before, *screen[1:])
    ]
    rendered = "".join([plain[0], *screen[:1], *plain[1:]])
    return [source, rendered, source.replace("\n", " "), rendered.replace("\n", " ")]


def stages_of_round(rule, mode, words):
    secret, *others = words
    blank = Round(
        settings=Config().for_round(in_thread=True),
        secret=secret,
        rule=rule,
        starter=HOST,
        bot_hosts=mode.private,
        rows=12 if mode in (Mode.DAILY, Mode.RACE) else None,
        active_at=0,
        mode=mode,
        **IN_MODE[mode],
    )
    guesses = [Guess(PLAYERS[n], word, 0, n + 1) for n, word in enumerate([*others, secret])]
    scored = replace(blank, guesses=(*guesses[:2],), updates=2)
    yield blank
    yield scored
    if not mode.private:
        yield replace(blank, guesses=(*guesses[:1],))
        yield replace(scored, guesses=(*guesses[:3],), votes=(PLAYERS[0],))
    if mode.allows_help:
        yield replace(scored, hints=(Hint(2, place=0), Hint(2, guess=others[2])))
    yield replace(scored, ending=Ending.ENDED)
    yield replace(scored, ending=Ending.ENDED, voided=True)
    yield replace(blank, guesses=(*guesses,), updates=4, ending=Ending.SOLVED)


def check_round(page, round, locale):
    spoken = language(round.language)
    clues = tuple((each.word, round.puzzle.score(each.word, round.secret)) for each in round.scored)
    found = round.secret if round.winner and round.rule == "jotto" else None
    for copy in copies(page, locale):
        report = ReadingReport()
        read = read_word_clues(copy, round.puzzle, spoken, report)
        assert (read.clues, read.found, report.lines()) == (clues, found, []), copy
        kinds = [fit[:3] for fit in kinds_of(copy, spoken)]
        assert kinds == [(KIND_OF_RULE[round.rule], round.length, 1)], copy


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("rule", KIND_OF_RULE)
def test_a_round(rule, mode):
    rng, locales = random.Random(0), cycle(LOCALES)
    for length in LENGTHS:
        for round in stages_of_round(
            rule, mode, rng.sample(ENGLISH.words(length, Tier.FAMILIAR), 4)
        ):
            for picture in [None, PICTURE] if rule == "colours" else [None]:
                page = round_views.board(stored(round), picture, reads_messages=True)
                check_round(page, round, next(locales))


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("rule", KIND_OF_RULE)
def test_a_round_in_each_language(rule, locale):
    for mode in Mode:
        for round in stages_of_round(rule, mode, ["TEETH", "BEANS", "GREEN", "RIGHT"]):
            check_round(round_views.board(stored(round), reads_messages=True), round, locale)


@pytest.mark.parametrize("rule", KIND_OF_RULE)
def test_a_page_of_earlier_guesses(rule):
    *_, round = stages_of_round(rule, Mode.CHANNEL, ["MONSTER", "PLAYING", "CAPTAIN", "LANTERN"])
    for locale in LOCALES:
        check_round(round_views.history_page(stored(round), 0), round, locale)


def test_a_board_whose_picture_was_not_copied_asks_for_it():
    _, round, *_ = stages_of_round("colours", Mode.SOLO, ["TEETH", "BEANS", "GREEN", "RIGHT"])
    copy = copies(round_views.board(stored(round), PICTURE, reads_messages=True), "en")[1]
    with pytest.raises(Refusal, match="in its picture"):
        read_word_clues(re.sub("(BEANS|GREEN).*", "", copy), round.puzzle, ENGLISH, ReadingReport())


CODES = [
    *(Puzzle.of_colours(length, colours) for length, colours in [(3, 2), (4, 6), (5, 8), (8, 12)]),
    *(Puzzle.of_colours(4, 8, repeats=False), Puzzle.of_colours(15, 15)),
    *(Puzzle.of_digits(4), Puzzle.of_digits(10), Puzzle.of_digits(6, repeats=True)),
]


@pytest.mark.parametrize("mode", [Mode.CHANNEL, Mode.SOLO, Mode.RACE])
def test_a_code(mode):
    rng, locales = random.Random(0), cycle(LOCALES)
    for puzzle in CODES:
        secret, *codes = list({random_code(puzzle, rng): 0 for _ in range(30)})[:4]
        game = replace(Mastermind.begin(puzzle, secret, HOST, 0), mode=mode, **IN_MODE[mode])
        stages = [game]
        for n, code in enumerate([*codes, secret]):
            player = HOST if mode.private else PLAYERS[n]
            stages.append(stages[-1].guess(player, puzzle.alphabet.show(code), 20 * n))
        for game in [*stages, stages[2].quit(HOST, 99)]:
            clues = [(code, puzzle.score(code, secret)) for code in game.tried]
            for picture in [None, PICTURE] if clues else [None]:
                for copy in copies(code_views.board(stored(game), picture), next(locales)):
                    report = ReadingReport()
                    read = read_code_clues(copy, puzzle, (), report)
                    assert (read, report.lines()) == (clues, []), copy
                    [fit] = kinds_of(copy, ENGLISH)
                    size = (puzzle.length, puzzle.alphabet.size, puzzle.repeats)
                    assert (fit.length, fit.colours, fit.repeats) == size, copy


@pytest.mark.parametrize("typed", ["3344 0 1", "3 3 4 4 = 0 black 1 white"])
def test_a_clue_typed_under_a_code_board_is_read(typed):
    puzzle = Puzzle.of_colours(4, 6)
    game = Mastermind.begin(puzzle, (0, 1, 4, 2), HOST, 0).guess(PLAYERS[1], "1111", 0)
    for copy in copies(code_views.board(stored(game), None), "en")[:2]:
        read = read_code_clues(f"{copy}\n{typed}", puzzle, (), ReadingReport())
        assert read == [((0, 0, 0, 0), (1, 1)), ((2, 2, 3, 3), (1, 0))]


def stages_of_terminal(difficulty, mode, rng):
    screen, secret = deal(difficulty, rng)
    game = Terminal(
        starter=HOST,
        secret=secret,
        attempts_left=4,
        active_at=0,
        screen=screen,
        difficulty=difficulty,
        mode=mode,
        **IN_MODE[mode],
    )
    yield game
    for now in range(0, 9000, 100):
        if not game.live:
            return
        player, rows = HOST if mode.private else rng.choice(PLAYERS), trick_rows(game)
        if rows and rng.random() < 0.4 and len(game.playable) > 2:
            game = game.pick(player, rng.choice(rows), rng, now)
        else:
            game = game.guess(player, rng.choice(game.playable), now)
        yield game


@pytest.mark.parametrize("mode", Mode)
def test_a_terminal(mode):
    rng, locales = random.Random(0), cycle(LOCALES)
    for game in (g for level in [*DIFFICULTIES] * 2 for g in stages_of_terminal(level, mode, rng)):
        for picture in (None, PICTURE):
            page = terminal_views.board(stored(game), display(game), picture, None, None)
            for copy in copies(page, next(locales)):
                report = ReadingReport()
                read = read_terminal(copy, ENGLISH, report)
                likeness = [(w, sum(map(str.__eq__, w, game.secret))) for w in game.tried]
                assert (list(read.clues), report.lines(), read.whole) == (likeness, [], True), copy
                assert {*read.words} - {*read.duds} == {*game.playable, *game.tried}, copy
                assert read.allowance - len(read.clues) == game.attempts_left, copy
                assert [fit.kind for fit in kinds_of(copy, ENGLISH)] == ["terminal"], copy
