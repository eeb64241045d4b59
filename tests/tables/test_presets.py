"""Ways to play that the club does not offer, made from terms alone."""

import asyncio
import io
import json
import re
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from hashlib import sha256

import pytest

from klaverjas import presets
from klaverjas.players.visitor import Visitor
from klaverjas.rules.actions import Bid, Deal, Swap
from klaverjas.rules.cards import DECK
from klaverjas.rules.chance import shuffled
from klaverjas.rules.game import GameSettings, replay
from klaverjas.store.backup import back_up, restore
from klaverjas.store.connecting.database import open_database
from klaverjas.store.games import Entry
from klaverjas.store.players import player_data
from klaverjas.tables import opening, storage
from klaverjas.tables.changes import deadlines, play
from klaverjas.tables.deal_sources import GivenLayout, SharedBoard
from klaverjas.tables.live.club import Club
from klaverjas.tables.live.scheduler import Scheduler
from klaverjas.tables.live.services import Services
from klaverjas.tables.live.visit import Visit
from klaverjas.tables.notices import Character, DismissedError
from klaverjas.tables.state import Chair
from klaverjas.tables.terms import Clock, Terms
from klaverjas.thinking.pool import BotPool
from klaverjas.web.table.messages import SERVER_MESSAGE
from tests.support import people
from tests.support.people import HANDLERS, NOW, add_guest
from tests.support.quiet_club import on_sqlite_only

DECKS = tuple(tuple(shuffled(str(number))) for number in range(2))
EXHIBITION = Terms(
    "exhibition",
    sitters="chosen",
    watchers=True,
    deals=GivenLayout(DECKS),
    clock=Clock(0.1, always=True),
    counts_for=("exhibition",),
)
CAST = (Character("guest", None),) * 4
TWO_HANDS_OR_SO = GameSettings(300)


@asynccontextmanager
async def serving(database, bots, handlers, **options):
    """A server process, less its web."""
    club = Club(Services(database, bots, CAST, handlers, **options))
    scheduler = asyncio.create_task(Scheduler(club).run())
    try:
        async with asyncio.timeout(120):
            yield club
    finally:
        scheduler.cancel()
        for table in club.tables.values():
            table._is_gone = True  # as at a kill, nothing more is played
        await club.services.tasks.stop()


@asynccontextmanager
async def thinking():
    bots = BotPool(1, ms=1)
    await bots.start()
    try:
        yield bots
    finally:
        await bots.stop()


async def until(is_reached):
    while not is_reached():
        await asyncio.sleep(0.02)


def open_table(database, terms, settings, seats):
    now = datetime.now(UTC)
    chairs = {seat: Chair(add_guest(database), now, f"Seat {seat}") for seat in seats}
    with database.begin() as connection:
        table = opening.lay(terms, settings, chairs, now)
        return table, opening.open_by_link(connection, table)


def stored(database, table):
    with database.connect() as connection:
        return storage.load(connection, table.id)


def test_a_table_with_a_clock_plays_to_its_end_with_nobody_connected_and_across_a_restart(database):
    ended, heard = [], []
    handlers = {"exhibition": lambda _, finished: ended.append(finished)}
    table, token = open_table(database, EXHIBITION, TWO_HANDS_OR_SO, seats=(0, 1))

    async def scenario():
        async with thinking() as bots:
            async with serving(database, bots, handlers) as club:
                await club.enter(Visit(Visitor("a watcher", "guest"), heard.append, token=token))
                await until(lambda: any(each.type == "public-update" and each.seq > 20 for each in heard))
            assert stored(database, table).game.winner is None

            def later():
                return datetime.now(UTC) + deadlines.TAKE_OVER_AFTER

            async with serving(database, bots, handlers, now=later) as club:
                await until(lambda: ended and not club.tables)

    asyncio.run(scenario())
    end = stored(database, table)
    assert [(each.game_id, each.game, list(each.chairs)) for each in ended] == [
        (table.game_id, end.game, [0, 1])
    ]
    assert (end.game.phase, end.due_at) == ("game-over", None)
    decks = [entry.action.deck for entry in end.log if isinstance(entry.action, Deal)]
    assert decks == [DECKS[number % 2] for number in range(len(end.game.sheet))]

    updates = [each for each in heard if each.type == "public-update"]
    assert [each.seq for each in updates] == list(range(updates[0].seq, updates[-1].seq + 1))
    for update in updates[1:]:
        hand = replay(TWO_HANDS_OR_SO, (entry.action for entry in end.log[: update.seq])).hand
        announced = {card for each in hand.course.announcements or () for one in each for card in one.cards}
        shown = set(re.findall(r'"(\w\w)"', SERVER_MESSAGE.dump_json(update).decode())) & set(DECK)
        assert shown == {laid.card for laid in hand.course.plays} | announced


