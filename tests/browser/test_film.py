"""Where the film plays."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.phone import PHONE
from tests.support.room import Room

_PLAYS = "() => document.querySelector('video').currentTime > 0"
_CAPTIONS = """() => [...document.querySelector("video").textTracks]
  .filter((track) => track.mode === "showing" && track.cues?.length).map((track) => track.language)"""

_BRIGHTNESS_AT_THE_END = """async (film) => {
  film.currentTime = film.duration;
  await new Promise((done) => film.addEventListener("seeked", done, { once: true }));
  const pen = new OffscreenCanvas(16, 9).getContext("2d");
  pen.drawImage(film, 0, 0, 16, 9);
  return Math.max(...pen.getImageData(0, 0, 16, 9).data.filter((_, at) => at % 4 === 0));
}"""


@pytest.fixture
def http(club):
    with httpx.Client(base_url=club.origin, verify=False) as client:
        yield client


def test_the_clapperboard_starts_the_film_which_ends_on_a_picture(room):
    page = room.page
    page.goto(f"{room.origin}/games")
    page.get_by_role("link", name="Watch the film").click()
    expect(page.locator("video")).to_be_visible()
    assert page.locator("video source").count() == 2
    page.wait_for_function(_PLAYS)
    assert page.locator("video").evaluate(_BRIGHTNESS_AT_THE_END) > 40


@pytest.mark.parametrize("path", ["/film", "/"])
def test_on_a_phone_it_waits_and_then_plays_in_the_page_with_captions(browser, club, path):
    with Room(browser, club.origin, **PHONE, locale="es") as phone:
        page = phone.page
        page.goto(club.origin + path)
        film = page.locator("video")
        assert film.evaluate("(it) => [it.paused, it.playsInline, it.controls]") == [True, True, True]
        assert page.wait_for_function(f"() => ({_CAPTIONS})().join()").json_value() == "es"
        assert film.locator("source").count() == 2
        # As WebKit has them until the film plays.
        film.evaluate("(it) => { for (const track of it.textTracks) track.mode = 'disabled' }")
        film.evaluate("(it) => it.play()")
        page.wait_for_function(_PLAYS)
        assert page.wait_for_function(f"() => ({_CAPTIONS})().join()").json_value() == "es"


@pytest.mark.parametrize("kind", ["mp4", "webm"])
def test_the_film_is_served_in_ranges(http, kind):
    (address,) = re.findall(rf'<source src="([^"]+)" type="video/{kind}"', http.get("/film").text)
    size = int(http.get(address, headers={"Range": "bytes=0-1"}).headers["content-range"].split("/")[1])
    tail = http.get(address, headers={"Range": "bytes=-1000", "Accept-Encoding": "br, gzip"})
    assert (tail.status_code, tail.headers["content-type"], len(tail.content)) == (206, f"video/{kind}", 1000)
    assert tail.headers["content-range"] == f"bytes {size - 1000}-{size - 1}/{size}"
    assert http.get(address, headers={"Range": f"bytes={size}-"}).status_code == 416


def test_the_poster_and_the_captions_in_every_language_have_their_media_types(http):
    page = http.get("/film").text
    tracks = {language: address for address, language in re.findall(r'src="([^"]+)" srclang="(\w+)"', page)}
    assert set(tracks) == {"nl", "en", "de", "fr", "es"}
    for captions in map(http.get, tracks.values()):
        assert (captions.headers["content-type"], captions.text[:6]) == ("text/vtt; charset=utf-8", "WEBVTT")
    assert http.get(re.search(r'poster="([^"]+)"', page)[1]).headers["content-type"] == "image/webp"
