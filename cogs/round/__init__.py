"""The word game: `/round`, `/guess`, typed guesses and forum posts."""

from bot.play.cog import extension
from cogs.round.cog import RoundCog
from cogs.round.forums import ForumPosts
from cogs.round.typed import TypedGuesses

setup = extension(RoundCog, ForumPosts, TypedGuesses)
