"""A server's settings, the values that they take, and its calendar."""
