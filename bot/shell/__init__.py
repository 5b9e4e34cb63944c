"""The commands that run in a shell, with no Discord."""
