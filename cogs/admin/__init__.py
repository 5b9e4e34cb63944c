"""`/config` for admins and `/referee` for moderators."""
