"""Scripted visits to what the tour cannot find by itself, and to each big page at its fullest."""

import random
from itertools import product
from string import ascii_uppercase
from unittest.mock import AsyncMock, patch

from bot.art.tiles import draw_tiles
from bot.chat.pages import Page, button, row
from bot.config.options import OPTIONS
from bot.engine import MAX_BOARDS, MAX_COLOURS, MAX_LENGTH, RULES, Puzzle
from bot.games.catalog import CONTESTS, DAILIES
from bot.games.race.moves import MOST_RACERS, MOST_ROUNDS
from bot.games.times import DAY, MINUTE
from bot.vision import Doubt, TerminalReading
from bot.words import ENGLISH, LENGTHS, Tier
from bot.words.themes import LONGEST_THEME_NAME, MOST_THEMES
from cogs.help import LABELS
from cogs.seasons.views import MOST_NAMED
from cogs.stats.views.member import RECORDS_A_PAGE
from tests.support import races
from tests.support.coaching import set_secret
from tests.support.controls import answer, controls, newest_with, turn_pages, use
from tests.support.dailies import go_to
from tests.support.pictures import file_of, make_terminal, screenshot
from tests.support.rounds import guess, host
from tests.support.solving import tiles
from tests.support.terminals import stored
from tests.support.world import text

LONGEST = LENGTHS[-1]
TERMINAL_WORDS = ("LANTERN", "CAPTAIN", "MONSTER", "PATTERN", "BLANKET", "MORNING", "KITCHEN")


def crowd(w, count):
    """Members with the longest names, all of signs that double when they are escaped."""
    return [w.member(f"{'_*' * 15}{number:02}") for number in range(count)]


def long_words(count):
    return random.Random(1).sample(sorted(ENGLISH.words(LONGEST, Tier.ACCEPTED)), count)


async def command(w, member, name, /, **options):
    return answer(await member.slash(w.channel, name, **options))


async def configure(w, **values):
    for setting, value in values.items():
        page = await command(w, w.admin, "config set", setting=setting, value=str(value))
        assert f"`{setting}`" in text(page), text(page)


async def solve_picture(w, kind, reading):
    """The page for a picture that is read in a given way."""
    with patch.object(w.workers.pictures, "run", AsyncMock(return_value=reading)):
        return await command(w, w.alice, f"solve {kind}", picture=("screen.png", b"\x89PNG"))


async def setup_refused_and_mended(w):
    values = {"channel": [w.channel], "language": ["en"], "time": "9:00", "night": "20:00 5"}
    form = await w.admin.slash(w.channel, "config setup")
    refused = answer(await w.admin.submit_modal(form, values | {"zone": "123"}))
    form = await use(w.admin, refused, "setup-open")
    await w.admin.submit_modal(form, values | {"zone": "UTC", "night": ""})
    assert w.sql("SELECT * FROM config WHERE name = 'announce'")


async def theme_refused_and_mended(w):
    form = await w.admin.slash(w.channel, "config words theme", name="1")
    refused = answer(await w.admin.submit_modal(form, {"words": "123"}))
    form = await use(w.admin, refused, "theme-edit")
    await w.admin.submit_modal(form, {"words": "VAULT, GHOUL, 2ND, VAULT"})
    assert w.sql("SELECT name FROM themes") == [("1",)]


async def duel(w):
    await command(w, w.alice, "race", opponent=w.bob, rounds=1)
    await use(w.bob, w.board(), "race-accept")
    await races.solve(w, w.bob, 1, 2)
    await races.solve(w, w.alice, 1, 3)
    await use(w.bob, w.board(), "race-again")
    await use(w.alice, w.board(), "race-leave")


async def referee_picks_a_game(w):
    await command(w, w.alice, "hack start", difficulty=1)
    await command(w, w.alice, "mastermind start")
    await use(w.admin, await command(w, w.admin, "referee end"), "referee-end")
    await command(w, w.admin, "referee end")


async def pictures_are_solved(w):
    terminal = make_terminal(random.Random(1), words=list(TERMINAL_WORDS), guesses=2)
    wordle = Puzzle.of_words(5, "colours")
    pictures = {
        "terminal": file_of(screenshot(terminal), "PNG"),
        "wordle": draw_tiles([(each, wordle.score(each, "SPORE")) for each in ("CRANE", "ROUTE")]),
    }
    for kind, data in pictures.items():
        page = await command(w, w.alice, f"solve {kind}", picture=("screen.png", data))
        assert controls(page, "solve-pick"), (kind, text(page))


