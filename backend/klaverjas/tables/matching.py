"""Find a table: seating one person, or two as partners, with others who look for the same game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Final

from sqlalchemy import Connection, select, true, update

from klaverjas.players.lookalikes import Namesakes
from klaverjas.players.tokens import hash_of
from klaverjas.rules.game import GameSettings
from klaverjas.rules.seats import Seat
from klaverjas.store import schema, tallies
from klaverjas.tables import opening, storage
from klaverjas.tables.changes import chairs, deadlines
from klaverjas.tables.finished import Handlers
from klaverjas.tables.listing import open_tables
from klaverjas.tables.state import Chair, TableState
from klaverjas.tables.terms import Terms

# Partners first, which leaves the other side free for a pair.
_ORDER: Final = (0, 2, 1, 3)
_TALLY_LASTS: Final = timedelta(seconds=60)


@dataclass(frozen=True)
class Party:
    chairs: Sequence[Chair]  # two are partners
    terms: Terms  # of the table that they want
    settings: GameSettings  # if one is laid for them
    reserved_names: Sequence[str]


def seat(connection: Connection, party: Party, now: datetime, patience: timedelta) -> list[TableState]:
    """Returns the tables that have changed, the party's own last. On a ConflictError, try again."""
    # Those who look at the same moment take turns here, in every process, and so find each other.
    tallies.count(connection, hash_of(f"finding {party.settings.game}"), now, now + _TALLY_LASTS)
    changed: list[TableState] = []

    def store(before: TableState, after: TableState) -> TableState:
        after = replace(deadlines.settled(after, patience, now), version=before.version + 1)
        storage.save(connection, before, after, handlers={})
        changed.append(after)
        return after

    for chair in party.chairs:
        for table in _matched_tables_of(connection, chair.player):
            if _must_go_back(table, party, now):
                return [*changed, table]
            if not table.is_rated_play:
                store(table, chairs.leave(table, chair.player))
    for table in _candidates(connection, party, now):
        if seats := _free_seats(table, party):
            store(table, _with_party(table, seats, party))
            return changed
    table = replace(opening.lay(party.terms, party.settings, {}, now), is_listed=True)
    table = _with_party(table, _free_seats(table, party), party)
    storage.create(connection, table)
    return [*changed, table]


def move_on(
    connection: Connection, left: TableState, found: TableState, now: datetime, handlers: Handlers
) -> None:
    """Closes the table at which a pair has gathered. Its links lead to the one that they have found."""
    connection.execute(update(schema.links).filter_by(table_id=left.id).values(table_id=found.id))
    storage.close(connection, left, now, handlers)


def _matched_tables_of(connection: Connection, player: str) -> list[TableState]:
    theirs = select(schema.tables.c.id).join(schema.chairs).where(schema.chairs.c.player == player)
    ids = connection.scalars(theirs.where(schema.tables.c.is_listed == true())).all()
    return [table for each in ids if (table := storage.load(connection, each)) and table.terms.matched]


def _must_go_back(table: TableState, party: Party, now: datetime) -> bool:
    """To a game that they are in already, so that a second press or tab gives nobody a second chair."""
    is_theirs = all(table.chair_of(chair.player) is not None for chair in party.chairs)
    if not is_theirs or table.game.settings.game != party.settings.game:
        return False
    is_fresh = now - table.waiting_since < deadlines.WAIT_FOR_COMPANY
    return table.is_rated_play or is_fresh or any(chair.visit for chair in table.chairs.values())


def _candidates(connection: Connection, party: Party, now: datetime) -> list[TableState]:
    """Where people are still waiting first, and then where there are most."""
    listed = [
        each
        for each in open_tables(connection, now)
        if each.is_matched
        and (each.settings.game, each.is_rated) == (party.settings.game, party.terms.is_rated)
        and each.free >= len(party.chairs)
    ]
    found = [table for each in listed if (table := storage.load(connection, each.id))]
    return sorted(found, key=lambda table: (bool(table.log), -len(table.chairs)))


def _free_seats(table: TableState, party: Party) -> tuple[Seat, ...]:
    """None where they could see each other's cards and gain a rating by it."""
    networks = {chair.network for chair in table.chairs.values()}
    if table.terms.is_rated and any(_mark(table, chair) in networks for chair in party.chairs):
        return ()
    free = [each for each in _ORDER if each < table.game.seats and each not in table.chairs]
    if len(party.chairs) == 1:
        return tuple(free[:1])
    return next(((each, each + 2) for each in free if each + 2 in free), ())


def _with_party(table: TableState, seats: Sequence[Seat], party: Party) -> TableState:
    for each, chair in zip(seats, party.chairs, strict=True):
        taken = Namesakes([*party.reserved_names, *(it.name or "" for it in table.chairs.values())])
        name, network = taken.set_apart(chair.name or ""), _mark(table, chair)
        table = chairs.seat_matched(
            table, each, Chair(chair.player, chair.since, name, figure=chair.figure, network=network)
        )
    return table


def _mark(table: TableState, chair: Chair) -> str | None:
    """Kept only at a rated table, and not the same at two."""
    return hash_of(f"{table.id} {chair.network}") if table.terms.is_rated else None
