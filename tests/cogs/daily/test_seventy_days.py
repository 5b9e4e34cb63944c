"""Seventy days of a server's life, against a tally that is kept here and shares no code."""

import re
from collections import Counter, defaultdict
from datetime import date, timedelta
from random import Random

from tests.support.dailies import (
    add_owner,
    announcements,
    go_to,
    holders,
    play_terminal,
    play_word,
    points_in,
    round_won_by,
    warm_solver,
)
from tests.support.terminals import stored
from tests.support.world import forget, said, text, void

ZONE = "America/New_York"
DAYS = [date(2026, 1, 28) + timedelta(n) for n in range(70)]  # The clocks change on 8 March.
OUTAGE = {date(2026, 2, 28), date(2026, 3, 1)}
"""The bot is down from the evening before these days until 11:00 on the day after."""
HOLIDAY = {date(2026, 3, 14) + timedelta(n) for n in range(9)}
VOID, BAN, UNBAN, FORGET = date(2026, 2, 10), date(2026, 3, 5), date(2026, 3, 25), date(2026, 4, 3)
FARMING, CLOCK_CHANGE = date(2026, 2, 15), date(2026, 3, 8)
TIE = date(2026, 1, 31)
"""Until this day, alice and bob play alike and win more than anyone."""


class Tally:
    def __init__(self):
        self.earned = []  # day, name, game, points
        self.dailies = {}  # by day, name and game: guesses, and whether they won
        self.words = {}
        self.pairs = set()
        self.banned = set()
        self.last_played = DAYS[0]

    def daily(self, day, name, game, guesses, won):
        self.dailies[day, name, game] = guesses, won
        self.earned.append((day, name, game, (8 if won else 1)))
        self.last_played = day

    def round(self, day, winner, host, other):
        self.last_played = day
        if (day, winner, host) in self.pairs:
            return
        self.pairs.add((day, winner, host))
        self.earned += [
            (day, winner, "round", 3),
            (day, host, "round", 2),
            (day, other, "round", 1),
        ]

    def forget(self, name):
        self.earned = [each for each in self.earned if each[1] != name]
        self.dailies = {key: value for key, value in self.dailies.items() if key[1] != name}

    def standings(self, month):
        by_day, points = Counter(), Counter()
        for day, name, game, earned in self.earned:
            if day.month == month and name not in self.banned:
                by_day[name, day, game] += earned
        for (name, *_), earned in by_day.items():
            points[name] += min(earned, 10)
        return dict(points)

    def top(self, month, places):
        points = self.standings(month)
        return {
            name: own
            for name, own in points.items()
            if sum(other > own for other in points.values()) < places
        }

    def streak(self, name, game, day):
        day -= timedelta((day, name, game) not in self.dailies)
        length = 0
        while day in OUTAGE or self.dailies.get((day, name, game), (0, False))[1]:
            length += day not in OUTAGE
            day -= timedelta(1)
        return length

    def players(self, day):
        return {
            name: result
            for (played, name, game), result in self.dailies.items()
            if (played, game) == (day, "word") and name not in self.banned
        }


def check_announcement(shown, day, tally, last_announced):
    yesterday = day - timedelta(1)
    assert shown.startswith(f"## {day:%A} {day.day} {day:%B}\n")
    told = re.findall(r"word was \*\*(\w+)", shown)
    assert told == ([tally.words[yesterday]] if yesterday in tally.words else [])
    players, solvers = tally.players(yesterday), defaultdict(set)
    for name, (guesses, won) in players.items():
        if won:
            solvers[guesses].add(name)
    listed = re.findall(r"\*\*In (\d+) guess\w*:\*\* (.*)", shown)
    assert {int(guesses): set(names.split(", ")) for guesses, names in listed} == solvers
    if players:
        assert f"Solved by {sum(map(len, solvers.values()))} of {len(players)}. The solver" in shown
    new_month = last_announced and last_announced.month != day.month
    assert points_in(shown) == (tally.top(day.month - 1, 3) if new_month else {})


