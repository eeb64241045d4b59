"""Cards, tricks and positions in the form that compiled code takes, and the exact solver."""
