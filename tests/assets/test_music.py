import json
from itertools import pairwise
from pathlib import Path

import pytest

from assets.recipes.music.stations import COUNTERPOINT, STATIONS
from assets.recipes.music.studio.performance import Conductor
from assets.recipes.music.writing import instruments as the
from assets.recipes.music.writing.checks import faults
from assets.recipes.music.writing.harmony import Passage, voicings
from assets.recipes.music.writing.notation import ScoreError, read
from assets.recipes.music.writing.players import Line, Walk
from assets.recipes.music.writing.score import Feel, Piece, Section
from klaverjas.media import music

BUILT = Path(__file__).parents[2] / "assets/built/music"


def study(chords, *lines):
    return Piece("Study", 60, Feel(), (Section(chords, *(Line(the.FLUTE, line) for line in lines)),))


def test_the_notation_divides_beats_and_holds_over_bar_lines():
    marks = read("C4 .D4 E4--F4 G4 | -", 4)
    assert [(mark.start, mark.length, mark.sign) for mark in marks] == [
        (0, 1, "C4"),
        (1.5, 0.5, "D4"),
        (2, 0.75, "E4"),
        (2.75, 0.25, "F4"),
        (3, 5, "G4"),
    ]


@pytest.mark.parametrize(
    ("line", "cause"), [("C4 D4 E4", "3 beats"), ("C4 | C4", "2 bars"), ("H", "no note")]
)
def test_a_miswritten_part_is_refused(line, cause):
    with pytest.raises(ScoreError, match=f"Study, section 1: .*{cause}"):
        list(faults(study("C", line)))


@pytest.mark.parametrize(
    ("piece", "fault"),
    [
        (study("C", "C3"), "outside the flute"),
        (study("C", "F5 - C5 -"), "a clash"),
        (study("C Dm", "G4 - A4 -", "C4 - D4 -"), "parallels"),
    ],
)
def test_the_proofreader_finds(piece, fault):
    [found] = faults(piece, counterpoint=True)
    assert fault in found


def test_chords_and_a_walking_bass_move_smoothly():
    passage = Passage.of("Dm9 | G13 | Cmaj9 | A7b9", 4)
    for before, after in pairwise(voicings(passage, 60).values()):
        assert max(abs(a - b) for a, b in zip(before, after, strict=True)) <= 4
    walk = [note.pitch for note in Walk(the.UPRIGHT).notes(passage)]
    assert [each % 12 for each in walk[::4]] == [2, 7, 0, 9]
    assert all(0 < abs(a - b) <= 7 for a, b in pairwise(walk))


@pytest.mark.parametrize("station", music.STATIONS)
def test_a_station_has_three_faultless_pieces_recorded_at_one_loudness(station):
    listing = json.loads((BUILT / station / "pieces.json").read_text(encoding="utf-8"))
    assert len(listing) >= 3
    assert {path.name for path in (BUILT / station).glob("*.mp3")} == {each["file"] for each in listing}
    for piece, recording in zip(STATIONS[station], listing, strict=True):
        assert list(faults(piece, counterpoint=station in COUNTERPOINT)) == []
        assert recording["title"] == piece.title
        assert recording["seconds"] == pytest.approx(Conductor(piece).seconds, abs=5.5)
        assert recording["lufs"] == pytest.approx(-20, abs=1)
        assert recording["true_peak_db"] < -1
        assert recording["longest_silence"] < 2


def test_all_music_stays_under_40_megabytes():
    assert 0 < sum(path.stat().st_size for path in BUILT.rglob("*.mp3")) < 40e6
