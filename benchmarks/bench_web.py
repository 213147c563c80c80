"""A class of 500 sits an exam at once over loopback, and one learner uses the pages.

Any refused request, and any acknowledged answer that a kill loses, stops the benchmark. PostgreSQL is measured where
SURD_TEST_POSTGRES names a database. Times are wall times, and the client shares the machine with the servers.
"""

import asyncio
import csv
import re
import sys
import time
from collections.abc import Awaitable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from measure import HERE, SURD, Cost, Row
from web_load import POSTGRES, Browser, Server, empty_database

LEARNERS = 500
QUIZ = "error-objectives/exam"
# Each learner's answers: some in each timed round, then some more while the server is killed.
ROUNDS, EACH_ROUND, AT_RISK = 3, 2, 2
TYPED = ("{0}", "{0}.25", "{0}/7", "0.{0}", "sqrt({0}/3)", "({0} + 4)/2")


@dataclass
class Learner:
    browser: Browser
    bare: Browser
    paper: str = ""
    answers: list[tuple[str, str]] = field(default_factory=list)
    """The address of each part, and what this learner will type there."""
    acknowledged: int = 0

    async def start(self, exam: int, number: int) -> None:
        here = f"/api/sittings/{(await self.browser.send('POST', f'/api/assignments/{exam}/start'))['id']}"
        self.paper = f"{here}/paper"
        for question in (await self.browser.send("GET", self.paper))["questions"]:
            for ask in (part["ask"] for part in question["parts"]):
                typed = TYPED[(number + len(self.answers)) % len(TYPED)].format(number + 1)
                address = f"{here}/questions/{question['number']}/parts/{ask['index']}"
                self.answers.append((address, "AB"[number % 2] if ask["options"] else typed))

    async def answer(self, upto: int) -> None:
        for address, response in self.answers[self.acknowledged : upto]:
            await self.browser.send("PUT", address, {"response": response, "revision": 1})
            self.acknowledged += 1

    async def commit_rows(self, count: int) -> None:
        for _, response in self.answers[:count]:
            await self.bare.send("PUT", "/row", {"response": response, "revision": 1})

    async def check(self) -> None:
        questions = (await self.browser.send("GET", self.paper))["questions"]
        stored = [part["response"] for question in questions for part in question["parts"]]
        if stored[: self.acknowledged] != [response for _, response in self.answers[: self.acknowledged]]:
            raise RuntimeError(f"{self.paper} has lost an answer.")


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        server = Server([*SURD, "serve", "--port", 0, "--db", "surd.db"], Path(scratch))
        try:
            yield from asyncio.run(use_the_pages(Browser(server.port)))
        finally:
            server.kill()
    if not POSTGRES:
        print("SURD_TEST_POSTGRES names no database, so PostgreSQL is left out.", file=sys.stderr)
    for kind in ("SQLite", "PostgreSQL") if POSTGRES else ("SQLite",):
        for workers in (1, 2):
            yield from serve_a_class(kind, workers)


def serve_a_class(kind: str, workers: int) -> list[Row]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        (folder / "class.csv").write_text("".join(f"Sample {n}\n" for n in range(LEARNERS)), encoding="utf-8")
        ours, theirs = (stack.enter_context(empty_database(kind, folder / name)) for name in ("surd.db", "bare.db"))
        options = ["--roster", "class.csv", "--links", "links.csv", "--db", ours, "--workers", workers, "--port", 0]
        stack.callback((bare := Server([sys.executable, HERE / "web_bare.py", theirs, workers], folder)).kill)
        stack.callback((surd := Server([*SURD, "serve", *options], folder)).kill)
        with (folder / "links.csv").open(encoding="utf-8", newline="") as file:
            links = [row["link"][row["link"].index("/link/") :] for row in csv.DictReader(file)]
        return asyncio.run(sit_an_exam(surd, bare, links, f"{kind}, {workers} worker{'s' * (workers > 1)}"))


