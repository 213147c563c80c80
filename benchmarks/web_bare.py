"""The alternative in bench_web: a FastAPI route that commits one row, with Surd's engine and server settings.

It commits through `Database.write_once`: on PostgreSQL, one statement that commits itself, as Surd's save is.
"""

import gc
import sys
from functools import partial

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel
from sqlalchemy import Column, Integer, MetaData, Table, Text, insert
from uvicorn.supervisors import Multiprocess

from surd.drills import Database
from surd.web.server import configured, listen

ROWS = Table("bare", MetaData(), Column("id", Integer, primary_key=True), Column("response", Text))
INSERT = insert(ROWS)


class Sent(BaseModel):
    response: str


def create_app(db: str) -> FastAPI:
    gc.set_threshold(200_000)  # as the surd command does
    app, database = FastAPI(), Database(db)

    @app.put("/row")
    def commit(sent: Sent) -> Sent:
        database.write_once(lambda connection: connection.execute(INSERT, {"response": sent.response}))
        return sent

    return app


if __name__ == "__main__":
    db, workers = sys.argv[1], int(sys.argv[2])
    with Database(db) as database:
        database.write(ROWS.create)
    listener, config = listen("127.0.0.1", 0), configured(partial(create_app, db), workers)
    print(f"Bare is at http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    Multiprocess(config, [listener]).run() if workers > 1 else uvicorn.Server(config).run([listener])
