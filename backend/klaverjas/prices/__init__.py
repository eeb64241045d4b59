"""Coin prices for the screens on the walls."""
