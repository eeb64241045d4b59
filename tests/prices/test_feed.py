"""The feed against a local mock that replies in Kraken's documented shape."""

import asyncio
import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import httpx
import pytest

from klaverjas.prices.feed import LONGEST_PAUSE_SECONDS, PriceFeed
from tests.support.server import Server

START = 1_800_000_000


def candles(now, *closes):
    rows = [
        [now - 900 * (len(closes) - n), "100.0", "0", "0", close, "0", "1.5", 3]
        for n, close in enumerate(closes)
    ]
    return 200, json.dumps({"error": [], "result": {"XXBTZUSD": rows, "last": now}})


class Exchange(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        query = dict(parse_qsl(address.query))
        self.server.calls.append((address.path, query))
        replies = self.server.replies
        reply = replies.pop(0) if replies else candles(int(query["since"]) + 86400, "101.0", "99.5", "110.0")
        if reply == "silence":
            self.server.closing.wait(10)
            return
        self.send_response(reply[0])
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(reply[1].encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def exchange():
    with ThreadingHTTPServer(("127.0.0.1", 0), Exchange) as mock:
        mock.calls, mock.replies, mock.closing = [], [], threading.Event()
        mock.url = f"http://127.0.0.1:{mock.server_port}"
        threading.Thread(target=mock.serve_forever, args=[0.02]).start()
        yield mock
        mock.closing.set()
        mock.shutdown()


def run(exchange, calls):
    """Runs the feed for so many calls on a clock of its own, and returns it with its pauses."""
    pauses = []

    async def sleep(seconds):
        pauses.append(seconds)
        if len(pauses) == calls:
            raise asyncio.CancelledError

    feed = PriceFeed(exchange.url, timeout_seconds=2, clock=lambda: START + sum(pauses), sleep=sleep)
    with suppress(asyncio.CancelledError):
        asyncio.run(feed.run())
    return feed, pauses


def test_three_coins_within_the_rate_limit(exchange):
    feed, pauses = run(exchange, 6)
    assert [query["pair"] for _, query in exchange.calls] == ["XBTUSD", "ETHUSD", "SOLUSD"] * 2
    assert {path for path, _ in exchange.calls} == {"/0/public/OHLC"}
    assert min(pauses) > 1
    for quote in feed.quotes().values():
        assert (quote.status, quote.price, quote.history) == ("live", 110, (101, 99.5, 110))
        assert quote.change == pytest.approx(0.1)


@pytest.mark.parametrize(
    "reply",
    [
        (200, '{"error":["EGeneral:Too many requests"]}'),
        (200, '{"error":[],"result":{}}'),
        (200, '{"error":[],"result":{"XXBTZUSD":[[1]],"last":1}}'),
        (200, ""),
        (200, "<html>"),
        (200, " " * 600_000),
        (429, ""),
        (503, ""),
        candles(START),
        candles(START, "NaN"),
        candles(START, "0"),
        candles(START - 10 * 86400, "5"),
        "silence",
    ],
    ids=lambda reply: str(reply)[:60],
)
def test_a_bad_reply_gives_no_price_and_a_longer_pause(exchange, reply):
    exchange.replies = [reply]
    feed, pauses = run(exchange, 3)
    assert [quote.status for quote in feed.quotes().values()] == ["missing", "live", "live"]
    assert (feed.quotes()["BTC"].price, pauses[0]) == (None, 20)


def test_an_outage_backs_off_turns_prices_stale_and_then_missing(exchange):
    good = [candles(START, "105")] * 3
    exchange.replies = good + [(500, "")] * 7
    feed, pauses = run(exchange, 10)
    assert pauses[3:] == [20, 40, 80, 160, 320, LONGEST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS]
    assert {(quote.status, quote.price) for quote in feed.quotes().values()} == {("stale", 105)}
    feed.clock = lambda: START + 86400
    assert {(quote.status, quote.price) for quote in feed.quotes().values()} == {("missing", None)}


def test_visitors_share_the_servers_one_feed(exchange, tmp_path):
    with (
        Server(f"sqlite:///{tmp_path / 'club.db'}", price_feed=exchange.url) as server,
        httpx.Client() as http,
    ):
        began = time.monotonic()
        while http.get(f"{server.origin}/_room/prices").json()["BTC"]["price"] != 110:
            time.sleep(0.05)
        for _ in range(40):
            http.get(f"{server.origin}/_room/prices")
        assert len(exchange.calls) <= 3 + time.monotonic() - began
