"""Baroque Organ: Pachelbel's canon, a partita on a Genevan psalm, and a passacaglia of our own."""

from assets.recipes.music.writing import instruments as the
from assets.recipes.music.writing.players import Line
from assets.recipes.music.writing.score import Feel, Piece, Role, Section

_CHURCH = Feel(3.0, rubato=0.015, ritardando=0.3)


def canon() -> Piece:
    """Pachelbel's first ten strains, and two of our own to close it."""
    strains = [
        "F#5 E5 D5 C#5 | B4 A4 B4 C#5",
        "D5 C#5 B4 A4 | G4 F#4 G4 E4",
        "D4F#4 A4G4 F#4D4 F#4E4 | D4B3 D4A4 G4B4 A4G4",
        "F#4D4 E4C#5 D5F#5 A5A4 | B4G4 A4F#4 D4D5 D5--C#5",
        "D5C#5D5D4 C#4A4E4F#4 D4D5C#5B4 C#5F#5A5B5 | G5F#5E5G5 F#5E5D5C#5 B4A4G4F#4 E4G4F#4E4",
        "D4E4F#4G4 A4E4A4G4 F#4B4A4G4 A4G4F#4E4 | D4B3B4C#5 D5C#5B4A4 G4F#4E4B4 A4B4A4G4",
        "F#4F#5 E5 .D5 F#5 | B5 A5 B5 C#6",
        "D6D5 C#5 .B4 D5 | D5 -D5 D5G5 E5A5",
        """A5-F#5G5A5-F#5G5 A5A4B4C#5D5E5F#5G5 F#5-D5E5F#5-F#4G4 A4B4A4G4A4F#4G4A4 |
           G4-B4A4G4-F#4E4 F#4E4D4E4F#4G4A4B4 G4-B4A4B4-C#5D5 A4B4C#5D5E5F#5G5A5""",
        """F#5-D5E5F#5-E5D5 E5C#5D5E5F#5E5D5C#5 D5-B4C#5D5-D4E4 F#4G4F#4E4F#4D5C#5D5 |
           B4-D5C#5B4-A4G4 A4G4F#4G4A4B4C#5D5 B4-D5C#5D5-C#5B4 C#5D5E5D5C#5D5B4C#5""",
    ]
    rest, rounds = ". | .", 12
    closing = ["A5 - F#5 - | B5 A5 G5 E5", "D5 C#5 B4 A4 | D5 - - C#5"]
    voices = (
        Line(the.PRINCIPALS, "|".join([*strains, *closing])),
        Line(the.FLUTES, "|".join([rest, *strains, closing[0]])),
        Line(the.FLUTES, "|".join([rest, rest, *strains]), Role.SECOND),
    )
    ground = Line(the.PEDAL, "D3 A2 B2 F#2 | G2 D2 G2 A2 |" * rounds, Role.BASS)
    sections = (
        Section("D A Bm D/F# | G D G A |" * rounds, *voices, ground),
        Section(
            "D", Line(the.PRINCIPALS, "D5"), Line(the.FLUTES, "A4+F#5"), Line(the.PEDAL, "D2", Role.BASS)
        ),
    )
    return Piece("Canon in D", 52, _CHURCH, sections, composer="Johann Pachelbel")


def psalm() -> Piece:
    chords = """
        G - G D | Em Bm Em - | D G | G - Em G | D Em C - | G D |
        Em - D G | D G/B C - | D7/A G | G - G Em | D C/E G - | D7 G"""
    tune = """
        G4 - G4 F#4 | E4 D4 G4 - | A4 - B4 -. | B4 - B4 B4 | A4 G4 C5 - | B4 - A4 -. |
        G4 - A4 B4 | A4 G4 E4 - | F#4 - G4 -. | D5 - B4 G4 | A4 C5 B4 - | A4 - G4 -."""
    alto = """
        D4 - D4 D4 | B3 B3 B3 - | D4 - D4 -. | D4 - E4 D4 | D4 B3 E4 - | D4 - D4 -. |
        B3 - D4 D4 | D4 D4 C4 - | C4 - B3 -. | G4 - G4 G4 | F#4 G4 G4 - | F#4 - D4 -."""
    tenor = """
        B3 - B3 A3 | G3 F#3 G3 - | F#3 - G3 -. | G3 - G3 G3 | F#3 G3 G3 - | G3 - F#3 -. |
        G3 - F#3 G3 | F#3 G3 G3 - | D3 - D3 -. | B3 - B3 B3 | D4 C4 D4 - | D4 C4 B3 -."""
    bass = """
        G3 - G3 D3 | E3 B2 E3 - | D3 - G2 -. | G3 - E3 G3 | D3 E3 C3 - | G2 - D3 -. |
        E3 - D3 G2 | D3 B2 C3 - | A2 - G2 -. | G3 - G3 E3 | D3 E3 G3 - | D3 - G2 -."""
    running = """
        B3D4 G4D4 B3G3 A3D4 | G4E4 F#4D4 E4F#4 G4E4 | F#4D4 E4F#4 G4D4 B3D4 |
        G4F#4 G4D4 G4E4 D4G4 | F#4D4 B3G4 E4C4 E4F#4 | G4D4 B3G4 F#4E4 D4F#4 |
        G4B3 E4G4 F#4D4 G4D4 | F#4D4 G4D4 E4C4 G4E4 | D4C4 A3C4 B3G3 B3D4 |
        G4A4 B4G4 D4G4 B4G4 | F#4D4 G4E4 D4G4 B4G4 | F#4D4 E4F#4 G4D4 B3."""
    pedal = Line(the.PEDAL, bass, Role.BASS)

    def chorale(stops: the.Instrument) -> Section:
        return Section(chords, *(Line(stops, voice) for voice in (tune, alto, tenor)), pedal)

    sections = (
        chorale(the.FLUTES),
        Section(chords, Line(the.CORNET, tune, shift=12), Line(the.PRINCIPALS, running, Role.SECOND), pedal),
        chorale(the.PLENUM),
        Section("C | G", Line(the.PLENUM, "C4+E4+G4 | B3+D4+G4"), Line(the.PEDAL, "C3 | G2", Role.BASS)),
    )
    return Piece("Partita op Psalm 134", 80, _CHURCH, sections, composer="Loys Bourgeois")


