"""What a Postgres database holds, to show that something left it alone."""

from sqlalchemy import text

from klaverjas.store.schema import metadata


def _digest(table):
    # Any request may note that its session is in use.
    columns = ", ".join(f'"{column.name}"' for column in table.c if column.name != "used_at")
    rows = f"SELECT {columns} FROM {table.name}"
    return f"SELECT '{table.name}', md5(string_agg(t::text, '' ORDER BY t::text)) FROM ({rows}) t"


_DIGESTS = text(" UNION ALL ".join(map(_digest, metadata.tables.values())))


def contents(database):
    with database.connect() as connection:
        return dict(connection.execute(_DIGESTS).all())


def changed(before, after):
    return {table for table in before if before[table] != after[table]}