async def a_doubtful_terminal(w):
    doubts = (Doubt("LANTERN", ("LECTERN",)), Doubt("KITCHEN", ()))
    page = await solve_picture(w, "terminal", TerminalReading(TERMINAL_WORDS, doubts, cut_off=True))
    for handler in ("solve-settle", "solve-attempts", "solve-whole"):
        page = answer(await use(w.alice, page, handler))
    stamp = controls(page, "solve-undo")[0]["custom_id"].split(":")[2]
    old = Page(row(button("1.1", "solve-read", "terminal", stamp, "MORNING", "WARNING")))
    await w.bot.get_channel(w.channel.id).send(**old.as_new("en"))
    assert "WARNING" in text(answer(await use(w.alice, w.public()[-1], "solve-read")))


async def the_most_boards(w):
    words = [letter * LONGEST for letter in ascii_uppercase[:20]]
    await command(w, w.alice, "solve wordle", boards=MAX_BOARDS, length=LONGEST)
    rows = ", ".join(f"{word} {'B' * LONGEST}" for word in words)
    await solve_picture(w, "wordle", tiles(*[rows] * MAX_BOARDS, colours_doubtful=True))
    puzzle, secrets = Puzzle.of_words(LONGEST, "colours"), long_words(MAX_BOARDS + 2)
    boards = (
        ", ".join(f"{word} {puzzle.score(word, secret)}" for word in secrets[-2:])
        for secret in secrets[:-2]
    )
    page = await solve_picture(w, "wordle", tiles(*boards))
    assert f"**{MAX_BOARDS}**" in text(page)
    await use(w.alice, answer(await use(w.alice, page, "solve-pick")), "solve-board")


async def the_largest_code(w):
    size, rng = {"length": MAX_LENGTH, "colours": MAX_COLOURS}, random.Random(1)
    page = await command(w, w.alice, "solve mastermind", **size)
    await use(w.alice, answer(await use(w.alice, page, "solve-half")), "solve-half", -1)
    await configure(w, look="text", notes="on")
    await command(w, w.alice, "mastermind start", **size)
    for number, member in enumerate(crowd(w, MAX_LENGTH + MAX_COLOURS)):
        if number == 8:
            await use(member, w.board(), "notes")
        pegs = (str(rng.randint(1 if number < 8 else 10, MAX_COLOURS)) for _ in range(MAX_LENGTH))
        await guess(w, member, " ".join(pegs))
    assert not stored(w).live


async def a_long_round(w):
    await configure(w, max_length=LONGEST, update_after=0, look="text", guesses_per_update=10)
    (secret, *words), (setter, *members) = long_words(41), crowd(w, 41)
    for rule in RULES:
        await host(w, secret, setter, rule=rule)
        for member, word in zip(members, [*words[:-1], secret], strict=True):
            await guess(w, member, word)
        first = answer(await use(w.bob, w.board(), "round-page"))
        assert await turn_pages(w.bob, first, "round-page") > 1
        await w.wait(DAY)
    await configure(w, update_after="1h")
    await host(w, secret, setter, rule="colours")
    for number, (member, word) in enumerate(zip(members, words, strict=True)):
        if number and not number % 10:
            await command(w, setter, "round update")
        await guess(w, member, word)
    await command(w, setter, "quit")


async def long_reviews(w):
    await configure(w, max_length=LONGEST, update_after=0)
    words = long_words(14)
    await host(w, words[-1], rule="colours")
    for member, word in zip(crowd(w, len(words)), words, strict=True):
        await guess(w, member, word)
    first = answer(await use(w.bob, w.board(), "review"))
    await use(w.bob, first, "review-share")
    assert await turn_pages(w.bob, first, "review") > 1
    first = await command(w, w.bob, "review", guesses=" ".join(words[-8:]))
    assert await turn_pages(w.bob, first, "outside-review") > 1


async def the_largest_race(w):
    await configure(w, max_length=LONGEST)
    racers, misses = crowd(w, MOST_RACERS), long_words(5)
    await command(w, racers[0], "race", rounds=MOST_ROUNDS, length=LONGEST)
    for racer in racers[1:]:
        await use(racer, w.board(), "race-join")
    await use(racers[0], w.board(), "race-start")
    for number in range(1, MOST_ROUNDS + 1):
        secret, full = races.secret(w, number), number in (1, MOST_ROUNDS)
        # The first three go last, as a round does not wait for those who sat the previous one out.
        for place, racer in enumerate(racers[::-1] if full else racers[:3]):
            for word in [*(misses if full and place < 6 else ()), secret]:
                await guess(w, racer, word)
        while (match := races.stored_match(w)).live and match.round_for(racers[0].id) != number + 1:
            await w.wait(max(1, match.deadline - w.env.now().timestamp()))
    await w.wait(MINUTE)
    board = newest_with(w, "race-again")
    first = answer(await use(w.alice, board, "race-results"))
    assert await turn_pages(w.alice, first, "race-results") > 1
    await use(racers[0], board, "race-review")


