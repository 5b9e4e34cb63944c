"""The old name of `storage`."""

from bot.words.storage import DATA, cache_folder

__all__ = ["DATA", "cache_folder"]
