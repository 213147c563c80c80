"""Opening a database, and the two ways to use one: `read` and `write`."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, func, inspect, make_url, select

from surd.drills.batching import Batcher
from surd.drills.refusals import Unavailable
from surd.drills.storage.schema import REVISION, VERSION_TABLE, metadata
from surd.errors import Fault

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

T = TypeVar("T")

BUSY_SECONDS = 30
_CONNECTIONS = 8
_ADVISORY_LOCK = int.from_bytes(b"surd")
_DAMAGED = "is damaged, or is not a database. It has not been changed: restore a backup, or name another with --db."


def default_path() -> Path:
    from platformdirs import user_data_path

    return user_data_path("surd", appauthor=False) / "surd.db"


class Database:
    """A SQLite file or a PostgreSQL database, upgraded on opening, for any number of threads and processes.

    `where` is a path, a `sqlite:///` or `postgresql://` URL, or None for the file in the user's data folder.
    """

    def __init__(self, where: str | Path | None = None) -> None:
        url = _url(where or default_path())
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.name = (
            str(url.database) if self.is_sqlite else url.set(drivername="postgresql", query={}).render_as_string()
        )
        self.engine = _sqlite_engine(url) if self.is_sqlite else _postgres_engine(url)
        # SQLite has one writer at a time, and threads that queue here don't poll for its lock.
        self._writer = ThreadPoolExecutor(1, "surd-writer") if self.is_sqlite else None
        self._together: Batcher[Callable[[Connection], Any], Any] | None = (
            Batcher(self._transact_all, self._writer) if self._writer else None
        )
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def read(self, work: Callable[[Connection], T]) -> T:
        """Runs `work` outside any transaction: it waits for no writer and holds none up."""
        with self._connection() as connection:
            try:
                return work(connection)
            except exc.DBAPIError as error:
                if not error.connection_invalidated:
                    raise
        # PostgreSQL restarted, or dropped an idle connection. The pool has now let go of all its old ones.
        with self._connection() as connection:
            return work(connection)

    def write(self, work: Callable[[Connection], T]) -> T:
        """Runs `work` in one transaction and returns once that is on disk. If it raises, nothing is written."""
        if self._writer:
            return self._writer.submit(self._transact, work).result()
        return self._transact(work)

    def write_once(self, work: Callable[[Connection], T]) -> T:
        """The same for `work` that writes with one statement, which PostgreSQL commits without two more round trips."""
        return self.write(work) if self.is_sqlite else self.read(work)

    def write_together(self, work: Callable[[Connection], T]) -> T:
        """The same, where on SQLite the writes that arrive together share one transaction and one wait for the disk.

        `work` may refuse with a Fault only before it has written anything.
        """
        result: T = self._together.submit(work).result() if self._together else self.write_once(work)
        return result

    def close(self) -> None:
        if self._writer:
            self._writer.shutdown()
        self.engine.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _transact(self, work: Callable[[Connection], T]) -> T:
        with self._connection() as connection:
            # A plain BEGIN that reads and then writes fails at once, without waiting, if another process wrote between.
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            result = work(connection)
            connection.commit()
            return result

    def _transact_all(self, works: Sequence[Callable[[Connection], Any]]) -> list[Any]:
        def outcome(work: Callable[[Connection], Any], connection: Connection) -> Any:
            try:
                return work(connection)
            except Fault as refusal:
                return refusal

        return self._transact(lambda connection: [outcome(work, connection) for work in works])

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except exc.TimeoutError as error:
            raise Unavailable("The database is too busy. Try again.") from error
        except exc.DBAPIError as error:
            if getattr(error.orig, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise Unavailable(f"{self.name} {_DAMAGED}") from error
            if isinstance(error, exc.OperationalError) or error.connection_invalidated:
                cause = str(error.orig).partition("\n")[0]
                raise Unavailable(f"The database {self.name} can't be used: {cause}") from error
            raise

    def _prepare(self) -> None:
        revision = self.read(self._examine)
        if revision != REVISION:
            from surd.drills.storage.upgrade import known_revisions

            if revision is not None and revision not in known_revisions():
                raise Fault(
                    f"{self.name} was written by a newer version of Surd (schema {revision}; this one knows up to "
                    f"{REVISION}). It has not been changed: upgrade Surd, or name another database with --db."
                )
        if self.is_sqlite:
            self.read(_use_write_ahead_log)
        if revision != REVISION:
            self.write(self._upgrade)

    def _examine(self, connection: Connection) -> str | None:
        """The schema's revision, or None for an empty database. Writes nothing."""
        if self.is_sqlite and connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise Unavailable(f"{self.name} {_DAMAGED}")
        tables = set(inspect(connection).get_table_names())
        if VERSION_TABLE in tables:
            return str(connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar())
        if tables if self.is_sqlite else tables & set(metadata.tables):
            raise Fault(f"{self.name} is another program's database. It has not been changed: name another with --db.")
        return None

    def _upgrade(self, connection: Connection) -> None:
        from surd.drills.storage.upgrade import upgrade

        exclude_other_servers(connection)
        try:
            upgrade(connection)
        except exc.ProgrammingError as error:
            if getattr(error.orig, "sqlstate", None) != "42501":
                raise
            raise Fault(f"This user may not create tables in {self.name}. Make it the database's owner.") from error


