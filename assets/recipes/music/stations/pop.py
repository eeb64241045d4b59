"""Pop: three songs without words, each with a verse and a chorus that returns."""

from assets.recipes.music.writing import drums
from assets.recipes.music.writing import instruments as the
from assets.recipes.music.writing.drums import Drums
from assets.recipes.music.writing.players import Bass, Comp, Held, Line, Under
from assets.recipes.music.writing.score import Feel, Piece, Role, Section


def hartenvrouw() -> Piece:
    verse = "C | G/B | Am7 | Fadd9 | C | G/B | Fadd9 | G"
    verse_tune = """
        .E5 E5D5 E5G5 -D5 | - . .B4 C5D5 | C5 C5B4 C5E5 -A4 | - - . . |
        .E5 E5D5 E5G5 -D5 | - . .D5 E5G5 | A5 G5F5 -E5 -C5 | D5 - - ."""
    rise = "Dm7 | Em7 | F | Gsus4 G"
    rise_tune = "F5 E5D5 -A4 - | G5 E5D5 -B4 - | A5 G5F5 -C5 -A5 | G5 - . E5G5"
    chorus = "F | G | C Em/B | Am7 | F | G | Dm7 G | C"
    hook = """
        A5 A5G5 -F5 -G5 | - D5 . D5E5 | G5 G5E5 -D5 -E5 | - C5 . E5G5 |
        A5 A5G5 -A5 -B5 | - G5 . G5E5 | F5 E5C5 D5 -C5 | - - . ."""
    strum = Comp(the.STEEL, "x xx -x xx")
    light = (strum, Bass(the.FINGER_BASS, "1 -1 - 15"), Drums(the.STUDIO_KIT, drums.LIGHT, drums.SHORT_FILL))
    bass = Bass(the.FINGER_BASS, "1 .1 11 51")
    building = (strum, Held(the.STRINGS), bass, Drums(the.STUDIO_KIT, drums.POP, drums.TOM_FILL))
    full = (
        Line(the.PIANO, hook),
        Line(the.ALTO_SAX, hook, Role.SECOND, -12),
        strum,
        Held(the.STRINGS),
        bass,
        Drums(the.STUDIO_KIT, drums.POP_CHORUS, drums.SHORT_FILL, crash=True),
    )
    sections = (
        Section("C | G/B | Am7 | Fadd9", Comp(the.PIANO, "13 42 -3 42", "G4"), *light, force=0.9),
        Section(verse, Line(the.PIANO, verse_tune), *light, force=0.95),
        Section(rise, Line(the.PIANO, rise_tune), *building),
        Section(chorus, *full, force=1.08),
        Section(
            verse, Line(the.ALTO_SAX, verse_tune, shift=-12), Comp(the.PIANO, "13 42 -3 42", "C5"), *light
        ),
        Section(rise, Line(the.PIANO, rise_tune), Under(the.PIANO, rise_tune), *building),
        Section(chorus, *full, force=1.08),
        Section(chorus, *full, Under(the.VIOLINS, hook), force=1.12),
        Section(
            "Cadd9 | -",
            Line(the.PIANO, "E5+G5+C6 | -"),
            Comp(the.STEEL, "X | -"),
            Bass(the.FINGER_BASS, "1 | -"),
            Drums(the.STUDIO_KIT, drums.LAST_HIT),
        ),
    )
    return Piece("Hartenvrouw", 110, Feel(1.3), sections)


