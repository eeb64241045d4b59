"""Looking back on a finished hand: its cards, and what each decision cost."""
