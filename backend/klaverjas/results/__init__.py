"""What comes of a finished game."""
