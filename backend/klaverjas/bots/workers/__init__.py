"""What an operator starts a Dask worker with. The name is public."""
