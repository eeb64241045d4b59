"""Chord symbols, progressions, and voicings that move as little as they can."""

import re
from dataclasses import dataclass, replace

from assets.recipes.music.writing.notation import ScoreError, bars_of, pitch_class

# Semitones above the root: third (or what suspends it), fifth, then the rest.
_QUALITIES = {
    "": (4, 7),
    "m": (3, 7),
    "dim": (3, 6),
    "sus2": (2, 7),
    "sus4": (5, 7),
    "6": (4, 7, 9),
    "m6": (3, 7, 9),
    "69": (4, 7, 9, 14),
    "add9": (4, 7, 14),
    "7": (4, 7, 10),
    "7sus4": (5, 7, 10),
    "9sus4": (5, 7, 10, 14),
    "7#5": (4, 8, 10),
    "7b9": (4, 7, 10, 13),
    "7#9": (4, 7, 10, 15),
    "9": (4, 7, 10, 14),
    "13": (4, 9, 10, 14),
    "maj7": (4, 7, 11),
    "maj9": (4, 7, 11, 14),
    "m7": (3, 7, 10),
    "m9": (3, 7, 10, 14),
    "m7b5": (3, 6, 10),
    "dim7": (3, 6, 9),
}
_SYMBOL = re.compile(r"([A-G][#b]?)([^/]*)(?:/([A-G][#b]?))?")


@dataclass(frozen=True)
class Chord:
    symbol: str
    root: int
    bass: int
    intervals: tuple[int, ...]

    @classmethod
    def named(cls, symbol: str) -> "Chord":
        match = _SYMBOL.fullmatch(symbol)
        if not match or match[2] not in _QUALITIES:
            raise ScoreError(f"{symbol!r} is no chord")
        return cls(symbol, pitch_class(match[1]), pitch_class(match[3] or match[1]), _QUALITIES[match[2]])

    @property
    def tones(self) -> tuple[int, ...]:
        return tuple((self.root + interval) % 12 for interval in (0, *self.intervals))


@dataclass(frozen=True)
class Change:
    start: float
    end: float
    chord: Chord


@dataclass(frozen=True)
class Passage:
    """The bars and chords of one section, which all its players share."""

    beats: int
    bars: int
    changes: tuple[Change, ...]

    @classmethod
    def of(cls, chords: str, beats: int) -> "Passage":
        """The chords of a bar share it equally; `-` holds the one before."""
        bars = bars_of(chords)
        changes: list[Change] = []
        for number, bar in enumerate(bars):
            if beats % len(bar):
                raise ScoreError(f"the chords {' '.join(bar)!r} do not divide {beats} beats")
            length = beats / len(bar)
            for index, symbol in enumerate(bar):
                start = number * beats + index * length
                if symbol == "-":
                    changes[-1] = replace(changes[-1], end=start + length)
                else:
                    changes.append(Change(start, start + length, Chord.named(symbol)))
        return cls(beats, len(bars), tuple(changes))

    def change_at(self, start: float, length: float = 0) -> Change:
        """A note struck just before a change and held over it belongs to the new chord."""
        moment = start + (0.5 if length > 0.5 else 0) + 1e-6
        return next((change for change in self.changes if moment < change.end), self.changes[-1])

    def after(self, change: Change) -> Change:
        return self.changes[(self.changes.index(change) + 1) % len(self.changes)]


def at_or_above(low: int, tone: int) -> int:
    return low + (tone - low) % 12


def voicings(passage: Passage, centre: int) -> dict[Change, tuple[int, ...]]:
    """Close voicings around a pitch. Chords of five notes leave their root to the bass."""
    chosen: dict[Change, tuple[int, ...]] = {}
    previous: tuple[int, ...] = ()
    for change in passage.changes:
        tones = change.chord.tones[-4:]
        inversions = {
            tuple(sorted(at_or_above(low, tone) for tone in tones)) for low in range(centre - 11, centre)
        }
        costs = {voicing: _awkwardness(voicing, previous, centre) for voicing in sorted(inversions)}
        previous = chosen[change] = min(costs, key=costs.__getitem__)
    return chosen


def _awkwardness(voicing: tuple[int, ...], previous: tuple[int, ...], centre: int) -> float:
    motion = sum(min(abs(note - before) for before in previous or voicing) for note in voicing)
    drift = abs(sum(voicing) / len(voicing) - centre)
    grinds_on_top = voicing[-1] - voicing[-2] == 1
    grinds_below = voicing[1] - voicing[0] == 1
    return motion + 0.8 * drift + 12 * grinds_on_top + 3 * grinds_below
