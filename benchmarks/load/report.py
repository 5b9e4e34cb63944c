"""What a load run measured, and whether it lost anything."""

import math
import statistics
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.load.lean_discord import TYPED
from tests.support.loopback.audit import moves_in, races_out_of_step
from tests.support.loopback.stored import Stored, board_of, shown

CURRENT_WITHIN = 5
MOVES = {"/guess", TYPED, "/round start", "hack-word", "hack-start"}
MOVES |= {"/mastermind start", "round-word"}
"""A member's id marks each in the database. Outside races, each is made by a new member."""

NOTE_CHANGES = """
    CREATE TABLE changes (game_id, version, drawn, at);
    CREATE TRIGGER note_change AFTER UPDATE OF version, drawn ON games
    WHEN new.owner_id IS NULL BEGIN
        INSERT INTO changes
        VALUES (new.id, new.version, new.drawn, (julianday('now') - 2440587.5) * 86400);
    END;"""
"""The bot's own database notes when each state is stored, and when Discord has taken its board."""


def cpu(processes):
    return [sum(process.cpu_times()[:2]) for process in processes]


def peak_megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 // 1_000_000


def ms(seconds):
    return f"{seconds * 1000:,.1f} ms"


def spread(waits):
    p99 = sorted(waits)[math.ceil(len(waits) * 0.99) - 1]
    return f"median {ms(statistics.median(waits))}, 99% {ms(p99)}, worst {ms(max(waits))}"


def interactions(discord, since):
    return [each for each in discord.actions.values() if each.at >= since and each.label != TYPED]


def acknowledgements(bot, began, ended):
    waits = [action.wait or math.inf for action in interactions(bot.discord, began)]
    print(f"  {len(waits):,} interactions acknowledged: {spread(waits)}")
    by_label = defaultdict(list)
    for action in bot.discord.actions.values():
        if action.at >= began and action.wait:
            by_label[action.label].append(action.wait)
    for label, waits in sorted(by_label.items()):
        print(f"    {label:<18} {len(waits):>6,}  {spread(waits)}")
    for name, what in (("stalls", "Gaps in the event loop"), ("collections", "Full collections")):
        lines = (map(float, line.split()) for line in (bot.folder / f"{name}.txt").open())
        gaps = [gap for at, gap in lines if began <= at <= ended]
        print(f"  {what}: {len(gaps):,}, the longest {ms(max(gaps, default=0))}")


def requests(counts, moves):
    print(f"  Channel requests: {counts.total() / moves:.2f} a move, {dict(counts)}")


def delays(bot, since):
    """From each state's being stored, by a move or a timer, until a board has caught up with it."""
    undrawn, waits = defaultdict(dict), []
    query = "SELECT * FROM changes WHERE at >= ? ORDER BY rowid"
    newest = Counter()
    for game_id, version, drawn, at in Stored(bot.database).query(query, since):
        states = undrawn[game_id]
        if version > max(drawn, newest[game_id]):
            newest[game_id], states[version] = version, at
        waits += [at - states.pop(each) for each in list(states) if each <= drawn]
    waits += [math.inf for states in undrawn.values() for _ in states]
    on_the_board(waits, "states")


def on_the_board(waits, what):
    current = sum(wait <= CURRENT_WITHIN for wait in waits) / len(waits)
    print(f"  Of {len(waits):,} {what}, {current:.1%} were on the board within {CURRENT_WITHIN} s")
    print(f"    {spread(waits)}")


async def audit(bot, *, boards):
    """Whether no move was lost, no board is wrong and no global 429 was drawn."""
    discord, stored = bot.discord, Stored(bot.database)
    records = stored.records("guild_id != channel_id")  # The history's games have no channel.
    moves = [action for action in discord.actions.values() if action.label in MOVES]
    counts = moves_in(records)
    least = Counter(move.player.id for move in moves if move.taken)
    most = Counter(move.player.id for move in moves if move.taken is not False)
    movers = {move.player.id for move in moves}
    lost = [id_ for id_ in movers if not least[id_] <= counts[id_] <= most[id_]]
    lost += races_out_of_step(stored)
    shared = [each for each in records if each.owner_id is None] + stored.matches()
    latest = {record.channel_id: record for record in sorted(shared, key=lambda each: each.id)}
    wrong = [
        record.id
        for channel_id, record in (latest.items() if boards else ())
        if shown(discord.channels[channel_id].board) != shown(await board_of(record, stored))
    ]
    told, refused = Counter(move.taken for move in moves), discord.limits.refused
    logged = [line for line in bot.log.splitlines() if " ERROR " in line or " WARNING " in line]
    print(f"  Moves taken: {told[True]:,}; refused: {told[False]:,}; not told: {told[None]:,}")
    print(f"  Moves lost or doubled: {len(lost)}", *lost[:3])
    if boards:
        print(
            f"  Boards that differ from the database: {len(wrong)} of {len(latest):,}", *wrong[:3]
        )
    print(f"  Global 429s: {refused['global']}. All of Discord's refusals: {dict(refused)}")
    print(f"  Warnings and errors logged: {len(logged)}", *logged[:3], sep="\n    ")
    return not (lost or wrong or refused["global"] or " ERROR " in bot.log)
