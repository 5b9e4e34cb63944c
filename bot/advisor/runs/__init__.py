"""A member's use of the solver: a puzzle, its clues so far, and the steps that can be undone."""