async def sit_an_exam(surd: Server, bare: Server, links: list[str], setting: str) -> list[Row]:
    teacher, learners = Browser(surd.port), [Learner(Browser(surd.port), Browser(bare.port)) for _ in links]
    await teacher.send("GET", re.findall(r"/link/\w+", surd.output)[0])
    exam = (await teacher.send("POST", "/api/teach/exams", {"quiz": QUIZ}))["id"]
    await teacher.send("POST", f"/api/teach/assignments/{exam}/open")
    # By now every worker is up, so the connections spread over them.
    await asyncio.sleep(1)
    await at_once(each.browser.send("GET", link) for each, link in zip(learners, links, strict=True))
    starting = await at_once(each.start(exam, number) for number, each in enumerate(learners))
    await at_once(each.commit_rows(1) for each in learners)

    # The two take turns, so that whatever else the machine is doing falls on both.
    marking = committing = 0.0
    for round in range(1, ROUNDS + 1):
        marking += await at_once(each.answer(round * EACH_ROUND) for each in learners)
        committing += await at_once(each.commit_rows(EACH_ROUND) for each in learners)
    answers = sum(each.acknowledged for each in learners)

    last = ROUNDS * EACH_ROUND + AT_RISK
    going = asyncio.gather(*(each.answer(last) for each in learners), return_exceptions=True)
    while not going.done() and sum(each.acknowledged for each in learners) < answers + LEARNERS * AT_RISK // 2:
        await asyncio.sleep(0.001)
    surd.kill()
    for outcome in await going:
        if outcome and not isinstance(outcome, OSError | asyncio.IncompleteReadError):
            raise outcome
    for each in learners:
        each.browser.hang_up()
    began = time.perf_counter()
    surd.start("--port", str(surd.port))
    await at_once(each.answer(last) for each in learners)
    recovering = time.perf_counter() - began
    await at_once(each.check() for each in learners)
    for browser in (teacher, *(each.browser for each in learners), *(each.bare for each in learners)):
        browser.hang_up()
    return [
        Row(f"{setting}: {LEARNERS} learners start at once", Cost(starting)),
        Row(
            f"{setting}: an answer marked and stored, {LEARNERS} at once",
            Cost(marking / answers),
            "a bare route that commits one row",
            Cost(committing / answers),
            goal=0.5,
        ),
        Row(f"{setting}: from a kill until all have resent, with nothing lost", Cost(recovering)),
    ]


async def use_the_pages(browser: Browser) -> list[Row]:
    times: dict[str, list[float]] = {}

    async def timed(work: str, method: str, path: str, body: object = None) -> dict:
        began = time.perf_counter()
        reply = await browser.send(method, path, body)
        times.setdefault(work, []).append(time.perf_counter() - began)
        return reply

    sitting = await browser.send("POST", "/api/sittings", {"quiz": QUIZ})
    for _ in range(30):
        question = await timed("choose and draw the next question", "POST", "/api/practice", {})
        here = f"/practice/{question['id']}"
        await timed("the drill page", "GET", here)
        await timed("show how a response is read", "POST", f"/api{here}/reading", {"response": "808/49"})
        response = "A" if question["current"]["ask"]["options"] else "808/49"
        question = await timed("mark a drill's answer", "POST", f"/api{here}/answer", {"turn": 0, "response": response})
        while question["state"] == "open":
            question = await browser.send("POST", f"/api{here}/give-up", {"turn": question["turn"]})
        await timed("the worked solution's page", "GET", here)
        for name, path in (("exam", f"/sittings/{sitting['id']}"), ("progress", "/progress"), ("bank's", "/bank")):
            await timed(f"the {name} page", "GET", path)
    browser.hang_up()
    return [Row(f"One learner, median: {work}", Cost(median(seconds))) for work, seconds in times.items()]


async def at_once(work: Iterable[Awaitable[object]]) -> float:
    began = time.perf_counter()
    await asyncio.gather(*work)
    return time.perf_counter() - began
