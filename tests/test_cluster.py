import json
import os
import signal
import socket
import sys
from contextlib import contextmanager

import pytest

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def cluster():
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
        silence_logs=100,
    ) as started:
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


def test_a_scheduler_that_does_not_answer_is_explained(gridmill, small_project, monkeypatch):
    monkeypatch.setattr("gridmill.cluster.WAIT_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        result = gridmill("-C", small_project, "build", "--scheduler", address, status=2)
    assert f"no dask scheduler answers at '{address}'" in result.stderr


def test_without_dask_the_extra_is_named(gridmill, small_project, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = gridmill("-C", small_project, "build", "--scheduler", "127.0.0.1:1", status=2)
    assert "'cluster' extra" in result.stderr
