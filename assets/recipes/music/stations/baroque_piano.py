"""Baroque Piano: Bach's first prelude, Petzold's minuet, and our variations on La Folia."""

from assets.recipes.music.writing import instruments as the
from assets.recipes.music.writing.players import Line
from assets.recipes.music.writing.score import Feel, Piece, Role, Section

# The prelude breaks one chord of five notes twice in every bar.
_PRELUDE = (
    ("C", "C4 E4 G4 C5 E5"),
    ("Dm7/C", "C4 D4 A4 D5 F5"),
    ("G7/B", "B3 D4 G4 D5 F5"),
    ("C", "C4 E4 G4 C5 E5"),
    ("Am/C", "C4 E4 A4 E5 A5"),
    ("D7/C", "C4 D4 F#4 A4 D5"),
    ("G/B", "B3 D4 G4 D5 G5"),
    ("Cmaj7/B", "B3 C4 E4 G4 C5"),
    ("Am7", "A3 C4 E4 G4 C5"),
    ("D7", "D3 A3 D4 F#4 C5"),
    ("G", "G3 B3 D4 G4 B4"),
    ("Gdim7", "G3 Bb3 E4 G4 C#5"),
    ("Dm/F", "F3 A3 D4 A4 D5"),
    ("Fdim7", "F3 Ab3 D4 F4 B4"),
    ("C/E", "E3 G3 C4 G4 C5"),
    ("Fmaj7/E", "E3 F3 A3 C4 F4"),
    ("Dm7", "D3 F3 A3 C4 F4"),
    ("G7", "G2 D3 G3 B3 F4"),
    ("C", "C3 E3 G3 C4 E4"),
    ("C7", "C3 G3 Bb3 C4 E4"),
    ("Fmaj7", "F2 F3 A3 C4 E4"),
    ("F#dim7", "F#2 C3 A3 C4 Eb4"),
    ("Abdim7", "Ab2 F3 B3 C4 D4"),
    ("G7", "G2 F3 G3 B3 D4"),
    ("C/G", "G2 E3 G3 C4 E4"),
    ("G7sus4", "G2 D3 G3 C4 F4"),
    ("G7", "G2 D3 G3 B3 F4"),
    ("F#dim7/G", "G2 Eb3 A3 C4 F#4"),
    ("C/G", "G2 E3 G3 C4 G4"),
    ("G7sus4", "G2 D3 G3 C4 F4"),
    ("G7", "G2 D3 G3 B3 F4"),
    ("C7", "C2 C3 G3 Bb3 E4"),
)


def prelude() -> Piece:
    def broken(first: int, last: int, force: float) -> Section:
        bars = _PRELUDE[first - 1 : last]
        notes = [chord.split() for _, chord in bars]
        right = "|".join(f"..{c}{d} {e}{c}{d}{e} " * 2 for _, _, c, d, e in notes)
        left = "|".join(f"{a}{b}-- - " * 2 for a, b, *_ in notes)
        hands = Line(the.PIANO, right, pedal=2), Line(the.PIANO, left, Role.BASS, pedal=2)
        return Section("|".join(symbol for symbol, _ in bars), *hands, force=force)

    coda = "..F3A3 C4F4C4A3 C4A3F3A3 F3D3F3D3 | ..G4B4 D5F5D5B4 D5B4G4B4 D4F4E4D4"
    sections = (
        broken(1, 4, 0.92),
        broken(5, 11, 1),
        broken(12, 19, 0.95),
        broken(20, 23, 1),
        broken(24, 27, 1.06),
        broken(28, 32, 1.14),
        Section(
            "F/C | G7/C",
            Line(the.PIANO, coda),
            Line(the.PIANO, "C2C3-- - - - | C2B2-- - - -", Role.BASS, pedal=4),
        ),
        Section("C", Line(the.PIANO, "E4+G4+C5"), Line(the.PIANO, "C2+C3", Role.BASS), force=0.9),
    )
    feel = Feel(1.7, rubato=0.04, ritardando=0.35)
    return Piece("Prelude in C, BWV 846", 72, feel, sections, composer="Johann Sebastian Bach")


def minuet() -> Piece:
    first = "G | G/B | C | G/B | Am | G | D G G | D7 | G | G | C | G/B | Am - D7 | G | Am D D | G"
    opening = "D5 G4A4 B4C5 | D5 G4. G4. | E5 C5D5 E5F#5 | G5 G4. G4. | C5 D5C5 B4A4 | B4 C5B4 A4G4 |"
    first_right = f"{opening} F#4 G4A4 B4G4 | B4A4 - - | {opening} A4 B4A4 G4F#4 | G4"
    first_left = """
        G3+B3 - A3 | B3 | C4 | B3 | A3 | G3 | D4 B3 G3 | D4 D3C4 B3A3 |
        B3 - A3 | G3 B3 G3 | C4 | B3 C4B3 A3G3 | A3 - F#3 | G3 - B3 | C4 D4 D3 | G3 - G2"""
    second = "G | D/F# | Em | A | A | G D A | D - A | D7 | G/B | C | G D7 G | D | D | C G D | G - D | G"
    second_right = """
        B5 G5A5 B5G5 | A5 D5E5 F#5D5 | G5 E5F#5 G5D5 | C#5 B4C#5 A4 |
        A4B4 C#5D5 E5F#5 | G5 F#5 E5 | F#5 A4 C#5 | D5 |
        D5 G4F#4 G4 | E5 G4F#4 G4 | D5 C5 B4 | A4G4 F#4G4 A4 | D4E4 F#4G4 A4B4 | C5 B4 A4 | B4D5 G4 F#4 |"""
    second_left = """
        G3 | F#3 | E3 G3 E3 | A3 - A2 | A3 | B3 D4 C#4 | D4 F#3 A3 | D4 D3 C4 |
        B3 D4 B3 | C4 E4 C4 | B3 A3 G3 | D4 - . | D3 - F#3 | E3 G3 F#3 | G3 B2 D3 |"""
    # The repeat has the mordents that a player would add.
    graced = first_right.replace("| E5 C5D5", "| E5 C5B4C5-D5---").replace("| C5 D5C5", "| C5B4C5----- D5C5")

    def hands(chords: str, right: str, left: str, force: float) -> Section:
        return Section(chords, Line(the.PIANO, right), Line(the.PIANO, left, Role.BASS), force=force)

    sections = (
        hands(first, first_right, first_left, 1.05),
        hands(first, graced, first_left, 0.88),
        hands(second, second_right + "G4", second_left + "G3 D3 G2", 1),
        hands(second.removesuffix("| G"), second_right, second_left, 1.08),
        hands("G", "B3+D4+G4", "G2", 1),
    )
    feel = Feel(1.5, rubato=0.03, ritardando=0.3)
    return Piece("Menuet in G", 108, feel, sections, beats=3, composer="Christian Petzold")


