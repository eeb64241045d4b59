"""Klassiek: the song from Dvořák's Largo, Satie's first Gymnopédie, and a serenade of our own."""

from assets.recipes.music.writing import instruments as the
from assets.recipes.music.writing.players import Bass, Comp, Held, Line, Roots, Under
from assets.recipes.music.writing.score import Feel, Piece, Role, Section


def largo() -> Piece:
    """Dvořák's melody, in our own harmony and scoring."""
    song = "Db | Ab7 | Db Bbm | Gb6 Ab7 Db -"
    start = "F4--Ab4 Ab4 F4--Eb4 Db4 | Eb4--F4 Ab4--F4 Eb4 - |"
    song_tune = start + "F4--Ab4 Ab4 F4--Eb4 Db4 | Eb4F4 Eb4--Db4 Db4 -."
    middle = "Gb - Fm Gb | Gb Fm Gb - |" * 2
    middle_tune = "Bb4--Db5 Db5 C5Ab4 Bb4 | Bb4Db5 C5Ab4 Bb4 -. |" * 2
    rising = "Db | Ab7 | Db Bbm | Ebm7 Gb6 Db -"
    rising_tune = start + "F4--Ab4 Ab4 Db5--Eb5 F5 | Eb5--Db5 Eb5Bb4 Db5 -."
    strings = (Held(the.STRINGS, "Ab3", Role.CHORDS), Roots(the.CELLOS, "C2"))
    harp = Comp(the.HARP, "12 34 12 34", "Db4")
    sections = (
        Section("Gb Db", Held(the.HORNS, "Db4", Role.CHORDS), *strings, force=0.9),
        Section(song, Line(the.COR_ANGLAIS, song_tune), *strings),
        Section(middle, Line(the.COR_ANGLAIS, middle_tune), Under(the.CLARINET, middle_tune), *strings),
        Section(rising, Line(the.COR_ANGLAIS, rising_tune), *strings, force=1.05),
        Section(
            middle,
            Line(the.VIOLINS, middle_tune, shift=12),
            Under(the.FLUTE, middle_tune, 12),
            harp,
            *strings,
        ),
        Section(
            rising,
            Line(the.VIOLINS, rising_tune, shift=12),
            Line(the.COR_ANGLAIS, rising_tune, Role.SECOND),
            harp,
            *strings,
            force=1.08,
        ),
        Section("Db", Comp(the.HARP, "123 456 - -", "Db4"), *strings, force=0.85),
    )
    feel = Feel(2.2, rubato=0.06, ritardando=0.2)
    return Piece("Largo uit de Nieuwe Wereld", 48, feel, sections, composer="Antonín Dvořák")


def gymnopedie() -> Piece:
    """The first of its two nearly equal halves."""
    # Each bar's chord, its bass on the first beat, and what the left hand strikes on the second.
    rocking = [("Gmaj7", "G2", "B3+D4+F#4"), ("Dmaj7", "D2", "A3+C#4+F#4")] * 8
    pedal_point = [("Em/D", "D2", "D3+G3+B3+E4"), ("Am/D", "D2", "C3+E3+A3+D4"), ("D7", "D2", "C3+F#3+A3+D4")]
    bars = [
        *rocking,
        ("F#m", "F#2", "A3+C#4+F#4"),
        ("Bm", "B1", "B3+D4+F#4"),
        ("Em", "E2", "G3+B3"),
        ("Em7", "E2", "B3+D4+G4"),
        ("Dm", "D2", "F3+A3+D4"),
        ("Am", "A1", "A3+C4+E4"),
        ("Em/D", "D2", "G3+B3+E4"),
        *pedal_point,
        ("Dm7", "D2", "A3+C4+F4"),
        ("Am/D", "D2", "A3+C4+E4"),
        *pedal_point,
        ("Em", "E2", "B3+E4+G4"),
        ("F#m", "F#2", "A3+C#4+F#4"),
        ("Bm", "B1", "B3+D4+F#4"),
        ("A/E", "E2", "C#4+E4+A4"),
        ("F#m7/E", "E2", "A3+C#4+F#4+A4"),
        ("Em7", "E2", "B3+D4+G4"),
    ]
    phrase = ". F#5 A5 | G5 F#5 C#5 | B4 C#5 D5 | A4 |"
    tune = f"""
        . | . | . | . | {phrase} F#4 | - | - | - | {phrase} C#5 | F#5 | E4 | - | - |
        A4 B4 C5 | E5 D5 B4 | D5 C5 B4 | D5 | - - D5 | E5 F5 G5 | A5 C5 D5 | E5 D5 B4 | D5 | - - D5 |
        G5 | F#5 | B4 A4 B4 | C#5 D5 E5 | C#5 D5 E5 | F#4"""
    sections = (
        Section(
            "|".join(chord for chord, _, _ in bars),
            Line(the.SOFT_PIANO, tune),
            Line(the.SOFT_PIANO, "|".join(f". {struck} -" for _, _, struck in bars), Role.SECOND),
            Line(the.SOFT_PIANO, "|".join(bass for _, bass, _ in bars), Role.BASS),
        ),
        Section(
            "Am7 | D | -",
            Line(the.SOFT_PIANO, "C4+E4+A4+C5 | D4+F#4+A4+D5 | -"),
            Line(the.SOFT_PIANO, "A2+G3 | D2+A2+D3 | -", Role.BASS),
            force=0.85,
        ),
    )
    return Piece("Gymnopédie nr. 1", 68, Feel(2.0, rubato=0.05), sections, beats=3, composer="Erik Satie")


