"""The texts in each language, from the same files that the room uses."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).with_name("locales")
LANGUAGES = tuple(sorted(path.stem for path in _FOLDER.glob("*.json")))


def translate(language: str, key: str, /, **values: object) -> str:
    return re.sub(r"{{(\w+)}}", lambda found: str(values[found[1]]), texts_in(language)[key])


def first_known(language: str, keys: Iterable[str]) -> str:
    return next(key for key in keys if key in texts_in(language))


@cache
def texts_in(language: str) -> Mapping[str, str]:
    return dict(_flattened(json.loads((_FOLDER / f"{language}.json").read_text(encoding="utf-8"))))


def _flattened(branch: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in branch.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value