def folia() -> Piece:
    ground = "Dm | A | Dm | C | F | C |"
    chords = f"{ground} Dm | A | {ground} Dm - A | Dm"

    def strain(text: str) -> str:
        """Six bars, and after `/` their half close and their full close."""
        start, half_close, full_close = text.split("/")
        return f"{start} | {half_close} | {start} | {full_close}"

    theme = strain(
        """D5 D5 -D5 | C#5 C#5 -C#5 | D5 D5 -D5 | E5 E5 -E5 | F5 F5 -F5 | E5 E5 -E5
        / D5 D5 -E5 | C#5 / D5 D5 -C#5 | D5"""
    )
    inner = strain("""
        F4+A4 F4+A4 - | E4+A4 E4+A4 - | F4+A4 F4+A4 - | G4+C5 G4+C5 - | A4+C5 A4+C5 - | G4+C5 G4+C5 -
        / F4+A4 F4+A4 - | E4+A4 / F4+A4 - E4+A4 | F4+A4""")
    bass = strain("D3 | A2 | D3 | C3 | F2 | C3 / D3 | A2 / D3 - A2 | D2")
    flowing = strain("""
        D5F5 A5F5 E5D5 | C#5E5 A5E5 D5C#5 | D5A4 D5E5 F5D5 | E5G4 C5D5 E5G5 | F5A5 G5F5 E5F5 | E5G5 F5E5 D5E5
        / F5E5 D5F5 E5D5 | C#5D5 E5A4 C#5 / F5E5 D5F5 E5C#5 | D5""")
    stepping = strain(
        "D3 - F3 | A3 - A2 | F3 - D3 | C3 - C4 | A3 - F3 | C4 - C3 / D3 - F3 | A3 - A2 / D3 F3 A3 | D3 A2 D2"
    )
    singing = strain(
        """F5 - A5 | E5 - A5 | F5 -E5 D5 | G5 - E5 | A5 -G5 F5 | G5 -F5 E5
        / F5 A5 D5 | E5 / F5 D5 D5C#5D5C#5 | D5"""
    )
    running = strain("""
        D3E3 F3G3 F3D3 | A3B3 C#4A3 E3C#3 | D3F3 A3G3 F3D3 | E3C3 E3G3 C4Bb3 | F3C3 F3G3 A3F3 | E3C3 G3A3 G3E3
        / D3E3 F3D3 G3Bb3 | A3E3 C#3E3 A2C#3 / D3F3 A3G3 A3A2 | D3A2 F2A2 D2""")
    triplets = strain("""
        F5E5D5 A4D5F5 A5G5F5 | E5D5C#5 A4C#5E5 A5G5E5 | F5E5D5 A4D5F5 A5G5F5 | G5F5E5 C5E5G5 C6Bb5G5 |
        A5G5F5 C5F5A5 C6Bb5A5 | G5F5E5 C5E5G5 E5F5G5 / F5G5A5 F5E5D5 F5E5D5 | C#5D5E5 A4B4C#5 E5
        / F5G5A5 F5E5D5 E5D5C#5 | D5""")
    marching = strain(
        """D3 F3 D3 | C#3 E3 C#3 | D3 F3 D3 | E3 G3 E3 | F3 A3 F3 | C3 E3 C3
        / D3 A3 D3 | A3 E3 A2 / D3 F3 A2 | D3 - D2"""
    )

    def hands(right: str, left: str, *more: Line, force: float) -> Section:
        return Section(chords, Line(the.PIANO, right), Line(the.PIANO, left, Role.BASS), *more, force=force)

    sections = (
        hands(theme, bass, Line(the.PIANO, inner, Role.CHORDS), force=0.95),
        hands(flowing, stepping, force=0.95),
        hands(singing, running, force=1),
        hands(triplets, marching, force=1.1),
        Section(
            "Gm/Bb | Asus4 - A",
            Line(the.PIANO, "G5 Bb5A5 G5F5 | E5 D5 C#5"),
            Line(the.PIANO, "Bb2 - G2 | A2", Role.BASS),
        ),
        Section("D | -", Line(the.PIANO, "F#4+A4+D5 | -"), Line(the.PIANO, "D2+D3 | -", Role.BASS)),
    )
    return Piece("Variaties op La Folia", 104, Feel(1.6, rubato=0.04, ritardando=0.35), sections, beats=3)


PIECES = (prelude(), minuet(), folia())
