import re
from pathlib import Path

import pytest
from discord import app_commands

from scripts import build_reference

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


async def test_the_reference_is_current_and_lists_every_command_of_the_real_bot(world):
    page = build_reference.PAGE.read_text(encoding="utf-8")
    assert page == build_reference.render(), "Run python -m scripts.build_reference"
    for command in world.bot.tree.walk_commands():
        if isinstance(command, app_commands.Command):
            assert re.search(f"`/{command.qualified_name}[ `]", page)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    pictures = re.findall(r'<img src="([^"]*)"()', page.read_text(encoding="utf-8"))
    for path, anchor in links + pictures:
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    readme, *pages = PAGES
    for page in pages:
        assert f"](docs/{page.name})" in readme.read_text(encoding="utf-8")


def test_every_command_that_a_page_names_exists():
    commands = [command.qualified_name for command in build_reference.commands()]
    groups = {name.rpartition(" ")[0] for name in commands} - {""}
    for page in set(PAGES) - {ROOT / "docs" / "architecture.md"}:  # Its examples are made up.
        for usage in re.findall(r"`/([a-z][a-z-]*(?: [^`]*)?)`", page.read_text(encoding="utf-8")):
            known = usage in groups or any(f"{usage} ".startswith(f"{name} ") for name in commands)
            assert known, f"{page.name}: /{usage}"
