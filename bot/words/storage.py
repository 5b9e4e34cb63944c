"""Where word lists are kept: English in the package, and the others in a cache, once built.

A list is a text of sorted lines. A look-up is a bisection of that text, so nothing is parsed and
it is quick enough for the event loop.
"""

import hashlib
import os
import zipfile
from bisect import bisect_left
from functools import cache
from importlib.metadata import version
from pathlib import Path
from sys import getsizeof

from cachetools import LRUCache, cached
from filelock import FileLock
from platformdirs import user_cache_path

from bot.words.entry import LENGTHS, list_name
from bot.words.spelling import Spelling

PACKAGE = Path(__file__).parent
DATA = PACKAGE / "data"
SHIPPED = "en"
MOST_BYTES_HELD = 24_000_000
METHOD = ("base_forms", "blocklists", "building", "entry", "sources", "spelling")
"""The modules that decide what the lists hold."""


def cache_folder() -> Path:
    """Where built languages are kept."""
    chosen = os.environ.get("CODEBREAKER_CACHE")
    return Path(chosen or user_cache_path("codebreaker", appauthor=False)).expanduser() / "words"


def is_ready(language: Spelling) -> bool:
    """Whether a language's lists are there to be read, whole and up to date."""
    return language.code == SHIPPED or zipfile.is_zipfile(_archive(language))


def build(language: Spelling) -> None:
    """Put a language's lists in the cache. Of two processes that ask at once, one waits."""
    if is_ready(language):
        return
    from bot.words.building import word_lists  # Only a builder loads wordfreq and simplemma.

    archive = _archive(language)
    archive.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(archive.with_name(f"{language.code}.lock")):
        if is_ready(language):
            return
        draft = archive.with_name(f"{language.code}.draft")
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
            for name, text in word_lists(language):
                file.writestr(name, text)
        for outdated in archive.parent.glob(f"{language.code}-*.zip"):
            outdated.unlink()
        draft.replace(archive)


@cached(LRUCache(MOST_BYTES_HELD, getsizeof))
def read(language: Spelling, name: str) -> str:
    """The text of one list. It is empty if there is no such list."""
    build(language)
    file = DATA / name if language.code == SHIPPED else zipfile.Path(_archive(language), name)
    return file.read_text(encoding="utf-8") if file.exists() else ""


def find_line(text: str, start: str) -> str | None:
    """The first line of a list that begins with `start`, if there is one."""

    def line_at(offset: int) -> str:
        return text[text.rfind("\n", 0, offset) + 1 : text.find("\n", offset)]

    offset = bisect_left(range(len(text)), start, key=line_at)
    return line_at(offset) if offset < len(text) and text.startswith(start, offset) else None


def _archive(language: Spelling) -> Path:
    return cache_folder() / f"{language.code}-{_fingerprint(language)}.zip"


@cache
def _fingerprint(language: Spelling) -> str:
    """A digest of all that the lists are built from, so that an upgrade rebuilds them."""
    sources = [f"{module}.py" for module in METHOD] + ["data/slurs.txt"]
    sources += [f"data/blocked/{code}.txt" for code in ("en", "all", language.code)]
    facts = repr((language, version("wordfreq"), version("simplemma"))).encode()
    recipe = b"".join((PACKAGE / source).read_bytes() for source in sources)
    return hashlib.sha256(facts + recipe + _english_digest()).hexdigest()[:12]


@cache
def _english_digest() -> bytes:
    """A digest of the English lists, by which other languages know their loanwords."""
    lists = b"".join((DATA / list_name(length)).read_bytes() for length in LENGTHS)
    return hashlib.sha256(lists).digest()
