"""What a Postgres database holds, to show that something left it alone."""

from sqlalchemy import text

from klaverjas.store.schema import metadata

_DIGESTS = text(
    " UNION ALL ".join(
        f"SELECT '{name}', md5(string_agg(t::text, '' ORDER BY t::text)) FROM {name} t"
        for name in metadata.tables
    )
)


def contents(database):
    with database.connect() as connection:
        return dict(connection.execute(_DIGESTS).all())


def changed(before, after):
    return {table for table in before if before[table] != after[table]}
