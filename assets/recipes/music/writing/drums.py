"""The drummer, with the grooves and fills."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from assets.recipes.music.writing.harmony import Passage
from assets.recipes.music.writing.instruments import Instrument
from assets.recipes.music.writing.notation import looped, read
from assets.recipes.music.writing.score import Note, Role

# General MIDI's keys. On the brush kit the snare is a tap, and `swirl` is there too.
KICK, RIM, SNARE, CLAP, SWIRL, HAT, FOOT, OPEN_HAT = 36, 37, 38, 39, 40, 42, 44, 46
CRASH, RIDE, TAMBOURINE, HIGH_CONGA, LOW_CONGA, SHAKER = 49, 51, 54, 63, 64, 70
_FILL_KEYS = {"s": SNARE, "k": KICK, "h": 48, "m": 45, "l": 41}
_STROKES = {"X": 1.15, "x": 0.85, "o": 0.5}
_SOFTER = {HAT: 1.05, OPEN_HAT: 0.75, TAMBOURINE: 0.65, SHAKER: 0.85, CLAP: 0.7, CRASH: 0.75, RIDE: 0.9}

Groove = Mapping[int, str]


@dataclass(frozen=True)
class Drums:
    """A fill takes over the last bar from its first stroke: snare, kick, and high, middle and low tom."""

    instrument: Instrument
    groove: Groove
    fill: str = "."
    crash: bool = False
    role: Role = Role.DRUMS

    def notes(self, passage: Passage) -> Iterator[Note]:
        last_bar = (passage.bars - 1) * passage.beats
        fill = read(self.fill, passage.beats)
        groove_ends = last_bar + (fill[0].start if fill else passage.beats)
        if self.crash:
            yield Note(0, 4, CRASH, _SOFTER[CRASH])
        for key, pattern in self.groove.items():
            for mark in looped(pattern, passage.beats, passage.bars):
                if mark.start < groove_ends:
                    yield Note(mark.start, mark.length, key, _STROKES[mark.sign] * _SOFTER.get(key, 1))
        for index, mark in enumerate(fill):
            yield Note(last_bar + mark.start, 0.25, _FILL_KEYS[mark.sign], 0.75 + 0.3 * index / len(fill))


ROCK = {KICK: "X . Xx . | X .x X. .x", SNARE: ". X . X", HAT: "Xx Xx Xx Xx"}
ROCK_RIDE = {KICK: "X .x X. . | Xx .x X. .", SNARE: ". X . X", RIDE: "xo xo xo xo", FOOT: ". x . x"}
SHUFFLE = {KICK: "X .x X .x", SNARE: ".o Xo .o Xo", HAT: "Xx Xx Xx Xx"}
HALF_TIME = {KICK: "X .x . . | X . . .x", SNARE: ". . X .", HAT: "Xo xo Xo xo"}
FUNK = {
    KICK: "X..x . ..X. .x.. | X.x. . ..Xx .",
    SNARE: ". X..o .o.. X..o | . X..o .o.. X.o.",
    HAT: "Xoxo Xoxo Xoxo Xoxo | Xoxo Xoxo Xoxo Xo..",
    OPEN_HAT: ". | . . . .x",
}
BOOGIE = {
    KICK: "X X X X",
    SNARE: ". X . X",
    CLAP: ". x . x",
    HAT: "xo.o xo.o xo.o xo.o",
    OPEN_HAT: ".x .x .x .x",
}
CONGAS = {HIGH_CONGA: ". .x . .xx. | . .x ...x .", LOW_CONGA: ". . .x . | . . . xx"}
FUSION = {
    KICK: "X..x ..x. . .x.. | X..x . x.x. .",
    SNARE: ". X..o .o.o X... | ..o. X..o .o.. X.oo",
    RIDE: "X.xx X.x. X.xx X.x.",
    FOOT: ". x . x",
}
SEVEN = {KICK: "X . .x . x . .", SNARE: ". . X .o . X .o", HAT: "Xo xo Xo xo Xo xo xo"}
SWING = {
    RIDE: "x Xx x Xx | x Xx x X",
    FOOT: ". x . x",
    KICK: "o . o .",
    SNARE: ". | . .o . . | . | .o . . .o",
}
BRUSHED = {SWIRL: "x x x x", SNARE: "o xo o xo", FOOT: ". x . x"}
JAZZ_WALTZ = {RIDE: "X xx x", FOOT: ". x .", KICK: "o . .", SNARE: ". .o . | . . o"}
BRUSHED_WALTZ = {SWIRL: "x . .", SNARE: ". x x | . xo x"}
POP = {KICK: "X .x X . | X .x X. .x", SNARE: ". X . X", HAT: "Xo xo Xo xo"}
POP_CHORUS = POP | {TAMBOURINE: "xoxo Xoxo xoxo Xoxo", CLAP: ". x . x"}
LIGHT = {KICK: "x .x x .", RIM: ". X . X", SHAKER: "xoxo xoxo xoxo xoxo"}
BOSSA = {KICK: "x .o x .o", RIM: "x .x . x | . x .x .", SHAKER: "xo Xo xo Xo"}
LAST_HIT = {KICK: "X | .", CRASH: "x | ."}
LAST_TOUCH = {KICK: "o | .", RIDE: "x | ."}

SHORT_FILL = ". . . s.ss"
TOM_FILL = ". . sshh mmll"
FUNK_FILL = ". . s.ks .shl"
SWING_FILL = ". . .s shk"