def exclude_other_servers(connection: Connection) -> None:
    """Makes work that servers do on starting take turns. On SQLite every write already does."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))


def insert_into(dialect: str, table: Table) -> "sqlite.Insert | postgresql.Insert":
    """An INSERT that can take ON CONFLICT, which both databases spell alike."""
    if dialect == "sqlite":
        from sqlalchemy.dialects import sqlite

        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql

    return postgresql.insert(table)


def _url(where: str | Path) -> URL:
    if isinstance(where, str) and "://" in where:
        try:
            url = make_url(where)
        except (exc.ArgumentError, ValueError):
            raise Fault("That database address can't be read. Write postgresql://USER@HOST:PORT/NAME.") from None
        if url.get_backend_name() in ("postgres", "postgresql"):
            return url.set(drivername="postgresql+psycopg")
        if url.get_backend_name() != "sqlite":
            raise Fault(f"Surd can't use a {url.get_backend_name()} database. Give a file, or a postgresql:// address.")
        where = url.database or ":memory:"
    if where == ":memory:":
        raise Fault("A database in memory would lose every answer. Give a file.")
    return URL.create("sqlite", database=str(Path(where).expanduser().absolute()))


def _sqlite_engine(url: URL) -> Engine:
    path = Path(str(url.database))
    try:
        if path.is_dir():
            raise Fault(f"{path} is a folder. Name the database's file, such as {path / 'surd.db'}.")
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            # It holds the answers to running exams, so other users of the machine are kept out.
            path.touch(mode=0o600)
    except OSError as error:
        raise Fault(f"The database {path} can't be created: {error.strerror}.") from error
    engine = _engine(url, {"timeout": BUSY_SECONDS})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")

    return engine


def _postgres_engine(url: URL) -> Engine:
    try:
        return _engine(url, {} if "connect_timeout" in url.query else {"connect_timeout": 10})
    except ImportError as error:
        raise Fault("PostgreSQL needs Surd's extra 'postgres': pip install \"psycopg[binary]\"") from error


def _engine(url: URL, connect_args: dict[str, int]) -> Engine:
    # The drivers begin no transaction of their own; `Database.write` does.
    return create_engine(
        url,
        isolation_level="AUTOCOMMIT",
        connect_args=connect_args,
        pool_size=_CONNECTIONS,
        max_overflow=0,
        pool_timeout=BUSY_SECONDS,
        hide_parameters=True,
    )


def _use_write_ahead_log(connection: Connection) -> None:
    # SQLite skips its busy timeout when two processes change the journal mode at once.
    give_up = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL").close()
            return
        except exc.OperationalError as error:
            if getattr(error.orig, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.02)