def passacaglia() -> Piece:
    chords = "Dm | Gm | C | F | Bb | Gm | Asus4 | A"
    ground = Line(the.PEDAL, "D3 | G2 | C3 | F2 | Bb2 | G2 | A2 | A2", Role.BASS)
    # Suspensions, a song, eighths in each hand in turn, sixteenths, and the full organ.
    variations = (
        (
            the.FLUTES,
            "A4 - D5 | - Bb4 D5 | E5 - C5 | - A4 C5 | D5 - F5 | - E5 D5 | D5 - E5 | C#5",
            "F4 | G4 - F4 | - E4 G4 | F4 | F4 - D4 | Bb4 - G4 | E4 - A4 | - G4 E4",
        ),
        (
            the.CORNET,
            """F5 -E5 D5 | Bb5 -A5 G5 | E5 -D5 C5 | A5 -G5 F5 |
               D5 -E5 F5 | G5 -F5 E5 | E5 D5 E5 | C#5 -B4 A4""",
            "D4 - F4 | D4 - Bb4 | G4 - E4 | C4 - A4 | F4 - D4 | Bb3 D4 Bb4 | A4 - D4 | E4 - C#4",
        ),
        (
            the.PRINCIPALS,
            """D5A4 D5E5 F5D5 | Bb4G4 Bb4C5 D5Bb4 | E5G4 C5D5 E5C5 | A4F4 A4Bb4 C5A4 |
               D5F4 Bb4C5 D5F5 | Bb5A5 G5F5 E5G5 | E5A4 D5E5 F5D5 | C#5E5 A5G5 F5E5""",
            "F4 - F4 | D4 - G4 | G4 - E4 | C4 - F4 | F4 D4 Bb4 | D4 - Bb4 | A4 - E4 | A4 - C#4",
        ),
        (
            the.CORNET,
            "F5 - A5 | - G5 Bb5 | G5 - E5 | - F5 A5 | F5 - D5 | Bb4 D5 G5 | E5 - D5 | - C#5 E5",
            """D4F4 A4G4 F4D4 | Bb3D4 Bb4A4 G4F4 | E4C4 E4F4 G4E4 | A4G4 A4G4 F4C4 |
               D4Bb3 D4E4 F4D4 | G4A4 Bb4A4 G4Bb4 | A4E4 D4E4 F4D4 | E4A3 E4G4 A4C#4""",
        ),
        (
            the.PRINCIPALS,
            """F5E5D5E5 F5A5F5D5 A4D5F5A5 | Bb5A5G5A5 Bb5G5D5Bb4 G4Bb4D5F5 | E5D5C5D5 E5G5E5C5 G4C5E5G5 |
               A5G5F5G5 A5F5C5A4 F4A4C5Eb5 | D5C5Bb4C5 D5F5D5Bb4 F4Bb4D5F5 | Bb5A5G5F5 E5F5G5E5 D5Bb4D5G5 |
               E5D5E5A5 E5D5A4D5 E5F5E5D5 | C#5E5A5E5 C#5A4C#5E5 G5F5E5G5""",
            "A4 - F4 | D4 - Bb3 | G4 - E4 | C4 - A3 | F4 - D4 | D4 G4 Bb4 | A4 - - | A4 E4 C#4",
        ),
        (
            the.PLENUM,
            "F5 F5 -E5 | D5 D5 -F5 | E5 E5 -D5 | C5 C5 -E5 | D5 D5 -F5 | G5 Bb5 G5 | E5 - D5 | C#5 - E5",
            """F4+A4 F4+A4 - | G4+Bb4 G4+Bb4 - | G4+C5 G4+C5 - | F4+A4 F4+A4 - |
               F4+Bb4 F4+Bb4 - | D4+Bb4 D4+Bb4 - | E4+A4 | E4+A4""",
        ),
    )
    sections = (
        *(
            Section(chords, Line(stops, upper), Line(the.FLUTES, lower, Role.SECOND), ground)
            for stops, upper, lower in variations
        ),
        Section("D | -", Line(the.PLENUM, "D4+F#4+A4+D5 | -"), Line(the.PEDAL, "D2 | -", Role.BASS)),
    )
    return Piece("Passacaglia in d", 78, _CHURCH, sections, beats=3)


PIECES = (canon(), psalm(), passacaglia())
