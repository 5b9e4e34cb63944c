"""Each language's words against Debian's spelling lists, and the cost of building them.

Run as `python -m benchmarks.words [CODE ...]`. It builds every list afresh, in a temporary cache.
The spelling lists are for measuring only; docs/words.md names their packages.
"""

import asyncio
import multiprocessing
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import psutil
import wordfreq

from bot.app import create_workers
from bot.words import ENGLISH, LANGUAGES, LENGTHS, Language, Tier, Vocabulary, language, prepare
from tests.support.world import World

LISTS = {
    "bg": ["bulgarian"],
    "ca": ["catalan"],
    "da": ["danish"],
    "de": ["ngerman"],
    "en": ["american-english"],
    "es": ["spanish"],
    "fr": ["french"],
    "it": ["italian"],
    "nb": ["bokmaal"],
    "nl": ["dutch"],
    "pl": ["polish"],
    "pt": ["portuguese", "brazilian"],
    "sv": ["swedish"],
    "uk": ["ukrainian"],
}
IN_LATIN_1 = ("bokmaal", "swedish")
HUNSPELL = {
    "cs": "cs_CZ",
    "el": "el_GR",
    "hu": "hu_HU",
    "ro": "ro_RO",
    "ru": "ru_RU",
    "tr": "tr_TR",
}
COMMON = 3.0
"""A Zipf value: once in a million words."""
NOUNS = Path(__file__).with_name("data") / "concrete_nouns.txt"
NOUNS_COUNTED, NOUN_LENGTHS = 200, range(4, 8)


def spelt_rightly(spoken: Language, spellings: list[str]) -> set[str] | None:
    """Those that Debian's list has as other than a name. None if the list is not installed."""
    if name := HUNSPELL.get(spoken.code):
        if not Path(f"/usr/share/hunspell/{name}.dic").exists():
            return None
        command = ["hunspell", "-d", name, "-i", "utf-8", "-G"]
        text, env = "\n".join(spellings), os.environ | {"LC_ALL": "C.UTF-8"}
        found = subprocess.check_output(
            command, input=text, encoding="utf-8", env=env, stderr=subprocess.DEVNULL
        )
        return set(found.split()) & set(spellings)
    files = [Path("/usr/share/dict", name) for name in LISTS.get(spoken.code, [])]
    if not files or not all(map(Path.exists, files)):
        return None
    listed = {
        word.casefold()
        for file in files
        for word in file.read_text("latin-1" if file.name in IN_LATIN_1 else "utf-8").split()
        if word.islower() or (spoken.code == "de" and word.istitle())
    }
    return {spelling for spelling in spellings if spelling.casefold() in listed}


def build(code: str) -> tuple[float, float]:
    """Build a language, in a process of its own. Returns the CPU seconds and peak megabytes."""
    start = time.process_time()
    prepare(code)
    return time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def nouns_among_secrets(spoken: Language) -> float:
    """The share of the commonest model-labelled concrete nouns that the bot may pick."""
    rows = (line.split() for line in NOUNS.read_text("utf-8").splitlines())
    listed = next(nouns for code, *nouns in rows if code == spoken.code)
    entries = [spoken.entry(noun) for noun in listed if len(spoken.fold(noun)) in NOUN_LENGTHS]
    entries.sort(key=lambda entry: entry.zipf if entry else 0, reverse=True)
    return statistics.fmean(bool(entry and entry.secret) for entry in entries[:NOUNS_COUNTED])


def quality(code: str) -> str:
    """The cells of a language's row that describe its lists."""
    spoken = language(code)
    secrets = [entry for entry in spoken.entries(5) if entry.secret]
    spellings = [entry.spelling or entry.word.lower() for entry in secrets]
    counts = f"{len(secrets):,} | {sum(len(spoken.entries(n)) for n in LENGTHS):,}"
    counts += f" | {nouns_among_secrets(spoken):.1%}"
    if (right := spelt_rightly(spoken, spellings)) is None:
        return f"{counts} | no list | no list"
    frequencies = wordfreq.get_frequency_dict(code)
    common = [
        word[:-1] + "ς" if word.endswith("σ") else word  # noqa: RUF001
        for word, frequency in frequencies.items()
        if frequency >= wordfreq.zipf_to_freq(COMMON) * 0.999
        and spoken.spells(folded := spoken.fold(word))
        and len(folded) in LENGTHS
    ]
    listed = spelt_rightly(spoken, common)
    accepted = sum(map(spoken.accepts, listed))
    return f"{counts} | {len(right) / len(secrets):.1%} | {accepted / len(listed):.1%}"


