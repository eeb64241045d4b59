import re
import struct
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from klaverjas.rules.actions import Kraak
from klaverjas.rules.game import replay
from scripts.film import captions
from scripts.film.hand.filmed import SETTINGS, VIEWER, FilmedHand
from scripts.film.rendering.chunks import Chunk
from scripts.film.storyboard import SHOTS

BUILT = Path(__file__).parents[2] / "assets/built/film"
SECONDS = captions.starts(SHOTS)[-1]
CUE = re.compile(r"(\d\d):(\d\d\.\d{3}) --> (\d\d):(\d\d\.\d{3})(?: line:0)?\n(.+)\n")


def fields(data, marker, layout):
    """What follows the first `marker` in a container's header."""
    return struct.unpack_from(">" + layout, data, data.index(marker) + len(marker))


def test_the_mp4_is_what_phones_play_and_starts_before_it_has_loaded():
    film = (BUILT / "film.mp4").read_bytes()
    header = film[film.index(b"moov") : film.index(b"mdat")]
    ticks_a_second, ticks = fields(header, b"mvhd", "12xII")
    assert ticks / ticks_a_second == pytest.approx(SECONDS, abs=0.1)
    assert 60 <= SECONDS <= 120
    assert fields(header, b"stsz", "8xI") == (24 * SECONDS,)
    assert fields(header, b"avc1", "24xHH") == (1280, 720)
    profile, level = fields(header, b"avcC", "xBxB")
    assert (profile, level) == (100, 31)  # High, which is 8-bit 4:2:0
    assert b"mp4a" in header


def test_the_webm_is_the_same_film_in_free_formats():
    header = (BUILT / "film.webm").read_bytes()[:2000]
    assert b"V_VP9" in header
    assert b"A_OPUS" in header
    assert fields(header, b"\x44\x89\x88", "d")[0] / 1000 == pytest.approx(SECONDS, abs=0.1)
    assert fields(header, b"\xb0\x82", "H2xH") == (1280, 720)


def test_the_film_and_its_poster_are_light():
    assert sum(path.stat().st_size for path in BUILT.glob("film.*")) < 20e6
    assert (BUILT / "poster.webp").stat().st_size < 70e3
    with Image.open(BUILT / "poster.webp") as poster:
        assert poster.width * 9 == poster.height * 16


@pytest.mark.parametrize("language", ["nl", "en", "de", "fr", "es"])
def test_captions_follow_the_storyboard_and_can_be_read_in_time_on_one_line_of_a_phone(language):
    text = (BUILT / f"captions.{language}.vtt").read_text(encoding="utf-8")
    assert text == captions.webvtt(SHOTS, language)
    cues = CUE.findall(text)
    assert len(cues) == sum(shot.caption is not None for shot in SHOTS)
    for *clock, line in cues:
        begin, end = (60 * int(clock[at]) + float(clock[at + 1]) for at in (0, 2))
        assert len(line) <= min(36, 20 * (end - begin)), line


def test_the_hand_is_legal_and_has_a_kraak_roem_and_a_pit():
    hand = FilmedHand.stored()
    (score,) = replay(SETTINGS, hand.actions).sheet
    assert Kraak(VIEWER, raises=True) in hand.actions
    assert [(each.source, each.combination.points) for each in score.tally.earned] == [
        ("announced", 20),
        ("trick", 20),
    ]
    assert (score.trump, score.pit, score.score) == ("D", 0, (604, 0))


def test_a_shot_that_was_cut_short_is_rendered_again(tmp_path):
    chunk = Chunk(SHOTS[0], tmp_path)
    chunk.folder.mkdir(parents=True)
    for picture in chunk.pictures():
        picture.touch()
    assert not chunk.is_finished
    chunk.sounds_file.write_text("[]")
    assert chunk.is_finished
    assert not Chunk(replace(SHOTS[0], seconds=9), tmp_path).is_finished
