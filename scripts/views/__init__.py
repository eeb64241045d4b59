"""Renders the fixed views of the room: `python -m scripts.views OUT [NAME...]`."""
