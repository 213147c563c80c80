"""Doing in one go the database work that many requests ask for at the same moment."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from queue import SimpleQueue
from typing import Generic, TypeVar

Asked = TypeVar("Asked")
Given = TypeVar("Given")

_LARGEST_BATCH = 200


class Batcher(Generic[Asked, Given]):
    """Nothing waits for a batch to fill: one holds whatever arrived while the last was being done.

    `do` gives an outcome for each request, which may be an exception for that request alone. `thread` has one worker.
    """

    def __init__(self, do: Callable[[Sequence[Asked]], Sequence[Given | Exception]], thread: Executor) -> None:
        self._do, self._thread = do, thread
        self._waiting: SimpleQueue[tuple[Asked, Future[Given]]] = SimpleQueue()

    def submit(self, asked: Asked) -> Future[Given]:
        future: Future[Given] = Future()
        self._waiting.put((asked, future))
        self._thread.submit(self._run)
        return future

    def _run(self) -> None:
        taken = [self._waiting.get() for _ in range(min(self._waiting.qsize(), _LARGEST_BATCH))]
        batch = [(asked, future) for asked, future in taken if future.set_running_or_notify_cancel()]
        try:
            outcomes = self._do([asked for asked, _ in batch]) if batch else []
        except Exception as error:
            outcomes = [error] * len(batch)
        for (_, future), outcome in zip(batch, outcomes, strict=True):
            if isinstance(outcome, Exception):
                future.set_exception(outcome)
            else:
                future.set_result(outcome)
