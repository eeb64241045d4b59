"""The operator's own music and card pictures. See docs/operate/media.md."""
