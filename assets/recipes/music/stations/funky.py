"""Funky: horns over slap bass, a boogie with strings, and slow organ funk."""

from assets.recipes.music.writing import drums
from assets.recipes.music.writing import instruments as the
from assets.recipes.music.writing.drums import Drums
from assets.recipes.music.writing.players import Bass, Comp, Held, Line, Under
from assets.recipes.music.writing.score import Feel, Piece, Role, Section


def dubbele_kraak() -> Piece:
    vamp = "Em9 | A13 | Em9 | A13 |"
    riff = """
        E4.G4A4 .B4.. D5-B4. . | ..A4B4 .G4E4. F#4-.E4 . | E4.G4A4 .B4.. D5-E5. ..G5- | F#5-E5. C#5.B4A4 - . |
        E4.G4A4 .B4.. D5-B4. . | ..A4B4 .G4E4. F#4-.E4 . |
        E5.E5D5 .B4.. A4Bb4A4G4 E4.G4. | A4..A4 ..G4E4 - ."""
    bridge = "Cmaj9 | Bm7 | Am9 | Bm7 | Cmaj9 | Bm7 | Am9 | B7#9"
    bridge_tune = """
        G4B4 D5--E5 - D5B4 | D5--A4 - . F#4A4 | G4A4 B4--C5 - B4G4 | F#4 - . . |
        G4B4 D5--E5 - G5E5 | F#5--D5 - . B4D5 | E5.E5. D5.C5B4 - A4G4 | B4..B4 ..D5. B4 ."""
    solo = """
        . .B4D5B4 E5 -.D5B4 | C#5.A4. .F#4G4A4 - . | .E4G4B4 D5F#5E5D5 B4.G4A4 -.B4. | G4F#4E4C#4 E4 . . |
        G5 -.E5. G5.E5G5 -E5D5B4 | E5--C#5 -.A4B4 C#5E5F#5. E5 | .D5B4A4 Bb4A4G4E4 G4A4.B4 .D5.E5 | - - . ."""
    scratch = Comp(the.CLEAN_GUITAR, "oox. ooox .ox. oxoo", "A4")
    rhythm = (
        Bass(the.SLAP_BASS, "1-.8 .o1. .o57 8.o. | 1.1. .o8. .17. 5.o5"),
        Drums(the.STUDIO_KIT, drums.FUNK, drums.FUNK_FILL),
    )
    groove = (scratch, Comp(the.CLAVINET, "x..x . ..x. .o.. | . x..x . ..x."), *rhythm)
    opened = (
        Line(the.TRUMPET, bridge_tune),
        Under(the.ALTO_SAX, bridge_tune),
        Comp(the.RHODES, "x - -x -"),
        scratch,
        Bass(the.SLAP_BASS, "1 -..1 5.8. .o5a"),
        Drums(the.STUDIO_KIT, drums.FUSION, drums.TOM_FILL, crash=True),
    )
    horns = (Line(the.BRASS, riff), Line(the.TENOR_SAX, riff, Role.SECOND, -12))
    sections = (
        Section(vamp, *groove),
        Section(vamp * 2, *horns, *groove),
        Section(bridge, *opened),
        Section(vamp * 2, Line(the.ALTO_SAX, solo), *groove),
        Section(vamp, Comp(the.BRASS, "X. . . . | . . ...x ..X.", "G4", Role.SECOND), *rhythm),
        Section(bridge, *opened),
        Section(vamp * 2, *horns, Held(the.HAMMOND, "B4"), *groove, force=1.05),
        Section(
            "Em9",
            Line(the.BRASS, "E5.D5B4 .D5.E5 - -"),
            Comp(the.RHODES, "X"),
            Bass(the.SLAP_BASS, "1.75 .7.1 - -"),
            Drums(the.STUDIO_KIT, drums.LAST_HIT),
        ),
    )
    return Piece("Dubbele kraak", 100, Feel(0.8, swing=0.54, swung=0.5, ritardando=0), sections)