def serenade() -> Piece:
    question = "F | C7/E F | Bb F/A | Gm/Bb C | F | F7 Bb | F/C C7 | F"
    tune = """
        C5 -F5 A5 G5F5 | G5 C5 F5 . | D5 -F5 C5 -F5 | Bb4D5 G5F5 F5E5 . |
        C5 -F5 A5 G5F5 | C6 -Eb5 D5 Bb5G5 | F5 A5F5 E5G5 Bb5E5 | G5 F5 - ."""
    varied = """
        C5D5E5F5 G5A5G5F5 A5C6 A5F5 | G5A5Bb5G5 E5C5 F5 . |
        D5F5Bb5F5 D5F5 C5F5A5F5 C5F5 | Bb4D5G5Bb5 A5G5 F5E5 D5C5 |
        C5D5E5F5 G5A5G5F5 A5C6 A5F5 | C6A5F5A5 C6Eb5 D5F5Bb5A5 G5Bb5 |
        A5G5F5G5 A5F5 G5A5G5A5G5A5 G5E5 | G5 F5 - ."""
    dominant = "C | G7/D C/E | F C/E | Dm/F G | C | C7 F | C/G G7 | C C7"
    dominant_tune = """
        G5 E5C5 G4 C5E5 | F5 D5B4 C5 . | A5 F5C5 G5 E5C5 | F5E5 D5C5 C5B4 . |
        G5 E5C5 G4 C5E5 | G5 Bb5 A5 F5D5 | E5 G5E5 D5 F5B4 | C5 . E5D5 C5Bb4"""
    minor = "Dm | A7/C# Dm | Gm Dm/F | Gm/Bb A | Bb | F/A | Gm G7 | C C7"
    minor_tune = """
        A4 -D5 F5 E5D5 | E5 A4 D5 . | Bb4 -D5 A4 -D5 | G4Bb4 E5D5 D5C#5 . |
        D5 - F5 D5 | C5 - F5 A5 | Bb5 G5D5 F5 D5B4 | C5 E5G5 Bb5 G5E5"""
    pulsing = Comp(the.VIOLAS, "x x x x")
    plucked = (Comp(the.PIZZICATO, ".x .x .x .x"), Bass(the.CELLOS, "1 . 1 .", "C2"))
    bowed = (pulsing, Bass(the.CELLOS, "1 . 1 . | 1 - 1 .", "C2"))
    sections = (
        Section("F | C7", *plucked),
        Section(question, Line(the.VIOLINS, tune), *plucked, force=0.95),
        Section(dominant, Line(the.OBOE, dominant_tune), Under(the.CLARINET, dominant_tune), *bowed),
        Section(question, Line(the.FLUTE, varied), *plucked, force=0.95),
        Section(minor, Line(the.CLARINET, minor_tune), *bowed, force=0.92),
        Section(
            question,
            Line(the.VIOLINS, tune),
            Under(the.CLARINET, tune),
            Held(the.HORNS, "A3"),
            *bowed,
            force=1.06,
        ),
        Section(
            "F",
            Line(the.VIOLINS, "A5 C5 F5 -"),
            Comp(the.VIOLAS, "x x x -"),
            Bass(the.CELLOS, "1 1 1 -", "C2"),
        ),
    )
    return Piece("Serenade in F", 88, Feel(1.8, rubato=0.03, ritardando=0.2), sections)


PIECES = (serenade(), largo(), gymnopedie())
