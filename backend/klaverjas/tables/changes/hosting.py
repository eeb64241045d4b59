"""What the host of a table with open chairs may do. Each gives the table's next state."""

from dataclasses import replace

from klaverjas.rules.game import Level, settings_for
from klaverjas.rules.house import HouseRules
from klaverjas.rules.seats import Seat
from klaverjas.tables.changes import chairs, play
from klaverjas.tables.notices import DeclinedError
from klaverjas.tables.state import TableState


def release(table: TableState, player: str, seat: Seat, name: str) -> TableState:
    """Frees another's chair. `name` is who the asker saw there, since someone else may have come."""
    _check_leads(table, player)
    chair = table.chairs.get(seat)
    if chair is None or chair.name != name or chair.player == player:
        raise DeclinedError("stale", "that person does not sit there")
    if chair.visit and table.chair_of(player) != table.host_seat:
        raise DeclinedError("not-the-host", "only the host can send away someone who is there")
    # Or the one who is sent away could sit straight down again.
    return replace(chairs.free(table, [seat]), is_closed=table.is_closed or chair.visit is not None)


def set_closed(table: TableState, player: str, is_closed: bool) -> TableState:
    _check_leads(table, player)
    return replace(table, is_closed=is_closed)


def set_openness(table: TableState, player: str, *, is_listed: bool, takes_watchers: bool) -> TableState:
    _check_leads(table, player)
    return replace(table, is_listed=is_listed, refuses_watchers=not takes_watchers)


def swap(table: TableState, player: str, one: Seat, other: Seat) -> TableState:
    """After a game this leads back to the lobby, where all can see the new places before the start."""
    _check_leads(table, player)
    if table.log and table.game.winner is None:
        raise DeclinedError("already-started", "nobody changes seats during a game")
    if one == other or one not in table.chairs or other >= table.game.seats:
        raise DeclinedError("stale", "those chairs cannot be swapped")
    table = play.next_game(table) if table.log else table
    places = {one: other, other: one}
    return chairs.rearranged(table, {places.get(seat, seat): chair for seat, chair in table.chairs.items()})


def choose(table: TableState, player: str, level: Level, rules: HouseRules) -> TableState:
    """For the game that has yet to start. Those who wanted a rematch under the old rules are asked again."""
    _check_leads(table, player)
    before = table.next_settings or table.game.settings
    settings = settings_for(before.game, before.target, level, rules)
    if settings == before:
        return table
    table = replace(table, next_settings=settings)
    if not table.log:
        return play.next_game(table)
    return table if table.game.winner is None else chairs.nobody_ready(table)


def _check_leads(table: TableState, player: str) -> None:
    chairs.check_chairs_are_open(table)
    if not chairs.leads(table, table.chair_of(player)):
        raise DeclinedError("not-the-host", "that is for the host to decide")
