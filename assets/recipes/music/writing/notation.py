"""The one notation for melodies and patterns.

Bars are parted by `|` and beats by spaces; the signs within a beat share it equally. `-` holds and `.` rests.
`C5 D5E5 F5--G5 .` is a quarter, two eighths, a dotted eighth with a sixteenth, and a rest. A bar with a
single sign is filled by it. `C4` is middle C, and `C4+E4` sounds both.
"""

import re
from dataclasses import dataclass, replace

_NOTE = r"[A-G][#b]?\d"
_SIGN = re.compile(rf"{_NOTE}(?:\+{_NOTE})*|\S")
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_SUBDIVISIONS = (1, 2, 3, 4, 6, 8)


class ScoreError(ValueError):
    pass


@dataclass(frozen=True)
class Mark:
    """A sign with its place and length, in beats."""

    start: float
    length: float
    sign: str


def pitch_class(name: str) -> int:
    return (_LETTERS[name[0]] + name[1:].count("#") - name[1:].count("b")) % 12


def pitch(name: str) -> int:
    """The MIDI number of a note such as `F#4`."""
    if not re.fullmatch(_NOTE, name):
        raise ScoreError(f"{name!r} is no note")
    return 12 * (int(name[-1]) + 1) + _LETTERS[name[0]] + name[1:].count("#") - name[1:].count("b")


def bars_of(text: str) -> list[list[str]]:
    return [bar.split() for bar in text.split("|") if bar.strip()]


def read(text: str, beats: int) -> list[Mark]:
    marks: list[Mark] = []
    for number, bar in enumerate(bars_of(text)):
        if len(bar) != beats and not (len(bar) == 1 and _SIGN.fullmatch(bar[0])):
            raise ScoreError(f"the bar {' '.join(bar)!r} has {len(bar)} beats, not {beats}")
        for beat, group in enumerate(bar):
            signs = _SIGN.findall(group)
            if len(signs) not in _SUBDIVISIONS:
                raise ScoreError(f"the beat {group!r} is divided in {len(signs)}")
            length = beats / len(bar) / len(signs)
            for index, sign in enumerate(signs):
                if sign != "-":
                    marks.append(Mark(number * beats + beat + index * length, length, sign))
                elif marks:
                    marks[-1] = replace(marks[-1], length=marks[-1].length + length)
                else:
                    raise ScoreError("a part begins by holding nothing")
    return [mark for mark in marks if mark.sign != "."]


def looped(pattern: str, beats: int, bars: int) -> list[Mark]:
    """A pattern, repeated until it fills so many bars."""
    own = [" ".join(bar) for bar in bars_of(pattern)]
    return read("|".join(own[number % len(own)] for number in range(bars)), beats)
