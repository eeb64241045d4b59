"""A player's own record, and the ladder."""
