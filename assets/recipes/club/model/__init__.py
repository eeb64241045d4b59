"""The geometry of the club and the lights that are baked into it."""
