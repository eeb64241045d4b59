"""Alembic's entry point. `open_database` hands it a connection that is inside a transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
