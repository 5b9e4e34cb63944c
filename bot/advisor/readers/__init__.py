"""Reading puzzles and clues as people type and paste them."""
