"""Measures captures of seated people and writes the statistical model that moves the room's figures."""
