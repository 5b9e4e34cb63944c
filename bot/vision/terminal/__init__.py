"""Reading the words, the log and the attempts left from a picture of a terminal."""
