"""Bringing a database to today's schema. Imported only when one is behind, since Alembic is slow to load."""

from pathlib import Path
from threading import Lock

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

MIGRATIONS = Path(__file__).with_name("migrations")

# Alembic keeps the running migration in module globals.
_one_at_a_time = Lock()


def known_revisions() -> set[str]:
    return {script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()}


def upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with _one_at_a_time:
        command.upgrade(config, "head")
