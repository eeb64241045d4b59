"""Rock: a driving song, a blues shuffle and a ballad."""

from assets.recipes.music.writing import drums
from assets.recipes.music.writing import instruments as the
from assets.recipes.music.writing.drums import Drums
from assets.recipes.music.writing.players import Bass, Comp, Held, Line, Power, Under
from assets.recipes.music.writing.score import Feel, Piece, Role, Section


def afsluitdijk() -> Piece:
    riff = "E | D A | E | D A"
    verse = "E | E | D | A | E | E | D A | B"
    verse_tune = """
        . B3D4 E4 E4G#4 | - F#4E4 - . | . A4A4 A4F#4 -D4 | E4 -C#4 - . |
        . B3D4 E4 E4G#4 | - A4B4 - . | A4 F#4A4 - E4C#4 | F#4 - - ."""
    chorus = "A | E | B | C#m | A | E | D | B"
    chorus_tune = """
        C#5 - B4A4 -B4 | - G#4 E4 . | F#4G#4 B4 -C#5 B4G#4 | - - . G#4B4 |
        C#5 - E5C#5 -B4 | - G#4 E4 F#4G#4 | A4 -F#4 -D4 F#4A4 | B4 - - ."""
    bridge = "C#m | A | E | B | C#m | A | D | B"
    solo = """
        G#4B4 C#5 - B4C#5E5 | - C#5B4 A4 . | B4C#5B4G#4 E4F#4 G#4 B4 | F#4 - . F#4G#4B4C#5 |
        E5 - F#5E5 C#5E5 | F#5 - E5C#5B4A4 C#5 | D5E5 F#5A5 - F#5E5 | F#5 - D#5C#5 B4"""

    def guitars(pattern: str) -> tuple[Power, Power]:
        return Power(the.LEFT_GUITAR, pattern), Power(the.RIGHT_GUITAR, pattern)

    bass = Bass(the.PICKED_BASS, "11 11 11 11 | 11 11 11 15")
    riffing = guitars("X oo oX -o | X oX - oo")
    chugging = (*guitars("xo oo oo oo"), bass, Drums(the.ROOM_KIT, drums.ROCK, drums.SHORT_FILL, crash=True))
    wide = (
        *guitars("X - -x -x | X - x xx"),
        Held(the.HAMMOND, "A4"),
        bass,
        Drums(the.ROOM_KIT, drums.ROCK_RIDE, drums.TOM_FILL, crash=True),
    )
    sections = (
        Section(riff, *riffing, bass, Drums(the.ROOM_KIT, drums.ROCK, drums.TOM_FILL)),
        Section(verse, Line(the.LEAD_GUITAR, verse_tune), *chugging, force=0.92),
        Section(verse, Line(the.LEAD_GUITAR, verse_tune), Under(the.HAMMOND, verse_tune, 12), *chugging),
        Section(chorus, Line(the.LEAD_GUITAR, chorus_tune), *wide),
        Section(riff, *riffing, bass, Drums(the.ROOM_KIT, drums.ROCK, drums.SHORT_FILL, crash=True)),
        Section(verse, Line(the.HAMMOND, verse_tune, shift=12), *chugging, force=0.9),
        Section(bridge, Line(the.LEAD_GUITAR, solo), *wide),
        Section(chorus, Line(the.LEAD_GUITAR, chorus_tune), Under(the.LEAD_GUITAR, chorus_tune), *wide),
        Section(riff, *riffing, bass, Drums(the.ROOM_KIT, drums.ROCK_RIDE, drums.TOM_FILL, crash=True)),
        Section(
            "E | -", *guitars("X | -"), Bass(the.PICKED_BASS, "1 | -"), Drums(the.ROOM_KIT, drums.LAST_HIT)
        ),
    )
    return Piece("Afsluitdijk", 124, Feel(ritardando=0.05), sections)


