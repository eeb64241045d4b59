"""Peers that stall, trickle or flood, on real sockets. Run these on any new version of uvicorn."""

import asyncio
import json
import select
import socket
import time
from contextlib import asynccontextmanager, closing, suppress
from http.client import HTTPResponse

import pytest
from fastapi import FastAPI, Response
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from klaverjas.settings import Settings
from klaverjas.web.serving import connections, frames, large_requests, protocols
from klaverjas.web.serving.server import guarded_server
from klaverjas.web.table.socket import LONGEST_FRAME
from tests.support.player import Player
from tests.support.quiet_club import QuietClub

ME = b"GET /api/me HTTP/1.1\r\nHost: club\r\n\r\n"
LOGIN = b"POST /api/vip/login HTTP/1.1\r\nHost: club\r\nContent-Length: 1000000\r\n\r\n"


def frame(opcode, data=b"", fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with QuietClub(f"sqlite:///{tmp_path_factory.mktemp('club') / 'club.db'}") as club:
        yield club


@pytest.fixture
def club(running, caplog):
    """After each test the server has let go of every connection, and has logged no error."""
    yield running
    until(lambda: not running.connections)
    assert [record for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(connections, "PATIENCE_SECONDS", 0.3)


def until(condition):
    give_up = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.01)


def dial(club, first=b""):
    """With small buffers at both ends, so that the system does not hide a peer that does not read."""
    peer = socket.socket()
    peer.settimeout(30)
    peer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    club.listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2048)
    peer.connect(("127.0.0.1", club.port))
    peer.sendall(first)
    return peer


def handshake():
    return (
        "GET /_room/socket HTTP/1.1\r\nHost: club\r\nOrigin: http://club\r\n"
        f"Cookie: klaverjas_guest={'a' * 43}"
        "\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\nSec-WebSocket-Extensions: permessage-deflate\r\n\r\n"
    ).encode()


def deaf_socket(club):
    peer = dial(club, handshake())
    answer = peer.recv(4096)
    assert answer.startswith(b"HTTP/1.1 101")
    assert b"deflate" not in answer
    return peer


def answer_to(peer):
    answer = HTTPResponse(peer)
    answer.begin()
    return answer.status, json.load(answer)


def refusal(peer):
    status, body = answer_to(peer)
    return status, body["detail"]


@pytest.mark.parametrize(
    "asking",
    [frame(Opcode.PING, b"x" * 125), frame(Opcode.TEXT, b'{"type":"ping"}'), frame(Opcode.TEXT, b"?")],
    ids=["ping frames", "ping messages", "junk"],
)
def test_a_socket_that_asks_and_never_reads_holds_little(club, monkeypatch, asking):
    """Even with no limit on its rate: it is cut off, or no longer listened to."""
    monkeypatch.setattr(frames, "FRAMES_A_SECOND", 10**9)
    with deaf_socket(club) as peer:
        (connection,) = club.connections
        most = 0
        with suppress(ConnectionError):
            while not connection.transport.is_closing():
                peer.sendall(asking * 50)
                time.sleep(0.001)
                with suppress(AttributeError, TypeError):  # a transport that has just been closed
                    most = max(most, connection.transport.get_write_buffer_size())
                assert most < 3 * protocols.MOST_UNSENT_BYTES
        assert most > 0


def test_a_socket_that_stops_reading_is_cut_off(club, impatient):
    with deaf_socket(club) as peer:
        peer.sendall(frame(Opcode.PING, b"x" * 125) * 500)
        until(lambda: not club.connections)


def test_a_download_that_is_never_read_holds_little_and_is_cut_off(club, impatient):
    largest = max((club.client / "assets").iterdir(), key=lambda file: file.stat().st_size)
    assert largest.stat().st_size > 500_000
    with dial(club, f"GET /assets/{largest.name} HTTP/1.1\r\nHost: club\r\n\r\n".encode() * 100):
        until(lambda: club.connections)
        (connection,) = club.connections
        held = set()
        until(lambda: held.add(connection.transport.get_write_buffer_size()) or not club.connections)
    assert 0 < max(held) <= protocols.MOST_UNSENT_BYTES


@pytest.mark.parametrize("first", [b"GET / HTTP/1.1\r\nX: ", LOGIN], ids=["head", "body"])
def test_a_request_that_trickles_is_refused(club, impatient, first):
    with dial(club, first) as peer:
        while not select.select([peer], [], [], 0.02)[0]:
            peer.sendall(b"x")
        assert refusal(peer) == (408, "A request must arrive within 0.3 seconds.")


def test_each_request_on_a_connection_has_its_own_time(club, monkeypatch):
    with dial(club) as peer:
        until(lambda: club.connections)
        monkeypatch.setattr(connections, "PATIENCE_SECONDS", 0.3)
        peer.sendall(ME + b"GET / HTTP/1.1\r\nX: ")
        assert answer_to(peer)[0] == 200
        assert refusal(peer)[0] == 408


def test_silence_is_refused_but_a_quiet_socket_stays(club, impatient):
    player = Player(club)
    player.connect()
    with closing(player.http), player.socket, dial(club) as peer:
        assert refusal(peer)[0] == 408
        assert player.ask({"type": "ping"}) == {"type": "pong"}


def test_few_large_requests_are_held_at_once_and_small_ones_pass(club, monkeypatch):
    monkeypatch.setattr(large_requests, "LARGE_REQUESTS_AT_ONCE", 1)
    large = LOGIN + b" " * (large_requests.LARGE_REQUEST + 1)
    with dial(club, large) as one, dial(club, large) as other:
        (refused,) = select.select([one, other], [], [], 30)[0]
        assert refusal(refused)[0] == 429
        with closing(club.browser()) as http:
            assert http.post("/api/vip/login", json={"login": "x"}).status_code == 401
    until(lambda: not club.connections)
    with closing(club.browser()) as http:
        assert http.post("/api/vip/login", json={"login": "x" * 100_000}).status_code == 401
        assert http.post("/api/vip/login", json={"login": "x" * 2**21}).status_code == 413


