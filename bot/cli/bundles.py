"""Packing pages into as few messages as will hold them, since a channel takes one a second."""

from copy import deepcopy
from dataclasses import dataclass
from string import ascii_uppercase

from simcord.components import walk_components

from bot.chat.pages import GAME_MARK
from bot.cli.tour import Json, SentPage, media_in

MOST_COMPONENTS, MOST_CHARACTERS, MOST_FILES = 40, 4000, 10
"""Discord's limits on one message."""
TAGS = ascii_uppercase
"""One for each page of a message, to keep their ids and files apart. No real id starts so."""
MARK = 20_260_101
"""The id of each test message's first component, by which it is told from the running bot's."""


@dataclass(frozen=True)
class Bundle:
    """Pages that are tried in one message."""

    pages: tuple[SentPage, ...]

    @property
    def components(self) -> list[Json]:
        """Copies whose controls a running bot would not know, with ids as long as the real ones."""
        parts = [part for tag, page in self._tagged for part in _harmless(page.components, tag)]
        parts[0]["id"] = MARK
        return parts

    @property
    def pictures(self) -> dict[str, bytes]:
        return {
            tag + name: data for tag, page in self._tagged for name, data in page.pictures.items()
        }

    @property
    def name(self) -> str:
        """How a report refers to it."""
        return "; ".join(map(_name, self.pages))

    def has_room_for(self, page: SentPage) -> bool:
        """Whether a page fits too. Those with pictures keep together: they need a permission."""
        pages = (*self.pages, page)
        parts = [part for each in pages for part in walk_components(each.components)]
        return (
            bool(page.pictures) == bool(self.pictures)
            and len(pages) <= len(TAGS)
            and len(parts) <= MOST_COMPONENTS
            and sum(len(part.get("content", "")) for part in parts) <= MOST_CHARACTERS
            and sum(len(each.pictures) for each in pages) <= MOST_FILES
        )

    @property
    def _tagged(self) -> list[tuple[str, SentPage]]:
        return list(zip(TAGS, self.pages, strict=False))


def bundled(pages: list[SentPage]) -> list[Bundle]:
    """Each page in the first bundle that has room for it."""
    bundles: list[Bundle] = []
    for page in pages:
        at = next((at for at, each in enumerate(bundles) if each.has_room_for(page)), None)
        if at is None:
            bundles.append(Bundle((page,)))
        else:
            bundles[at] = Bundle((*bundles[at].pages, page))
    return bundles


def _harmless(components: list[Json], tag: str) -> list[Json]:
    components = deepcopy(components)
    for part in walk_components(components):
        if "custom_id" in part:
            part["custom_id"] = tag + part["custom_id"][1:].replace(GAME_MARK, "~")
    for media in media_in(components):
        media["url"] = media["url"].replace("://", f"://{tag}")
    return components


def _name(page: SentPage) -> str:
    texts = (part["content"] for part in walk_components(page.components) if "content" in part)
    title = next(texts, "").partition("\n")[0].strip("#* ")[:50]
    return f"{title!a}, from {page.origin}"