def nachtploeg() -> Piece:
    blues = "A7 | D7 | A7 | A7 | D7 | D7 | A7 | A7 | E7 | D7 | A7 D7 | A7 E7"
    head = """
        .E4 G4A4 C5A4 -G4 | A4 - . . | .E4 G4A4 C5A4 -D5 | C5C#5 A4 . . |
        .F#4 A4C5 D5C5 -A4 | C5 A4 . . | .E4 G4A4 C5A4 -G4 | A4 - . A4C5D5 |
        E5 - D5B4 -G#4 | D5 - C5A4 -F#4 | A4 C5C#5 A4 F#4G4 | A4 .E4 - ."""
    organ_solo = """
        E5G5A5 - G5E5 D5E5 | C5 A4C5 - . | C5C#5E5 G5E5 A5 G5E5 | Eb5D5C5 A4G4 A4 . |
        .A4 C5D5 F#5A5 -F#5 | A5G5F#5 D5C5 A4 . | C5C#5E5 C5C#5E5 A5 G5E5 | G5 E5C#5 A4 . |
        B4D5 E5G#5 B5 G#5E5 | A5G5F#5 D5C5 A4C5 D5Eb5 | E5 C#5A4 C5 A4F#4 | A4 . B4D5 E5"""
    guitar_solo = """
        A5 - - G5E5 | A5 - G5E5D5 C5A4 | E5 -E5 - D5C5 | A4 - . A4C5D5 |
        D5 -C5 D5 -C5 | D5Eb5D5 C5A4 F#4 . | .E5 G5A5 C6A5 G5E5 | A5 - - . |
        B5 - G#5E5 D5B4 | A5 - F#5D5 C5A4 | E5Eb5D5 C5A4 C5 D5C5 | A4 - E4 ."""
    band = (
        Power(the.LEFT_GUITAR, "xo xo xo xo"),
        Bass(the.FINGER_BASS, "11 33 55 77 | 11 33 55 3a"),
        Drums(the.ROOM_KIT, drums.SHUFFLE, ". . sss hml", crash=True),
    )
    stabs = Comp(the.HAMMOND, "x. .x . . | . x. .x .", "A4")
    piano = Comp(the.PIANO, ".x .x .x .x", "E4")
    sections = (
        Section("E7 | D7 | A7 D7 | A7 E7", stabs, *band),
        Section(blues, Line(the.LEAD_GUITAR, head), stabs, *band, force=0.94),
        Section(blues, Line(the.HAMMOND, organ_solo), piano, *band),
        Section(blues, Line(the.LEAD_GUITAR, guitar_solo), Held(the.HAMMOND, "A4"), piano, *band, force=1.05),
        Section(blues, Line(the.LEAD_GUITAR, head), Line(the.HAMMOND, head, Role.SECOND, 12), piano, *band),
        Section(
            "A9 | -",
            Line(the.LEAD_GUITAR, "G4G#4A4 - - - | -"),
            Held(the.HAMMOND, "A4"),
            Power(the.LEFT_GUITAR, "X | -"),
            Bass(the.FINGER_BASS, "1 | -"),
            Drums(the.ROOM_KIT, drums.LAST_HIT),
        ),
    )
    return Piece("Nachtploeg", 112, Feel(swing=0.66), sections)


def laatste_ronde() -> Piece:
    verse = "Em | C | G | D | Em | C | Am | B"
    verse_tune = """
        B4 - -A4 G4A4 | E4 - - .G4 | B4 -D5 - B4G4 | A4 - - . |
        B4 - -A4 G4B4 | E5 - - D5C5 | C5 -B4 A4 E4G4 | F#4 - - ."""
    chorus = "C | D | G D/F# | Em | C | D | Bsus4 | B"
    chorus_tune = """
        E5 - G5 F#5E5 | F#5 - D5 A4 | B4D5 G5 F#5 D5 | E5 - - E5F#5 |
        G5 - -E5 G5B5 | A5 - F#5 D5 | E5 - - F#5E5 | D#5 - - ."""
    solo = """
        .E4G4A4 B4 -A4B4D5 B4A4G4A4 | G4 E4 .E4G4A4 C5D5 | D5 -B4 D5E5D5B4 G4B4 | A4 - .F#4A4B4 D5F#5 |
        G5 -F#5 E5B4E5F#5 G5A5 | G5 - E5G5E5D5 C5D5 | E5 -C5 A4B4C5E5 A5G5 | F#5 - D#5 B4"""
    picking = Comp(the.CLEAN_GUITAR, "12 34 32 43", "B3")
    quiet = (picking, Bass(the.FINGER_BASS, "1 -1 - 5"), Drums(the.ROOM_KIT, drums.HALF_TIME, drums.TOM_FILL))
    loud = (
        Power(the.LEFT_GUITAR, "X - x -x"),
        Power(the.RIGHT_GUITAR, "X - x -x"),
        Held(the.HAMMOND, "A4"),
        Bass(the.FINGER_BASS, "1 -1 1 11"),
        Drums(the.ROOM_KIT, drums.ROCK_RIDE, drums.TOM_FILL, crash=True),
    )
    sections = (
        Section("Em | Cmaj7", picking, Held(the.HAMMOND, "A4"), Bass(the.FINGER_BASS, "1"), force=0.9),
        Section(verse, Line(the.LEAD_GUITAR, verse_tune), *quiet, force=0.88),
        Section(chorus, Line(the.LEAD_GUITAR, chorus_tune), *loud),
        Section(verse, Line(the.LEAD_GUITAR, solo), Held(the.HAMMOND, "A4"), *quiet, force=0.95),
        Section(chorus, Line(the.LEAD_GUITAR, chorus_tune), Under(the.LEAD_GUITAR, chorus_tune), *loud),
        Section("Em | Cmaj7", Line(the.LEAD_GUITAR, "E5 | - - B4 G4"), picking, Bass(the.FINGER_BASS, "1")),
        Section(
            "Em",
            Line(the.LEAD_GUITAR, "E4"),
            Comp(the.CLEAN_GUITAR, "x", "B3"),
            Bass(the.FINGER_BASS, "1"),
            Drums(the.ROOM_KIT, drums.LAST_TOUCH),
        ),
    )
    return Piece("Laatste ronde", 76, Feel(room_seconds=1.6), sections)


PIECES = (afsluitdijk(), nachtploeg(), laatste_ronde())
