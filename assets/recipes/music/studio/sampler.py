"""Renders one part with FluidSynth."""

import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import mido
import numpy as np

from assets.recipes.music.studio.signal import RATE, Sound, add, silence
from assets.recipes.music.writing.instruments import DRUM_BANK, Instrument
from assets.recipes.music.writing.score import Note

SOUNDFONT = Path("/usr/share/sounds/sf2/MuseScore_General_Full.sf2")

_TICKS_A_SECOND = 1920  # 960 to the beat, at MIDI's default tempo
_BANK, _VIBRATO, _EXPRESSION = 0, 1, 11
_DRUM_CHANNEL = 9
_LONG_SECONDS = 0.45
_SLIDE_SECONDS = 0.08
_SEMITONE = 4096

Event = tuple[float, mido.Message]


def sample(instrument: Instrument, notes: list[Note], seconds: float) -> Sound:
    drums = instrument.bank == DRUM_BANK
    track = mido.MidiTrack()
    now = 0
    for moment, message in sorted(_events(instrument, notes, seconds), key=lambda event: event[0]):
        tick = max(0, round(moment * _TICKS_A_SECOND))
        track.append(message.copy(time=tick - now, channel=_DRUM_CHANNEL if drums else 0))
        now = tick
    with tempfile.TemporaryDirectory() as folder:
        score, raw = Path(folder, "part.mid"), Path(folder, "part.raw")
        mido.MidiFile(ticks_per_beat=_TICKS_A_SECOND // 2, tracks=[track]).save(score)
        dry = ["-R", "0", "-C", "0", "-o", "synth.dynamic-sample-loading=1"]
        output = ["-r", str(RATE), "-T", "raw", "-O", "float", "-F", str(raw)]
        subprocess.run(
            ["fluidsynth", "-niq", *dry, *output, SOUNDFONT, score], check=True, capture_output=True
        )
        sound = silence(seconds)
        add(sound, np.fromfile(raw, np.float32).reshape(-1, 2), 0)
    return sound


def _control(moment: float, control: int, value: float) -> Event:
    return moment, mido.Message("control_change", control=control, value=round(value))


def _events(instrument: Instrument, notes: list[Note], seconds: float) -> Iterator[Event]:
    if instrument.bank != DRUM_BANK:
        yield _control(0, _BANK, instrument.bank)
    yield 0, mido.Message("program_change", program=instrument.program)
    for note in _without_overlaps(notes):
        velocity = int(np.clip(instrument.velocity * note.force, 1, 127))
        yield note.start, mido.Message("note_on", note=note.pitch, velocity=velocity)
        yield note.end, mido.Message("note_off", note=note.pitch)
    if instrument.manner in ("sung", "bent"):
        for before, note in zip([None, *notes], notes, strict=False):
            yield from _breath(note)
            if instrument.manner == "bent":
                yield from _bend(note, rises=before is not None and note.pitch > before.pitch)
    yield _control(seconds, _VIBRATO, 0)


def _without_overlaps(notes: list[Note]) -> Iterator[Note]:
    """A key must come up before it goes down again, or its release would end the new note."""
    next_start: dict[int, float] = {}
    for note in sorted(notes, key=lambda note: -note.start):
        room = next_start.get(note.pitch, np.inf) - note.start - 0.004
        if room > 0.01:
            yield replace(note, length=min(note.length, room))
            next_start[note.pitch] = note.start


def _breath(note: Note) -> Iterator[Event]:
    """A long note blooms and then tapers."""
    yield _control(note.start, _EXPRESSION, 112)
    if note.length > _LONG_SECONDS:
        for share in np.arange(0.02, note.length - 0.03, 0.03) / note.length:
            level = float(np.interp(share, (0, 0.35, 0.7, 1), (112, 120, 113, 98)))
            yield _control(note.start + share * note.length, _EXPRESSION, level)


def _bend(note: Note, *, rises: bool) -> Iterator[Event]:
    """A long note is slid into from below, and gets its vibrato late."""
    yield _control(note.start, _VIBRATO, 0)
    if note.length <= _LONG_SECONDS:
        return
    yield _control(note.start + 0.3, _VIBRATO, 30)
    for share in np.linspace(0, 1, 9) if rises else ():
        flat = round(0.7 * _SEMITONE * (1 - share) ** 2)
        yield note.start + share * _SLIDE_SECONDS, mido.Message("pitchwheel", pitch=-flat)