def zaterdagavond() -> Piece:
    verse = "Dm9 | Dm9 | Gm9 | Gm9 | Bbmaj7 | Am7 | Gm9 | A7#5"
    verse_tune = """
        .A4 C5D5 F5--E5 -.C5. | D5 -A4 . . | .Bb4 D5F5 A5--G5 -.F5. | G5 -D5 . . |
        F5.F5. .D5F5. A5 G5F5 | E5.E5. .C5E5. G5 E5C5 | D5--Bb4 -.A4. Bb4D5 F5D5 | C#5 -A4 - ."""
    chorus = "Bbmaj7 | C9 | Am7 | Dm9 | Gm9 | C9 | Fmaj9 | A7#5"
    chorus_tune = """
        D5 F5A5 - G5F5 | G5 -E5 - . | C5 E5G5 - F5E5 | F5 -D5 - . |
        Bb4 D5F5 - E5D5 | E5 G5Bb5 - A5G5 | A5 - -G5 E5C5 | F5 - C#5 ."""
    solo = """
        .D4F4A4 C5E5-D5 -.A4C5 D5 | . F5E5D5A4 C5.A4G4 Ab4A4.. |
        .G4Bb4D5 F5A5-G5 -.D5F5 G5 | . A5G5F5D5 F5.D5C5 D5 |
        A5.F5D5 A5.F5D5 A5.G5F5 D5F5 | G5.E5C5 G5.E5C5 G5.E5D5 C5A4 |
        Bb4D5F5A5 -G5F5D5 Bb4A4G4A4 Bb4D5 | C#5F5G5A5 - . ."""
    rhythm = (
        Comp(the.CLEAN_GUITAR, "x.ox .ox. oox. xoox", "G4"),
        Bass(the.FINGER_BASS, "1.8. 1.88 1.8. 5.7a | 1.8. .1.8 1.8. 7.55"),
        Drums(the.STUDIO_KIT, drums.BOOGIE | drums.CONGAS, drums.SHORT_FILL, crash=True),
    )
    keys = Comp(the.RHODES, "x -..x - . | x -..x - .x")
    strings = Held(the.STRINGS, "F4")
    refrain = (Line(the.VIOLINS, chorus_tune), Under(the.ALTO_SAX, chorus_tune), keys, *rhythm)
    stabs = Comp(the.BRASS, ". | . . ..x. x.X.", "G4", Role.SECOND)
    sections = (
        Section("Dm9 | Dm9 | Gm9 | A7#5", keys, *rhythm),
        Section(verse, Line(the.FLUTE, verse_tune), keys, *rhythm),
        Section(verse, Line(the.ALTO_SAX, verse_tune), stabs, keys, *rhythm),
        Section(chorus, *refrain),
        Section(verse, Line(the.RHODES, solo), strings, *rhythm),
        Section(verse, Line(the.FLUTE, verse_tune), stabs, strings, keys, *rhythm),
        Section(chorus, *refrain, strings, force=1.05),
        Section(
            "Dm9 | -",
            Line(the.VIOLINS, "D5 | -"),
            Comp(the.RHODES, "X | -"),
            Bass(the.FINGER_BASS, "1 | -"),
            Drums(the.STUDIO_KIT, drums.LAST_HIT),
        ),
    )
    return Piece("Zaterdagavond", 112, Feel(ritardando=0), sections)


def natte_voeten() -> Piece:
    form = "C9 | C9 | C9 | C9 | F9 | F9 | C9 | C9 | Ab9 | G9 | C9 | G7#9"
    head = """
        C5.Bb4G4 .Bb4.C5 - . | ..Eb5E5 G5.E5C5 .Bb4G4. . | C5.Bb4G4 .Bb4.C5 - ..Eb5- | D5C5Bb4. C5 . . |
        F5.Eb5C5 .Eb5.F5 - . | ..Ab5A5 C6.A5F5 .Eb5C5. . | C5.Bb4G4 .Bb4.C5 - ..Eb5- | D5C5Bb4. C5 . . |
        Eb5.Eb5. .C5Eb5F5 Gb5 F5Eb5 | D5.D5. .B4D5E5 F5 D5B4 | C5.Bb4G4 .Bb4.C5 - . | . Bb4..Bb4 ..G4. ."""
    solo = """
        .G3Bb3C4 Eb4E4-G4 - . | Bb4.G4. F4Gb4F4Eb4 C4 . |
        .G3Bb3C4 Eb4E4-G4 -.Bb4. C5 | -.Bb4G4 Bb4.G4E4 G4 . |
        A4.C5. Eb5 -.C5A4 C5.A4F4 | G4Ab4A4. F4.Eb4C4 Eb4 . |
        E4G4.C5 - -.Bb4G4 Bb4C5 | G4F4Eb4E4 C4 . .C4Eb4F4 |
        Gb4 -.Ab4. C5.Bb4Ab4 Eb4Gb4 | F4 -.G4. B4.A4G4 D4F4 |
        Eb4E4G4. C5.Bb4G4 Bb4C5 - | . D5.Bb4G4 F4.G4. ."""
    rhythm = (
        Comp(the.CLEAN_GUITAR, ". X..o .ox. X.oo", "G4"),
        Bass(the.FINGER_BASS, "1-.1 ..5. 7.8. .o57 | 1-.1 ..3. 5..7 .5.a"),
        Drums(the.STUDIO_KIT, drums.FUNK, drums.FUNK_FILL),
    )
    clavinet = Comp(the.CLAVINET, "x.ox .o.x o.x. .x.o")
    sections = (
        Section("C9 | C9 | C9 | G7#9", clavinet, *rhythm),
        Section(form, Line(the.HAMMOND, head), *rhythm),
        Section(form, Line(the.TENOR_SAX, solo), Comp(the.HAMMOND, "x. . ...x - | . . x. .", "A4"), *rhythm),
        Section(
            form, Line(the.HAMMOND, head), Line(the.TENOR_SAX, head, Role.SECOND, -12), clavinet, *rhythm
        ),
        Section(
            "Ab9 | G9", Line(the.HAMMOND, "Eb5.Eb5. .C5Eb5F5 Gb5 F5Eb5 | D5.D5. .B4D5E5 F5 D5B4"), *rhythm
        ),
        Section(
            "C9",
            Line(the.HAMMOND, "C5"),
            Comp(the.HAMMOND, "x", "A4"),
            Bass(the.FINGER_BASS, "1"),
            Drums(the.STUDIO_KIT, drums.LAST_HIT),
        ),
    )
    return Piece("Natte voeten", 90, Feel(0.7, swing=0.58, swung=0.5, ritardando=0.05), sections)


PIECES = (dubbele_kraak(), zaterdagavond(), natte_voeten())
