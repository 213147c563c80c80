"""Alembic's entry point. The connection comes from `upgrade.py`, already locked and in a transaction."""

from alembic import context

from surd.drills.storage.schema import VERSION_TABLE

context.configure(
    connection=context.config.attributes["connection"], version_table=VERSION_TABLE, transactional_ddl=True
)
context.run_migrations()
