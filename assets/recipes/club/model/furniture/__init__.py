"""What stands or hangs free of the walls."""
