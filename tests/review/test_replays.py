"""What a review may take from the process that serves the tables."""

import asyncio
from datetime import UTC, datetime

import pytest

from klaverjas.review import record, replays
from klaverjas.review.analyses import BusyError
from klaverjas.review.replays import Replays
from klaverjas.rules.game import GameSettings
from klaverjas.rules.house import HouseRules
from klaverjas.store import games
from tests.support.people import add_guest
from tests.support.reviews import finished_hand, put_game, random_actions, stored_game

BOOM = GameSettings(rules=HouseRules(length="boom"))
STORED = stored_game(BOOM, random_actions(1, BOOM, hands=3))


@pytest.fixture
def game(database):
    return put_game(database, STORED, {0: add_guest(database)}, datetime.now(UTC))


@pytest.fixture
def replayed(monkeypatch):
    """Each hand's number when its replay begins, and the negative when it ends."""
    numbers = []

    async def noted(stored, seat, number):
        numbers.append(number)
        hand = await record.finished_hand(stored, seat, number)
        numbers.append(-number)
        return hand

    monkeypatch.setattr(replays, "finished_hand", noted)
    return numbers


def test_a_replay_pauses_at_each_step_and_within_the_hands_before(monkeypatch):
    pauses = []

    async def pause(seconds):
        pauses.append(seconds)

    monkeypatch.setattr(asyncio, "sleep", pause)
    steps = finished_hand(STORED, 0, 3).record.steps
    assert len(pauses) >= len(steps) + steps[0].seq // 10
    assert min(pauses) > 0


def test_a_hand_is_replayed_once_until_it_is_the_longest_unused(database, game, replayed, monkeypatch):
    monkeypatch.setattr(replays, "MOST_KEPT", 2)
    asked = 1, 2, 1, 3, 1, 2, 4, 4

    async def ask():
        desk = Replays(database)
        return [await desk.of((game, 0, number)) for number in asked]

    with database.connect() as connection:
        stored = games.load(connection, game)
    assert asyncio.run(ask()) == [finished_hand(stored, 0, number) for number in asked]
    assert replayed[::2] == [1, 2, 3, 2, 4, 4]  # the fourth is still being played


def test_each_seat_gets_its_own_hand(database, game):
    async def ask():
        desk = Replays(database)
        return [(await desk.of((game, seat, 1))).record.seat for seat in (0, 3, 0)]

    assert asyncio.run(ask()) == [0, 3, 0]


def test_they_go_one_at_a_time_and_the_queue_is_bounded(database, game, replayed, monkeypatch):
    monkeypatch.setattr(replays, "MOST_WAITING", 2)

    async def ask():
        desk = Replays(database)
        *_, third = await asyncio.gather(*(desk.of((game, 0, n)) for n in (1, 2, 3)), return_exceptions=True)
        assert isinstance(third, BusyError)
        assert "2 hands are waiting to be replayed" in str(third)
        assert await desk.of((game, 0, 3))

    asyncio.run(ask())
    assert replayed == [1, -1, 2, -2, 3, -3]
