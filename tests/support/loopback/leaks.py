"""Finding a game's secret in the bot's log, in any case and however a code is written."""

import ast
import re
from functools import cache
from multiprocessing import resource_tracker
from pathlib import Path

import discord

from tests.support.loopback.process import CHECKOUT

WORD = re.compile(r"[^\W\d_]+")
HEADING = re.compile(r"^[\d-]+ [\d:,]+ [A-Z]+ [\w.]+:", re.MULTILINE)
ADDRESS = re.compile(r"\S*/\S+")
DIGITS = re.compile(r"\b\d+\b(?:[, ]+\d\b)*")
LOG_METHODS = {"debug", "info", "warning", "error", "exception"}


def leaked_secrets(club):
    """The secrets that are in the log, apart from words that its messages hold anyway."""
    log = ADDRESS.sub("", HEADING.sub("", club.bot.log))
    words = set(WORD.findall(log.upper()))
    numbers = {re.sub(r"\D", "", run) for run in DIGITS.findall(log)}
    leaks = []
    for secret in {record.game.secret for record in club.records()}:
        if isinstance(secret, str):
            leaked = secret in numbers or (secret in words and secret not in fixed_words())
        else:
            leaked = any("".join(str(peg + first) for peg in secret) in numbers for first in (0, 1))
        if leaked:
            line = next((each for each in log.splitlines() if str(secret) in each.upper()), "")
            leaks.append(f"logged the secret {secret}: {line}")
    return leaks


@cache
def fixed_words():
    """The words in the templates of the bot's log messages, and of its libraries'."""
    modules = discord.gateway, discord.http, discord.shard, resource_tracker
    nodes = source_nodes(*(Path(module.__file__) for module in modules))
    return {word for node in nodes for word in WORD.findall(template(node).upper())}


def source_nodes(*more_files):
    """Every node of the syntax trees of the bot's source, and of some more files."""
    ours = [file for top in ("bot", "cogs", "db") for file in (CHECKOUT / top).rglob("*.py")]
    return (
        node for file in (*ours, *more_files) for node in ast.walk(ast.parse(file.read_bytes()))
    )


def template(node):
    match node:
        case ast.Call(ast.Attribute(attr="_replace"), [_, ast.Constant(str(reason))]):
            return reason  # Why a worker is replaced, which fills a template.
        case ast.Call(ast.Attribute(attr=method), [ast.Constant(str(text)), *_]):
            return text if method in LOG_METHODS else ""
        case ast.Constant(str(text)) if "%s" in text:
            return text
    return ""
