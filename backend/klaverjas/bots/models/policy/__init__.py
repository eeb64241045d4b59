"""The learned policy: how much a seat likes each of its cards, from its own knowledge alone."""
