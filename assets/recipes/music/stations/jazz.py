"""Jazz: a medium swinger in AABA, a ballad and a waltz."""

from assets.recipes.music.writing import drums
from assets.recipes.music.writing import instruments as the
from assets.recipes.music.writing.drums import Drums
from assets.recipes.music.writing.players import Bass, Comp, Line, Under, Walk
from assets.recipes.music.writing.score import Feel, Piece, Role, Section


def de_nel() -> Piece:
    opening = "Fmaj9 | Am7b5 D7b9 | Gm9 | Bbm6 Eb9 | Am7 | Dm9 |"
    turning, closing = opening + "Gm9 | C13", opening + "Gm9 C13 | F69"
    motif = """
        .C4 E4G4 A4 -G4 | Eb4 -C4 F#4 A4C5 | Bb4 -A4 - . | .Db4 F4G4 Bb4 -G4 |
        C5 -G4 - E4G4 | F4 -E4 - D4F4 |"""
    first, second = motif + "A4 Bb4A4 G4F4 D4E4 | - - . .", motif + "A4Bb4 A4G4 E4 D4F4 | - - . ."
    bridge = "Cm9 | F13 | Bbmaj9 | Bb6 | Dm9 | G13 | Gm9 | C7b9"
    bridge_tune = """
        D5 - -C5 Bb4G4 | A4 -D5 - . | C5 - -Bb4 A4F4 | G4 - . . |
        E5 - -D5 C5A4 | B4 -E5 - . | D5 Bb4A4 - G4F4 | E4G4 Bb4Db5 - ."""
    piano_solo = """
        .A4 C5E5 G5F5 E5C5 | Eb5C5 A4G4 F#4A4 C5Eb5 | D5 Bb4C5Bb4 A4G4 . | .G4 Bb4Db5 F5Eb5 Db5Bb4 |
        C5E5 G5E5 - .C5 | E5F5E5 D5A4 C5A4 F4A4 | Bb4D5 F5A5 G5F5 D5Eb5 | E5A5 - . . |
        A5G5 E5C5 A5G5 E5C5 | G5Eb5 C5A4 F#5Eb5 C5A4 | Bb4C5D5 F5A5 - .G5 | G5F5 Db5Bb4 G4Bb4 Db5F5 |
        E5 .C5 D5E5 G5E5 | F5A5 E5D5 - C5A4 | Bb4D5 F5D5 E5D5 Bb4G4 | A4F4 - . ."""
    comping = Comp(the.PIANO, "x -.x. . . | . .x - . | x. . .x . | . x. . .x")
    in_two = (comping, Bass(the.UPRIGHT, "1 - 5 - | 1 - 5 -a"), Drums(the.BRUSHES, drums.BRUSHED))
    in_four = (comping, Walk(the.UPRIGHT), Drums(the.JAZZ_KIT, drums.SWING, drums.SWING_FILL))
    sections = (
        Section(
            "Am7 | D7b9 | Gm9 | C13",
            Line(the.PIANO, "E5 -C5 - G4 | Eb5 -C5 - F#4 | D5 -Bb4 - F4 | A4 - . ."),
            *in_two,
        ),
        Section(turning, Line(the.TENOR_SAX, first), *in_two, force=0.92),
        Section(closing, Line(the.TENOR_SAX, second), *in_two),
        Section(bridge, Line(the.TENOR_SAX, bridge_tune), *in_four),
        Section(closing, Line(the.TENOR_SAX, second), *in_four),
        Section(f"{turning} | {closing}", Line(the.PIANO, piano_solo), *in_four),
        Section(bridge, Line(the.VIBES, bridge_tune), *in_four),
        Section(closing, Line(the.TENOR_SAX, second), Line(the.VIBES, second, Role.SECOND, 12), *in_four),
        Section(
            "Gm9 C13 | Fmaj9 | -",
            Line(the.TENOR_SAX, "A4Bb4 A4G4 E4 D4G4 | - | -"),
            Comp(the.PIANO, "x . x . | x | -"),
            Bass(the.UPRIGHT, "1 - 1 - | 1 | -"),
            Drums(the.JAZZ_KIT, {drums.RIDE: "x Xx x X | x | ."}),
        ),
    )
    return Piece("De nel", 140, Feel(swing=0.64), sections)


