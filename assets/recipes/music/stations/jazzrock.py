"""Jazzrock: unison lines over shifting chords, a piece in seven, and a slow one for soprano sax."""

from assets.recipes.music.writing import drums
from assets.recipes.music.writing import instruments as the
from assets.recipes.music.writing.drums import Drums
from assets.recipes.music.writing.players import Bass, Comp, Held, Line, Under
from assets.recipes.music.writing.score import Feel, Piece, Role, Section


def stroomversnelling() -> Piece:
    theme = "Am9 | Am9 | Cm9 | Cm9 | Fmaj9 | G9sus4 | Bbmaj9 | E7#9"
    unison = """
        .E4G4A4 B4D5-B4 -.G4A4 - | . E5D5B4G4 A4-.E4 - | .G4Bb4C5 D5F5-D5 -.Bb4C5 - | . G5F5D5Bb4 C5-.G4 - |
        A4--C5 --E5- G5 -E5 | F5--D5 --C5- A4 -C5 |
        D5F5A5F5 C5D5F5D5 A4C5D5C5 A4F4 | G4..G4 ..E4. G4G#4B4D5 E5"""
    lift = "Dmaj9 | C#m7 | Cmaj9 | Bm7 | Bbmaj9 | Am9 | Fmaj9 G9sus4 | E7#9"
    lift_tune = """
        F#5 - -E5 C#5A4 | B4 -E5 - . | E5 - -D5 B4G4 | A4 -D5 - . |
        D5 -F5 -A5 -F5 | G5 -E5 - B4C5 | E5 -G5 F5 -A5 | G5 - E5 ."""
    keys_solo = """
        ..A4B4 C5E5G5B5 -A5G5E5 F#5 | -.D5E5 -B4C5A4 B4G4 . |
        ..C5D5 Eb5G5Bb5D6 -C6Bb5G5 A5 | -.F5G5 -D5Eb5C5 D5Bb4 . |
        A4C5E5G5 C5E5G5A5 E5G5A5C6 B5G5 | A5F5D5C5 F5D5C5A4 C5 . |
        .F4A4C5 D5F5A5C6 -A5F5D5 E5F5 | G5E5D5B4 G#4B4D5G5 E5 ."""
    guitar_solo = """
        A4 C#5E5 F#5 -E5F#5A5 | G#5 - E5F#5E5C#5 B4 | G4 B4D5 E5 -D5E5G5 | F#5 - D5E5D5B4 A4 |
        F4A4C5D5 F5 D5F5A5C6 - | B5 -G5 E5G5E5D5 B4C5 | A4C5E5 G5E5G5 A5F5D5 C5D5F5 | G5 - - ."""
    rhythm = (
        Bass(the.FINGER_BASS, "1.11 .o1. 5.78 .o5. | 1.11 .o8. 7.5. 1o1a"),
        Drums(the.STUDIO_KIT, drums.FUSION, drums.TOM_FILL, crash=True),
    )
    keys = Comp(the.RHODES, "x -..x - . | ..x- - x..x -", "D4")
    head = (Line(the.LEAD_GUITAR, unison), Line(the.SOPRANO_SAX, unison, Role.SECOND), keys, *rhythm)
    floating = (Held(the.PAD, "E4"), keys, *rhythm)
    sections = (
        Section("Am9 | Am9 | Bbmaj9 | E7#9", keys, *rhythm),
        Section(theme, Line(the.LEAD_GUITAR, unison), keys, *rhythm, force=0.95),
        Section(lift, Line(the.SOPRANO_SAX, lift_tune), *floating),
        Section(
            theme, Line(the.RHODES, keys_solo), Comp(the.CLEAN_GUITAR, ". x..x ..o. x.oo", "E4"), *rhythm
        ),
        Section(lift, Line(the.LEAD_GUITAR, guitar_solo), *floating, force=1.05),
        Section(theme, *head),
        Section(lift, Line(the.SOPRANO_SAX, lift_tune), Under(the.LEAD_GUITAR, lift_tune), *floating),
        Section(
            "Am9 | -",
            Line(the.LEAD_GUITAR, "E5D5B4G4 A4 - - | -"),
            Comp(the.RHODES, "X | -"),
            Bass(the.FINGER_BASS, "1 | -"),
            Drums(the.STUDIO_KIT, drums.LAST_HIT),
        ),
    )
    return Piece("Stroomversnelling", 110, Feel(ritardando=0), sections)


