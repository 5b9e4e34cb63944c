"""The pages of `/leaderboard` and `/stats`."""
