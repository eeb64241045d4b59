"""Natural: water, wind and birds in front, and a slow tune some way off."""

from assets.recipes.music.writing import instruments as the
from assets.recipes.music.writing.players import Bass, Comp, Held, Line
from assets.recipes.music.writing.score import Feel, Piece, Role, Section

_OUTDOORS = Feel(2.2, rubato=0.08, ritardando=0.3)


def beekdal() -> Piece:
    theme = "Gadd9 | Cadd9 | Gadd9 | D | Em7 | Cadd9 | Am7 D | Gadd9"
    tune = """
        D5 - B4 D5E5 | G5 - E5 - | D5 - B4 A4G4 | A4 - - . |
        B4 - D5 E5G5 | E5 - D5 - | C5 B4A4 - F#4 | G4 - - ."""
    answer = "Em7 | Bm7 | Cadd9 | G/B | Am7 | Em7 | Cadd9 | Dsus4 D"
    answer_tune = """
        G5 - - F#5E5 | F#5 - D5 - | E5 - - D5C5 | D5 - - . |
        C5 - E5 A5 | G5 - E5 B4 | D5 - E5 G4 | A4 - - ."""
    guitar = (Comp(the.NYLON, ".1 23 4 32", "B3"), Bass(the.NYLON, "1 - 5 -", "E2", Role.SECOND))
    sections = (
        Section("Gadd9 | Cadd9 | Gadd9 | Dsus4 D", *guitar),
        Section(theme, Line(the.FLUTE, tune), *guitar, force=0.9),
        Section(answer, Line(the.FLUTE, answer_tune), *guitar),
        Section(theme, Line(the.HARP, tune, pedal=2), *guitar, force=0.9),
        Section("Gadd9", Comp(the.NYLON, "1234 - - -", "B3"), Bass(the.NYLON, "1", "E2", Role.SECOND)),
    )
    return Piece("Beekdal", 64, _OUTDOORS, sections, scenery=(("brook", 0), ("birds", -2)))


def zomerregen() -> Piece:
    theme = "Fmaj7 | Am7 | Bbmaj7 | F/A | Gm7 | Dm7 | Bbmaj7 | Csus4"
    tune = ". A5 G5 | E5 - C5 | D5 - F5 | C5 | . Bb4 D5 | F5 - E5 | D5 - A4 | G4"
    varied = "C5 A5 G5A5 | E5 - G5 | F5 -D5 F5A5 | C6 | Bb5 A5 F5 | A5 - F5E5 | D5 F5 A5 | G5"
    middle = "Dm7 | Bbmaj7 | F | C/E | Dm7 | Bbmaj7 | Gm7 | Csus4"
    middle_tune = "A5 - F5 | D5 - F5 | C5 - A5 | G5 | F5 - A5 | D6 - A5 | Bb5 - F5 | G5"
    left = (Comp(the.SOFT_PIANO, ".1 23 2"), Bass(the.SOFT_PIANO, "1", "F2", Role.SECOND))
    sections = (
        Section("Fmaj7 | Bbmaj7", *left),
        Section(theme, Line(the.SOFT_PIANO, tune, pedal=3), *left),
        Section(theme, Line(the.SOFT_PIANO, varied, pedal=3), *left),
        Section(middle, Line(the.SOFT_PIANO, middle_tune, pedal=3), Held(the.PAD), *left, force=1.08),
        Section(theme, Line(the.SOFT_PIANO, tune, pedal=3), *left, force=0.92),
        Section(
            "Fadd9",
            Line(the.SOFT_PIANO, "F4G4 A4C5 F5", pedal=6),
            Bass(the.SOFT_PIANO, "1", "F2", Role.SECOND),
        ),
    )
    return Piece("Zomerregen", 60, _OUTDOORS, sections, beats=3, scenery=(("rain", 0), ("birds", -14)))


def waddenzee() -> Piece:
    theme = "Dadd9 | Gmaj7 | Bm7 | Asus4 A | Dadd9 | Gmaj7 | Em7 Asus4 | Dadd9"
    tune = (
        "A3 - D4 E4 | F#4 - - D4 | B3 - D4 F#4 | E4 - - . | A3 - D4 E4 | F#4 - - A4 | G4 F#4 E4 - | D4 - - ."
    )
    tide = "Bm7 | F#m7 | Gmaj7 | D/F# | Em7 | Bm7 | Gmaj7 | Asus4 A"
    tide_tune = (
        "D5 - F#5 - | E5 - C#5 A4 | B4 - D5 F#5 | A5 | G5 - F#5 E5 | F#5 - D5 - | B4 - D5 - | E5 - - ."
    )
    harp = (Comp(the.HARP, ".1 23 45 3", "D4"), Bass(the.HARP, "1", "D2", Role.SECOND))
    sections = (
        Section("Dadd9 | Gmaj7", *harp),
        Section(theme, Line(the.CELLOS, tune), *harp),
        Section(tide, Line(the.HARP, tide_tune, pedal=4), Held(the.STRINGS), *harp),
        Section(theme, Line(the.FLUTE, tune, shift=12), Held(the.STRINGS), *harp, force=0.9),
        Section("Dadd9", Comp(the.HARP, "1234 56 - -", "D4"), Bass(the.HARP, "1", "D2", Role.SECOND)),
    )
    return Piece("Waddenzee", 60, _OUTDOORS, sections, scenery=(("surf", 1), ("wind", -10)))


PIECES = (beekdal(), zomerregen(), waddenzee())
