"""A real server looks for garbage seldom, which must not let a visitor fill its memory."""

import httpx
import psutil
import pytest


@pytest.mark.parametrize("shared_database_url", ["postgres"], indirect=True)
def test_the_bodies_of_refused_requests_do_not_pile_up(server):
    process, spoilt = psutil.Process(server.process.pid), b'{"login":"' + b"x" * 2_000_000
    before = process.memory_info().rss
    with httpx.Client(base_url=server.origin, headers={"Content-Type": "application/json"}) as http:
        assert {http.post("/api/vip/login", content=spoilt).status_code for _ in range(100)} == {422}
    assert process.memory_info().rss - before < 100 * len(spoilt)
