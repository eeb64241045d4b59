"""From notes to a finished recording."""