def na_sluitingstijd() -> Piece:
    opening = "Ebmaj9 | Gm7 C7b9 | Fm9 | Abm6 Db9 | Gm7 Cm9 | F13 |"
    motif = """
        G4 - -Bb4 D5F5 | D5 - Db5 Bb4G4 | Ab4 - -C5 Eb5G5 | F5 - Eb5 B4Ab4 |
        Bb4 -D5 Eb5 D5C5 | D5 - -C5 A4G4 |"""
    bridge = "Abmaj9 | Am7b5 D7b9 | Gm9 | C9 | Fm9 | Db9 | Gm7 C7b9 | Fm9 Bb13"
    bridge_tune = """
        .C5 Eb5G5 Bb5 -G5 | G5 Eb5C5 F#5 Eb5C5 | D5 - A5G5F5 D5Bb4 | D5 - . E5G5Bb5 |
        Ab5 -G5 F5Eb5C5 Ab4C5 | Eb5 - F5Eb5B4 Ab4F4 | Bb4 D5F5 E5 Db5Bb4 | C5 - G4 ."""
    rhythm = (Bass(the.UPRIGHT, "1 - 5 - | 1 - 1 -a"), Drums(the.BRUSHES, drums.BRUSHED))
    piano = Comp(the.PIANO, "x - x - | x - x -x", "Bb3")
    guitar = Comp(the.JAZZ_GUITAR, "x x x x", "A3")
    first, last = motif + "Ab4 - C5 Eb5C5 | G4 - - .", motif + "Ab4C5 Eb5C5 G4 -F4 | Eb4 - - ."
    sections = (
        Section(
            "Gm7 C7b9 | Fm9 Bb13", Comp(the.PIANO, "12 35 12 35", "F4"), piano, Bass(the.UPRIGHT, "1 - 1 -")
        ),
        Section(opening + "Fm9 | Bb13", Line(the.VIBES, first), piano, *rhythm, force=0.9),
        Section(bridge, Line(the.PIANO, bridge_tune), guitar, *rhythm),
        Section(opening + "Fm9 Bb13 | Eb69", Line(the.TENOR_SAX, last, shift=-12), guitar, piano, *rhythm),
        Section(
            "Abm6 Db9 | Gm7 C7b9 | Fm9 Bb13",
            Line(the.VIBES, "F5 - Eb5 B4Ab4 | D5 - Db5 Bb4G4 | Ab4C5 Eb5C5 G4 -F4"),
            piano,
            *rhythm,
            force=0.9,
        ),
        Section(
            "Ebmaj9", Line(the.VIBES, "G4Bb4D5 F5 - -", pedal=4), Comp(the.PIANO, "x"), Bass(the.UPRIGHT, "1")
        ),
    )
    return Piece("Na sluitingstijd", 62, Feel(1.5, swing=0.58, ritardando=0.25), sections)


def driekaart() -> Piece:
    theme = """
        Dm9 | G13 | Dm9 | G13 | Cm9 | F13 | Bbmaj9 | Ebmaj9 |
        Em7b5 | A7b9 | Dm9 | Bbmaj9 | Em7b5 | A7#5 | Dm9 | Dm9"""
    tune = """
        A4 -D5 F5 | E5 - B4 | A4 -D5 F5A5 | G5 - . | G4 -C5 Eb5 | D5 - A4 | C5 -D5 F5A5 | G5 - F5 |
        E5 -D5 Bb4 | C#5 -E5 G5 | F5 -E5 D5 | A4 - F4 | G4 Bb4 D5 | F5 -C#5 A4 | D5 | - . ."""
    bridge = """
        Gm9 | C13 | Fmaj9 | Bbmaj9 | Fm9 | Bb13 | Ebmaj9 | Abmaj9 | Gm9 | Gm9 | Em7b5 | A7b9"""
    bridge_tune = """
        Bb4 D5 A5 | - G5 E5 | G5 | - F5 D5 | Ab4 C5 G5 | - F5 D5 | F5 | - Eb5 C5 |
        D5 -F5 A5 | - G5 F5 | E5 -D5 Bb4 | A4 - ."""
    solo = """
        .D4 F4A4 C5E5 | - D5B4 G4A4 | F4A4 C5E5 D5C5 | B4 . . |
        .C4 Eb4G4 Bb4D5 | - C5A4 F4G4 | A4C5 D5F5 A5F5 | G5 D5Bb4 . |
        G4Bb4 D5E5 G5E5 | C#5Bb4 A4G4 E4G4 | F4A4 E5 -D5 | C5A4 F4D4 . |
        E4G4 Bb4D5 C5Bb4 | A4C#5 F5G5 F5C#5 | E5 D5A4 - | ."""
    piano = Comp(the.PIANO, "x .x . | . x. . | x .x - | x. . x.")
    brushed = (piano, Bass(the.UPRIGHT, "1 | 1 - 5"), Drums(the.BRUSHES, drums.BRUSHED_WALTZ))
    walking = (piano, Walk(the.UPRIGHT), Drums(the.JAZZ_KIT, drums.JAZZ_WALTZ, ". .s shk"))
    sections = (
        Section("Dm9 | G13 | Dm9 | G13", *brushed),
        Section(theme, Line(the.PIANO, tune), *brushed),
        Section(theme, Line(the.FLUTE, tune), Under(the.JAZZ_GUITAR, tune), *brushed),
        Section(bridge, Line(the.FLUTE, bridge_tune), *walking),
        Section(theme, Line(the.JAZZ_GUITAR, solo), *walking),
        Section(bridge, Line(the.PIANO, bridge_tune), *walking),
        Section(theme, Line(the.FLUTE, tune), Under(the.JAZZ_GUITAR, tune), *brushed),
        Section("Bbmaj9 | A7#5", Line(the.PIANO, "A4 -D5 F5 | F5 -C#5 A4"), *brushed, force=0.9),
        Section(
            "Dm9 | - | -",
            Line(the.PIANO, "E5 | - | -"),
            Comp(the.PIANO, "x | - | -"),
            Bass(the.UPRIGHT, "1 | - | -"),
        ),
    )
    return Piece("Driekaart", 146, Feel(1.3, swing=0.62, ritardando=0.25), sections, beats=3)


PIECES = (de_nel(), na_sluitingstijd(), driekaart())
