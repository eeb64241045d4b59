"""The routes of the school and its puzzles."""
