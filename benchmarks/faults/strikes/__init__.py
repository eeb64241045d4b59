"""The faults. Each ends when what it broke is back, and notes what should have happened but did not."""
