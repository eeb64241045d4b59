import html
import json
import os
import re
import wave
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from PIL import Image

from klaverjas.settings import Settings
from klaverjas.store.connecting.database import open_database
from klaverjas.web.app import create_app


@pytest.fixture
def media(tmp_path):
    for part in ("music/jazz", "cards"):
        (tmp_path / "media" / part).mkdir(parents=True)
    return tmp_path / "media"


@pytest.fixture
def start(media, tmp_path):
    settings = Settings(database_url=f"sqlite:///{tmp_path / 'club.db'}", media_dir=media, price_feed="off")
    database = open_database(settings.database_url)
    yield lambda: TestClient(create_app(settings, database))
    database.dispose()


def song(path, seconds=6):
    with path.open("wb") as file, wave.open(file, "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(range(200)) * 40 * seconds)


def picture(path, size=(44, 80)):
    Image.radial_gradient("L").resize(size).save(path)


def cut_short(path):
    picture(path)
    path.write_bytes(path.read_bytes()[:200])


def cards_in_room(site):
    return json.loads(html.unescape(re.search(r"data-cards='([^']*)'", site.get("/").text)[1]))


def test_without_files_nothing_is_replaced_or_reported(start, media, caplog):
    (media / "cards").rmdir()
    (media / "music/jazz/.DS_Store").touch()
    site = start()
    assert (site.get("/_room/music").json(), cards_in_room(site)) == ({}, {})
    assert "Not using" not in caplog.text


def test_a_station_is_listed_in_order_and_streams_in_ranges(start, media):
    song(media / "music/jazz/2 Later.WAV")
    song(media / "music/jazz/1 Première #1 100% & more?.wav")
    site = start()
    [(station, tracks)] = site.get("/_room/music").json().items()
    assert (station, [each["title"] for each in tracks]) == (
        "jazz",
        ["1 Première #1 100% & more?", "2 Later"],
    )
    part = site.get(tracks[1]["address"], headers={"Range": "bytes=100-299"})
    assert (part.status_code, part.headers["content-type"]) == (206, "audio/wav")
    assert part.content == (media / "music/jazz/2 Later.WAV").read_bytes()[100:300]


def test_tags_give_the_title_and_the_artist(start, media):
    def field(text, size=30):
        return text.encode().ljust(size, b"\0")

    recording = (Path(__file__).parents[2] / "assets/built/music/rock/nachtploeg.mp3").read_bytes()
    id3v1 = b"TAG" + field("Blue Hour") + field("The House Band", 95)
    (media / "music/jazz/track01.mp3").write_bytes(recording + id3v1)
    [track] = start().get("/_room/music").json()["jazz"]
    assert (track["title"], track["artist"]) == ("Blue Hour", "The House Band")


def test_a_name_in_an_old_encoding_still_plays(start, media):
    try:
        song(media / "music/jazz" / os.fsdecode(b"caf\xe9.wav"))
    except (OSError, UnicodeError):
        pytest.skip("this file system allows no such name")
    site = start()
    [track] = site.get("/_room/music").json()["jazz"]
    assert (track["title"], site.get(track["address"]).status_code) == ("café", 200)


def test_a_picture_replaces_ours_in_the_room_and_on_the_pages(start, media):
    for name in ("JC.png", "JC.height.webp", "back.jpg"):
        picture(media / "cards" / name)
    site = start()
    cards = cards_in_room(site)
    assert set(cards) == {"JC", "JC.height", "back"}
    assert site.get(cards["JC"]).content == (media / "cards/JC.png").read_bytes()
    menu = site.get("/games").text
    assert (cards["JC"] in menu, "assets/JC-" in menu, "assets/QH-" in menu) == (True, False, True)


def test_a_changed_file_gets_a_new_address(start, media):
    picture(media / "cards/JC.png")
    before = cards_in_room(start())["JC"]
    picture(media / "cards/JC.png", (88, 160))
    site = start()
    assert cards_in_room(site)["JC"] != before
    assert site.get(before).status_code == 404


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("music/jazz/notes.txt", song, "does not end in .mp3"),
        ("music/jazz/empty.mp3", Path.touch, "no audio"),
        ("music/jazz/text.flac", lambda path: path.write_text("not music " * 99), "no audio"),
        ("music/jazz/jingle.wav", lambda path: song(path, 2), "shorter than 5 seconds"),
        ("music/jazz/album", Path.mkdir, "not a file"),
        ("music/polka", Path.mkdir, "folder named rock, funky"),
        ("music/rock", Path.touch, "Not a directory"),
        ("cards/joker.png", picture, "not a card's code"),
        ("cards/JH.gif", picture, "does not end in .png"),
        ("cards/JH.png", song, "not a PNG, JPEG or WebP"),
        ("cards/QH.png", cut_short, "truncated"),
        ("cards/KH.png", lambda path: picture(path, (10, 3000)), "larger than 2048"),
        ("cards/AH.height.png", picture, "needs a usable picture"),
    ],
)
def test_an_unusable_file_is_reported_and_ours_is_used(start, media, caplog, name, make, cause):
    make(media / name)
    site = start()
    [line] = [line for line in caplog.messages if line.startswith("Not using")]
    assert name in line
    assert cause in line
    assert (site.get("/_room/music").json(), cards_in_room(site)) == ({}, {})


def test_only_listed_files_that_are_still_there_are_served(start, media):
    picture(media / "cards/JC.png")
    site = start()
    address = cards_in_room(site)["JC"]
    assert [site.get(f"/_room/media/{name}").status_code for name in ("JC.png", "cards/JC.png")] == [404, 404]
    (media / "cards/JC.png").unlink()
    assert site.get(address).status_code == 404
