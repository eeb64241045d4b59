"""Where the computer players think: processes on this machine, or a Dask cluster. `pool` is the way in."""
