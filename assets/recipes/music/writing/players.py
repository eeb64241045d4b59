"""Players turn written lines, or patterns over the chords, into notes."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, product

from assets.recipes.music.writing.harmony import Chord, Passage, at_or_above, voicings
from assets.recipes.music.writing.instruments import Instrument
from assets.recipes.music.writing.notation import ScoreError, bars_of, looped, pitch, read
from assets.recipes.music.writing.score import Note, Role

STROKES = {"X": 1.15, "x": 0.95, "o": 0.6}
_LOW_E = pitch("E2")


@dataclass(frozen=True)
class Line:
    """A written melody, moved by `shift` semitones. With `pedal`, notes ring to the end of so many beats."""

    instrument: Instrument
    text: str
    role: Role = Role.LEAD
    shift: int = 0
    pedal: float = 0

    def notes(self, passage: Passage) -> Iterator[Note]:
        if (bars := len(bars_of(self.text))) != passage.bars:
            raise ScoreError(f"the {self.instrument.name} has {bars} bars and the chords {passage.bars}")
        for mark in read(self.text, passage.beats):
            lifted = (math.floor(mark.start / self.pedal + 1e-6) + 1) * self.pedal if self.pedal else 0
            for name in mark.sign.split("+"):
                yield Note(mark.start, max(mark.length, lifted - mark.start), pitch(name) + self.shift)


@dataclass(frozen=True)
class Under:
    """A second voice in the rhythm of a melody: the chord's tone a third below it, or else a sixth."""

    instrument: Instrument
    text: str
    shift: int = 0
    role: Role = Role.SECOND

    def notes(self, passage: Passage) -> Iterator[Note]:
        for note in Line(self.instrument, self.text, shift=self.shift).notes(passage):
            tones = passage.change_at(note.start, note.length).chord.tones
            below = (note.pitch - interval for interval in (3, 4, 8, 9, 5, 7, 6))
            yield replace(note, pitch=next((each for each in below if each % 12 in tones), note.pitch - 12))


@dataclass(frozen=True)
class Comp:
    """Chords in a rhythm. `X`, `x` and `o` strike them hard, plainly and muted; a digit plucks one of their
    notes, counted upward, and lets it ring."""

    instrument: Instrument
    pattern: str
    centre: str = "C4"
    role: Role = Role.CHORDS

    def notes(self, passage: Passage) -> Iterator[Note]:
        voiced = voicings(passage, pitch(self.centre))
        for mark in looped(self.pattern, passage.beats, passage.bars):
            change = passage.change_at(mark.start, mark.length)
            voicing, left = voiced[change], change.end - mark.start
            if mark.sign.isdigit():
                octave, index = divmod(int(mark.sign) - 1, len(voicing))
                yield Note(mark.start, min(left, max(2, mark.length)), voicing[index] + 12 * octave, 0.9)
            else:
                length = 0.1 if mark.sign == "o" else min(left, mark.length)
                yield from (Note(mark.start, length, each, STROKES[mark.sign]) for each in voicing)


@dataclass(frozen=True)
class Held:
    """Chords held through, in which a voice moves only when it must."""

    instrument: Instrument
    centre: str = "D4"
    role: Role = Role.PAD

    def notes(self, passage: Passage) -> Iterator[Note]:
        since: dict[int, float] = {}
        for change, voicing in voicings(passage, pitch(self.centre)).items():
            for each in [each for each in since if each not in voicing]:
                start = since.pop(each)
                yield Note(start, change.start - start, each)
            since = dict.fromkeys(voicing, change.start) | since
        yield from (Note(start, passage.changes[-1].end - start, each) for each, start in since.items())


