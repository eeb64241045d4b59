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


class Worded(str):
    """A text in English, as the command line and the logs want it, that `in_language` can say in another."""

    key: str
    values: Mapping[str, object]


def worded(key: str, /, **values: object) -> Worded:
    text = Worded(translate("en", key, **values))
    text.key, text.values = key, values
    return text


def in_language(language: str, said: object) -> str:
    """A `Worded` text, or an error that was raised with some. Anything else stays as it is."""
    if isinstance(said, Exception):
        return "\n".join(in_language(language, part) for part in said.args)
    if not isinstance(said, Worded):
        return str(said)
    values = {name: in_language(language, value) for name, value in said.values.items()}
    return translate(language, said.key, **values)


def first_known(language: str, keys: Iterable[str]) -> str:
    return next(key for key in keys if key in texts_in(language))


def texts_under(language: str, *groups: str) -> dict[str, str]:
    return {key: text for key, text in texts_in(language).items() if key.partition(".")[0] in groups}


@cache
def texts_in(language: str) -> Mapping[str, str]:
    return dict(_flattened(json.loads((_FOLDER / f"{language}.json").read_text(encoding="utf-8"))))


def _flattened(branch: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in branch.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value