def test_one_address_cannot_take_every_connection(club, monkeypatch):
    monkeypatch.setattr(connections, "CONNECTIONS_AN_ADDRESS", 2)
    with dial(club), dial(club), dial(club) as third:
        assert refusal(third) == (429, "At most 2 connections from one address.")
    until(lambda: not club.connections)
    with dial(club, ME) as again:
        assert again.recv(4096).startswith(b"HTTP/1.1 200")


@pytest.mark.parametrize("version", [b"13", b"12"], ids=["opened", "refused"])
def test_a_connection_that_asked_for_a_socket_leaves_its_place(club, monkeypatch, version):
    monkeypatch.setattr(connections, "CONNECTIONS_AN_ADDRESS", 1)
    with dial(club, handshake().replace(b"Version: 13", b"Version: " + version)) as first:
        assert first.recv(4096).startswith(b"HTTP/1.1 101") == (version == b"13")
        with dial(club, ME) as second:
            assert answer_to(second)[0] == 200


def test_a_trusted_proxy_speaks_for_many(tmp_path, monkeypatch):
    monkeypatch.setattr(connections, "CONNECTIONS_AN_ADDRESS", 0)
    with QuietClub(f"sqlite:///{tmp_path / 'club.db'}", trusted_proxies="127.0.0.1") as club:
        assert club.browser().get("/api/me").status_code == 200


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (frame(Opcode.PONG) * (2 * frames.FRAMES_A_SECOND + 1), "1008 .* frames a second"),
        (frame(Opcode.TEXT, fin=False) + frame(Opcode.CONT, fin=False) * 100, "1009 .* fragments"),
        (frame(Opcode.TEXT, b"\xed\xa0\x80"), "1007 .* UTF-8"),
        (frame(Opcode.CONT), "1002"),
        (frame(Opcode.TEXT, b"x" * (LONGEST_FRAME + 1))[:20], "1009"),
    ],
    ids=["flood", "fragments", "lone surrogate", "broken", "long"],
)
def test_bad_frames_close_the_socket_with_the_cause(club, sent, cause):
    player = Player(club)
    player.connect()
    player.socket.socket.sendall(sent)
    with closing(player.http), pytest.raises(ConnectionClosed, match=cause):
        player.hear()


@asynccontextmanager
async def stopping(app, caplog):
    """A server, which must then stop without running out of patience or logging an error."""
    server = guarded_server(app, Settings(), port=0, lifespan="off")
    serving = asyncio.create_task(server.serve())
    while not server.started:
        await asyncio.sleep(0.01)
    with socket.create_connection(server.servers[0].sockets[0].getsockname()) as peer:
        yield peer
        server.should_exit = True
        await serving
        assert not server.server_state.connections
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []


@pytest.mark.parametrize("turns", range(6))
def test_a_connection_that_arrives_just_as_the_server_stops_is_closed(turns):
    async def scenario():
        server = guarded_server(FastAPI(), Settings(), port=0, lifespan="off")
        server.config.load()
        server.lifespan = server.config.lifespan_class(server.config)
        await server.startup()
        with socket.create_connection(server.servers[0].sockets[0].getsockname()):
            for _ in range(turns):
                await asyncio.sleep(0)
            server.should_exit = True
            await server.shutdown()
            assert not server.server_state.connections

    asyncio.run(scenario())


@pytest.mark.parametrize("first", ["reads the request", "begins the answer"])
def test_an_answer_may_take_longer_than_a_request(first, caplog, impatient):
    start = {"type": "http.response.start", "status": 200}

    async def app(_scope, receive, send):
        await (receive() if first == "reads the request" else send(start))
        await asyncio.sleep(2 * connections.PATIENCE_SECONDS)
        if first == "reads the request":
            await send(start)
        await send({"type": "http.response.body", "body": b'"whole"'})

    async def scenario():
        async with stopping(app, caplog) as peer:
            peer.sendall(ME)
            assert await asyncio.to_thread(answer_to, peer) == (200, "whole")

    asyncio.run(scenario())


@pytest.mark.parametrize("asking", [ME, handshake()], ids=["http", "socket"])
def test_a_peer_that_does_not_read_cannot_keep_the_server_from_stopping(asking, caplog, monkeypatch):
    monkeypatch.setattr(protocols, "_SECONDS_TO_FINISH", 0.1)
    plenty, has_answered = b"x" * 2**24, asyncio.Event()

    async def app(scope, receive, send):
        if scope["type"] == "http":
            await Response(plenty)(scope, receive, send)
        else:
            await send({"type": "websocket.accept"})
            await send({"type": "websocket.send", "bytes": plenty})
        has_answered.set()

    async def scenario():
        async with stopping(app, caplog) as peer:
            peer.sendall(asking)
            await has_answered.wait()

    asyncio.run(scenario())


def test_a_socket_that_speaks_before_it_is_accepted_is_cut_off(caplog):
    async def scenario():
        async def app(_scope, receive, send):
            await receive()
            peer.sendall(frame(Opcode.CLOSE))
            heard.set_result(await receive())

        heard = asyncio.get_running_loop().create_future()
        async with stopping(app, caplog) as peer:
            peer.sendall(handshake())
            assert (await heard)["type"] == "websocket.disconnect"

    asyncio.run(scenario())