@on_sqlite_only
def test_a_table_without_watchers_is_not_there_for_a_stranger(database):
    _, token = open_table(database, replace(EXHIBITION, watchers=False), TWO_HANDS_OR_SO, seats=(0,))
    club = Club(Services(database, BotPool(1), CAST, {}))
    with pytest.raises(DismissedError, match="no-table"):
        asyncio.run(club.enter(Visit(Visitor("a stranger", "guest"), print, token=token)))


@on_sqlite_only
def test_a_shared_board_gives_every_table_the_same_cards_and_shows_no_secret_early(database):
    closes = datetime.now(UTC) + timedelta(days=1)
    terms = replace(EXHIBITION, deals=SharedBoard("of the day", closes), counts_for=("history",))
    opened = [open_table(database, terms, GameSettings(1), seats=(0,)) for _ in range(2)]

    async def proof_at(now):
        heard, club = [], Club(Services(database, BotPool(1), CAST, {}, lambda: now))
        await club.enter(Visit(Visitor("a watcher", "guest"), heard.append, token=opened[0][1]))
        await until(lambda: len(heard) > 1)
        return heard[1].proof

    async def scenario():
        async with thinking() as bots, serving(database, bots, HANDLERS):
            await until(lambda: all(stored(database, table).game.sheet for table, _ in opened))
        return await proof_at(closes - timedelta(seconds=1)), await proof_at(closes)

    early, in_time = asyncio.run(scenario())
    one, other = (stored(database, table) for table, _ in opened)
    assert one.game.hand.dealt == other.game.hand.dealt
    assert (early, in_time.seed) == (None, one.log[1].action.seed)
    with database.connect() as connection:
        exports = [player_data.games_of(connection, one.chairs[0].player, now) for now in (NOW, closes)]
    assert [in_time.seed in json.dumps(each, default=str) for each in exports] == [False, True]


@pytest.mark.parametrize("seed", range(12))
def test_among_friends_the_wait_for_the_swap_does_not_depend_on_who_holds_the_seven(seed):
    settings, chairs = (
        GameSettings(game="klaberjass"),
        {seat: Chair(str(seat), NOW, visit="here") for seat in (0, 1)},
    )
    table = play.draw(opening.lay(presets.FRIENDS, settings, chairs, NOW), NOW)
    table = play.act(table, Entry(Deal(str(seed)), "chance"), NOW)
    turned = table.game.hand.course.stock.turned
    table = play.act(table, Entry(Bid(table.game.turn, turned[1]), "person"), NOW)
    waits = []
    while table.game.phase == "swap":
        seat = table.game.turn
        waits.append((play.computer_to_move(table), deadlines.stand_ins(table, timedelta(minutes=1))))
        assert waits[-1] == (None, {seat: NOW + timedelta(minutes=1)})
        table = play.move(table, str(seat), Swap(seat, swaps=False), NOW)
    assert len(waits) == (0 if turned[0] == "7" else 2)


def test_after_a_restore_no_secret_that_may_have_been_shown_is_dealt_from(database, tmp_path):
    source = open_database(f"sqlite:///{tmp_path / 'source.db'}")
    player = add_guest(source)
    before = people.play(source, player, length=1)
    back_up(source, file := io.BytesIO(), NOW)
    source.dispose()
    restore(database, io.BytesIO(file.getvalue()))

    table = stored(database, before)
    promise = table.terms.deals.commitment(table.secret)
    deal = play.go_on(play.ask_for_deal(table, player, "a" * 32, NOW), NOW).log[-1].action
    assert (table.log, sha256(deal.secret.encode()).hexdigest()) == (before.log, promise)
    assert deal.secret != before.secret
    assert table.game_id != before.game_id, "a browser would hold it to the promise that it noted"
