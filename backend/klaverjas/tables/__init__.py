"""Live games: who sits where, whose turn it is, and who is listening."""
