"""Learning a model from self-play and from recorded hands."""
