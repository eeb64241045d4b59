"""A table's game going on: moves, deals and the next game. Each gives the table's next state."""

import secrets
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime

from klaverjas.rules.actions import Deal, Draw, Move, Swap
from klaverjas.rules.game import Level, new_game
from klaverjas.rules.refusals import RefusedError
from klaverjas.rules.seats import Seat, team_of
from klaverjas.rules.view import seat_view
from klaverjas.store.games import Entry, HandNote
from klaverjas.tables.changes import chairs
from klaverjas.tables.deal_sources import new_secret
from klaverjas.tables.notices import DeclinedError
from klaverjas.tables.state import TableState

BEFORE_A_DEAL = ("draw", "hand-over")


def new_id() -> str:
    return secrets.token_hex(16)


def check_moment(table: TableState, moment: tuple[str, int]) -> None:
    """A request names the moment that it was meant for, so that a repeated or late copy changes nothing."""
    if moment[0] != table.game_id:
        raise DeclinedError("stale", "that is not the game you are playing")
    if moment[1] != table.seq:
        raise DeclinedError("stale", f"the game is at action {table.seq}, not {moment[1]}")


def own_seat(table: TableState, player: str) -> Seat:
    if (seat := table.seat_of(player)) is None:
        raise DeclinedError("no-game", "you have no seat in this hand")
    return seat


def level_of(table: TableState, seat: Seat) -> Level:
    """A person's partner and a stand-in always play as masters; the game's level is the opponents'."""
    is_on_a_persons_side = any(team_of(person) == team_of(seat) for person in table.chairs)
    return "master" if is_on_a_persons_side else table.game.settings.level


def deals_so_far(log: tuple[Entry, ...]) -> int:
    return sum(isinstance(entry.action, Deal) for entry in log)


def computer_to_move(table: TableState) -> Seat | None:
    seat = table.game.turn
    return seat if seat is not None and (not table.has_person(seat) or needless_answer(table)) else None


def needless_answer(table: TableState) -> Move | None:
    """Someone without the seven is spared the question whether to swap it, where nobody could notice."""
    seat = table.game.turn
    if seat is None or table.game.phase != "swap" or table.terms.is_shared or not table.has_person(seat):
        return None
    keep = Swap(seat, swaps=False)
    return keep if seat_view(table.game, seat).legal == (keep,) else None


def act(table: TableState, entry: Entry, now: datetime) -> TableState:
    try:
        game = table.game.after(entry.action)
    except RefusedError as error:
        raise DeclinedError(error.code, str(error)) from None
    if table.terms.records_hands and len(game.sheet) > len(table.game.sheet):
        entry = replace(entry, note=_note_on_hand(table, entry, now))
    table = replace(table, log=(*table.log, entry), game=game, waiting_since=now)
    if game.winner is not None:
        table = replace(table, last_finished=table.game_id)
    return table if game.turn is not None else chairs.seat_newcomers(table, now)


def move(table: TableState, player: str, made: Move, now: datetime) -> TableState:
    """Making a move takes the seat back too."""
    if made.seat != (seat := own_seat(table, player)):
        raise DeclinedError("not-your-seat", f"you play seat {seat}")
    if table.chairs[seat].replaced:
        table = chairs.with_chair(table, seat, replaced=False, since=now)
    return act(table, Entry(made, "person"), now)


def start(table: TableState, player: str, now: datetime) -> TableState:
    if table.log:
        raise DeclinedError("already-started", "the game has begun")
    if not chairs.leads(table, table.chair_of(player)):
        raise DeclinedError("not-the-host", "the host starts the game")
    return begin(table, now)


def begin(table: TableState, now: datetime) -> TableState:
    """A rated game is between those who are there at its start."""
    if table.terms.is_rated:
        absent = [seat for seat, chair in table.chairs.items() if not chair.visit]
        table = replace(chairs.free(table, absent), is_closed=True)
    return draw(chairs.nobody_ready(table), now, _salts(table))


def cut(table: TableState, player: str, salt: str) -> TableState:
    """For the draw. One that comes after the start is too late to matter."""
    seat = table.chair_of(player)
    return table if table.log or seat is None else chairs.with_chair(table, seat, salt=salt)


def draw(table: TableState, now: datetime, salts: Iterable[str] = ()) -> TableState:
    """The secret is shown at once, so the first deal gets another."""
    drawn = table.terms.deals.draw(table.secret, salts)
    return replace(act(table, Entry(drawn, "chance"), now), secret=new_secret())


def ask_for_deal(table: TableState, player: str, salt: str, now: datetime) -> TableState:
    if table.game.phase not in BEFORE_A_DEAL:
        raise DeclinedError("wrong-phase", "this is not the moment for a deal")
    return chairs.get_ready(table, own_seat(table, player), salt, now)


def ask_for_rematch(table: TableState, player: str, salt: str, now: datetime) -> TableState:
    if table.game.phase != "game-over" or not table.terms.rematch:
        raise DeclinedError("wrong-phase", "there is no rematch to ask for")
    return chairs.get_ready(table, own_seat(table, player), salt, now)


def go_on(table: TableState, now: datetime) -> TableState:
    """The next deal or, after the last hand, the rematch."""
    salts = _salts(table)
    table = chairs.nobody_ready(table)
    if table.game.winner is not None:
        return draw(next_game(table), now, salts)
    if table.terms.matched and not table.terms.is_rated:
        table = chairs.free_deserted(table)  # for newcomers
    deal = table.terms.deals.deal(deals_so_far(table.log), table.secret, salts)
    return replace(act(table, Entry(deal, "chance"), now), secret=new_secret())


def next_game(table: TableState) -> TableState:
    """Before its start. Whoever has gone off during the last game does not keep a chair for this one."""
    game = new_game(table.next_settings or table.game.settings)
    if table.terms.sitters == "anyone":
        table = chairs.free_deserted(table)
    seated = {seat: replace(chair, first_hand=1) for seat, chair in chairs.nobody_ready(table).chairs.items()}
    return replace(
        table, chairs=seated, left_chairs={}, game_id=new_id(), log=(), game=game, next_settings=None
    )


def _salts(table: TableState) -> list[str]:
    return [chair.salt for chair in table.chairs.values() if chair.salt]


def _note_on_hand(table: TableState, last: Entry, now: datetime) -> HandNote:
    people = set(table.chairs)
    for entry in reversed((*table.log, last)):
        if isinstance(entry.action, Deal | Draw):
            break
        if entry.author != "person":
            people.discard(entry.action.seat)
    players = (
        "person" if seat in people else level_of(table, seat) for seat in range(table.game.variant.seats)
    )
    return HandNote(f"{now.astimezone(UTC):%Y-%m}", tuple(players))
