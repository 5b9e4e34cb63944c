"""`/mastermind`: the channel breaks a code together."""
