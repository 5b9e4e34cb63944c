"""`/hack`: the terminal, for a channel, for one member, and as a daily puzzle."""
