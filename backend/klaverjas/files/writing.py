"""Writing a file without harm to what is there."""

import errno
import os
import re
import secrets
import signal
import stat
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

DRAFTS = ".*.part"

_BESIDE_A_DATABASE = re.compile(r"[-.](wal|shm|journal|lock)$", re.IGNORECASE)


@dataclass(frozen=True)
class FileKind:
    name: str
    recognises: Callable[[IO[bytes]], bool]

    @classmethod
    def beginning_with(cls, name: str, pattern: bytes) -> "FileKind":
        return cls(name, lambda file: re.match(pattern, file.read(4096)) is not None)

    def check(self, path: Path) -> None:
        """Raises an OSError unless `path` is free, empty or of this kind.

        Call it before a database is opened: closing any handle on a file drops SQLite's locks on it.
        """
        target = Path(os.path.realpath(path))
        # SQLite's side files come and go and may be empty, so they are known by their names.
        database = Path(_BESIDE_A_DATABASE.sub("", str(target)))
        if database != target and database.is_file():
            raise FileExistsError(errno.EEXIST, f"It belongs to {database.name}, so it is left alone", path)
        if target.is_dir():
            raise IsADirectoryError(errno.EISDIR, "It is a folder", path)
        if target.is_file() and target.stat().st_size:
            with target.open("rb") as file:
                if not self.recognises(file):
                    refusal = f"It exists and is not {self.name}, so it is left alone"
                    raise FileExistsError(errno.EEXIST, refusal, path)


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[IO[bytes]]:
    """What is written takes the place of `path` once it is whole and on the disk, and not before."""
    if path.exists() and not path.is_file():  # a pipe or a device
        with path.open("wb") as stream:
            yield stream
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(DRAFTS.replace("*", secrets.token_hex(8)))
    mode = 0o600 if private else stat.S_IMODE(target.stat().st_mode) if target.exists() else 0o666
    try:
        draft.touch(mode | stat.S_IWUSR, exist_ok=False)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None
    with _unwinding_when_told_to_stop():
        try:
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    _sync_folder(target.parent)


@contextmanager
def _unwinding_when_told_to_stop() -> Iterator[None]:
    """SIGTERM and a closed terminal would otherwise end the process without any `finally`."""
    stops = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    with ExitStack() as usual:
        for stop in stops if threading.current_thread() is threading.main_thread() else ():
            if signal.getsignal(stop) == signal.SIG_DFL:
                signal.signal(stop, lambda number, _: sys.exit(128 + number))
                usual.callback(signal.signal, stop, signal.SIG_DFL)
        yield


def _sync_folder(folder: Path) -> None:
    """So that the new name outlasts a power cut. Windows and some network disks cannot."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
