"""Seating those who look for a table, and telling every process of it."""

from collections.abc import Sequence

from sqlalchemy import Connection

from klaverjas import presets
from klaverjas.players.credentials import guests
from klaverjas.players.visitor import Visitor
from klaverjas.rules.game import GameSettings
from klaverjas.store.connecting.broadcast import announce
from klaverjas.store.connecting.transactions import transact
from klaverjas.tables import matching, opening, storage
from klaverjas.tables.live.club import Club
from klaverjas.tables.notices import DeclinedError
from klaverjas.tables.state import Chair, TableState
from klaverjas.web.table.chair_names import reserved_names

_MOST_TRIES = 5


async def seat_party(
    club: Club,
    chairs: Sequence[Chair],
    settings: GameSettings,
    rated: bool,
    asker: Visitor,
    network: str | None,
    gathered_at: TableState | None = None,
) -> str:
    """Returns the id of their table. `gathered_at` is where a pair has waited for each other."""
    services = club.services
    party = matching.Party(chairs, presets.matched(rated=rated), settings, reserved_names(club))

    def seat(connection: Connection) -> list[TableState]:
        now = services.now()
        opening.count_new_table(connection, asker.player, network, now)
        guests.enrol(connection, asker, now)
        changed = matching.seat(connection, party, now, services.patience)
        if gathered_at:
            matching.move_on(connection, gathered_at, changed[-1], now, services.handlers)
            changed.insert(0, gathered_at)
        for table in changed:
            announce(connection, process=services.process, table=table.id)
        return changed

    for _ in range(_MOST_TRIES):
        try:
            changed = await transact(services.database, seat)
        except storage.ConflictError:  # a move was made there meanwhile
            continue
        for table in changed:
            if copy := club.tables.get(table.id):
                copy.refresh_soon()
        return changed[-1].id
    raise DeclinedError("stale", "the tables kept changing; try again")
