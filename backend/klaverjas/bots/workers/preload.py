"""For `dask worker --preload`: the worker loads the compiled code before it joins the cluster."""

from klaverjas.bots.player import warm_up


def dask_setup(_worker: object) -> None:
    warm_up()
