"""A game among friends in which a chair changes hands."""

from dataclasses import replace

from klaverjas.rules.actions import Deal
from klaverjas.rules.game import GameSettings
from klaverjas.tables import storage
from klaverjas.tables.changes import chairs
from klaverjas.tables.state import Chair
from tests.support.people import HANDLERS, NOW, play_on, play_together, random_log

SETTINGS = GameSettings(6000)
LOG = random_log(SETTINGS, seed=8, seats=(0, 1))
DEALS = [seq for seq, entry in enumerate(LOG) if isinstance(entry.action, Deal)]


def taken_over(database, host, leaver, late, at, until=None, when=NOW):
    """After `at` actions seat 1 goes from the one to the other, or to a computer player if `late` is None."""
    table = play_together(database, {0: host, 1: leaver}, SETTINGS, when, at, LOG)
    after = chairs.leave(table, leaver)
    if late:
        after = chairs.sit(after, 1, Chair(late, when, "Cees"))
    after = replace(after, version=table.version + 1)
    rest = [
        replace(entry, author="bot") if not late and getattr(entry.action, "seat", None) == 1 else entry
        for entry in LOG[at:until]
    ]
    with database.begin() as connection:
        storage.save(connection, table, after, HANDLERS)
        return play_on(connection, after, rest, when)
