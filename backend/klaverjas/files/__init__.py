"""Files that people hand to a command, and files that a command writes."""
