from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from klaverjas.players import personal_data
from klaverjas.players.credentials import plans, vips
from klaverjas.players.errors import AccountError
from klaverjas.players.lookalikes import Namesakes
from klaverjas.store.players import people
from tests.support.people import NOW
from tests.support.quiet_club import log_in

CYRILLIC, GREEK = "\u0410nna", "\u0391nna"


@pytest.mark.parametrize(
    ("name", "alike"),
    [
        ("Anna", CYRILLIC),
        ("Anna", GREEK.upper()),
        (CYRILLIC, GREEK),
        ("Anna", "ann\u0430"),
        ("Anna", "\u13aann\u0430\u200d"),
        ("bert", "\u0412ert"),
        ("Ilse", "llse"),
        ("Bill", "Bi11"),
        ("Otto", "0tto"),
        ("Wim", "Wirn"),
        ("Zoë", "Zo\u0451"),
        ("Joop", "J\u05e1\u05e1p"),
    ],
)
def test_names_that_look_alike(name, alike):
    assert (Namesakes([name]).of(alike), Namesakes([alike]).of(name)) == (name, alike)


def test_names_that_a_reader_tells_apart():
    names = [
        "Ilia",
        "Lila",
        "I. de Vries",
        "L. de Vries",
        "Zoë",
        "Zoe",
        "Søren",
        "Soren",
        "Маша",
        "Маща",
        "程怡",
    ]
    assert [name for name in names if Namesakes(set(names) - {name}).of(name)] == []


def test_a_name_is_set_apart_within_the_longest_name():
    taken = Namesakes(["Anna", "Anna (2)", "x" * 40])
    apart = [taken.set_apart(name) for name in ("Anne", "Anna", "x" * 40)]
    assert apart == ["Anne", "Anna (3)", "x" * 36 + " (2)"]


def test_of_lookalikes_added_at_once_only_one_becomes_a_vip(database):
    def add(name):
        with suppress(AccountError):
            return vips.add(database, name, NOW).grant.name

    with ThreadPoolExecutor(3) as pool:
        (added,) = filter(None, pool.map(add, ["Anna", CYRILLIC, GREEK]))
    with database.begin() as connection:
        plan = plans.to_import(vips.Register.read(connection), [GREEK, "Bert"], plain=False, renew=False)
        assert [grant.name for grant in plan.grants] == ["Bert"]
        assert {vips.find(connection, name).name for name in ("Anna", CYRILLIC, GREEK)} == {added}


def test_lookalikes_from_the_first_release_both_stay(club, monkeypatch):
    with monkeypatch.context() as first_release:
        first_release.setattr(Namesakes, "of", lambda *_: None)
        logins = {name: club.issue(name) for name in ("Anna", CYRILLIC)}

    for name, login in logins.items():
        assert log_in(club.browser(), login).json()["name"] == name
        with club.database.begin() as connection:
            assert vips.revoke(connection, name).name == name
        assert log_in(club.browser(), club.issue(name)).json()["name"] == name
    with club.database.begin() as connection:
        personal_data.erase(connection, CYRILLIC)
        assert people.vip_names(connection) == ["Anna"]
