"""What can be proofread without ears: compass, melody against chords, and forbidden parallels."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from assets.recipes.music.writing.harmony import Passage
from assets.recipes.music.writing.notation import pitch
from assets.recipes.music.writing.players import Line
from assets.recipes.music.writing.score import Note, Piece, parts_of


def faults(piece: Piece, *, counterpoint: bool = False) -> Iterator[str]:
    for (instrument, _), notes in parts_of(piece).items():
        low, high = (pitch(name) for name in instrument.compass)
        if outside := sorted({note.pitch for note in notes if not low <= note.pitch <= high}):
            yield f"{outside} lie outside the {instrument.name}"
    for number, (_, section, passage) in enumerate(piece.passages(), 1):
        lines = [each for each in section.players if isinstance(each, Line) and not each.pedal]
        voices = [list(line.notes(passage)) for line in lines]
        found = [("a clash", note) for voice in voices for note in clashes(voice, passage)]
        if counterpoint:
            found += [("parallels", note) for pair in combinations(voices, 2) for note in parallels(*pair)]
        for kind, note in found:
            bar, beat = divmod(note.start, passage.beats)
            yield f"{kind} in section {number}, bar {bar + 1:g}, beat {beat + 1:g} (note {note.pitch})"


def clashes(voice: list[Note], passage: Passage) -> Iterator[Note]:
    """Notes of a beat or more, a semitone above a tone of their chord, that do not go on by step."""
    for note, following in zip(voice, [*voice[1:], None], strict=True):
        tones = passage.change_at(note.start, note.length).chord.tones
        grinds = note.pitch % 12 not in tones and (note.pitch - 1) % 12 in tones
        resolves = following is not None and 0 < abs(following.pitch - note.pitch) <= 2
        if note.length >= 1 and grinds and not resolves:
            yield note


def parallels(one: list[Note], other: list[Note]) -> Iterator[Note]:
    """Where two voices move the same way from a fifth to a fifth, or from an octave to an octave."""
    moves = [
        {
            round(after.start, 3): (before, after)
            for before, after in pairwise(_top_line(voice))
            if before.pitch != after.pitch and abs(after.start - before.end) < 1e-6
        }
        for voice in (one, other)
    ]
    for moment in sorted(moves[0].keys() & moves[1].keys()):
        (a, b), (c, d) = moves[0][moment], moves[1][moment]
        if b.pitch - a.pitch == d.pitch - c.pitch and abs(b.pitch - d.pitch) % 12 in (0, 7):
            yield b


def _top_line(voice: list[Note]) -> list[Note]:
    """Of notes struck together, the last written is the highest."""
    return list({note.start: note for note in voice}.values())
