"""Bakes the club's light into three maps."""
