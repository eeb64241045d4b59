"""Finding company: the open tables."""
