"""Discord: one cog per command group, with its views beside it."""
