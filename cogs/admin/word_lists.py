"""What the commands of `/config words` do with a server's allowed and blocked words."""

from discord import Interaction

from bot.chat.markdown import shorten
from bot.chat.pages import Page, page_count, pager
from bot.chat.permissions import admins_server
from bot.chat.replies import reply
from bot.play.cog import Cog, control
from bot.text import Phrase, Refusal, Text, layout, lines, plural, sentences, small
from bot.words import MOST_SERVER_WORDS, Language, listed_as, read_words
from cogs.admin.views import AT_ONCE, warning

WORDS_ON_A_PAGE = 150
LONGEST_LIST = 200
"""Characters of the words that an answer names."""


class ServerWords(Cog):
    """Adds to, takes from and shows the two lists."""

    async def add(self, interaction: Interaction, text: str, *, allowed: bool) -> None:
        """Put words on one list. Any spelling of them leaves the other, and the answer says so."""
        guild_id, servers = admins_server(interaction), self.stores.servers
        language = await self._language(interaction)
        words = read_words(text, language, to_allow=allowed)
        same, other = (await servers.words(guild_id))[:: 1 if allowed else -1]
        moved = listed_as(words, other, language)
        if len(words | same | (other - moved)) > MOST_SERVER_WORDS:
            raise Refusal(
                plural(
                    "A server can list {count} word in all. Remove some first.",
                    "A server can list {count} words in all. Remove some first.",
                    MOST_SERVER_WORDS,
                )
            )
        await servers.change_words(guild_id, remove=moved, add=words, allowed=allowed)
        if allowed:
            done = plural("Allowed {count} word.", "Allowed {count} words.", len(words))
            left = Text("No longer blocked: {words}.", words=_named(moved))
        else:
            done = plural("Blocked {count} word.", "Blocked {count} words.", len(words))
            left = Text("No longer allowed: {words}.", words=_named(moved))
        lengths = (await self.services.config_for(interaction)).lengths
        unplayable = frozenset(word for word in words if allowed and len(word) not in lengths)
        no_use = Text(
            "Until `min_length` or `max_length` changes, no round here can use: {words}.",
            words=_named(unplayable),
        )
        said = lines(
            sentences(done, AT_ONCE),
            left if moved else None,
            warning(no_use if unplayable else None),
        )
        await reply(interaction).tell(said)

    async def remove(self, interaction: Interaction, text: str) -> None:
        """Take words off both lists."""
        guild_id, language = admins_server(interaction), await self._language(interaction)
        allowed, blocked = await self.stores.servers.words(guild_id)
        listed = listed_as(read_words(text, language), allowed | blocked, language)
        if not listed:
            raise Refusal(Text("None of those is on this server's lists. See /config words list."))
        await self.stores.servers.change_words(guild_id, remove=listed)
        said = plural("Removed {count} word.", "Removed {count} words.", len(listed))
        await reply(interaction).tell(lines(said, small(_named(listed))))

    @control("words-page")
    async def page_button(self, interaction: Interaction, number: int) -> None:
        await self.show(interaction, number)

    async def show(self, interaction: Interaction, number: int) -> None:
        """Show one page of the lists."""
        allowed, blocked = await self.stores.servers.words(admins_server(interaction))
        listed = [*sorted(allowed), *sorted(blocked)]
        pages = page_count(len(listed), WORDS_ON_A_PAGE)
        number = min(number, pages - 1)
        shown = listed[number * WORDS_ON_A_PAGE :][:WORDS_ON_A_PAGE]

        def section(title: Text, among: frozenset[str]) -> Phrase:
            here = ", ".join(word for word in shown if word in among)
            return layout("**{}** ({})\n{}", title, len(among), here)

        page = Page(
            section(Text("Allowed"), allowed),
            section(Text("Blocked"), blocked),
            pager("words-page", (), number, pages),
        )
        await reply(interaction).show(page)

    async def _language(self, interaction: Interaction) -> Language:
        code = (await self.services.config_for(interaction)).language
        return (await self.services.words(admins_server(interaction), code)).language


def _named(words: frozenset[str]) -> str:
    return shorten(", ".join(sorted(words)), LONGEST_LIST)
