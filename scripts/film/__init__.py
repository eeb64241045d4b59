"""Renders the film of the room: `python -m scripts.film`. See docs/develop/film.md."""
