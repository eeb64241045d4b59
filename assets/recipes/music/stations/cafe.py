"""Café: a musette waltz, a string-band swing and a bossa nova."""

from assets.recipes.music.writing import drums
from assets.recipes.music.writing import instruments as the
from assets.recipes.music.writing.drums import Drums
from assets.recipes.music.writing.players import Bass, Comp, Held, Line, Under, Walk
from assets.recipes.music.writing.score import Feel, Piece, Section


def aan_de_gracht() -> Piece:
    minor = "Am | Am | Am | E7 | E7 | E7 | E7 | Am | Am | A7 | A7 | Dm | Dm | Am | E7 | Am"
    minor_tune = """
        E4A4 B4C5 D5D#5 | E5 - C5 | E5F5E5 D#5E5 A5E5 | D5 - B4 |
        E4G#4 A4B4 C5C#5 | D5 - B4 | D5E5D5 C#5D5 F5E5 | C5 - A4 |
        E4A4 B4C5 D5D#5 | E5 - A5 | G5F5 E5D5 C#5E5 | F5 - D5 |
        F5G5F5 E5F5 A5F5 | E5 -C5 A4C5 | B4E5 D5B4 G#4B4 | A4 - ."""
    major = "A | A | A | Bm | Bm | E7 | E7 | A | A | A7 | D | Dm | A | F#7 | Bm - E7 | A"
    major_tune = """
        C#5 - E5 | A5 - G#5 | F#5 -E5 C#5 | D5 | D5 - F#5 | B5 - A5 | G#5 -F#5 D5 | E5 |
        C#5 - E5 | A5 - G5 | F#5 -A5 F#5 | F5 - D5 | E5 -C#5 A4 | A#4 C#5 E5 | D5 -B4 G#4 | A4 - ."""
    band = (
        Comp(the.NYLON, ". x. x."),
        Bass(the.UPRIGHT, "1 . . | v . ."),
        Drums(the.BRUSHES, drums.BRUSHED_WALTZ),
    )
    bellows = Comp(the.ACCORDION, ". x. x.", "D4")
    sections = (
        Section("Dm | Am | E7 | Am", Line(the.ACCORDION, "F5 - D5 | E5 - C5 | B4 D5 G#4 | A4 . ."), *band),
        Section(minor, Line(the.ACCORDION, minor_tune), *band, force=0.92),
        Section(minor, Line(the.ACCORDION, minor_tune), bellows, *band),
        Section(major, Line(the.ACCORDION, major_tune), Under(the.ACCORDION, major_tune), *band),
        Section(minor, Line(the.CLARINET, minor_tune), bellows, *band, force=0.92),
        Section(major, Line(the.ACCORDION, major_tune), Under(the.CLARINET, major_tune), *band),
        Section(minor, Line(the.ACCORDION, minor_tune), bellows, *band),
        Section(
            "Am | -",
            Line(the.ACCORDION, "C5+E5+A5 | -"),
            Comp(the.NYLON, "X | -"),
            Bass(the.UPRIGHT, "1 | -"),
        ),
    )
    return Piece("Aan de gracht", 160, Feel(0.9, swing=0.53, rubato=0.03, ritardando=0.3), sections, beats=3)


