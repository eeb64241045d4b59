"""The operator's own music and card pictures. See docs/media.md."""
