"""Matches on duplicate deals between levels and outside engines."""
