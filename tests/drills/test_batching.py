from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from surd.drills import Batcher


def queued(do, requests):
    """Submit the requests while the thread is busy, so that they make one batch."""
    with ThreadPoolExecutor(1) as thread:
        thread.submit((busy := Event()).wait)
        batcher = Batcher(do, thread)
        futures = [batcher.submit(request) for request in requests]
        busy.set()
    return futures


def test_requests_that_wait_together_are_done_together_and_one_refusal_spoils_no_other():
    batches = []

    def halve(numbers):
        batches.append(numbers)
        return [ValueError("odd") if number % 2 else number // 2 for number in numbers]

    first, second, third = queued(halve, [4, 5, 6])
    assert (batches, first.result(), third.result()) == ([[4, 5, 6]], 2, 3)
    with pytest.raises(ValueError, match="odd"):
        second.result()


def test_when_a_batch_fails_none_of_its_requests_is_acknowledged():
    def fail(_):
        raise OSError("disk full")

    assert [type(future.exception()) for future in queued(fail, [1, 2])] == [OSError, OSError]
