"""Several Wordles that share their guesses, as in Dordle and Quordle."""
