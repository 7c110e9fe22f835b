import multiprocessing
import os
import time

import pytest

from gridmill.support.errors import CheckError
from gridmill.support.workers import start_workers


def test_an_interrupt_does_not_wait_for_busy_workers():
    def interrupted():
        with start_workers(2) as workers:
            for _ in workers.map(time.sleep, [0, 600, 600, 600]):
                running.extend(multiprocessing.active_children())
                raise KeyboardInterrupt

    running = []
    others = set(multiprocessing.active_children())
    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert [worker.is_alive() for worker in set(running) - others] == [False, False]


def test_a_dead_worker_is_an_error_and_takes_the_others_along():
    others = set(multiprocessing.active_children())
    with pytest.raises(CheckError, match="worker process died"), start_workers(2) as workers:
        list(workers.map(os._exit, [1, 1]))
    assert set(multiprocessing.active_children()) <= others