@dataclass(frozen=True)
class Power:
    """A rock guitar's root, fifth and octave. `o` is the lower two, damped by the palm."""

    instrument: Instrument
    pattern: str
    role: Role = Role.CHORDS

    def notes(self, passage: Passage) -> Iterator[Note]:
        for mark in looped(self.pattern, passage.beats, passage.bars):
            change = passage.change_at(mark.start, mark.length)
            root = at_or_above(_LOW_E, change.chord.root)
            damped = mark.sign == "o"
            length = 0.6 * mark.length if damped else min(mark.length, change.end - mark.start)
            for interval in (0, 7) if damped else (0, 7, 12):
                yield Note(mark.start, length, root + interval, 0.8 if damped else STROKES[mark.sign])


@dataclass(frozen=True)
class Bass:
    """A bass figure. `1`, `3`, `5`, `7` and `8` are degrees of the chord, `t` its tenth, `v` its fifth taken
    below where there is room, `a` leads up to the next chord, and `o` is a dead note."""

    instrument: Instrument
    pattern: str
    lowest: str = "E1"
    role: Role = Role.BASS

    def notes(self, passage: Passage) -> Iterator[Note]:
        low, floor = pitch(self.lowest), pitch(self.instrument.compass[0])
        for mark in looped(self.pattern, passage.beats, passage.bars):
            change = passage.change_at(mark.start, mark.length)
            chord = change.chord
            bass = at_or_above(low, chord.bass)
            third, fifth, *rest = (at_or_above(bass + 1, tone) for tone in chord.tones[1:])
            seventh = rest[0] if rest else bass + 12
            degrees = {"1": bass, "o": bass, "3": third, "5": fifth, "7": seventh, "8": bass + 12}
            degrees |= {"t": third + 12, "v": fifth - 12 if fifth - 12 >= floor else fifth}
            degrees["a"] = at_or_above(low, passage.after(change).chord.bass - 1)
            # A new chord is always met with its own bass note.
            sign = "1" if mark.start == change.start and mark.sign in "35v" else mark.sign
            if sign == "o":
                yield Note(mark.start, 0.08, bass, STROKES["o"])
            else:
                yield Note(mark.start, min(mark.length, change.end - mark.start), degrees[sign])


@dataclass(frozen=True)
class Roots:
    """Each chord's bass note, held for as long as the chord."""

    instrument: Instrument
    lowest: str = "E1"
    role: Role = Role.BASS

    def notes(self, passage: Passage) -> Iterator[Note]:
        for change in passage.changes:
            yield Note(
                change.start, change.end - change.start, at_or_above(pitch(self.lowest), change.chord.bass)
            )


@dataclass(frozen=True)
class Walk:
    """A walking bass: the root, then chord tones by the smoothest way, then a step into the next root."""

    instrument: Instrument
    role: Role = Role.BASS

    def notes(self, passage: Passage) -> Iterator[Note]:
        walked = [at_or_above(pitch("A1"), passage.changes[0].chord.bass)]
        for change in passage.changes:
            steps = round(change.end - change.start)
            ways = _ways(change.chord, passage.after(change).chord, steps)
            walked += min(ways, key=lambda way: _effort(walked, way))
        yield from (Note(beat, 0.95, each, 1.05 if beat % 2 else 1) for beat, each in enumerate(walked[:-1]))


_WALKING_RANGE = range(pitch("F1"), pitch("E3"))


def _ways(chord: Chord, following: Chord, steps: int) -> Iterator[tuple[int, ...]]:
    """Each way holds the notes after this chord's root, up to and with the next root."""
    tones = [each for each in _WALKING_RANGE if each % 12 in chord.tones]
    for goal in (each for each in _WALKING_RANGE if each % 12 == following.bass):
        leading = [goal - 1, goal + 1, *(each for each in tones if abs(each - goal) == 2)]
        yield from product(*[*[tones] * steps, leading, [goal]][-steps:])


def _effort(walked: list[int], way: tuple[int, ...]) -> float:
    leaps = sum(abs(b - a) ** 1.5 if a != b else 30 for a, b in pairwise((walked[-1], *way)))
    retraced = sum(each in (*walked[-3:], *way[:index]) for index, each in enumerate(way))
    return float(leaps + 5 * retraced + 0.5 * abs(way[-1] - _LOW_E))