async def a_seasons_podium(w):
    await go_to(w, f"{w.env.now().year + 1}-01-31 12:00")
    await configure(w, announce="9:00")
    members = crowd(w, MOST_NAMED + 1)
    for member, game in product(members, ("word", "terminal")):
        page = await command(w, member, "daily", game=game)
        await command(w, member, "guess", word=stored(w).secret)
    await w.wait(3 * DAY)
    assert any("🥇" in text(each) for each in w.public())
    page = await command(w, members[-1], "leaderboard")
    page = answer(await use(members[-1], page, "ranking-season"))
    assert "🥇" in text(page)


async def every_statistic(w):
    member, rival = crowd(w, 2)
    for each in (member, rival):
        await command(w, each, "round start", solo=True, length=5)
        set_secret(w, "STORY")
        await guess(w, each, "STORY")
    records = [
        (kind, variant, hinted)
        for kind, game in (CONTESTS | DAILIES).items()
        for variant, hinted in product(("", *game.variant_titles), (False, True))
    ]
    day = int(w.env.now().timestamp() // DAY)
    for number, (kind, variant, hinted) in enumerate(records):
        w.sql(
            "WITH RECURSIVE games (n) AS (SELECT 1 UNION SELECT n + 1 FROM games WHERE n < 600)"
            " INSERT INTO results (guild_id, user_id, kind, game_id, finished_at, finished_day,"
            " guesses, won, lost, hosted, ranked, variant, hinted, day)"
            " SELECT ?1, user_id, ?2, ?3 + n, (?4 - n) * 86400, ?4 - n, 1 + n % 30, n % 31 > 0, 0,"
            " n % 31 = 0, 0, ?5, ?6, iif(?7, ?4 - n, NULL) FROM games, members WHERE guild_id = ?1",
            *(w.guild.id, kind, 1000 * (number + 1), day - 600 * number, variant, hinted),
            kind in DAILIES,
        )
    first = await command(w, member, "stats", rival=rival)
    assert await turn_pages(member, first, "stats") >= len(records) / RECORDS_A_PAGE


async def every_page_of_help(w):
    for topic in LABELS:
        await command(w, w.alice, "help", topic=topic)
        await w.alice.user.slash("help", topic=topic)


async def every_setting_and_list(w):
    words = long_words(400)
    for number in range(MOST_THEMES):
        name = f"{number:02}".ljust(LONGEST_THEME_NAME, "0")
        await command(w, w.admin, "config words theme", name=name, words=" ".join(words[:200]))
    await configure(w, theme=name)
    assert len(w.sql("SELECT name FROM themes")) == MOST_THEMES
    await use(w.admin, await command(w, w.admin, "config words themes"), "theme-show")
    await command(w, w.admin, "config words allow", words=" ".join(words[:200]))
    await command(w, w.admin, "config words block", words=" ".join(words[200:]))
    first = await command(w, w.admin, "config words list")
    assert await turn_pages(w.admin, first, "words-page") > 1
    for name, option in OPTIONS.items():
        if name not in ("language", "translate", "theme") and option.type.examples:
            where = {"channel": w.channel} if option.scope == "any" else {}
            value = option.type.examples[-1]
            await command(w, w.admin, "config set", setting=name, value=value, **where)
    first = answer(await use(w.admin, await command(w, w.admin, "config show"), "config-page"))
    assert await turn_pages(w.admin, first, "config-page") > 1


SCENES = {
    setup_refused_and_mended: {"setup", "setup-open"},
    theme_refused_and_mended: {"theme-edit"},
    duel: {"race-accept"},
    referee_picks_a_game: {"referee-end"},
    pictures_are_solved: set(),
    a_doubtful_terminal: {"solve-settle", "solve-attempts", "solve-whole", "solve-read"},
    the_most_boards: {"solve-board"},
    the_largest_code: {"solve-half"},
    a_long_round: {"round-page"},
    long_reviews: {"outside-review"},
    the_largest_race: {"race-results"},
    a_seasons_podium: {"ranking-season"},
    every_statistic: {"stats"},
    every_page_of_help: set(),
    every_setting_and_list: {"words-page", "theme-show"},
}
"""Each scene, with the handlers that it must reach, and that the tour therefore need not."""
