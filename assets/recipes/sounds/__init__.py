"""The card sounds: shuffle, deal, card and beam, synthesised."""
