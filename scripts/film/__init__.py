"""Renders the film of the room: `python -m scripts.film`. See docs/film.md."""
