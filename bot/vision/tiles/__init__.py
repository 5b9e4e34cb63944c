"""Reading the words and their colours from a picture of a Wordle or a game like it."""
