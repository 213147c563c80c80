"""Servers to start and kill, and a client light enough to leave them the processor."""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

POSTGRES = os.environ.get("SURD_TEST_POSTGRES")


class Server:
    def __init__(self, command: Sequence[object], folder: Path) -> None:
        self._command, self._folder = list(map(str, command)), folder
        self.start()

    def start(self, *more: str) -> None:
        self._process = subprocess.Popen(
            [*self._command, *more],
            cwd=self._folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            start_new_session=True,
        )
        assert self._process.stdout
        self.output = ""
        for line in self._process.stdout:
            self.output += line
            if found := re.search(r"is at http://127.0.0.1:(\d+)", line):
                self.port = int(found[1])
                return
        raise RuntimeError(self.output)

    def kill(self) -> None:
        """Workers and all, with no chance to finish anything."""
        if os.name == "posix":
            os.killpg(self._process.pid, signal.SIGKILL)
        else:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(self._process.pid)], check=True, capture_output=True)
        # Once it is up, a server prints only what went wrong.
        sys.stderr.write(self._process.communicate()[0][:5000])


class Browser:
    """One connection and one cookie. Any status from 400 up is an error."""

    def __init__(self, port: int) -> None:
        self._port, self._cookie = port, ""
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def send(self, method: str, path: str, body: object = None) -> Any:
        reader, writer = self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        data = "" if body is None else json.dumps(body)
        headers = f"Host: 127.0.0.1\r\nCookie: {self._cookie}\r\nContent-Type: application/json"
        writer.write(f"{method} {path} HTTP/1.1\r\n{headers}\r\nContent-Length: {len(data)}\r\n\r\n{data}".encode())
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        fields = dict(line.split(": ", 1) for line in lines)
        content = await reader.readexactly(int(fields.get("content-length", 0)))
        if int(status.split()[1]) >= 400:
            raise RuntimeError(f"{method} {path}: {status} {content[:300]!r}")
        self._cookie = fields.get("set-cookie", self._cookie).partition(";")[0]
        return json.loads(content) if fields.get("content-type") == "application/json" else content

    def hang_up(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None


@contextmanager
def empty_database(kind: str, file: Path) -> Iterator[str]:
    if kind == "SQLite":
        yield str(file)
        return
    import psycopg
    from sqlalchemy import make_url

    url, schema = make_url(POSTGRES or "").set(drivername="postgresql"), f"bench_{uuid.uuid4().hex}"
    with psycopg.connect(url.render_as_string(hide_password=False), autocommit=True) as connection:
        connection.execute(f"CREATE SCHEMA {schema}")
        try:
            yield url.update_query_dict({"options": f"-csearch_path={schema}"}).render_as_string(hide_password=False)
        finally:
            connection.execute(f"DROP SCHEMA {schema} CASCADE")
