"""`klaverjas serve` on Postgres behind a real nginx with TLS, set up as docs/operate/operating.md says."""

import json
import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager, suppress
from urllib.parse import urljoin

import httpx
import pytest
import trustme
from websockets.sync.client import connect

from klaverjas.players.credentials.throttle import MOST_WRONG
from tests.support.manual import examples, member_link
from tests.support.needs import missing
from tests.support.postgres import empty_database
from tests.support.quiet_club import kind_of, log_in
from tests.support.server import Server, free_port, klaverjas

PASSWORD, SECRET = "correct horse battery", "s" * 32
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Club:
    def __init__(self, server, port, path, trust):
        self.server, self.port, self.path, self.trust = server, port, path, trust
        self.origin = f"https://127.0.0.1:{port}"
        self.address = f"{self.origin}{path}/"

    def browser(self, source, **options):
        """`source` is a loopback address other than nginx's own, as a visitor's would be."""
        transport = httpx.HTTPTransport(verify=self.trust, local_address=source)
        return httpx.Client(base_url=self.address, transport=transport, follow_redirects=True, **options)

    def issue(self, name):
        return klaverjas("vip", "add", name, env=self.server.env).stdout.strip()


@contextmanager
def nginx(program, folder, port, upstream, path):
    (site,) = examples("nginx")
    for documented, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/club": str(folder),
        "127.0.0.1:8000": f"127.0.0.1:{upstream}",
        "location /cards/": f"location {path}/",
    }.items():
        assert documented in site
        site = site.replace(documented, ours)
    temporary = "".join(f"{name}_temp_path {folder}/{name};" for name in _TEMPORARY)
    main = f"daemon off; master_process off; pid {folder}/pid; error_log stderr; events {{}}"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {temporary} {site} }}")
    with subprocess.Popen([program, "-p", folder, "-c", folder / "nginx.conf"]) as process:
        try:
            while process.poll() is None:
                with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.05)
            assert process.poll() is None, "nginx did not start"
            yield
        finally:
            process.terminate()


@pytest.fixture(scope="module", params=["", "/cards"], ids=["root", "sub-path"])
def club(request, postgres, tmp_path_factory):
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if program is None:
        missing("The reverse proxy is NOT tested: install nginx")
    try:
        socket.create_server(("127.0.0.2", 0)).close()
    except OSError:
        missing("The reverse proxy is NOT tested: this system has one loopback address only")
    folder, port, authority = tmp_path_factory.mktemp("nginx"), free_port(), trustme.CA()
    certificate = authority.issue_cert("127.0.0.1")
    certificate.cert_chain_pems[0].write_to_path(folder / "fullchain.pem")
    certificate.private_key_pem.write_to_path(folder / "privkey.pem")
    trust = ssl.create_default_context(cadata=authority.cert_pem.bytes().decode())
    settings = {"trusted_proxies": "127.0.0.1", "admin_password": PASSWORD, "member_secret": SECRET}
    with (
        empty_database(postgres) as url,
        Server(url, base_path=request.param, **settings) as server,
        nginx(program, folder, port, server.port, request.param),
    ):
        yield Club(server, port, request.param, trust)


def test_every_page_and_all_it_refers_to_is_found_under_the_clubs_address(club):
    http = club.browser("127.0.0.2")
    for name in ("", "klaberjass", "games", "scoreboard", "credits", "admin"):
        page = http.get(name).raise_for_status()
        assert "default-src 'none'" in page.headers["content-security-policy"]
        assert urljoin(str(page.url), re.search(r'<base href="([^"]+)"', page.text)[1]) == club.address
        for reference in set(re.findall(r'(?:href|src)="([^"]+)"', page.text)):
            address = urljoin(club.address, reference)
            assert address.startswith(club.address)
            assert http.get(address).status_code == 200, address


def test_a_vip_plays_over_a_secure_socket_until_revoked(club):
    http = club.browser("127.0.0.2")
    http.get("")
    log_in(http, club.issue("Anna")).raise_for_status()
    assert [(cookie.secure, cookie.path) for cookie in http.cookies.jar] == [(True, f"{club.path}/")] * 2

    with connect(
        f"wss{club.address.removeprefix('https')}_room/socket",
        ssl=club.trust,
        proxy=None,
        source_address=("127.0.0.2", 0),
        origin=club.origin,
        user_agent_header=http.headers["User-Agent"],
        additional_headers={"Cookie": http.build_request("GET", "").headers["Cookie"]},
    ) as line:
        assert json.loads(line.recv(30))["type"] == "vacant"
        line.send(json.dumps({"type": "new-game", "replacing": None}))
        assert json.loads(line.recv(30))["view"]["target"] == 1500
        klaverjas("vip", "revoke", "Anna", env=club.server.env)
        assert json.loads(line.recv(30)) == {"type": "dismissed", "reason": "revoked"}


def test_members_and_the_operator_are_sent_on_within_the_club(club):
    http = club.browser("127.0.0.2", headers={"Origin": club.origin})
    arrival = http.get(member_link(club.address.rstrip("/"), SECRET, 7, "Bert"))
    assert (arrival.url, kind_of(http)) == (club.address, "member")
    desk = http.post("admin/login", data={"password": PASSWORD})
    assert (desk.url, "New VIPs" in desk.text) == (f"{club.address}admin", True)
    assert kind_of(club.browser("127.0.0.3", cookies=http.cookies)) == "guest"


def test_visitors_are_told_apart_by_their_real_address_whatever_they_claim(club):
    def statuses(http):
        claims = ({"X-Forwarded-For": f"192.0.2.{number}"} for number in range(MOST_WRONG + 1))
        return [log_in(http, "wrong", headers=claim).status_code for claim in claims]

    throttled = [401] * MOST_WRONG + [429]
    assert statuses(club.browser("127.0.0.4")) == statuses(club.browser("127.0.0.5")) == throttled

    past_the_proxy = club.browser("127.0.0.6", headers={"X-Forwarded-Proto": "https"})
    past_the_proxy.base_url = club.server.origin
    assert statuses(past_the_proxy) == throttled
    assert "Secure" not in past_the_proxy.get("").headers["set-cookie"]
