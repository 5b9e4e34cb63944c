"""The rules: frozen states, and functions from (state, move, now) to a new state or a refusal."""
