"""Builds the four figures: skinned glTF files and their textures."""
