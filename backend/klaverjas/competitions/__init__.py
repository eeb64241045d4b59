"""Club evenings, and the seasons that they add up to."""