def op_de_fiets() -> Piece:
    verse = "G | Bm7 | Em7 | G7 | C | Cm6 | G Em7 | Am7 D7"
    verse_tune = """
        D5 B4D5 -E5 D5B4 | D5 F#5 - . | E5 B4D5 -E5 D5B4 | D5 F5 - . |
        E5 G5E5 -D5 C5E5 | Eb5 G5Eb5 -D5 C5A4 | B4 D5 G5 E5D5 | C5B4 A4 - ."""
    chorus = "C | D | Bm7 | E7 | Am7 | D7 | G C | G"
    hook = """
        G5 - E5G5 -A5 | - F#5 D5 . | F#5 - D5F#5 -G#5 | - E5 B4 . |
        C5D5 E5G5 - E5C5 | F#5 E5D5 - C5A4 | B4 D5 E5 C5G4 | - - . ."""
    break_tune = """
        .G4 B4D5 G5 F#5E5 | F#5D5 B4A4 B4 . | .G4 B4E5 G5 F#5E5 | F5D5 B4A4 G4 . |
        C5E5G5 A5G5 E5C5 D5E5 | Eb5G5 A5G5 Eb5C5 A4C5 | B4D5 G5B5 G5E5 D5B4 | C5E5 G5E5 F#5 D5"""
    bounce = (
        Comp(the.PIANO, "x. X. x. X."),
        Bass(the.FINGER_BASS, "1 .1 5 .5 | 1 3 5 3a"),
        Drums(the.STUDIO_KIT, drums.POP, ". . .s shm"),
    )
    refrain = (
        Line(the.TRUMPET, hook),
        Under(the.ALTO_SAX, hook),
        Comp(the.STEEL, "x Xx -x Xx"),
        *bounce[:2],
        Drums(
            the.STUDIO_KIT, drums.POP | {drums.CLAP: ". x . x", drums.TAMBOURINE: "xo Xo xo Xo"}, crash=True
        ),
    )
    sections = (
        Section("G | Em7 | Am7 | D7", *bounce),
        Section(verse, Line(the.FLUTE, verse_tune), *bounce, force=0.95),
        Section(verse, Line(the.FLUTE, verse_tune), Under(the.VIBES, verse_tune), *bounce),
        Section(chorus, *refrain),
        Section(verse, Line(the.VIBES, break_tune), Held(the.HAMMOND, "A4"), *bounce),
        Section(
            verse, Line(the.FLUTE, verse_tune), Under(the.VIBES, verse_tune), Held(the.HAMMOND, "A4"), *bounce
        ),
        Section(chorus, *refrain, force=1.05),
        Section("Am7 | D7", Line(the.FLUTE, "C5D5 E5G5 - E5C5 | F#5 E5D5 - E5F#5"), *bounce),
        Section(
            "G6 | -",
            Line(the.FLUTE, "G5 | -"),
            Comp(the.PIANO, "X | -"),
            Bass(the.FINGER_BASS, "1 | -"),
            Drums(the.STUDIO_KIT, drums.LAST_HIT),
        ),
    )
    return Piece("Op de fiets", 118, Feel(swing=0.63), sections)


def neonlicht() -> Piece:
    verse = "Bm7 | Gmaj7 | D | A | Bm7 | Gmaj7 | Em7 | Asus4 A"
    verse_tune = """
        F#4 .F#4 A4B4 -D5 | - B4 . . | F#4 .F#4 A4B4 -A4 | - E4 . . |
        F#4 .F#4 A4B4 -D5 | - B4 .B4 D5E5 | - D5B4 -G4 -B4 | A4 - - ."""
    chorus = "Gmaj7 | A | F#m7 | Bm7 | Em7 | A | D D/F# | Gmaj7"
    hook = """
        F#5--F#5 --D5- - B4D5 | E5--E5 --C#5- - . | E5--E5 --C#5- - A4C#5 | D5 C#5B4 - . |
        G5--G5 --F#5- - E5D5 | E5--E5 --A5- - E5 | F#5 E5D5 - A4D5 | - - . ."""
    middle = "Em9 | F#m7 | Gmaj7 | Asus4 A"
    middle_tune = "B4 - F#5 - | E5 - C#5 A4 | B4 D5 F#5 A5 | - - E5 ."
    sparkle = Comp(the.CLEAN_GUITAR, "1324 3132 4313 2432", "F#4")
    pulse = Bass(the.FINGER_BASS, "1.1. 1.1. 1.1. 1.8.")
    pad = Held(the.PAD)
    steady = (pad, sparkle, pulse, Drums(the.STUDIO_KIT, drums.POP, drums.SHORT_FILL))
    full = (
        Line(the.PIANO, hook),
        Line(the.CELESTA, hook, Role.SECOND, 12),
        Comp(the.RHODES, "x--x --x- - x"),
        pad,
        sparkle,
        pulse,
        Drums(the.STUDIO_KIT, drums.BOOGIE, drums.TOM_FILL, crash=True),
    )
    sections = (
        Section("Bm7 | Gmaj7 | D | A", *steady, force=0.9),
        Section(verse, Line(the.RHODES, verse_tune), *steady),
        Section(chorus, *full),
        Section(verse, Line(the.ALTO_SAX, verse_tune), *steady),
        Section(chorus, *full),
        Section(middle, Line(the.ALTO_SAX, middle_tune), pad, sparkle, Bass(the.FINGER_BASS, "1 - 1 -")),
        Section(chorus, *full, Under(the.ALTO_SAX, hook), force=1.06),
        Section(
            "Dadd9 | -",
            Line(the.PIANO, "D5+F#5 | -"),
            pad,
            Bass(the.FINGER_BASS, "1 | -"),
            Drums(the.STUDIO_KIT, drums.LAST_HIT),
        ),
    )
    return Piece("Neonlicht", 104, Feel(1.6, ritardando=0.05), sections)


PIECES = (hartenvrouw(), op_de_fiets(), neonlicht())
