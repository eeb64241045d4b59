import mimetypes
import re
import tomllib
from pathlib import Path

import httpx
import pytest
from markupsafe import escape

from klaverjas.web.shared.bundle import BUILT_CLIENT, Bundle

ASSETS = Path(__file__).parents[2] / "assets"


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.origin, verify=False) as client:
        yield client


@pytest.mark.parametrize("path", ["/", "/games", "/film?play", "/credits", "/sheet"])
def test_pages_have_a_strict_policy_and_nothing_inline(http, path):
    page = http.get(path)
    policy = page.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert not re.search(r"'unsafe-|\*|https?:|data:", policy)
    assert not re.search(r"<style|\sstyle=|\son\w+=|<script(?![^>]*src=)|(href|src)=\"/", page.text)


@pytest.mark.parametrize(
    ("host", "sockets"),
    [("club.test:8443", " ws://club.test:8443 wss://club.test:8443"), ("a; script-src *", ""), ("[::1]", "")],
)
def test_the_policy_names_the_socket_for_old_safari(http, host, sockets):
    policy = http.get("/", headers={"Host": host}).headers["content-security-policy"]
    assert policy.endswith(f"; connect-src 'self'{sockets}")


def test_the_client_comes_compressed_and_cached_for_good(http):
    script = re.search(r'<script[^>]* src="([^"]+)"', http.get("/").text)[1]
    packed, plain = http.get(script), http.get(script, headers={"Accept-Encoding": "identity"})
    assert (packed.headers["content-encoding"], packed.content) == ("gzip", plain.content)
    assert "immutable" in packed.headers["cache-control"]
    assert http.get("/assets/..%2Fmanifest.json").status_code == 404


@pytest.mark.parametrize(("wish", "language"), [("nl-BE,en;q=0.5", "nl"), ("xx, nl;q=0.9", "nl"), ("", "en")])
def test_the_page_speaks_the_browsers_language(http, wish, language):
    assert f'<html lang="{language}"' in http.get("/", headers={"Accept-Language": wish}).text


def test_every_built_file_has_its_type_whatever_the_system_believes(monkeypatch):
    mimetypes.init()
    for suffix in (".css", ".js", ".svg"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    bundle = Bundle(BUILT_CLIENT)
    types = {
        path.suffix: bundle.response(path.name, "br").media_type
        for path in (BUILT_CLIENT / "assets").iterdir()
        if path.suffix not in (".br", ".gz")
    }
    assert [types[".css"], types[".js"], types[".svg"]] == ["text/css", "text/javascript", "image/svg+xml"]
    assert [suffix for suffix, kind in types.items() if kind == "application/octet-stream"] == []


def test_every_built_file_is_credited(http):
    assets = tomllib.loads((ASSETS / "manifest.toml").read_text(encoding="utf-8"))["asset"]
    listed = {
        path for asset in assets for glob in asset.get("files", []) for path in ASSETS.glob(f"built/{glob}")
    }
    assert {path for path in ASSETS.glob("built/**/*") if path.is_file()} - listed == set()
    page = http.get("/credits").text
    assert [
        asset for asset in assets if not (escape(asset["author"]) in page and asset["licence"] in page)
    ] == []


def test_health_and_prices_that_are_off(http):
    assert http.get("/healthz").json() == {"database": True, "bots": True}
    assert http.get("/_room/prices").json() is None
