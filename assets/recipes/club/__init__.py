"""The club: its model, textures, baked light and paintings."""
