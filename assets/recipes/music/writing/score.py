"""Pieces, their sections, and the parts that come out of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum
from typing import Literal, Protocol

from assets.recipes.music.writing.harmony import Passage
from assets.recipes.music.writing.instruments import Instrument
from assets.recipes.music.writing.notation import ScoreError

OURS = "the klaverjas authors"

Scenery = Literal["brook", "birds", "rain", "surf", "wind"]


class Role(Enum):
    LEAD = "lead"
    SECOND = "second"
    CHORDS = "chords"
    PAD = "pad"
    BASS = "bass"
    DRUMS = "drums"


@dataclass(frozen=True)
class Note:
    """In beats as written, in seconds once performed. A force of 1 is an ordinary note."""

    start: float
    length: float
    pitch: int
    force: float = 1

    @property
    def end(self) -> float:
        return self.start + self.length


class Player(Protocol):
    @property
    def instrument(self) -> Instrument: ...
    @property
    def role(self) -> Role: ...
    def notes(self, passage: Passage) -> Iterable[Note]: ...


class Section:
    def __init__(self, chords: str, *players: Player, force: float = 1) -> None:
        self.chords = chords
        self.players = players
        self.force = force


@dataclass(frozen=True)
class Feel:
    room_seconds: float = 1.1
    # Where the second of two eighths falls in its beat; of two sixteenths if `swung` is 0.5.
    swing: float = 0.5
    swung: float = 1
    # How much longer a beat lasts at the end of a phrase, and at the end of the piece.
    rubato: float = 0
    ritardando: float = 0.15


@dataclass(frozen=True)
class Piece:
    title: str
    tempo: float
    feel: Feel
    sections: tuple[Section, ...]
    beats: int = 4
    composer: str = OURS
    # Sounds of nature, each with its loudness against the lead, in LU.
    scenery: tuple[tuple[Scenery, float], ...] = ()

    def passages(self) -> Iterator[tuple[int, Section, Passage]]:
        """Each section with the beat on which it starts."""
        start = 0
        for section in self.sections:
            passage = Passage.of(section.chords, self.beats)
            yield start, section, passage
            start += passage.bars * self.beats

    @property
    def length(self) -> int:
        return sum(passage.bars for _, _, passage in self.passages()) * self.beats


Part = tuple[Instrument, Role]


def parts_of(piece: Piece) -> dict[Part, list[Note]]:
    parts: dict[Part, list[Note]] = defaultdict(list)
    for number, (start, section, passage) in enumerate(piece.passages(), 1):
        try:
            played = [(player, list(player.notes(passage))) for player in section.players]
        except ScoreError as error:
            raise ScoreError(f"{piece.title}, section {number}: {error}") from None
        melody = [note for player, notes in played if player.role is Role.LEAD for note in notes]
        for player, notes in played:
            yields = player.role in (Role.CHORDS, Role.PAD)
            parts[player.instrument, player.role] += [
                replace(note, start=start + note.start, force=note.force * section.force)
                for note in notes
                if not (yields and any(_grinds(note, sung) for sung in melody))
            ]
    return {part: sorted(notes, key=lambda note: (note.start, note.pitch)) for part, notes in parts.items()}


def _grinds(note: Note, sung: Note) -> bool:
    """An accompanist leaves out the note that lies a semitone from one on which the melody dwells."""
    if sung.pitch - note.pitch not in (-1, 1, 13) or sung.length < 1:
        return False
    return min(note.end, sung.end) - max(note.start, sung.start) >= min(1, note.length)
