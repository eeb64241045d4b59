"""The deals of the day: everyone plays the same cards, and is ranked by matchpoints."""
