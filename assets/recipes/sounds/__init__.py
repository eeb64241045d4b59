"""The sounds of the cards and of the moments that matter, synthesised."""
