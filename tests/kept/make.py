"""Adds this release's small club to the kept ones: `python -m tests.kept.make NAME`.

The club is played on a real server. Never make an existing one again: it stands for what users stored.
"""

import gzip
import json
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import httpx
import jwt

from klaverjas.store.connecting.database import open_database
from tests.support.friends import Friend, hand_over, play_together, start
from tests.support.secretary import Secretary, members, write_sheet
from tests.support.server import Server, klaverjas

BROWSER, MEMBER_SECRET = "a kept browser", "the secret of a club that is kept for tests"
_SEEN = ("seat", "phase", "game", "target", "totals", "hand", "legal", "hand_number")


def mid_hand(view):
    return view["phase"] == "play" and len(view["hand"]) < 6


def seat_note(player, query="", login=None):
    seen = {key: player.view[key] for key in _SEEN}
    return {
        "cookies": dict(player.http.cookies),
        "login": login,
        "query": query,
        "seq": player.latest["seq"],
        "view": seen,
    }


def solo(server, query, reached, **fields):
    guest = Friend(server)
    guest.connect(query)
    guest.new_game(**fields)
    guest.play_until(reached)
    return seat_note(guest, query)


def vip(server):
    login = klaverjas("vip", "add", "Zoë 程", env=server.env).stdout.strip()
    person = Friend(server)
    person.http.post("/api/vip/login", json={"login": login}).raise_for_status()
    person.connect()
    person.new_game()
    person.play_to_the_end()
    person.new_game()
    person.play_until(mid_hand)
    return seat_note(person, login=login) | {"cookies": {}}


def member_who_was_a_guest(server):
    """With a finished Rotterdam game, one taken along at the login, a practice table and a session."""
    person = Friend(server, httpx.Client(base_url=server.origin, headers={"User-Agent": BROWSER}))
    person.connect()
    person.new_game(rules={"trumping": "rotterdam"})
    person.play_to_the_end()
    person.new_game(rules={"trumping": "rotterdam", "length": "boom"})
    person.play_until(lambda view: view["hand_number"] == 2 and mid_hand(view))
    claims = {"aud": "klaverjas", "sub": "7", "name": "Corné", "jti": "once", "exp": int(time.time()) + 60}
    assert person.http.get("/member", params={"token": jwt.encode(claims, MEMBER_SECRET)}).status_code == 303
    person.connect()
    own, review = seat_note(person), f"/_room/review/{person.latest['game']}/1"
    token = person.http.post(
        f"{review}/practice", json={"seq": person.http.get(review).json()["own_turns"][-3]}
    )
    person.connect(query := f"?table={token.json()['table']}")
    person.play_until(hand_over)
    return [own, seat_note(person, query)]


def friends(server):
    host, other = Friend(server), Friend(server)
    token = host.invite("Anna", rules={"trumping": "rotterdam", "length": "boom"})
    other.come(token)
    other.sit(1, "Bert")
    start([host, other])
    play_together([host, other], hand_over)
    return [seat_note(each, f"?table={token}") for each in (host, other)]


def guest_with_a_record(server):
    """With a name, a code, the deals of the day, a reviewed rated game, and another under way."""
    guest = Friend(server, httpx.Client(base_url=server.origin, timeout=120))
    guest.http.post("/me/name", data={"name": "Douwe"})
    guest.http.post("/me/code").raise_for_status()
    for query in (f"?day={guest.http.get('/api/daily').json()['date']}", ""):
        guest.latest = None
        guest.connect(query)
        guest.new_game(rated=True)
        guest.play_to_the_end()
    while "data-unreviewed" in (page := guest.http.get("/me").text) or "data-rating" not in page:
        time.sleep(1)
    guest.new_game(rated=True)
    guest.play_until(mid_hand)
    return seat_note(guest) | {"games": guest.http.get("/api/me/games").json()}


def competition(server):
    """With a finished evening, and one under way at tables of all three kinds."""
    database = open_database(server.database_url)
    secretary = Secretary(httpx.Client(base_url=server.origin), database)
    secretary.found(members(13), rounds=1, absent="lowest").begin("2026-12-24", here=members(9))
    secretary.mark("announced", members(13)[-1])
    for boom in secretary.draw(1):
        secretary.type_in(boom, marsen=(1, 0), note="on paper")
    secretary.do(f"{secretary.tonight}/rounds/1/penalty", who=boom.four[0], points=100, note="verzaakt")
    paper, phone, _ = secretary.begin().draw(1)
    secretary.type_in(paper)
    write_sheet(secretary.http, phone, hands=[1, 2, 3], sides=[])
    secretary.do(f"{secretary.tonight}/rounds/1/online")
    paths = [f"{secretary.home}/standings.csv", f"{secretary.tonight}/draw.csv", f"/api/sheets/{phone.id}"]
    paths.append(f"{secretary.own_link(boom.four[0])}/download")
    database.dispose()
    return {path: secretary.http.get(path).raise_for_status().text for path in paths}


def fill(server):
    return [
        guest_with_a_record(server),
        vip(server),
        solo(server, "", lambda view: view["phase"] == "hand-over", level="club"),
        solo(server, "?game=klaberjass", mid_hand),
        solo(server, "", mid_hand, rules={"trump": "turned", "kraken": False, "signals": True}),
        *friends(server),
        *member_who_was_a_guest(server),
    ]


def main(name):
    target = Path(__file__).parent / name
    target.mkdir()
    with tempfile.TemporaryDirectory() as folder:
        with Server(f"sqlite:///{folder}/club.db", member_secret=MEMBER_SECRET) as server:
            seats, board = fill(server), Friend(server).http.get("/api/scoreboard").json()
            answers = competition(server)
        hands = list(map(json.loads, klaverjas("hands", "export", env=server.env).stdout.splitlines()))
        assert klaverjas("backup", target / "club.backup", env=server.env).returncode == 0
        with closing(sqlite3.connect(f"{folder}/club.db")) as database:
            database.execute("VACUUM INTO ?", [f"{folder}/whole.db"])
        (target / "club.db.gz").write_bytes(gzip.compress(Path(folder, "whole.db").read_bytes()))
    expected = {"made_at": datetime.now(UTC).isoformat(), "board": board, "seats": seats, "hands": hands}
    expected["answers"] = answers
    (target / "expected.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