def english_secrets() -> None:
    """Print how common the English secrets are, and how few look like plurals."""
    print("| Letters | Secrets | At Zipf 2.7 or above | A word plus S or ES |\n|---|---|---|---|")
    for length in range(4, 8):
        secrets = ENGLISH.secrets(length)
        common = sum(wordfreq.zipf_frequency(word, "en") >= 2.7 for word in secrets)
        plural = sum(
            any(word.endswith(e) and ENGLISH.accepts(word.removesuffix(e)) for e in ("S", "ES"))
            for word in secrets
        )
        shares = f"{common / len(secrets):.1%} | {plural / len(secrets):.1%}"
        print(f"| {length} | {len(secrets):,} | {shares} |")


def memory_with_all_in_use(codes: list[str]) -> str:
    """What the bot's own process holds after a round and a slip at every length of each."""
    before = psutil.Process().memory_info().rss
    for spoken in map(language, codes):
        for length in LENGTHS:
            spoken.secrets(length)
            for word in spoken.words(length, Tier.KNOWN)[:1]:
                Vocabulary(spoken).near_spellings(word[::-1], length)
    return f"{(psutil.Process().memory_info().rss - before) / 2**20:.0f} MB"


async def through_the_bot(code: str) -> str:
    """A row of waits for a round to start in a simulated server, with an empty cache."""
    workers = create_workers()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CODEBREAKER_CACHE"] = folder
        async with World.running(Path(folder, "games.sqlite3"), workers) as world:
            await workers.solver.run(int)
            await world.bot.services.stores.settings.set(world.guild.id, 0, "language", code)
            stalls: list[float] = []
            watch = threading.Thread(target=watch_loop, args=(asyncio.get_running_loop(), stalls))
            times = []
            for turn in range(21):
                start = time.perf_counter()
                if not turn:
                    watch.start()
                await world.alice.slash(world.channel, "round start")
                times.append(time.perf_counter() - start)
                if not turn:
                    stalls.append(-1)
                await world.alice.slash(world.channel, "quit")
    workers.close()
    later, stall = 1000 * statistics.median(times[1:]), 1000 * max(stalls)
    return f"| {language(code).name} | {times[0]:.1f} s | {later:.0f} ms | {stall:.0f} ms |"


def watch_loop(loop: asyncio.AbstractEventLoop, stalls: list[float]) -> None:
    """Note how long the event loop takes to answer, until a -1 is put in the list."""
    while -1 not in stalls:
        start, answered = time.perf_counter(), threading.Event()
        loop.call_soon_threadsafe(answered.set)
        answered.wait()
        stalls.append(time.perf_counter() - start)
        time.sleep(0.01)


def main() -> None:
    codes = sys.argv[1:] or list(LANGUAGES)
    with tempfile.TemporaryDirectory() as cache:
        os.environ["CODEBREAKER_CACHE"] = cache
        with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as fresh:
            print(
                "| Language | Five-letter secrets | Accepted | Concrete nouns that are secrets "
                "| Secrets in Debian's list "
                "| Its common words accepted | Build, CPU s | Peak MB |\n" + "|---" * 8 + "|"
            )
            for code in codes:
                seconds, peak = fresh.apply(build, [code])
                row = f"{language(code).name} | {fresh.apply(quality, [code])}"
                print(f"| {row} | {seconds:.1f} | {peak:.0f} |", flush=True)
            print("\nHeld with all in use:", fresh.apply(memory_with_all_in_use, [codes]), "\n")
    english_secrets()
    print("\n| Language | First `/round start` | Later ones | Longest stall of the event loop |")
    print("|---" * 4 + "|")
    for code in (code for code in ("en", "es", "tr", "ru", "pl", "de", "fi") if code in codes):
        print(asyncio.run(through_the_bot(code)), flush=True)


if __name__ == "__main__":
    main()
