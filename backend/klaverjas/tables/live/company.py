"""What passes between the processes that serve a table without being stored: talk, and how many watch."""

from datetime import timedelta
from typing import Final

from pydantic import TypeAdapter
from sqlalchemy import Connection

from klaverjas.players.tokens import hash_of
from klaverjas.store import tallies
from klaverjas.store.connecting.broadcast import Announcement, announce
from klaverjas.store.connecting.transactions import transact
from klaverjas.tables.live.services import Services
from klaverjas.tables.live.table import Table
from klaverjas.tables.notices import DeclinedError, Said

MOST_SAID: Final = 6
PERIOD: Final = timedelta(seconds=20)

_SAID: Final = TypeAdapter(Said)


async def say(table: Table, said: Said, services: Services) -> None:
    """The limit is for each chair, and for all watchers together."""

    def pass_on(connection: Connection) -> None:
        now, table_id = services.now(), table.state.id
        if tallies.count(connection, hash_of(f"talk {table_id} {said.seat}"), now, now + PERIOD) > MOST_SAID:
            raise DeclinedError("talk-too-fast", f"at most {MOST_SAID} remarks in {PERIOD.seconds} seconds")
        announce(connection, process=services.process, table=table_id, said=_SAID.dump_json(said).decode())

    await transact(services.database, pass_on)
    table.audience.pass_on(said, table.state)


def hear(table: Table, news: Announcement) -> None:
    if "said" in news:
        table.audience.pass_on(_SAID.validate_json(news["said"]), table.state)
    elif "watchers" in news:
        table.audience.gallery.hear_count(news["process"], int(news["watchers"]))
    else:
        table.hear(news)
