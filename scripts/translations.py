"""Bring the catalogues up to date with the source, and compile them.

python -m scripts.translations          every catalogue
python -m scripts.translations sv       that one, which is begun if there is none
"""

import ast
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from discord import app_commands

from bot.text.translations import FOLDER
from scripts.build_reference import top_level_commands

ROOT = Path(__file__).parents[1]
PACKAGES = ("bot", "cogs")
LITERALS = {"Text": 1, "plural": 2, "in_context": 2}
"""How many of each function's first arguments are the English."""
DEFINED_IN = ROOT / "bot" / "text" / "values.py"
HEADER = "# Codebreaker's sentences. docs/architecture.md says how to correct them."


def calls() -> Iterator[tuple[Path, ast.Call, str, list[str]]]:
    """Each sentence in the source: its file, its call, the function, and the English."""
    for file in sorted(file for name in PACKAGES for file in (ROOT / name).rglob("*.py")):
        found = (
            node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Call)
        )
        for call in sorted(found, key=lambda node: (node.lineno, node.col_offset)):
            function = getattr(call.func, "id", "")
            if function in LITERALS and file != DEFINED_IN:
                english = [getattr(each, "value", None) for each in call.args[: LITERALS[function]]]
                if not all(isinstance(each, str) for each in english):
                    raise ValueError(f"{file}:{call.lineno}: a sentence must be a string literal")
                yield file.relative_to(ROOT), call, function, english


def every_command() -> Iterator[Any]:
    """Each command and each group, at every level."""
    for top in top_level_commands():
        yield top
        yield from top.walk_commands() if isinstance(top, app_commands.Group) else ()


def command_texts() -> Iterator[tuple[str, str]]:
    """Each description and choice that the commands give as plain English, with its command."""
    for command in every_command():
        where = f"/{command.qualified_name}"
        yield where, command.description
        for option in getattr(command, "parameters", ()):
            yield f"{where} {option.name}", option.description
            for choice in option.choices:
                if choice.name == choice.value:  # Any other was made from a `Text`.
                    yield f"{where} {option.name}", choice.name


def template() -> Catalog:
    """Everything that there is to translate."""
    found = Catalog(fuzzy=False)
    for file, _, function, english in calls():
        context = english.pop(0) if function == "in_context" else None
        key = tuple(english) if function == "plural" else english[0]
        found.add(key, locations=[(file.as_posix(), None)], context=context)
    for where, text in command_texts():
        found.add(text, auto_comments=[f"Discord shows this for {where}, in 100 characters."])
    return found


def updated(locale: str, sentences: Catalog) -> Catalog:
    """A locale's catalogue with exactly the template's sentences, and what it had for them."""
    path = FOLDER / f"{locale}.po"
    catalogue = (
        read_po(BytesIO(path.read_bytes()))
        if path.exists()
        else Catalog(locale, header_comment=HEADER, fuzzy=False)
    )
    catalogue.update(sentences, no_fuzzy_matching=True, update_creation_date=False)
    catalogue.project, catalogue.version = "Codebreaker", ""
    catalogue.last_translator = catalogue.language_team = catalogue.msgid_bugs_address = "none"
    catalogue.revision_date = catalogue.creation_date
    return catalogue


def as_files(catalogue: Catalog) -> dict[str, bytes]:
    """A catalogue's two files, by suffix: the one that people edit and the one that is read."""
    po, mo = BytesIO(), BytesIO()
    write_po(po, catalogue, width=100, ignore_obsolete=True)
    write_mo(mo, catalogue)
    return {".po": po.getvalue(), ".mo": mo.getvalue()}


def main() -> None:
    sentences = template()
    FOLDER.mkdir(exist_ok=True)
    for locale in sys.argv[1:] or sorted(file.stem for file in FOLDER.glob("*.po")):
        catalogue = updated(locale, sentences)
        for suffix, data in as_files(catalogue).items():
            (FOLDER / locale).with_suffix(suffix).write_bytes(data)
        missing = sum(not all(each.string or [""]) for each in catalogue if each.id)
        print(f"{locale}: {missing} of {len(catalogue)} sentences are untranslated")


if __name__ == "__main__":
    main()
