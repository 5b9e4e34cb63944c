"""The mechanism that all games share: answering, routing, storing a move and drawing its board."""
