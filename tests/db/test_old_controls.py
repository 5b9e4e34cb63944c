"""The buttons and menus that version 1.1 drew on the sample databases' games still work.

Each case is who presses, the control's id as it was drawn, and a part of the answer. A menu's id is
followed by the value that is picked.
"""

import pytest

from tests.db.test_formats import sample
from tests.support.world import World, said, text

IN_BOTH = [
    ("alice", "round-guess:#2", "Your guess"),
    ("alice", "rules:deduction:#2", "The word game"),
    ("alice", "game-show:#2", "EATEN - ?::?"),
    ("bob", "code-guess:#3", "try again in"),
    ("carol", "code-guess:#3", "Your guess"),
    ("bob", "rules:mastermind:#3", "## Mastermind"),
    ("alice", "hack-brackets:#4", "Pick a row"),
    ("alice", "rules:terminal:#4", "The terminal"),
    ("carol", "review:#5", "Solved in 1 guess"),
    ("carol", "hack-share:#5", "got in on guess 1"),
    ("carol", "hack-daily", "got in on guess 1"),
    ("carol", "hack-start:3:0:1", "Solo · Average"),
    ("bob", "review:#1", "BEANS"),
    ("bob", "review-share:#1:0", "Solved in 2 guesses"),
    ("bob", "round-page:#1:0", "`VAULT - 5::5` bob"),
    ("bob", "round-daily", "Daily for 1 Jan 2026"),
    ("bob", "code-start:4:6:1:0:1", "4 pegs, colours 1 to 6"),
    ("bob", "ranking:all:season:0:20454", "bob · **3 points**"),
    ("bob", "ranking-share:all:2026-01", "carol · **4 points**"),
    ("bob", "help:more", "## More"),
    ("bob", "solve-resume word", "1. `BEANS` 1::1"),
    ("dave", "remember", "Nothing was deleted"),
    ("admin", "setup-open", "Set up"),
    ("admin", "words-page:0", "ZORBA"),
    ("admin", "void:#1:1", "voided a game"),
]
BOARDS = {
    1: [*IN_BOTH, ("alice", "hack-word:#4:RESULTS:0", "`RESULTS`: **0/7 correct**")],
    2: [
        *IN_BOTH,
        ("alice", "hack-word:#4:DANCES:0", "`DANCES`: **1/6 correct**"),
        ("alice", "review:#6", "Solved in 2 guesses"),
        ("alice", "round-share:#6", "`ORBIT - 5::5`"),
        ("alice", "round-start:5:classic:normal:1", "Solo · Spanish · Theme: Fallout"),
        ("carol", "round-guess:#13", "Your guess"),
        ("carol", "notes:#13", "## Notes"),
        ("carol", "hint:#13:1", "Letter"),
        ("carol", "game-quit:#13", "The word was NUKA"),
        ("alice", "code-guess:#14", "Your guess"),
        ("alice", "hint:#14:0", "**5,040** codes"),
    ],
}
RUNS = {
    1: [
        ("solve-pick:terminal:8.1:clue BOLT", "You gave 0/4"),
        ("solve-dud:terminal:8.1 MIND", "2 words fit. `MEND`, `SAND`"),
        ("solve-score:mastermind:6.1:AAB 0 black, 0 white", "`red red blue` 0 black, 0 white"),
        ("solve-reject:word:7.1:TOILS", "Not accepted: TOILS"),
    ],
    2: [
        ("solve-form:mastermind:guess:7.1", "The guess that you played"),
        ("solve-form:wordle:edit:10.1", "CRANE"),
        ("solve-pick:terminal:9.1:word MIND", "What did it score?"),
        ("solve-restore:terminal:9.1", "4 attempts left"),
        ("solve-score:word:8.1:TOILS 0::0", "1. `BEANS` 1::1\n2. `TOILS` 0::0"),
        ("solve-tap:wordle:10.1:TERSE:0:BBBBG:0", "🟨⬛⬛⬛🟩"),
        ("solve-fix:wordle:10.1:TERSE:win", "Solved in 2 guesses"),
        ("solve-undo:jotto:11.1", "For guess 1"),
        ("solve-score:bulls:12.1:GBEC 0 bulls, 0 cows", "2. `6142` 0 bulls, 0 cows"),
    ],
}


async def use(world, who, control):
    """Put a control on a message, use it, and give the answer or the form that opens."""
    member, (custom_id, _, value) = getattr(world, who), control.partition(" ")
    page = (await member.slash(world.channel, "help")).response
    menu = {"type": 3, "options": [{"label": value, "value": value}]}
    old = (menu if value else {"type": 2, "style": 2, "label": "Old"}) | {"custom_id": custom_id}
    stored = world.env.backend.get_message(world.channel.id, page.id)
    stored.components[:] = [{"type": 1, "components": [old]}]
    result = await (member.select(page, [value]) if value else member.click(page, label="Old"))
    return str(result.modal) if result.modal else said(result)


@pytest.mark.parametrize("version", BOARDS)
async def test_the_controls_of_games_and_runs(version, tmp_path, workers, errors):
    async with World.running(sample(tmp_path, version), workers) as w:
        for who, control, expected in [*BOARDS[version], *(("bob", *run) for run in RUNS[version])]:
            assert expected in await use(w, who, control), control


@pytest.mark.parametrize("version", BOARDS)
async def test_the_controls_of_a_round_that_is_won(version, tmp_path, workers, errors):
    async with World.running(sample(tmp_path, version), workers) as w:
        await w.alice.slash(w.channel, "guess", word="TEETH", which="channel")
        await use(w, "bob", "round-update:#2")
        assert "alice wins" in text(w.board())
        assert "EATEN" in await use(w, "carol", "review:#2")
        assert "secret" in await use(w, "alice", "round-host:#2:")
        assert "alice has the seat" in await use(w, "carol", "round-host:#2:")
        await use(w, "alice", "round-pass:#2")
        await use(w, "alice", "round-open:#2")
        assert "Anyone can host next" in text(w.board())
        await use(w, "carol", "round-start:5:classic:normal:0")
        assert "Guess the" in text(w.board())
