"""Bad input for property tests: good JSON with something wrong in it."""

import json

from hypothesis import strategies as st

ODD_TEXTS = [
    "",
    " ",
    "\x00",
    "a\x00b",
    "\ud800",
    "\r\nX: y",
    "../../x",
    "%",
    "'\"<b>{{x}}",
    "\u202e\U0001f0a1\u00b2",
    "\ufdfa" * 40,  # each unfolds into eighteen letters
    "x" * 700,
    "-1",
    str(2**31),
    str(2**63),
    "nan",
]
# As text, because Python would not write all of them.
ODD_JSON = [
    *map(
        json.dumps, [*ODD_TEXTS, None, True, False, 0, 1, 3, 4, -1, 0.5, 2**31, 2**63, -(2**63) - 1, [], {}]
    ),
    *("NaN", "-Infinity", "1e999", "1e-999", "-0", "9" * 700, "[[]]", '{"type":[]}', '{"\\ud800":0}'),
    "[" * 350 + "]" * 350,
    '{"a":' * 120 + "0" + "}" * 120,
]
_HOLE = "<hole>"


def places(value, path=()):
    """The path to every part of a JSON value."""
    yield path
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, part in parts:
        yield from places(part, (*path, key))


def with_text_at(value, path, text):
    return json.dumps(_changed(value, path, lambda _: [_HOLE])).replace(f'"{_HOLE}"', text, 1)


def every_oddity(value):
    """The value as text, with each of its parts in turn replaced by each odd one."""
    return [with_text_at(value, path, text) for path in places(value) for text in ODD_JSON]


@st.composite
def spoilt(draw, value, lookalikes=()):
    """The value as text, after a few slips: parts lost, doubled or replaced by a lookalike, or cut off."""
    for _ in range(draw(st.integers(1, 3))):
        inner = list(places(value))[1:]
        if not inner:
            break
        other = st.sampled_from([*lookalikes, None, True, False, 0, 1, 2, 3]) | st.integers() | st.text()
        slip = draw(st.sampled_from(["replaced", "replaced", "replaced", "lost", "doubled"]))
        instead = {"replaced": [draw(other)], "lost": [], "doubled": None}[slip]
        value = _changed(value, draw(st.sampled_from(inner)), lambda old, new=instead: _or_twice(new, old))
    text = json.dumps(value)
    return text[: draw(st.integers(0, len(text)))] if draw(st.integers(0, 19)) == 19 else text


def _or_twice(new, old):
    return [old, old] if new is None else new


def _changed(value, path, change):
    """`change` gives the list of parts that come in place of the one at `path`."""
    if not path:
        return change(value)[0]
    key, *rest = path
    parts = [_changed(value[key], rest, change)] if rest else change(value[key])
    if isinstance(value, list):
        return [*value[:key], *parts, *value[key + 1 :]]
    others = {name: part for name, part in value.items() if name != key}
    return others | dict(zip((key, f"{key}2"), parts, strict=False))
