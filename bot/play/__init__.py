"""Making a move, and keeping every game's board current."""
