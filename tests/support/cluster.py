"""A real Dask scheduler and workers on the loopback address, started as docs/operate/capacity.md says."""

import os
import subprocess
import sys
import tempfile

from tests.support.server import free_port

_DASK = (sys.executable, "-m", "dask")
WORKER_OPTIONS = "--nthreads=1", "--no-nanny", "--no-dashboard", "--preload=klaverjas.bots.workers.preload"


class DaskCluster:
    """Starting does not wait: a server finds the cluster by itself, as its metrics then show.

    `scheduler` and each of `workers` is a Popen. A worker ends when it loses its scheduler, so after
    `start_scheduler`, which uses the same port again, call `revive_workers` as a supervisor would.
    """

    def __init__(self, workers=2):
        self.port = free_port()
        self.address = f"tcp://127.0.0.1:{self.port}"
        self._folder = tempfile.TemporaryDirectory()
        self._started = []
        self.scheduler = None
        self.workers = [None] * workers

    def start_scheduler(self):
        self.scheduler = self._dask("scheduler", "--port", str(self.port))

    def revive_workers(self):
        """Starts each worker that is not running."""
        for number, worker in enumerate(self.workers):
            if worker is None or worker.poll() is not None:
                self.workers[number] = self._dask("worker", self.address, *WORKER_OPTIONS)

    def kill(self):
        for process in self._started:
            process.kill()
            process.wait()

    def _dask(self, *arguments):
        # Even without a dashboard Dask serves a few HTTP routes, by default on every interface.
        loopback = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
        quiet = {"DASK_LOGGING__DISTRIBUTED": "error", "DASK_TEMPORARY_DIRECTORY": self._folder.name}
        self._started.append(subprocess.Popen([*_DASK, *arguments, *loopback], env=os.environ | quiet))
        return self._started[-1]

    def __enter__(self):
        self.start_scheduler()
        self.revive_workers()
        return self

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()
