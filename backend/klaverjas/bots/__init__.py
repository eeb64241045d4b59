"""The computer players. Importing this package loads nothing, so the server stays free of numba."""