async def play_a_day(w, members, day, tally, rng):
    playing = [each for each in members if each.name not in tally.banned]
    for member in playing:
        keen = member in (w.alice, w.bob)
        if (keen and day <= TIE) or (day > TIE and rng.random() < (0.9 if keen else 0.5)):
            won = day <= TIE or rng.random() < 0.85
            misses = rng.randrange(3) if won else 6
            await play_word(w, member, misses, win=won)
            assert tally.words.setdefault(day, stored(w).secret) == stored(w).secret
            tally.daily(day, member.name, "word", misses + won, won)
        if day > TIE and rng.random() < 0.1:
            won = rng.random() < 0.7
            await play_terminal(w, member, win=won)
            tally.daily(day, member.name, "terminal", 1 if won else 4, won)
    if day == TIE:
        await play_terminal(w, w.carol)
        tally.daily(day, "carol", "terminal", 1, True)
    rounds = {FARMING: 12, VOID: 1}.get(day, day > TIE and rng.random() < 0.25)
    for _ in range(rounds):
        three = rng.sample(playing[:3] if day == FARMING else playing, 3)
        await round_won_by(w, *three)
        tally.round(day, *(each.name for each in three))
    if day == VOID:
        await void(w)
        del tally.earned[-3:]


async def test_seventy_days(world):
    w, rng, tally = world, Random(70), Tally()
    members, boss, prize = [w.alice, w.bob, w.carol, w.dave], add_owner(w), w.guild.create_role("C")
    by_name, news = {each.name: each for each in members}, w.guild.create_text_channel("news")
    await warm_solver(w)
    await go_to(w, f"{DAYS[0]} 00:00", ZONE)
    await w.configure(timezone=ZONE, rule="colours", look="text")
    await w.configure(news, announce="9:00")
    await boss.slash(w.channel, "config set", setting="champion_role", value=prize.mention)
    announced, champions, banned = [], [], None

    def check_role(day):
        names = set(tally.top(day.month - 1, 1))
        assert holders(w) == {by_name[name].id for name in names}, day
        champions.append(names)

    for day in (day for day in DAYS if day not in OUTAGE):
        if day - timedelta(1) in OUTAGE:
            async with w.down():
                await go_to(w, f"{day} 11:00", ZONE)
        else:
            await go_to(w, f"{day} 00:01", ZONE)
            check_role(day)
            await go_to(w, f"{day} 08:59", ZONE)
            assert len(announcements(w, news)) == len(announced), day
            await w.wait(60)
        if (day - tally.last_played).days <= 7:
            shown = text(announcements(w, news)[-1])
            check_announcement(shown, day, tally, announced and announced[-1])
            announced.append(day)
        if rng.random() < 0.15:
            await w.restart()

        if day == BAN:
            banned = by_name[min(tally.top(2, 1))]
            tally.banned.add(banned.name)
            await w.admin.slash(w.channel, "referee ban", member=banned)
        if day == UNBAN:
            tally.banned.clear()
            await w.admin.slash(w.channel, "referee unban", member=banned)
        if day == FORGET:
            tally.forget(name := min(tally.top(3, 1)))
            await forget(w, by_name[name])
        late = day in (TIE, CLOCK_CHANGE) or rng.random() < 0.5  # In UTC, that is the next day.
        await go_to(w, f"{day} {'23:30' if late else '12:00'}", ZONE)
        if day not in HOLIDAY:
            await play_a_day(w, members, day, tally, rng)

        assert len(announcements(w, news)) == len(announced), day
        check_role(day)
        assert points_in(said(await boss.slash(w.channel, "leaderboard"))) == tally.standings(
            day.month
        )
        for member in members:
            shown = said(await member.slash(w.channel, "stats"))
            for game, title in (("word", "Daily word"), ("terminal", "Daily terminal")):
                found = re.search(rf"### {title}[^#]*Streak: (\d+)", shown)
                assert (int(found[1]) if found else 0) == tally.streak(member.name, game, day), day
            titles = sum(member.name in tally.top(month, 1) for month in range(1, day.month))
            assert re.findall(r"(\d+) titles?:", shown) == ([str(titles)] if titles else [])

    for month in range(1, 5):
        shown = said(await boss.slash(w.channel, "leaderboard", season=f"2026-{month}"))
        assert points_in(shown) == tally.standings(month)
    assert {"alice", "bob"} in champions
    assert len(set(tally.words.values())) == len(tally.words)
    assert set(DAYS) - set(announced) == OUTAGE | {date(2026, 3, n) for n in (21, 22, 23)}
