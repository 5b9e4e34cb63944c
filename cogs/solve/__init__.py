"""/solve: a private, step-by-step solver for Mastermind, terminals and words."""
