"""Choosing a trump, a bid, a kraak or a card, by trying each option in the same imagined deals."""
