"""A small disk of the run's own, which it can fill up."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

_SIZE = "400m"


@dataclass(frozen=True)
class Disk:
    folder: Path
    is_small: bool  # or it must not be filled

    def fill(self) -> None:
        """Can be called again, for the room that has come free since."""
        assert self.is_small
        with (self.folder / "ballast").open("ab") as ballast, suppress(OSError):
            if free := shutil.disk_usage(self.folder).free:
                os.posix_fallocate(ballast.fileno(), ballast.tell(), free)

    def clear(self) -> None:
        (self.folder / "ballast").unlink(missing_ok=True)


@contextmanager
def own_disk() -> Iterator[Disk]:
    """A tmpfs where one can be mounted, which takes root on Linux, and otherwise a plain folder."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o711)  # Postgres may run as another user
        command = ["mount", "-t", "tmpfs", "-o", f"size={_SIZE},mode=711", "klaverjas-faults", folder]
        is_mounted = (
            bool(shutil.which("mount")) and not subprocess.run(command, capture_output=True).returncode
        )
        try:
            yield Disk(Path(folder), is_mounted)
        finally:
            if is_mounted:
                subprocess.run(["umount", "--lazy", folder], check=True)
