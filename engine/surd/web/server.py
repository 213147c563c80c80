"""Listening, and running the application in one process or several."""

import errno
import gc
import multiprocessing
import os
import signal
import socket
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Thread

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from surd.bank import Bank
from surd.drills import Catalogue, Database, School, owner
from surd.errors import Fault
from surd.web.addresses import Address
from surd.web.app import create_app
from surd.web.visits import Site

_BACKLOG = 2048
# Longer than the gap between an exam page's polls, and than the minute for which proxies reuse a connection.
_KEEP_ALIVE_SECONDS = 75


@dataclass(frozen=True)
class Settings:
    """All that a worker needs to open the site for itself."""

    address: Address
    db: str | None = None
    banks: tuple[Path, ...] = ()
    decimal_comma: bool = False
    for_class: bool = False

    def open(self) -> Site:
        """A faulty quiz stops the server here, and not in front of the class."""
        catalogue = Catalogue(Bank(self.banks))
        if not catalogue.summaries:
            raise Fault("There are no exercises to serve. Name a folder of them with --bank.")
        for id in catalogue.quiz_ids:
            catalogue.quiz(id)
        school = School(Database(self.db), catalogue, decimal_comma=self.decimal_comma)
        return Site(school, self.address, None if self.for_class else owner(school))


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise Fault(
                f"Port {port} is in use, perhaps by another 'surd serve'. Choose another with --port."
            ) from None
        reason = os.strerror(number) if number > 0 else "no such address"
        raise Fault(f"Surd can't listen on {host}, port {port}: {reason}. Check --host and --port.") from None
    # asyncio does this only for sockets that it made, and without it each reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(settings: Settings, site: Site, listener: socket.socket, workers: int) -> None:
    """Serves until it is interrupted. Several workers each open a site of their own from `settings`."""
    if workers == 1:
        uvicorn.Server(configured(partial(create_app, site))).run([listener])
    else:
        site.school.database.close()
        # A worker is a fresh interpreter, which has not been through the command's own start.
        Multiprocess(configured(partial(_worker_app, settings, gc.get_threshold()), workers), [listener]).run()


def configured(make_app: partial[FastAPI], workers: int = 1) -> uvicorn.Config:
    return uvicorn.Config(
        make_app,
        factory=True,
        workers=workers,
        # An access log would hold the links.
        access_log=False,
        log_level="warning",
        lifespan="off",
        ws="none",
        server_header=False,
        backlog=_BACKLOG,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=10,
        timeout_worker_healthcheck=60,
    )


def _worker_app(settings: Settings, collect_after: tuple[int, int, int]) -> FastAPI:
    Thread(target=_end_with_parent, daemon=True).start()
    gc.set_threshold(*collect_after)
    return create_app(settings.open())


def _end_with_parent() -> None:
    """The workers of a server that was killed would otherwise hold its port for good."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
