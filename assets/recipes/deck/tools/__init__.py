"""Drawing tools that know nothing of cards: curves, the layered sheet, hatching and the press."""
