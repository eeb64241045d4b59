"""The instruments: presets of the MuseScore General SoundFont, and registrations of our own pipe organ."""

from dataclasses import dataclass
from typing import Literal

DRUM_BANK = 128


@dataclass(frozen=True)
class Rank:
    """A row of pipes. Each overtone is `brightness` times the last; stopped pipes lack the even ones."""

    feet: float
    gain: float
    brightness: float
    stopped: bool = False


@dataclass(frozen=True)
class Instrument:
    name: str
    compass: tuple[str, str]
    program: int = 0
    bank: int = 0
    ranks: tuple[Rank, ...] = ()
    # Long notes swell when sung, and are also slid into when bent.
    manner: Literal["struck", "strummed", "sung", "bent"] = "struck"
    velocity: int = 80
    # A preset that is slow to speak is played so many seconds early.
    early: float = 0
    pan: float = 0
    trim_db: float = 0
    treble_hz: float = 14_000


PIANO = Instrument("piano", ("A0", "C8"), 0, velocity=68, pan=-0.15)
SOFT_PIANO = Instrument("mellow piano", ("A0", "C8"), 0, 8, velocity=62, pan=-0.1)
RHODES = Instrument("electric piano", ("E1", "E7"), 4, velocity=76, pan=-0.35)
CLAVINET = Instrument("clavinet", ("F1", "E6"), 7, pan=0.45, trim_db=-2, treble_hz=6000)
HAMMOND = Instrument("tonewheel organ", ("C2", "C7"), 17, pan=0.3, treble_hz=5000)
VIBES = Instrument("vibraphone", ("F3", "F6"), 11, pan=0.3)
CELESTA = Instrument("celesta", ("C4", "C8"), 8, pan=0.4, trim_db=-2)
HARP = Instrument("harp", ("C1", "G7"), 46, velocity=68, pan=-0.35)
ACCORDION = Instrument("accordion", ("F3", "A6"), 21, 8, manner="sung", pan=0.2, treble_hz=7000)
PAD = Instrument("warm pad", ("C2", "C7"), 89, early=0.1)

NYLON = Instrument("nylon guitar", ("D2", "B5"), 24, manner="strummed", velocity=72, pan=-0.35)
STEEL = Instrument("steel guitar", ("D2", "B5"), 25, manner="strummed", velocity=72, pan=0.5)
JAZZ_GUITAR = Instrument("jazz guitar", ("E2", "D6"), 26, manner="strummed", pan=0.4)
CLEAN_GUITAR = Instrument("clean guitar", ("E2", "D6"), 27, manner="strummed", pan=0.55, trim_db=-2)
LEAD_GUITAR = Instrument("lead guitar", ("E2", "E6"), 29, manner="bent", velocity=92, treble_hz=3000)
LEFT_GUITAR = Instrument("overdriven guitar", ("E2", "D6"), 29, pan=-0.75, treble_hz=3500)
RIGHT_GUITAR = Instrument("distorted guitar", ("E2", "D6"), 30, pan=0.75, treble_hz=3200)

UPRIGHT = Instrument("double bass", ("E1", "G3"), 32, velocity=90)
FINGER_BASS = Instrument("bass guitar", ("E1", "G3"), 33, velocity=90)
PICKED_BASS = Instrument("picked bass", ("E1", "G3"), 34, velocity=90)
FRETLESS = Instrument("fretless bass", ("E1", "G3"), 35, velocity=90)
SLAP_BASS = Instrument("slap bass", ("E1", "G3"), 36, velocity=84, treble_hz=5000)

FLUTE = Instrument("flute", ("C4", "C7"), 73, manner="sung", pan=0.2, treble_hz=8000)
OBOE = Instrument("oboe", ("Bb3", "F6"), 68, manner="sung", early=0.03, pan=0.25)
COR_ANGLAIS = Instrument("cor anglais", ("E3", "A5"), 69, manner="sung", pan=0.15)
CLARINET = Instrument("clarinet", ("D3", "F6"), 71, manner="sung", pan=-0.2)
SOPRANO_SAX = Instrument("soprano sax", ("Ab3", "E6"), 64, manner="bent", pan=0.2, treble_hz=7000)
ALTO_SAX = Instrument("alto sax", ("Db3", "A5"), 65, manner="bent", pan=0.25, treble_hz=7000)
TENOR_SAX = Instrument("tenor sax", ("Ab2", "E5"), 66, manner="bent", velocity=66, pan=0.3, treble_hz=4500)
TRUMPET = Instrument("trumpet", ("F#3", "C6"), 56, manner="sung", pan=-0.25, treble_hz=7000)
BRASS = Instrument("brass section", ("E2", "C6"), 61, velocity=88, pan=-0.2, treble_hz=7000)
HORNS = Instrument("horns", ("B1", "F5"), 60, velocity=64, pan=-0.3)

VIOLINS = Instrument("violins", ("G3", "A6"), 48, 20, manner="sung", velocity=84, early=0.06, pan=-0.45)
VIOLAS = Instrument("violas", ("C3", "E6"), 48, 30, velocity=76, early=0.09, pan=0.25)
CELLOS = Instrument(
    "cellos", ("C2", "A4"), 48, 40, manner="sung", velocity=76, early=0.04, pan=0.4, trim_db=-2
)
STRINGS = Instrument("strings", ("C2", "A6"), 49, velocity=66, early=0.08)
PIZZICATO = Instrument("plucked strings", ("E1", "C6"), 45, pan=0.3, trim_db=-2)

_KIT = ("B1", "A5")
STUDIO_KIT = Instrument("studio kit", _KIT, 0, DRUM_BANK, velocity=88)
ROOM_KIT = Instrument("room kit", _KIT, 8, DRUM_BANK, velocity=94, trim_db=1)
JAZZ_KIT = Instrument("jazz kit", _KIT, 32, DRUM_BANK, trim_db=-6)
BRUSHES = Instrument("brushes", _KIT, 40, DRUM_BANK, trim_db=-9)

FLUTES = Instrument(
    "flutes 8' 4'", ("C2", "G6"), ranks=(Rank(8, 1, 0.35, stopped=True), Rank(4, 0.4, 0.2)), pan=0.3
)
PRINCIPALS = Instrument(
    "principals 8' 4'", ("C2", "G6"), ranks=(Rank(8, 1, 0.5), Rank(4, 0.5, 0.42)), pan=-0.3
)
CORNET = Instrument(
    "cornet",
    ("G3", "G6"),
    ranks=(
        Rank(8, 1, 0.35, stopped=True),
        Rank(4, 0.5, 0.25),
        Rank(8 / 3, 0.35, 0.2),
        Rank(8 / 5, 0.14, 0.1),
    ),
)
PLENUM = Instrument(
    "plenum",
    ("C2", "G6"),
    ranks=(
        Rank(8, 1, 0.55),
        Rank(4, 0.7, 0.45),
        Rank(8 / 3, 0.25, 0.3),
        Rank(2, 0.35, 0.35),
        Rank(1, 0.1, 0.2),
    ),
    trim_db=1,
)
PEDAL = Instrument(
    "pedal 16' 8' 4'",
    ("C2", "F4"),
    ranks=(Rank(16, 0.8, 0.3, stopped=True), Rank(8, 1, 0.5), Rank(4, 0.3, 0.3)),
)
