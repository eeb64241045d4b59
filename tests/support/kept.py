"""The clubs in tests/kept, as earlier releases stored them."""

import gzip
from pathlib import Path

from sqlalchemy import MetaData, create_engine, insert, select

from klaverjas.store.connecting.migrating import migrate

KEPT = sorted(path.parent for path in Path(__file__).parents[1].glob("kept/*/expected.json"))


def as_stored(kept, database_url, tmp_path):
    """The database as that release left it. For Postgres, its rows in that release's schema."""
    is_sqlite = database_url.startswith("sqlite")
    file = Path(database_url.removeprefix("sqlite:///")) if is_sqlite else tmp_path / "kept.db"
    file.write_bytes(gzip.decompress((kept / "club.db.gz").read_bytes()))
    if is_sqlite:
        return
    source, target, old = create_engine(f"sqlite:///{file}"), create_engine(database_url), MetaData()
    with source.connect() as reading, target.begin() as writing:
        old.reflect(reading)
        migrate(writing, reading.scalar(select(old.tables["alembic_version"])))
        for table in old.sorted_tables:
            if table.name != "alembic_version" and (rows := reading.execute(select(table)).mappings().all()):
                writing.execute(insert(table), rows)
    source.dispose()
    target.dispose()
