"""Looking through a part of the media folder, and saying what is wrong with a file."""

import hashlib
import logging
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

log = logging.getLogger(__name__)


class UnusableError(Exception):
    """Its message is the cause, for the operator."""


@dataclass(frozen=True)
class MediaFile:
    path: Path
    media_type: str
    key: str
    """Stands for the file in addresses. It changes when the file does, and holds none of its name."""

    @classmethod
    def at(cls, path: Path, media_types: Mapping[str, str]) -> "MediaFile":
        suffix = path.suffix.lower()
        if not path.is_file():
            raise UnusableError("it is not a file")
        if suffix not in media_types:
            raise UnusableError(f"its name does not end in {', '.join(media_types)}")
        status = path.stat()
        place = os.fsencode(Path(path.parent.name, path.name))
        digest = hashlib.sha256(b"%b %d %d" % (place, status.st_size, status.st_mtime_ns))
        return cls(path, media_types[suffix], digest.hexdigest()[:24] + suffix)


def entries(folder: Path) -> list[Path]:
    """In order of name, without hidden ones. A folder that is not there is simply empty."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except FileNotFoundError:
        return []
    except OSError as error:
        report(folder, error)
        return []


def report(path: Path, cause: Exception | str) -> None:
    log.warning("Not using %r: %s.", str(path), getattr(cause, "strerror", None) or cause)
