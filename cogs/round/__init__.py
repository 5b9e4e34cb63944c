"""The word game: `/round`, its board, typed guesses and forum posts."""

from bot.play.cog import extension
from cogs.round.cog import RoundCog
from cogs.round.forums import ForumPosts
from cogs.round.pings import WinnerMentions
from cogs.round.typed import TypedGuesses

setup = extension(RoundCog, ForumPosts, TypedGuesses, WinnerMentions)