def zeven_troef() -> Piece:
    theme = "Dm9 | Bbmaj9 | Gm9 | A9sus4 | Dm9 | Ebmaj9 | Gm9 | A7#9"
    tune = """
        D4F4 A4 -C5 - E5 D5 . | C5A4 F4 -A4 - D5 - . | G4Bb4 D5 -F5 - A5 G5 F5 | E5 - -D5 - B4 A4 . |
        D4F4 A4 -C5 - E5 D5 F5 | G5 - -F5 - D5 Bb4 . | A4Bb4 D5F5 -D5 - C5 Bb4 G4 | A4 .A4 . C5 C#5 E5 ."""
    bridge = "Fmaj9 | Abmaj9 | Ebmaj9 | A7#9"
    bridge_tune = """
        A5 - - G5 E5 - C5 | G5 - - Eb5 C5 - Bb4 | F5 - - D5 Bb4 - G4 | A4C5 C#5E5 G5E5 C5C#5 A4 - ."""
    solo = """
        .A4 C5D5 F5E5 D5A4 C5 -A4 . | .F4 A4C5 D5F5 E5C5 D5 -A4 . |
        Bb4D5 F5A5 -G5 F5D5 E5F5 D5Bb4 A4G4 | A4B4 D5E5 G5 - E5D5 E5 . |
        A5F5D5 A5F5D5 A5G5 F5E5 D5C5 A4C5 D5 | .Bb4 D5F5 G5A5 Bb5 -G5 F5D5 . |
        D5F5 A5G5 -F5 D5C5 Bb4A4 G4Bb4 D5F5 | E5 - C5C#5 A4G4 A4 - ."""
    bass = Bass(the.FINGER_BASS, "1 .1 .5 7 8 .5 7a")
    kit = Drums(the.STUDIO_KIT, drums.SEVEN, ". . . . ss hh ml", crash=True)
    ostinato = Comp(the.RHODES, "13 42 43 13 42 43 24", "D4")
    chords = Comp(the.RHODES, "x - .x - x - .", "D4")
    climax = (
        Line(the.LEAD_GUITAR, bridge_tune),
        Under(the.ALTO_SAX, bridge_tune),
        Held(the.HAMMOND, "A4"),
        chords,
    )
    sections = (
        Section("Dm9 | Dm9", ostinato, bass, kit),
        Section(theme, Line(the.ALTO_SAX, tune), ostinato, bass, kit, force=0.95),
        Section(bridge, *climax, bass, kit),
        Section(theme, Line(the.LEAD_GUITAR, solo), chords, bass, kit),
        Section(bridge, *climax, bass, kit, force=1.05),
        Section(
            theme, Line(the.LEAD_GUITAR, tune), Line(the.ALTO_SAX, tune, Role.SECOND), ostinato, bass, kit
        ),
        Section(
            "Dm9",
            Line(the.LEAD_GUITAR, "D5"),
            Comp(the.RHODES, "X"),
            Bass(the.FINGER_BASS, "1"),
            Drums(the.STUDIO_KIT, drums.LAST_HIT),
        ),
    )
    return Piece("Zeven troef", 128, Feel(ritardando=0), sections, beats=7)


def noorderlicht() -> Piece:
    theme = "Emaj9 | D9sus4 | Emaj9 | Cmaj9 | C#m9 | Amaj9 | F#m9 | B9sus4"
    tune = """
        B4 - -F#5 D#5B4 | C5 -E5 - . | B4 - -F#5 G#5B5 | G5 - -E5 D5B4 |
        D#5 -E5 G#5 -D#5 | C#5 - -B4 G#4E4 | A4C#5 E5G#5 - F#5E5 | F#5 - - ."""
    lift = "Gmaj9 | A9sus4 | Bm9 | F#m7 | Gmaj9 | Em9 | Cmaj9 | B9sus4"
    lift_tune = """
        D5--F#5 --A5- - F#5D5 | E5 - - B4D5 | C#5--D5 --F#5- - D5B4 | C#5 - - . |
        D5--F#5 --A5- - B5A5 | G5 -F#5 - E5D5 | E5--G5 --B5- - G5E5 | F#5 - E5 ."""
    solo = """
        .G#4B4C#5 D#5F#5 - D#5C#5B4G#4 | A4C5 E5 -D5C5A4 G4A4 |
        G#4 .B4D#5F#5 G#5 F#5D#5 | E5G5E5D5 B4 -G4A4B4 D5E5 |
        G#5 -F#5 E5D#5C#5B4 G#4B4 | C#5E5G#5 B5 -G#5 E5C#5 |
        A5G#5F#5E5 C#5A4 G#4A4C#5E5 G#5F#5 | E5 -C#5 B4 ."""
    keys = Comp(the.RHODES, "x - -x - | x -..x - .", "D4")
    bass = Bass(the.FRETLESS, "1 -..5 8 -.75 | 1 -..1 5 8.5a")
    calm = (keys, bass, Drums(the.STUDIO_KIT, drums.HALF_TIME | drums.CONGAS, drums.FUNK_FILL))
    full = (keys, Held(the.PAD, "F#4"), bass, Drums(the.STUDIO_KIT, drums.FUSION, drums.TOM_FILL, crash=True))
    sections = (
        Section("Emaj9 | D9sus4", Held(the.PAD, "F#4"), keys, bass),
        Section(theme, Line(the.SOPRANO_SAX, tune), *calm, force=0.92),
        Section(lift, Line(the.SOPRANO_SAX, lift_tune), *full),
        Section(theme, Line(the.JAZZ_GUITAR, solo), *calm),
        Section(lift, Line(the.LEAD_GUITAR, lift_tune), Under(the.SOPRANO_SAX, lift_tune), *full),
        Section(theme, Line(the.SOPRANO_SAX, tune), Held(the.PAD, "F#4"), *calm, force=0.92),
        Section(
            "Emaj9",
            Line(the.SOPRANO_SAX, "G#5"),
            Comp(the.RHODES, "x"),
            Bass(the.FRETLESS, "1"),
            Drums(the.STUDIO_KIT, drums.LAST_TOUCH),
        ),
    )
    return Piece("Noorderlicht", 88, Feel(1.7), sections)


PIECES = (stroomversnelling(), zeven_troef(), noorderlicht())
