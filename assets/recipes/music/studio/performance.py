"""Plays written notes as people would: with swing, breathing phrases, accents and small inexactness."""

from itertools import groupby

import numpy as np

from assets.recipes.music.writing.score import Note, Part, Piece, Role

_GRID = 24
_PHRASE_BARS = 4
_STRUM_SECONDS = 0.009
# Standard deviations, in seconds: the rhythm section is tighter than the soloist.
_LOOSENESS = {Role.DRUMS: 0.003, Role.BASS: 0.004, Role.LEAD: 0.008}
_OTHERS_LOOSENESS = 0.006


class Conductor:
    """Tells when a beat sounds."""

    def __init__(self, piece: Piece) -> None:
        self.piece = piece
        feel = piece.feel
        self._beats = np.arange(piece.length * _GRID + 1) / _GRID
        stretch = np.ones_like(self._beats)
        for start, _, passage in piece.passages():
            end = start + passage.bars * piece.beats
            inside = (self._beats >= start) & (self._beats < end)
            phrase = (self._beats[inside] - start) / (_PHRASE_BARS * piece.beats) % 1
            closing = np.clip((self._beats[inside] - end) / piece.beats + 1, 0, 1)
            stretch[inside] += feel.rubato * ((2 * phrase - 1) ** 4 - 0.2 + closing**2)
        # The last section is the final chord; the two bars before it slow down.
        last_chord = max(start for start, _, _ in piece.passages())
        stretch += feel.ritardando * np.clip((self._beats - last_chord) / (2 * piece.beats) + 1, 0, 1) ** 2
        self._lead_in = 4.0 if piece.scenery else 0.15
        self._seconds = self._lead_in + (np.cumsum(stretch) - stretch[0]) * 60 / piece.tempo / _GRID

    @property
    def seconds(self) -> float:
        return float(self._seconds[-1])

    def when(self, beat: float) -> float:
        feel = self.piece.feel
        whole, share = divmod(round(beat / feel.swung, 6), 1)
        in_triplet = abs(share * 3 - round(share * 3)) < 1e-3
        swung = share if in_triplet else np.interp(share, (0, 0.5, 1), (0, feel.swing, 1))
        return float(np.interp((whole + swung) * feel.swung, self._beats, self._seconds))


def perform(conductor: Conductor, part: Part, notes: list[Note], chance: np.random.Generator) -> list[Note]:
    instrument, role = part
    middle = float(np.median([note.pitch for note in notes]))
    performed: list[Note] = []
    lag = 0.0
    for beat, together in groupby(notes, key=lambda note: note.start):
        # A player who is late stays so for a few notes.
        lag = 0.6 * lag + 0.8 * chance.normal(0, _LOOSENESS.get(role, _OTHERS_LOOSENESS))
        chord = list(together)
        if beat % 1:
            chord.reverse()  # an upstroke
        for index, note in enumerate(chord):
            start = conductor.when(beat) + lag + index * _STRUM_SECONDS * (instrument.manner == "strummed")
            written = conductor.when(note.end) - conductor.when(beat)
            flows = role is Role.PAD or (role is not Role.CHORDS and instrument.manner == "sung")
            length = written if flows else written - min(0.035, 0.12 * written)
            force = note.force * chance.normal(1, 0.035)
            if role is not Role.DRUMS:
                force *= _shaping(conductor.piece, note, middle if role is Role.LEAD else note.pitch)
            performed.append(Note(start - instrument.early, length, note.pitch, force))
    return performed


def _shaping(piece: Piece, note: Note, middle: float) -> float:
    """Phrases swell towards their middle, melodies towards their top, and passing notes are lighter."""
    arch = np.sin(np.pi * (note.start / (_PHRASE_BARS * piece.beats) % 1)) - 0.6
    height = np.clip((note.pitch - middle) / 12, -1, 1)
    passing = note.start % 1 != 0 and note.length <= 0.5 and piece.feel.swing == 0.5
    downbeat = note.start % piece.beats == 0
    return float(1 + (0.06 + piece.feel.rubato) * arch + 0.09 * height - 0.07 * passing + 0.04 * downbeat)