def stamtafel() -> Piece:
    theme = "G6 | G6 | E7 | E7 | A7 | D7 | G6 E7 | Am7 D7"
    closing = "G6 | G6 | E7 | E7 | A7 | D7 | G6 Cm6 | G6"
    motif = """
        B4 D5E5 - D5B4 | G4A4 B4D5 - . | B4 D5E5 - D5B4 |
        G#4A4 B4E5 - . | C#5 E5G5 - F#5E5 | F#5 D5C5 - A4F#4 |"""
    first, second = motif + "G4 B4D5 E5 D5B4 | C5 E5A4 - .", motif + "G4B4 D5E5 Eb5 C5A4 | G4 - . ."
    bridge = "B7 | B7 | Em6 | Em6 | A7 | A7 | Am7 | D7"
    bridge_tune = """
        F#5 - D#5 B4 | A4B4 D#5F#5 - . | G5 - E5 B4 | C#5B4 G4B4 - . |
        E5 - C#5 A4 | G4A4 C#5E5 - F#5 | G5 E5C5 - A4 | D5 .D5 - ."""
    solo = """
        G3B3 D4E4 G4B4 D5E5 | D5E5D5 B4G4 E4 . | E4G#4 B4D5 F5E5 D5B4 | G#4A4G#4 F4E4 D4 . |
        C#4E4 G4B4 A4G4 E4C#4 | D4F#4 A4C5 Eb5D5 C5A4 | B4G4 E4D4 G#4B4 D5B4 | C5A4 E4G4 F#4 . |
        E5 E5E5 -D5 B4G4 | E5 E5E5 -D5 B4G4 | F5. F5F5 -E5 D5B4 | G#4B4 D5F5 E5 . |
        G5E5 C#5A4 G4A4 C#5E5 | F#5D5 C5A4 F#4A4 C5Eb5 | D5B4 G4E4 Eb4G4 A4C5 | B4G4 - . ."""
    pompe = Comp(the.STEEL, "x. X. x. X.", "A3")
    in_two = (pompe, Bass(the.UPRIGHT, "1 . v ."), Drums(the.BRUSHES, drums.BRUSHED))
    in_four = (pompe, Walk(the.UPRIGHT), Drums(the.BRUSHES, drums.BRUSHED))
    sections = (
        Section("G6 | E7 | Am7 | D7", *in_two),
        Section(theme, Line(the.CLARINET, first), *in_two),
        Section(closing, Line(the.CLARINET, second), *in_two),
        Section(bridge, Line(the.ACCORDION, bridge_tune), *in_four),
        Section(closing, Line(the.CLARINET, second), Under(the.ACCORDION, second), *in_two),
        Section(f"{theme} | {closing}", Line(the.NYLON, solo), *in_four),
        Section(bridge, Line(the.CLARINET, bridge_tune), Held(the.ACCORDION), *in_four),
        Section(theme, Line(the.ACCORDION, first), *in_four),
        Section(closing, Line(the.CLARINET, second), Under(the.ACCORDION, second), *in_four, force=1.05),
        Section(
            "D7 G6 | -",
            Line(the.CLARINET, "D5E5 F#5G5 - - | - - . ."),
            Comp(the.STEEL, "x. .X - - | -", "A3"),
            Bass(the.UPRIGHT, "1 .1 - - | -"),
        ),
    )
    return Piece("Stamtafel", 160, Feel(0.8, swing=0.62, ritardando=0), sections)


def koffie_verkeerd() -> Piece:
    theme = """
        Dmaj9 | Dmaj9 | F#m7b5 | B7b9 | Em9 | Em9 | Gm6 | C9 |
        F#m7 | Fdim7 | Em9 | A13 | F#m7 B7b9 | Em9 A13 | D69 | D69"""
    tune = """
        F#4 -A4 -C#5 -E5 | - - C#5A4 -B4 | - -A4 -E4 -A4 | - - . . |
        G4 -B4 -D5 -F#5 | - - D5B4 -D5 | - -Bb4 -G4 -D5 | - - . . |
        C#5 -E5 -C#5 -B4 | - -D5 -B4 -G4 | - -F#4 -G4 -B4 |
        - - . F#4G4 | A4 -C#5 C5 -A4 | G4 -B4 F#4 -E4 | D4 | - - . ."""
    bridge = "Am9 | D13 | Gmaj9 | Gmaj9 | Gm9 | C13 | Fmaj9 | Em9 A13"
    bridge_tune = """
        .E5 -B4 -C5 E5G5 | F#5 -E5 -B4 - | .D5 -A4 -B4 D5F#5 | - - . . |
        .D5 -A4 -Bb4 D5F5 | E5 -D5 -A4 - | .C5 -G4 -A4 C5E5 | - D5 C#5 ."""
    band = (
        Comp(the.NYLON, "x x. .x - | .x - x x.", "B3"),
        Bass(the.UPRIGHT, "1 -1 v -v"),
        Drums(the.JAZZ_KIT, drums.BOSSA),
    )
    sections = (
        Section("Dmaj9 | Ebmaj9 | Dmaj9 | A13", *band),
        Section(theme, Line(the.FLUTE, tune, shift=12), *band, force=0.9),
        Section(bridge, Line(the.PIANO, bridge_tune), Held(the.STRINGS), *band),
        Section(
            theme,
            Line(the.TENOR_SAX, tune, shift=-12),
            Comp(the.PIANO, ". | . . .2 34 | . | . .x - .", "A4"),
            *band,
        ),
        Section(
            bridge, Line(the.FLUTE, bridge_tune), Under(the.PIANO, bridge_tune), Held(the.STRINGS), *band
        ),
        Section(
            "F#m7 B7b9 | Em9 A13 | Dmaj9 | Ebmaj9",
            Line(the.FLUTE, "A5 -C#6 C6 -A5 | G5 -B5 F#5 -E5 | D5 | - - F5 D5"),
            *band,
            force=0.9,
        ),
        Section(
            "Dmaj9 | -", Line(the.FLUTE, "E5 | -"), Comp(the.NYLON, "x | -", "B3"), Bass(the.UPRIGHT, "1 | -")
        ),
    )
    return Piece("Koffie verkeerd", 120, Feel(), sections)


PIECES = (aan_de_gracht(), stamtafel(), koffie_verkeerd())
