import json
import operator
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import pytest

from gridmill.support.cluster import cluster_workers
from gridmill.support.errors import InputError

distributed = pytest.importorskip("distributed")


def local_cluster(workers, **options):
    return distributed.LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
        worker_dashboard_address="127.0.0.1:0",
        silence_logs=100,
        **options,
    )


@pytest.fixture(scope="module")
def cluster():
    with local_cluster(2) as started:
        yield started


def test_a_match_on_a_cluster_has_the_local_result(gridmill, cluster, small_project):
    match = ("-C", small_project, "ai", "match", "hard", "greedy", "--games", 6, "--json")
    local = json.loads(gridmill(*match).stdout)
    remote = json.loads(gridmill(*match, "--scheduler", cluster.scheduler_address).stdout)
    assert remote | {"seconds": 0} == local | {"seconds": 0}


def test_a_cluster_that_loses_a_worker_gives_the_local_bytes(
    gridmill, cluster, small_project, tmp_path, monkeypatch
):
    archive = small_project / "build" / "bundle.zip"
    local_archive = archive.read_bytes()
    archive.unlink()
    gridmill("-C", small_project, "build", "--force", "--scheduler", cluster.scheduler_address)
    assert archive.read_bytes() == local_archive

    monkeypatch.setattr("gridmill.nonogram.factory._BATCH_CELLS", 5000)
    generate = ("nonogram", "generate", "--size", "10x10", "--count", 1000, "--out")
    gridmill(*generate, tmp_path / "local.parquet", "--jobs", 1)
    victim, batches = cluster.workers[0].pid, []

    @contextmanager
    def killing_midway(label, total):
        def progress(done):
            batches.append(done)
            if len(batches) == 3:
                os.kill(victim, signal.SIGKILL)

        yield progress

    monkeypatch.setattr("gridmill.cli.commands.nonogram.generate.progress_bar", killing_midway)
    gridmill(*generate, tmp_path / "remote.parquet", "--scheduler", cluster.scheduler_address)
    assert len(batches) == 20
    assert (tmp_path / "remote.parquet").read_bytes() == (tmp_path / "local.parquet").read_bytes()


def test_a_result_counts_though_its_worker_is_lost_as_it_arrives(cluster, monkeypatch):
    gather = distributed.Client._gather

    async def gather_and_lose(client, futures, **options):
        results = await gather(client, futures, **options)
        for state in client.futures.values():
            if state.status == "finished" and state.key in str(futures):
                state.lose()
        return results

    monkeypatch.setattr(distributed.Client, "_gather", gather_and_lose)
    with cluster_workers(cluster.scheduler_address, print) as workers:
        assert list(workers.map(list, ["abcd", "efgh"])) == [[*"abcd"], [*"efgh"]]


@pytest.mark.parametrize("lost", ["workers", "scheduler"])
def test_a_run_says_that_the_cluster_is_lost_and_goes_on_here(lost, monkeypatch):
    monkeypatch.setattr("gridmill.support.cluster._POLL_SECONDS", 0.05)
    if lost == "scheduler":
        monkeypatch.setattr("gridmill.support.cluster._ANSWER_SECONDS", 0.2)
    notices, results = [], []
    with (
        local_cluster(1, processes=False, protocol="tcp://") as cluster,
        cluster_workers(cluster.scheduler_address, notices.append) as workers,
    ):
        for result in workers.map(operator.neg, range(40)):
            results.append(result)
            if len(results) == 5 and lost == "scheduler":
                cluster.close()
            elif len(results) == 5:
                cluster.scale(0)
                while cluster.scheduler.workers:
                    time.sleep(0.01)
            elif len(results) == 20 and lost == "workers":
                cluster.scale(1)
                cluster.wait_for_workers(1, timeout=60)
    assert results == [-number for number in range(40)]
    assert "has lost all its workers or its scheduler" in notices[0]
    assert ["has workers again" in notice for notice in notices[1:]] == [True] * (lost == "workers")


LATE_WORKER = """
import asyncio, sys, distributed, gridmill.support.cluster
from gridmill.support import fingerprint
exec(sys.argv[2])
async def serve():
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "nthreads": 1}
    async with distributed.Worker(sys.argv[1], **options) as worker:
        await worker.finished()
asyncio.run(serve())
"""
OTHER_CODE = (
    "gridmill.support.cluster.python_code_hash = fingerprint.python_code_hash = lambda: 'other'"
)


@contextmanager
def late_worker(cluster, difference):
    """Yields the address of a new worker, which first runs the statement `difference`."""
    cluster.wait_for_workers(2, timeout=60)
    before = set(cluster.scheduler.workers)
    command = [sys.executable, "-c", LATE_WORKER, cluster.scheduler_address, difference]
    with subprocess.Popen(command) as process:
        try:
            cluster.wait_for_workers(3, timeout=60)
            (address,) = set(cluster.scheduler.workers) - before
            yield address
        finally:
            process.kill()
            while len(cluster.scheduler.workers) > 2:
                time.sleep(0.01)


@pytest.mark.parametrize(
    "difference",
    [OTHER_CODE, f"{OTHER_CODE}; del gridmill.support.cluster._run_checked"],
    ids=["other code", "an older release"],
)
def test_a_late_worker_of_another_version_is_refused(cluster, difference):
    with (
        ExitStack() as later,
        pytest.raises(InputError, match="lacks this version") as refusal,
        cluster_workers(cluster.scheduler_address, print) as workers,
    ):
        address = later.enter_context(late_worker(cluster, difference))
        list(workers.map(time.sleep, [0.05] * 200))
    assert address in str(refusal.value)


def test_a_late_worker_of_this_version_takes_batches(cluster):
    with cluster_workers(cluster.scheduler_address, print) as workers, late_worker(cluster, "pass"):
        seen = set()
        for pid in workers.map(operator.call, [os.getpid] * 2000):
            seen.add(pid)
            if len(seen) == 3:
                break
    assert len(seen) == 3


def test_a_scheduler_that_does_not_answer_is_explained(gridmill, small_project, monkeypatch):
    monkeypatch.setattr("gridmill.support.cluster.WAIT_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        result = gridmill("-C", small_project, "build", "--scheduler", address, status=2)
    assert f"no dask scheduler answers at '{address}'" in result.stderr


def test_without_dask_the_extra_is_named(gridmill, small_project, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = gridmill("-C", small_project, "build", "--scheduler", "127.0.0.1:1", status=2)
    assert "'cluster' extra" in result.stderr
