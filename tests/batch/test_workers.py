import os
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from ninefold.batch import workers as module
from ninefold.batch.pools import Processes
from ninefold.batch.workers import CHUNKS_PER_WORKER, Workers
from ninefold.errors import WorkerError

# The pools are made beside other tests' threads, which the command line never has.
pytestmark = pytest.mark.filterwarnings("ignore:.*multi-threaded.*:DeprecationWarning")


def _slow_at_first(chunk):
    time.sleep(0.05 if chunk == [0] else 0)
    return chunk[0]


def test_results_come_in_order_with_few_chunks_in_flight():
    handed_out = []
    chunks = (handed_out.append(number) or [number] for number in range(100))
    with ThreadPoolExecutor(2) as pool:
        for expected, result in enumerate(Workers(pool, 2).map(_slow_at_first, chunks)):
            assert result == expected
            assert len(handed_out) - expected <= 2 * CHUNKS_PER_WORKER
    assert expected == 99


def test_a_pause_brings_every_result_before_more_is_asked_for():
    results = []

    def chunks():
        yield from ([0], [1], None)
        assert results == [0, 1]
        yield [2]

    with ThreadPoolExecutor(2) as pool:
        for result in Workers(pool, 2).map(_slow_at_first, chunks()):
            results.append(result)
    assert results == [0, 1, 2]


def test_chunks_grow_for_quick_work_and_shrink_for_slow(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(module.time, "perf_counter", lambda: clock[0])
    workers = Workers()

    def size_after(seconds_each):
        def work(chunk):
            clock[0] += seconds_each * len(chunk)

        list(workers.map(work, (range(workers.chunk_size) for _ in range(8))))
        return workers.chunk_size

    assert size_after(0.0001) == pytest.approx(500, abs=1)
    assert size_after(1) == 1


def _die_on_seven(marker, chunk):
    if chunk == [7] and not (marker and marker.exists()):
        if marker:
            marker.touch()
        os._exit(1)
    return chunk[0]


def test_a_process_that_dies_loses_and_repeats_nothing(tmp_path):
    with Processes(2) as workers:
        results = workers.map(partial(_die_on_seven, tmp_path / "died"), ([n] for n in range(40)))
        assert list(results) == list(range(40))
    assert (tmp_path / "died").exists()


def test_work_that_kills_every_process_is_an_error():
    with Processes(2) as workers, pytest.raises(WorkerError, match="keep dying"):
        list(workers.map(partial(_die_on_seven, None), ([n] for n in range(40))))
